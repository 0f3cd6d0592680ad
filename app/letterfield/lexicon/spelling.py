"""How words get misspelt: slips of the hand, and spelling by ear."""

import re
from collections.abc import Iterable
from itertools import pairwise

from letterfield.lexicon.language import Language

# For each language, rewrites that bring spellings of one sound together. They apply in order.
_BY_EAR = {
    "en": (
        (r"^[KGP]N", "N"),
        (r"^WR|^RH", "R"),
        (r"^PS", "S"),
        (r"^WH", "W"),
        (r"(?<=[CWH])OULD", "UD"),
        (r"^SAID$", "SED"),
        (r"^AGAIN", "AGEN"),
        (r"^(WH?)A(?=[NST])", r"\1O"),
        (r"(?<=^L)AUGH", "AF"),
        (r"(?<=^C)OUGH", "OF"),
        (r"^SOME", "SUM"),
        (r"CEAN", "SHUN"),
        (r"MB$|MN$", "M"),
        (r"STLE", "SLE"),
        (r"(?<=I)SL", "L"),
        (r"PH|(?<=[AO]U)GH$", "F"),
        (r"(?<=[AEIOU])GH", ""),
        (r"X", "KS"),
        (r"SCH", "SK"),
        (r"T?CH|SH|(T|SS?|C)I(?=[AO])", "X"),
        (r"C(?=[EIY])|Z", "S"),
        (r"QU", "KW"),
        (r"[CQ]", "K"),
        (r"D?G(?=[EIY])", "J"),
        (r"(?<=[^AEIOU])LE$", "EL"),
        (r"(?<=..[^AEIOU])U?E$", ""),
        (r"(?<=[AEO])W(?![AEIO])", "U"),
        (r"(?<=.)Y", "I"),
        (r"(?<=.)H", ""),
        (r"EA", "E"),
        (r"AU|OA", "O"),
        (r"(.)\1+", r"\1"),
    ),
}


def by_ear(word: str, language: Language) -> str:
    """The word respelt roughly as it sounds."""
    for pattern, replacement in _BY_EAR.get(language.code, ()):
        word = re.sub(pattern, replacement, word)
    return word


def sound_key(word: str, language: Language) -> str:
    """The consonants that are heard, which even a poor speller mostly gets right. A first vowel counts as any."""
    heard = by_ear(word, language)
    first = language.vowels[0] if heard[0] in language.vowels else heard[0]
    return first + "".join(letter for letter in heard[1:] if letter not in language.vowels)


def one_edit_away(word: str, letters: Iterable[str]) -> set[str]:
    cuts = [(word[:place], word[place:]) for place in range(len(word) + 1)]
    found = {head + tail[1:] for head, tail in cuts}
    found.update(head + tail[1] + tail[0] + tail[2:] for head, tail in cuts[:-2])
    for letter in letters:
        found.update(head + letter + tail for head, tail in cuts)
        found.update(head + letter + tail[1:] for head, tail in cuts)
    return found


def distance(typed: str, meant: str, language: Language) -> float:
    """An edit distance in which the usual mistakes are cheap: doubling, a wrong vowel, two letters swapped."""
    vowels = language.vowels
    extra = _costs_of_leaving_out(typed, vowels, surcharge=0.1)
    missing = _costs_of_leaving_out(meant, vowels, surcharge=0.0)
    above = [0.0]
    for cost in missing:
        above.append(above[-1] + cost)
    before = above
    for i, got in enumerate(typed):
        row = [above[0] + extra[i]]
        for j, wanted in enumerate(meant):
            change = 0.0 if got == wanted else 0.7 if got in vowels and wanted in vowels else 1.0
            best = min(above[j] + change, above[j + 1] + extra[i], row[j] + missing[j])
            if i and j and got == meant[j - 1] and wanted == typed[i - 1]:
                best = min(best, before[j - 1] + 0.55)
            row.append(best)
        before, above = above, row
    return above[-1] + (0.0 if typed[0] == meant[0] else 0.3)


def _costs_of_leaving_out(word: str, vowels: str, surcharge: float) -> list[float]:
    return [
        surcharge + (0.35 if letter == previous else 0.6 if letter in vowels else 0.8)
        for previous, letter in pairwise(" " + word)
    ]
