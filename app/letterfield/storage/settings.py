"""What the app remembers between runs."""

from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any

from letterfield.core.errors import Unreadable
from letterfield.core.strength import Strength
from letterfield.core.table import MAX_NAME, Referee
from letterfield.letraplay.rules import LEVELS, TRAPS_FOR_WORDS
from letterfield.lexicon import Dictionary
from letterfield.storage.document import Document, Fields
from letterfield.wordspot.match import MATCH_LENGTHS
from letterfield.wordspot.rules import PRINTED_TOKENS, TOKEN_RANGE

BY_CHANCE = -1
COMPUTER, PERSON, ALONE = "computer", "person", "alone"
# How long the computer takes over a move, against its normal pace.
SPEEDS = {"slow": 1.8, "normal": 1.0, "fast": 0.3}
THEMES = ("system", "light", "dark", "contrast")


def _among(default: Any, allowed: Any) -> Any:
    return field(default=default, metadata={"allowed": allowed})


@dataclass(frozen=True)
class Settings:
    """Every value is a JSON text, number or truth value, under its field's name."""

    first_name: str = ""
    second_name: str = ""
    referee: str = _among(Referee.FRIENDLY.value, list(Referee))
    dictionary: str = _among(Dictionary.EVERYDAY.value, list(Dictionary))
    level: int = _among(1, LEVELS)
    words: int = _among(5, TRAPS_FOR_WORDS)
    first_revealed: bool = False
    second_revealed: bool = False
    starter: int = _among(BY_CHANCE, (BY_CHANCE, 0, 1))
    starter_tokens: int = _among(PRINTED_TOKENS[0], TOKEN_RANGE)
    other_tokens: int = _among(PRINTED_TOKENS[1], TOKEN_RANGE)
    games: int = _among(1, (1, *MATCH_LENGTHS))
    open_hands: bool = False
    shade_ruled_out: bool = False
    family_safe: bool = True
    hide_personal: bool = False
    opponent: str = _among(COMPUTER, (COMPUTER, PERSON, ALONE))
    strength: str = _among(Strength.EASY.value, list(Strength))
    speed: str = _among("normal", SPEEDS)
    theme: str = _among("system", THEMES)
    larger_text: bool = False
    less_motion: bool = False
    letraplay_lesson_offered: bool = False
    wordspot_lesson_offered: bool = False
    # The window's size and place, in Qt's own encoding.
    window: str = ""
    # The game files last opened or saved, one on each line, newest first.
    recent: str = ""


def read_settings(document: Fields) -> Settings:
    """A value that makes no sense falls back to its default, and the others stay."""
    settings = Settings()
    for setting in fields(Settings):
        with suppress(Unreadable):
            value: Any = document.get(setting.name, type(setting.default))
            if value in setting.metadata.get("allowed", [value]):
                settings = replace(settings, **{setting.name: value})
    return replace(settings, first_name=settings.first_name[:MAX_NAME], second_name=settings.second_name[:MAX_NAME])


def write_settings(settings: Settings) -> Document:
    return asdict(settings)
