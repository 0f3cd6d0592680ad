"""The computer's turn, at each step of strength."""

from letterfield.core.chance import Chance
from letterfield.core.strength import Strength, step_of
from letterfield.wordspot.computer.casual import SKILLS, casual_option
from letterfield.wordspot.computer.position import Option, Position
from letterfield.wordspot.computer.search import best_option
from letterfield.wordspot.computer.turn import plan
from letterfield.wordspot.moves import Move
from letterfield.wordspot.view import View

_EXPERT_EFFORT = 33_000


def choose(view: View, strength: Strength | int, seed: int, banned: frozenset[str] = frozenset()) -> tuple[Move, ...]:
    """The rest of the turn: perhaps a placement, then a mark or a pass. The view is that of the seat to move."""
    step = step_of(strength)

    def planner(position: Position, chance: Chance) -> Option:
        if step == Strength.EXPERT.step:
            return best_option(position, position.words, chance, _EXPERT_EFFORT, may_pass=True)
        return casual_option(position, SKILLS[step], chance)

    return plan(view, planner, seed, banned).moves
