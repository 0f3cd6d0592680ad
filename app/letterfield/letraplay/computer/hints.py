"""A hint in two steps: where to look, then what to ask and why."""

from dataclasses import dataclass

from letterfield.core.i18n import _
from letterfield.core.strength import Strength
from letterfield.letraplay.computer.belief import Belief
from letterfield.letraplay.computer.evidence import Evidence
from letterfield.letraplay.computer.paths import numbers, squares_of, zone_of
from letterfield.letraplay.computer.player import chance_for, decide, seat_to_move
from letterfield.letraplay.computer.reasons import reason, request
from letterfield.letraplay.computer.skill import skill_of
from letterfield.letraplay.moves import Move, Reject
from letterfield.letraplay.squares import Square
from letterfield.letraplay.view import View

_POSSIBLE = 0.05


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
    skill = skill_of(Strength.EXPERT)
    belief = Belief(Evidence.of(view, seat), skill)
    move = decide(belief, skill, chance_for(view, seed))
    squares, where = _where(belief, 1 << move.square.number)
    return Hint(move, squares, where, f"{request(move, view.rules.language)} {reason(belief, move, banned)}")


def _where(belief: Belief, spot: int) -> tuple[tuple[Square, ...], str]:
    """The hint's first step, which narrows the search without giving the question away."""
    untouched = belief.evidence.layout.untouched
    named = shown = next((cluster for cluster in belief.clusters if zone_of(cluster) & spot), 0)
    if not named:
        named = shown = zone_of(spot) & untouched
        one, many = _("Look at {first}."), _("Look in the open space from {first} to {last}.")
    elif named & spot:
        one, many = _("Look at the letter in {first}."), _("Look at the letters from {first} to {last}.")
    else:
        shown |= spot | sum(1 << at for at in numbers(zone_of(named) & untouched) if belief.continuing[at] > _POSSIBLE)
        one, many = _("Look next to the letter in {first}."), _("Look next to the letters from {first} to {last}.")
    squares = squares_of(named)
    return squares_of(shown), (many if len(squares) > 1 else one).format(first=squares[0], last=squares[-1])
