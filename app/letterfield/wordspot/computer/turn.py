"""Plans a turn as a whole, so that asking again after the placement gives the word that it was placed for."""

from collections.abc import Callable
from dataclasses import replace

from letterfield.core.chance import Chance
from letterfield.core.table import Accept
from letterfield.wordspot.computer.position import Option, Position
from letterfield.wordspot.moves import Place
from letterfield.wordspot.view import View

Planner = Callable[[Position, Chance], Option]
_SEEDS = 1 << 64


def plan(view: View, planner: Planner, seed: int, banned: frozenset[str]) -> Option:
    position, number = Position(view, banned), _first_move(view)
    if view.placed:
        place = next(event.move for event in reversed(view.log) if isinstance(event.move, Place))
        planned = planner(Position(_before(view, place), banned), turn_chance(seed, position.seat, number))
        if planned.place == place:
            return replace(planned, place=None)
    return planner(position, turn_chance(seed, position.seat, number))


def turn_chance(seed: int, seat: int, number: int) -> Chance:
    # Scrambled first, so that neighbouring seeds share no turn.
    return Chance(Chance(Chance(seed).below(_SEEDS) + 2 * number + seat).below(_SEEDS))


def _first_move(view: View) -> int:
    number = len(view.log)
    for event in reversed(view.log):
        if not isinstance(event.move, Place | Accept):
            break
        number -= 1
    return number


def _before(view: View, place: Place) -> View:
    """The view with this turn's tile back in the hand."""
    slots = {slot: tile for slot, tile in view.board.slots.items() if slot != place.slot}
    return replace(
        view,
        board=replace(view.board, tiles=view.board.tiles[:-1], slots=slots),
        hand=(*view.hand, place.tile),
        hand_sizes=tuple(size + (seat == view.turn) for seat, size in enumerate(view.hand_sizes)),
        placed=False,
    )
