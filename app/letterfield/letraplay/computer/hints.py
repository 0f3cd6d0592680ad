"""A hint in two steps: where to look, then what to ask and why."""

from dataclasses import dataclass

from letterfield.core.i18n import _
from letterfield.core.strength import Strength
from letterfield.letraplay.computer.belief import Belief
from letterfield.letraplay.computer.evidence import Evidence
from letterfield.letraplay.computer.paths import GRID, squares_of, zone_of
from letterfield.letraplay.computer.player import chance_for, decide, seat_to_move
from letterfield.letraplay.computer.reasons import reason, request
from letterfield.letraplay.computer.skill import SKILLS
from letterfield.letraplay.moves import Move, Reject
from letterfield.letraplay.squares import Square
from letterfield.letraplay.view import View


@dataclass(frozen=True)
class Hint:
    move: Move
    squares: tuple[Square, ...]
    where: str
    why: str


def hint(view: View, seed: int, banned: frozenset[str] = frozenset()) -> Hint:
    """Expert's move for `view.turn`, explained. No banned word is given as an example."""
    seat = seat_to_move(view)
    if view.disputed:
        where = _("Look at the word that is not in the dictionary.")
        why = _("Reject it, and you win. Accept it if you both think that it is a real word.")
        return Hint(Reject(view.disputed[0]), (), where, why)
    skill = SKILLS[Strength.EXPERT]
    belief = Belief(Evidence.of(view, seat), skill)
    move = decide(belief, skill, chance_for(view, seed))
    spot = 1 << move.square.number
    cluster = next((cluster for cluster in belief.clusters if zone_of(cluster) & spot), 0)
    if not cluster:
        area = zone_of(spot) & belief.evidence.layout.untouched
        corners = squares_of(area & GRID)
        where = _("Look in the open space from {first} to {last}.") if len(corners) > 1 else _("Look at {first}.")
    elif cluster & spot:
        area, corners = cluster, squares_of(cluster)
        where = (
            _("Look at the letters from {first} to {last}.")
            if len(corners) > 1
            else _("Look at the letter in {first}.")
        )
    else:
        area, corners = cluster | spot, squares_of(cluster)
        where = (
            _("Look next to the letters from {first} to {last}.")
            if len(corners) > 1
            else _("Look next to the letter in {first}.")
        )
    why = f"{request(move, view.rules.language)} {reason(belief, move, banned)}"
    return Hint(move, squares_of(area), where.format(first=corners[0], last=corners[-1]), why)
