"""Reads SCOWL: which spellings exist, how common each is, and whether it is written with a capital."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from letterfield.lexicon.language import ENGLISH

EVERYDAY_SIZE = 60
FULL_SIZE = 80

# Each spelling that is read, with the least size that its words get. Seldom-used variants are for Full only.
_SPELLINGS = {
    "english": 0,
    "american": 0,
    "british": 0,
    "british_z": 0,
    "variant_1": 35,
    "british_variant_1": 35,
    "variant_2": 70,
    "british_variant_2": 70,
    "variant_3": 80,
    "special": 0,
}


@dataclass
class Scowl:
    """Each dict maps a folded word to the smallest size that lists it."""

    words: dict[str, int] = field(default_factory=dict)
    names: dict[str, int] = field(default_factory=dict)
    abbreviations: dict[str, int] = field(default_factory=dict)
    # Lower-case words that are listed with 'S, which is how SCOWL shows a noun.
    nouns: dict[str, int] = field(default_factory=dict)
    # Lower-case words that only the British or the variant lists have.
    variants: set[str] = field(default_factory=set)
    dropped: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))


def read_scowl(folder: Path) -> Scowl:
    scowl = Scowl()
    american: set[str] = set()
    for path in sorted(folder.iterdir()):
        spelling, kind = path.stem.split("-", 1)
        size = int(path.suffix[1:])
        entries = path.read_text(encoding="utf-8").split()
        if spelling not in _SPELLINGS:
            scowl.dropped["Australian or Canadian list"] += entries
        elif size > FULL_SIZE:
            scowl.dropped["larger than Full"] += entries
        else:
            for entry in entries:
                _add(scowl, entry, kind, max(size, _SPELLINGS[spelling]))
            if kind == "words" and spelling in ("english", "american"):
                american.update(map(ENGLISH.fold, entries))
    scowl.variants = scowl.words.keys() - american
    return scowl


def _add(scowl: Scowl, entry: str, kind: str, size: int) -> None:
    word = ENGLISH.fold(entry)
    if kind == "hacker":
        scowl.dropped["hacker jargon"].append(entry)
    elif entry.endswith("'s"):
        scowl.dropped["possessive"].append(entry)
        if kind == "words":
            _keep_smallest(scowl.nouns, word[:-2], size)
    elif not ENGLISH.spells(word):
        scowl.dropped["not letters alone"].append(entry)
    elif kind in ("abbreviations", "roman-numerals") or (entry.removesuffix("s").isupper() and len(entry) > 2):
        _keep_smallest(scowl.abbreviations, word, size)
    elif entry.islower():
        _keep_smallest(scowl.words, word, size)
    else:
        _keep_smallest(scowl.abbreviations if entry.isupper() else scowl.names, word, size)


def _keep_smallest(sizes: dict[str, int], word: str, size: int) -> None:
    sizes[word] = min(size, sizes.get(word, size))
