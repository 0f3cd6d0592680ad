"""Builders for the tests of WordSpot's computer."""

from letterfield.core.chance import Chance
from letterfield.lexicon import DEFAULT_LANGUAGE, open_lexicon
from letterfield.wordspot.computer.player import choose
from letterfield.wordspot.game import Game
from letterfield.wordspot.rules import PRINTED_TOKENS, Rules
from letterfield.wordspot.tiles import deal


def dealt(seed, rules=None, first=0):
    rules = rules or Rules()
    return Game.start(rules, deal(open_lexicon(rules.language), Chance(seed)), first)


def laid_out(*rows, pile=(), tokens=PRINTED_TOKENS, language=DEFAULT_LANGUAGE):
    """A board with these top rows, and X everywhere else."""
    rows = [row.ljust(8, "X") for row in (*rows, *[""] * 8)]
    tiles = [rows[y][x : x + 2] + rows[y + 1][x : x + 2] for y in range(0, 8, 2) for x in range(0, 8, 2)]
    return Game.start(Rules(tokens, language=language), (*tiles, *pile))


def finished(game, strengths):
    """Played out before the referee, who raises at any refused move."""
    lexicon = open_lexicon(game.rules.language, game.rules.dictionary)
    while game.turn is not None:
        for move in choose(game.view(game.turn), strengths[game.turn], 1):
            game = game.play(move, lexicon)
    return game


def turns(game, seat=None):
    """The game at the start of each turn, or of each of one seat's."""
    earlier = []
    while game := game.previous:
        if not game.placed and seat in (None, game.turn):
            earlier.append(game)
    return reversed(earlier)
