"""How words get misspelt: slips of the hand, and spelling by ear."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import accumulate, product
from typing import NamedTuple

from letterfield.lexicon.language import Language
from letterfield.lexicon.sounds import english, french, spanish

_SOUNDS = {"en": english.SOUNDS, "es": spanish.SOUNDS, "fr": french.SOUNDS}

# The costs were fitted to children's misspellings: see "Measurements of English" in docs/dictionary.md.
_OTHER_LETTER = 1.05
_VOWEL_FOR_CONSONANT = 0.9
_ALIKE_LETTER = 0.6
_OTHER_VOWEL = 0.55
_SWAP = 0.5


class _Slip(NamedTuple):
    """What it costs to leave a letter out, and to put it in where it does not belong."""

    missing: float
    extra: float


_DOUBLE = _Slip(0.35, 0.4)
_FINAL_E = _Slip(0.25, 0.15)
_VOWEL = _Slip(0.4, 0.6)
_SILENT = _Slip(0.65, 0.4)
_R_AFTER_VOWEL = _Slip(0.4, 0.3)
_IN_CLUSTER = _Slip(0.6, 0.75)
_PLAIN = _Slip(0.85, 1.0)


def by_ear(word: str, language: Language) -> str:
    """The word respelt roughly as it sounds."""
    for pattern, replacement in _SOUNDS[language.code].by_ear:
        # A word of silent letters alone stays as it is.
        word = re.sub(pattern, replacement, word) or word
    return word


def sound_key(word: str, language: Language) -> str:
    """The consonants that are heard, which even a poor speller mostly gets right. A first vowel counts as any."""
    heard, vowels = by_ear(word, language), language.vowels
    first = vowels[0] if heard[0] in vowels else heard[0]
    return first + re.sub(rf"(?<=[{vowels}])R(?![{vowels}])|[{vowels}]", "", heard[1:])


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
    changes = _costs_of_changes(language)
    extra = [slip.extra for slip in _slips(typed, language)]
    missing = [slip.missing for slip in _slips(meant, language)]
    above = list(accumulate(missing, initial=0.0))
    before = above
    for i, got in enumerate(typed):
        change, dropped = changes[got], extra[i]
        row = [best := above[0] + dropped]
        for j, wanted in enumerate(meant):
            best = min(above[j] + change[wanted], above[j + 1] + dropped, best + missing[j])
            if i and j and got == meant[j - 1] and wanted == typed[i - 1]:
                best = min(best, before[j - 1] + _SWAP)
            row.append(best)
        before, above = above, row
    return above[-1]


def _vowels(language: Language) -> str:
    return language.vowels + _SOUNDS[language.code].half_vowels


@cache
def _costs_of_changes(language: Language) -> dict[str, dict[str, float]]:
    costs = {letter: dict.fromkeys(language.alphabet, _OTHER_LETTER) for letter in language.alphabet}
    vowels = _vowels(language)
    for vowel, other in product(vowels, language.alphabet):
        costs[vowel][other] = costs[other][vowel] = _OTHER_VOWEL if other in vowels else _VOWEL_FOR_CONSONANT
    for pair in _SOUNDS[language.code].alike.split():
        costs[pair[0]][pair[1]] = costs[pair[1]][pair[0]] = _ALIKE_LETTER
    for letter, row in costs.items():
        row[letter] = 0.0
    return costs


@lru_cache(maxsize=16)
def _slips(word: str, language: Language) -> tuple[_Slip, ...]:
    """For each letter, how easily it is left out or put in. That depends on its neighbours."""
    vowels = _vowels(language)
    slips = []
    for previous, letter, following in zip(" " + word, word, word[1:] + " ", strict=False):
        if letter == previous:
            slips.append(_DOUBLE)
        elif letter in vowels:
            slips.append(_FINAL_E if letter + following == "E " else _VOWEL)
        elif (letter in "HW" and previous != " ") or letter + following == "GH":
            slips.append(_SILENT)
        elif letter == "R" and previous in vowels and following not in vowels:
            slips.append(_R_AFTER_VOWEL)
        elif letter + following in ("S ", "D ") or not (previous + following).strip(vowels + " "):
            slips.append(_PLAIN)
        else:
            slips.append(_IN_CLUSTER)
    return tuple(slips)
