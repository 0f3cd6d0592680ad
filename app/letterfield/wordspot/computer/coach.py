"""The coach: a hint during a game, a review after it, and the par of a solo game."""

from letterfield.core.strength import Strength
from letterfield.wordspot.computer.hints import Hint, hint
from letterfield.wordspot.computer.player import choose
from letterfield.wordspot.computer.reviews import Remark, review
from letterfield.wordspot.game import Game
from letterfield.wordspot.rules import Rules

__all__ = ["Hint", "Remark", "hint", "par", "review"]

_PAR_SEED = 0
# Only a hand-made game takes longer.
_MOST_TURNS = 60


def par(rules: Rules, tiles: tuple[str, ...]) -> int | None:
    """Expert's turns alone with these tiles, not knowing the pile's order. None if it cannot spend every token."""
    game = Game.start(rules, tiles, solo=True)
    while not game.outcome and game.turns < _MOST_TURNS:
        for move in choose(game.view(0), Strength.EXPERT, _PAR_SEED):
            game = game.play(move)
    return None if game.tokens[0] else game.turns
