"""What a language's reader gives to the build."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from letterfield.lexicon import Language, Reason
from letterfield.lexicon.forms import Form


class Reading(NamedTuple):
    """One way to take a spelling. Both `spelling` and `base` are in lower case."""

    spelling: str
    base: str
    form: Form | None = None
    reason: Reason = Reason.OK
    # Everyday disregards a rare reading, and Full does not.
    rare: bool = False
    # A regional or old verb form counts for players, but the computer leaves it alone.
    unusual: bool = False


class Source(Protocol):
    language: Language

    def readings(self) -> Iterator[Reading]:
        """Every reading of every word. A past participle has the form PAST_PARTICIPLE in all genders and numbers."""

    def inflect(self, word: str, kind: str) -> Iterator[Reading]:
        """The word and its regular forms: as a noun (N), an adjective with four forms (A) or a verb (V)."""


def capitalised(word: str) -> Reading:
    """The reading of a word that the source writes with a capital."""
    reason = Reason.PROPER_NOUN if word[1:].islower() else Reason.ABBREVIATION
    return Reading(word.lower(), word.lower(), reason=reason)
