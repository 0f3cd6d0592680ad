"""How words get misspelt: slips of the hand, and spelling by ear."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import accumulate, product

from letterfield.lexicon.language import Language

# For each language, rewrites that bring spellings of one sound together. They apply in order.
# In English a long vowel comes to have E after it, and X, C and Q to stand for the sounds of SH, CH and TH.
_BY_EAR = {
    "en": (
        (r"^[KGP]N", "N"),
        (r"^WR|^RH", "R"),
        (r"^PS", "S"),
        (r"^WH(?=O(LE|SE|M|$))", "H"),
        (r"^H(?=OUR|ONEST|ONOU?R)", ""),
        (r"^WH", "W"),
        (r"ONCE$", "WUNS"),
        (r"(^|(?<=[YEO]))ONE$", "WUN"),
        (r"^(M?)ANY", r"\1ENY"),
        (r"^S(?=URE|UGAR)", "SH"),
        (r"^(?=U[SN][EIU])|^EU", r"Y\g<0>"),
        (r"(?<=[CWH])OULD", "UD"),
        (r"^SAID$", "SED"),
        (r"^AGAIN", "AGEN"),
        (r"^(S?W)A(?=[NST])", r"\1O"),
        (r"^WOR(?=[DKLMST])", "WER"),
        (r"(?<=^L)AUGH", "AF"),
        (r"(?<=^C)OUGH", "OF"),
        (r"(^R|^T|EN)OUGH", r"\1UF"),
        (r"[AO]UGHT", "ORT"),
        (r"(?<=H)EIGH|(?<![AE])IGH", "IY"),
        (r"EIGH|AIGH", "AY"),
        (r"^NOWLE", "NOLI"),
        (r"(?<=STOMA)CH|(?<=^A)CH(?=E)|(?<=^E)CH|(?<=^AN)CH|^CH(?=OR[DU]|OIR|EM|ARAC|AOS)", "K"),
        (r"(?<=S)TION", "CHUN"),
        (r"ONGUE", "UNG"),
        (r"AL(?=L(S|ED)?$|WAY|SO|MOST|READ)L?", "ORL"),
        (r"^SOME", "SUM"),
        (r"^SW(?=ORD)|(?<=AN)SW", "S"),
        (r"CEAN", "SHUN"),
        (r"MB(?=S?$|ED$|ING$)|MN$", "M"),
        (r"GN(?=S?$|ED$)", "N"),
        (r"ST(?=LE|EN$|ENED|ENING)", "S"),
        (r"(?<=^I)SL", "L"),
        (r"(?<=[AO])L(?=K)|(?<=A)L(?=[FM]$)", "R"),
        (r"PH", "F"),
        (r"(?<=[AEIOU])GH", ""),
        (r"X", "KS"),
        (r"SCH", "SK"),
        (r"(?<=[PKSHF])ED$", "T"),
        (r"SH|(T|SS?|C)I(?=[AO])|(?<=[AE])S(?=URE)", "X"),
        (r"T?CH|(?<=.)T(?=URE)", "c"),
        (r"C(?=[EIY])|Z", "S"),
        (r"(?<=.[GQ])UE$", "U"),
        (r"QU(?=.)", "KW"),
        (r"[CQ]", "K"),
        (r"c", "C"),
        (r"TH", "Q"),
        (r"(?<!^)D?G(?=[EIY])|^G(?=E[MN]|IA|Y|IRA)", "J"),
        (r"(?<=^[GB])U(?=[AEI])", ""),
        (r"(?<=..)IE(?=[FKLSV])", "E"),
        (r"(?<=[^AEIOU])LE(?=S?$)", "EL"),
        (r"(?<![AEIOU])([AIOU])([^AEIOURWY])E(?=[SD]?$)", r"\1E\2"),
        (r"(?<=..[^AEIOU])E(?=[SD]?$)", ""),
        (r"EW|OO|UI", "UE"),
        (r"A[UW](?![AEIO])", "OR"),
        (r"OW$|OA|O$", "OE"),
        (r"(?<=O)W(?![AIO])", "U"),
        (r"IY|(?<=^[^AEIOU])Y|(?<=^[^AEIOU]{2})Y", "IE"),
        (r"(?<=.)E?Y", "I"),
        (r"(?<=.)H", ""),
        (r"AI", "AE"),
        (r"EA|EI", "E"),
        (r"[IU]R(?![AEIOUR])", "ER"),
        (r"(.)\1+", r"\1"),
    ),
}
# Letters that are easily taken for each other, by ear or by eye. They are those of a word respelt by ear.
_ALIKE = {"en": "FQ VQ DQ FV BD BP DT GK MN SX CX CJ CT DJ JX GJ KS LW RW"}
# Sounds that a young speller often does not hear before a consonant or at the end of a word.
_FAINT = {"en": "RNML"}

_OTHER_LETTER = 0.95
_OTHER_VOWEL = 0.5
_ALIKE_LETTER = 0.5
_SWAP = 0.5
_OTHER_START = 0.15
_MISSING_DOUBLE = 0.25
_MISSING_VOWEL = 0.4
_MISSING_FAINT = 0.45
_MISSING_LETTER = 0.75
# Children leave letters out more often than they put them in.
_EXTRA = 0.15


def by_ear(word: str, language: Language) -> str:
    """The word respelt roughly as it sounds."""
    for pattern, replacement in _BY_EAR.get(language.code, ()):
        word = re.sub(pattern, replacement, word)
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
    extra = [cost + _EXTRA for cost in _costs_of_leaving_out(typed, language)]
    missing = _costs_of_leaving_out(meant, language)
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
    return above[-1] + (0.0 if typed[0] == meant[0] else _OTHER_START)


@cache
def _costs_of_changes(language: Language) -> dict[str, dict[str, float]]:
    costs = {letter: dict.fromkeys(language.alphabet, _OTHER_LETTER) for letter in language.alphabet}
    for one, other in product(language.vowels, repeat=2):
        costs[one][other] = _OTHER_VOWEL
    for pair in _ALIKE.get(language.code, "").split():
        costs[pair[0]][pair[1]] = costs[pair[1]][pair[0]] = _ALIKE_LETTER
    for letter, row in costs.items():
        row[letter] = 0.0
    return costs


def _costs_of_leaving_out(word: str, language: Language) -> list[float]:
    vowels, faint = language.vowels, _FAINT.get(language.code, "")
    costs = []
    for previous, letter, following in zip(" " + word, word, word[1:] + " ", strict=False):
        if letter == previous:
            costs.append(_MISSING_DOUBLE)
        elif letter in vowels:
            costs.append(_MISSING_VOWEL)
        elif letter in faint and previous in vowels and following not in vowels:
            costs.append(_MISSING_FAINT)
        else:
            costs.append(_MISSING_LETTER)
    return costs
