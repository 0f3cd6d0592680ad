"""The daily WordSpot.

Everyone must get the same board from any release. So the boards are data, dealt once, and daily_wordspot.txt may never
change. After its last day they come round again, in the same order.
"""

import datetime
from functools import cache

from letterfield.core.resources import resource
from letterfield.core.table import Referee
from letterfield.lexicon import Dictionary
from letterfield.lexicon.language import ENGLISH
from letterfield.wordspot.game import Game
from letterfield.wordspot.rules import Rules

RULES = Rules((26, 25), Referee.FRIENDLY, Dictionary.EVERYDAY, ENGLISH)
FILE = "daily_wordspot.txt"
# The day of the file's first board.
FIRST_DAY = datetime.date(2026, 12, 1)


def daily_game(day: datetime.date) -> Game:
    """A solo game on a rich deal."""
    return Game.start(RULES, daily_tiles(day), solo=True)


def daily_tiles(day: datetime.date) -> tuple[str, ...]:
    return tuple(_line(day)[1:])


def daily_par(day: datetime.date) -> int:
    """The turns that Expert took when the board was dealt."""
    return int(_line(day)[0])


def _line(day: datetime.date) -> list[str]:
    return _lines()[(day - FIRST_DAY).days % len(_lines())].split()


@cache
def _lines() -> tuple[str, ...]:
    lines = resource(RULES.language.code, FILE).read_text(encoding="utf-8").splitlines()
    return tuple(line for line in lines if not line.startswith("#"))
