"""How words get misspelt: slips of the hand, and spelling by ear."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import accumulate, product
from typing import NamedTuple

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
# Letters that are easily taken for each other: by ear, in a word respelt by ear, and then by eye or in spelling.
_ALIKE = {"en": "FQ VQ DQ FV BP DT GK MN SX CX CJ CT DJ JX GJ KS LW RW BD PQ NU MW HN CG CK CS SZ UW"}
# Letters that a child uses as vowels, beyond the language's own.
_HALF_VOWELS = {"en": "Y"}

# The costs were fitted to children's misspellings: see "Measurements" in docs/dictionary.md.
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
    return language.vowels + _HALF_VOWELS.get(language.code, "")


@cache
def _costs_of_changes(language: Language) -> dict[str, dict[str, float]]:
    costs = {letter: dict.fromkeys(language.alphabet, _OTHER_LETTER) for letter in language.alphabet}
    vowels = _vowels(language)
    for vowel, other in product(vowels, language.alphabet):
        costs[vowel][other] = costs[other][vowel] = _OTHER_VOWEL if other in vowels else _VOWEL_FOR_CONSONANT
    for pair in _ALIKE.get(language.code, "").split():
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
