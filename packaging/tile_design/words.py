"""The words that the design seeks and those that it shuns."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from letterfield.lexicon import Language, Lexicon
from letterfield.lexicon.frequency import is_familiar
from letterfield.wordspot.board import SHORTEST_WORD

_TABLES = Path(__file__).parents[1] / "lexicon_build" / "tables"


@dataclass(frozen=True)
class Words:
    lexicon: Lexicon
    playable: frozenset[str]
    flagged: frozenset[str]
    # These must be impossible; the other flagged words should be.
    banned: frozenset[str]
    sensitive: frozenset[str]

    @property
    def language(self) -> Language:
        return self.lexicon.language

    def is_welcome(self, word: str) -> bool:
        return is_familiar(word, self.language) and self.lexicon.is_fit(word)


def read_words(lexicon: Lexicon) -> Words:
    # The tables are read as well, so that the design need not wait for the dictionary to be rebuilt.
    language = lexicon.language
    flagged = lexicon.offensive_words().union(_tiers(language))
    listed = (language.fold(word) for row in _rows(_TABLES / language.code / "sensitive.txt") for word in row)
    sensitive = frozenset(word for word in lexicon.sensitive_words().union(listed) if len(word) >= SHORTEST_WORD)
    return Words(lexicon, frozenset(lexicon.wordspot_words()) - flagged, flagged, banned_words(language), sensitive)


def banned_words(language: Language) -> frozenset[str]:
    """The language's strongly offensive words, and the worst English ones."""
    return notorious_words().union(word for word, tier in _tiers(language).items() if tier == "strong")


def notorious_words() -> frozenset[str]:
    return frozenset(word for row in _rows(_TABLES / "en" / "notorious.txt") for word in row)


def parts(word: str) -> set[str]:
    """Every shorter run of the word's letters."""
    return {word[start:end] for end in range(len(word) + 1) for start in range(end)} - {word}


def roots(words: Collection[str]) -> list[str]:
    """The words that contain none of the others. To rule these out is to rule out all."""
    return sorted(word for word in words if not any(part in words for part in parts(word)))


def _tiers(language: Language) -> dict[str, str]:
    return {language.fold(word): tier for word, tier in _rows(_TABLES / language.code / "offensive.tsv")}


def _rows(path: Path) -> list[list[str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if line.strip() and not line.startswith("#")]
