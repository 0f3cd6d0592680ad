"""The words that the design seeks and those that it shuns."""

from collections.abc import Collection
from dataclasses import dataclass

from letterfield.lexicon import Language, Lexicon
from letterfield.lexicon.frequency import is_familiar
from letterfield.wordspot.board import SHORTEST_WORD
from lexicon_build.tables import banned_words, read_tables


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
    tables = read_tables(language=language)
    flagged = lexicon.offensive_words().union(map(language.fold, tables.offensive))
    listed = set(map(language.fold, tables.sensitive)).difference(map(language.fold, tables.innocent))
    shunned = lexicon.sensitive_words() | lexicon.rude_english_words() | listed
    sensitive = frozenset(word for word in shunned if len(word) >= SHORTEST_WORD)
    return Words(lexicon, frozenset(lexicon.wordspot_words()) - flagged, flagged, banned_words(language), sensitive)


def parts(word: str) -> set[str]:
    """Every shorter run of the word's letters."""
    return {word[start:end] for end in range(len(word) + 1) for start in range(end)} - {word}


def roots(words: Collection[str]) -> list[str]:
    """The words that contain none of the others. To rule these out is to rule out all."""
    return sorted(word for word in words if not any(part in words for part in parts(word)))
