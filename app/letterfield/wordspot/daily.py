"""The daily WordSpot.

Everyone must get the same board from any release. So the boards are data, dealt once, and a language's
daily_wordspot.txt may never change. After its last day they come round again, in the same order.
"""

import datetime
from dataclasses import replace
from functools import cache

from letterfield.core.resources import resource
from letterfield.core.table import Referee
from letterfield.lexicon import DEFAULT_LANGUAGE, Dictionary, Language
from letterfield.wordspot.game import Game
from letterfield.wordspot.rules import Rules

RULES = Rules((26, 25), Referee.FRIENDLY, Dictionary.EVERYDAY)
FILE = "daily_wordspot.txt"
# The day of the file's first board.
FIRST_DAY = datetime.date(2026, 12, 1)


def daily_game(day: datetime.date, language: Language = DEFAULT_LANGUAGE) -> Game:
    """A solo game on a rich deal."""
    return Game.start(replace(RULES, language=language), daily_tiles(day, language), solo=True)


def daily_tiles(day: datetime.date, language: Language = DEFAULT_LANGUAGE) -> tuple[str, ...]:
    return tuple(_line(day, language)[1:])


def daily_par(day: datetime.date, language: Language = DEFAULT_LANGUAGE) -> int:
    """The turns that Expert took when the board was dealt."""
    return int(_line(day, language)[0])


def _line(day: datetime.date, language: Language) -> list[str]:
    lines = _lines(language)
    return lines[(day - FIRST_DAY).days % len(lines)].split()


@cache
def _lines(language: Language) -> tuple[str, ...]:
    lines = resource(language.code, FILE).read_text(encoding="utf-8").splitlines()
    return tuple(line for line in lines if not line.startswith("#"))
