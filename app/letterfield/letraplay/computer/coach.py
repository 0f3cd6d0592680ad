"""Expert as a teacher: hints, the review of a game, and par."""

from dataclasses import replace

from letterfield.core.strength import Strength
from letterfield.letraplay.computer.hints import Hint, hint
from letterfield.letraplay.computer.player import choose
from letterfield.letraplay.computer.review import Remark, review
from letterfield.letraplay.game import Game
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.rules import Rules

__all__ = ["Hint", "Remark", "hint", "par", "review"]

_PAR_SEED = 0


def par(rules: Rules, sheet: HiddenSheet) -> int:
    """Expert's misses on the sheet, searching alone as seat 0."""
    # Rejecting an unknown word would end the search early.
    game = Game.start(rules, (replace(sheet, unknown=frozenset()),))
    while not game.outcome:
        game = game.play(choose(game.view(0), Strength.EXPERT, _PAR_SEED))
    return game.searches[0].misses
