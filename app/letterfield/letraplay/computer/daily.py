"""The daily puzzle.

Everyone must get the same puzzle from any release. So this shares no code with the hider, and neither it nor
a language's daily.txt may ever change what a date gives.
"""

import datetime
from dataclasses import replace
from functools import cache

from letterfield.core.chance import Chance
from letterfield.core.resources import resource
from letterfield.core.table import Referee
from letterfield.letraplay.game import Game
from letterfield.letraplay.hidden import HiddenSheet, Piece
from letterfield.letraplay.rules import Rules
from letterfield.letraplay.squares import DOWN, RIGHT, SQUARES, Square, border, walk
from letterfield.lexicon import DEFAULT_LANGUAGE, Dictionary, Language

_RULES = Rules(1, Referee.FRIENDLY, Dictionary.EVERYDAY, words=3, revealed=(True, False))


def daily_game(day: datetime.date, language: Language = DEFAULT_LANGUAGE) -> Game:
    """A solo game of three words, with their first letters revealed."""
    words = daily_words(day, language)
    chance = Chance(day.toordinal())
    sheet = None
    while sheet is None:
        sheet = _scattered(words, chance)
    return Game.start(replace(_RULES, language=language), (sheet,))


def daily_words(day: datetime.date, language: Language = DEFAULT_LANGUAGE) -> list[str]:
    """The day's words. The list is dealt out to its end before it is shuffled again."""
    deal, index = divmod(day.toordinal(), len(_words(language)) // _RULES.words)
    return list(_dealt(deal, language)[index * _RULES.words : (index + 1) * _RULES.words])


@cache
def _dealt(deal: int, language: Language) -> tuple[str, ...]:
    return tuple(Chance(deal).shuffled(_words(language)))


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
def _words(language: Language) -> tuple[str, ...]:
    lines = resource(language.code, "daily.txt").read_text(encoding="utf-8").splitlines()
    return tuple(word for line in lines if not line.startswith("#") for word in line.split())
