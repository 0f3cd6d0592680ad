"""What the app remembers between runs.

The allowed values are written out, because importing the games would slow the start. A test holds them to the rules.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields
from typing import Any

from letterfield.core.errors import Unreadable
from letterfield.core.text import MAX_NAME
from letterfield.storage.document import Document, Fields

BY_CHANCE = -1
# The key of the added English words, among those of the other word lists.
PERSONAL = "personal"
COMPUTER, PERSON, ALONE, AWAY = "computer", "person", "alone", "away"
MATCHED = "matched"
# How long the computer takes over a move, against its normal pace.
SPEEDS = {"slow": 1.8, "normal": 1.0, "fast": 0.3}
THEMES = ("system", "light", "dark", "contrast")
_STRENGTHS = ("easy", "medium", "hard", "expert")
# The words' language in settings and preferences that were written before there was a choice.
_ONCE_THE_ONLY_LANGUAGE = "en"
# A setting that a file lacks follows the older one that once stood for both.
_ONCE_SHARED = {"wordspot_strength": "strength", "plain_squares": "larger_text"}
# The settings that stay as they are when another player is chosen.
_SHARED = {
    *("first_name", "second_name", "opponent", "family_safe", "muted", "window", "recent"),
    *("letraplay_lesson_offered", "wordspot_lesson_offered", "app_language"),
}


def _among(default: Any, allowed: Any) -> Any:
    return field(default=default, metadata={"allowed": allowed})


@dataclass(frozen=True)
class Settings:
    """Every value is a JSON text, number or truth value, under its field's name."""

    first_name: str = ""
    second_name: str = ""
    referee: str = _among("friendly", ("friendly", "strict"))
    dictionary: str = _among("everyday", ("everyday", "full"))
    level: int = _among(1, (1, 2))
    words: int = _among(5, (5, 3))
    first_revealed: bool = False
    second_revealed: bool = False
    starter: int = _among(BY_CHANCE, (BY_CHANCE, 0, 1))
    starter_tokens: int = _among(26, range(5, 41))
    other_tokens: int = _among(25, range(5, 41))
    games: int = _among(1, (1, 2, 4, 6))
    open_hands: bool = False
    shade_ruled_out: bool = False
    family_safe: bool = True
    hide_personal: bool = False
    opponent: str = _among(COMPUTER, (COMPUTER, PERSON, ALONE, AWAY))
    # Letraplay's. Whatever names no strength is Matched.
    strength: str = _among(MATCHED, _STRENGTHS)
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
    deal: str = _among("rich", ("rich", "random"))
    short_words: bool = False
    # The key of the word list that each game is played from, if any.
    word_list: str = ""
    wordspot_list: str = ""
    plain_squares: bool = False
    muted: bool = False
    wordspot_strength: str = _among(MATCHED, _STRENGTHS)
    # A step chosen by hand, or 0. As in a game file, the strength then holds the nearest name.
    step: int = _among(0, range(13))
    wordspot_step: int = _among(0, range(13))
    # The code of the language that the app speaks. Empty follows the system.
    app_language: str = ""
    # The code of the words' language. Empty until the player chooses, and then the words are in the app's.
    language: str = ""


def read_settings(document: Fields) -> Settings:
    """Reads the settings. A value that makes no sense falls back to its default, and the others stay."""
    values: Document = {}
    for setting in fields(Settings):
        with suppress(Unreadable):
            value: Any = document.get(setting.name, type(setting.default), setting.default)
            if value in setting.metadata.get("allowed", [value]):
                values[setting.name] = value[:MAX_NAME] if setting.name.endswith("_name") else value
    for name, older in _ONCE_SHARED.items():
        if not document.has(name) and older in values:
            values[name] = values[older]
    if values.get("hide_personal") and not document.has("word_list"):
        values["word_list"] = PERSONAL
    if document.values and not document.has("language"):
        values["language"] = _ONCE_THE_ONLY_LANGUAGE
    return Settings(**values)


def preferences_of(settings: Settings) -> Document:
    """The settings that are each player's own."""
    return {name: value for name, value in asdict(settings).items() if name not in _SHARED}


def with_preferences(settings: Settings, preferences: Mapping[str, Any]) -> Settings:
    """The settings with another player's preferences. A newcomer, who has none, keeps all but the strengths."""
    theirs = {name: value for name, value in preferences.items() if name not in _SHARED}
    strengths = {"strength": MATCHED, "wordspot_strength": MATCHED}
    language = {"language": _ONCE_THE_ONLY_LANGUAGE} if preferences else {}
    return read_settings(Fields(asdict(settings) | strengths | language | theirs))


def write_settings(settings: Settings) -> Document:
    return asdict(settings)
