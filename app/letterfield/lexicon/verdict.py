"""What a dictionary says about one word."""

from dataclasses import dataclass
from enum import StrEnum


class Dictionary(StrEnum):
    EVERYDAY = "everyday"
    FULL = "full"


class Reason(StrEnum):
    """Why Letraplay takes or refuses a word (L5). The values are part of `letterfield word --json`."""

    OK = "ok"
    UNKNOWN = "unknown"
    PROPER_NOUN = "proper-noun"
    VERB_FORM = "verb-form"
    PRONOUN = "pronoun"
    BRAND = "brand"
    HYPHEN = "hyphen"
    ABBREVIATION = "abbreviation"
    INTERJECTION = "interjection"
    SOUND = "sound"
    OFFENSIVE = "offensive"


class Mark(StrEnum):
    """Players may use a sensitive word, and an offensive one only if the setting allows. The computer uses neither."""

    SENSITIVE = "sensitive"
    OFFENSIVE = "offensive"


@dataclass(frozen=True)
class Verdict:
    """`reason` and `wordspot` follow the rules alone. Refusing an offensive word is a setting, so it is a flag."""

    word: str
    reason: Reason
    wordspot: bool
    offensive: bool = False
    base: str | None = None
    # The word and its base in capitals with their accents, where they have any.
    accented: str | None = None
    accented_base: str | None = None

    @property
    def letraplay(self) -> bool:
        return self.reason is Reason.OK
