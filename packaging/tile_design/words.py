"""The words that the design seeks and those that it shuns."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from wordfreq import zipf_frequency

from letterfield.lexicon import Lexicon
from letterfield.wordspot.board import SHORTEST_WORD
from lexicon_build.tables import read_tables

# Three uses in a million words.
FAMILIAR_ZIPF = 3.5


@dataclass(frozen=True)
class Words:
    playable: frozenset[str]
    flagged: frozenset[str]
    # These must be impossible; the other flagged words should be.
    banned: frozenset[str]
    sensitive: frozenset[str]


def read_words(lexicon: Lexicon) -> Words:
    # The tables are read as well, so that the design need not wait for the dictionary to be rebuilt.
    tables = read_tables()
    flagged = lexicon.offensive_words().union(tables.offensive)
    strong = {word for word, tier in tables.offensive.items() if tier == "strong"}
    sensitive = frozenset(word for word in lexicon.sensitive_words() | tables.sensitive if len(word) >= SHORTEST_WORD)
    return Words(frozenset(lexicon.wordspot_words()) - flagged, flagged, notorious_words() | strong, sensitive)


def notorious_words() -> frozenset[str]:
    lines = Path(__file__).with_name("notorious.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(word for line in lines if not line.startswith("#") for word in line.split())


def is_familiar(word: str, language_code: str) -> bool:
    return zipf_frequency(word, language_code) >= FAMILIAR_ZIPF


def parts(word: str) -> set[str]:
    """Every shorter run of the word's letters."""
    return {word[start:end] for end in range(len(word) + 1) for start in range(end)} - {word}


def roots(words: Collection[str]) -> list[str]:
    """The words that contain none of the others. To rule these out is to rule out all."""
    return sorted(word for word in words if not any(part in words for part in parts(word)))
