"""The daily puzzle.

Everyone must get the same puzzle from any release. So this shares no code with the hider, and neither it nor
daily.txt may ever change what a date gives.
"""

import datetime
from functools import cache

from letterfield.core.chance import Chance
from letterfield.core.resources import resource
from letterfield.core.table import Referee
from letterfield.letraplay.game import Game
from letterfield.letraplay.hidden import HiddenSheet, Piece
from letterfield.letraplay.rules import Rules
from letterfield.letraplay.squares import DOWN, RIGHT, SQUARES, Square, border, walk
from letterfield.lexicon import Dictionary
from letterfield.lexicon.language import ENGLISH

_RULES = Rules(1, Referee.FRIENDLY, Dictionary.EVERYDAY, words=3, revealed=(True, False), language=ENGLISH)


def daily_game(day: datetime.date) -> Game:
    """A solo game of three words, with their first letters revealed."""
    words = daily_words(day)
    chance = Chance(day.toordinal())
    sheet = None
    while sheet is None:
        sheet = _scattered(words, chance)
    return Game.start(_RULES, (sheet,))


def daily_words(day: datetime.date) -> list[str]:
    """The day's words. The list is dealt out to its end before it is shuffled again."""
    deal, index = divmod(day.toordinal(), len(_words()) // _RULES.words)
    return list(_dealt(deal)[index * _RULES.words : (index + 1) * _RULES.words])


@cache
def _dealt(deal: int) -> tuple[str, ...]:
    return tuple(Chance(deal).shuffled(_words()))


def _scattered(words: list[str], chance: Chance) -> HiddenSheet | None:
    """Places all the pieces at random, once. None if any leaves the grid or touches another."""
    pieces = []
    taken: set[Square] = set()
    for text in (*words, chance.choice("".join(words))):
        first, second = chance.shuffled((RIGHT, DOWN))
        steps = len(text) - 1
        bend = chance.below(steps) if chance.below(3) else 0
        path = walk(chance.choice(SQUARES), [first] * bend + [second] * (steps - bend))
        if not path[-1].on_grid or taken.intersection(path):
            return None
        taken |= {*path, *border(path)}
        pieces.append(Piece(text, path))
    return HiddenSheet(tuple(pieces[:-1]), (pieces[-1],))


@cache
def _words() -> tuple[str, ...]:
    lines = resource(_RULES.language.code, "daily.txt").read_text(encoding="utf-8").splitlines()
    return tuple(word for line in lines if not line.startswith("#") for word in line.split())
