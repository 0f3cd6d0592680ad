"""A hint in two steps: where to look, then what to mark and why."""

from dataclasses import dataclass
from functools import partial

from letterfield.core.i18n import _, ngettext
from letterfield.wordspot.board import CORNERS, Board, Spot
from letterfield.wordspot.computer.advice import advise
from letterfield.wordspot.computer.position import Option, Position, is_backwards, is_diagonal, spots_of
from letterfield.wordspot.computer.turn import plan
from letterfield.wordspot.moves import Mark, Move
from letterfield.wordspot.view import View

_EFFORT = 8_000
_FEWEST_TILES = 4


@dataclass(frozen=True)
class Hint:
    moves: tuple[Move, ...]
    # Whole tiles of the board, around the word. Empty for a pass.
    spots: frozenset[Spot]
    where: str
    why: str


def hint(view: View, seed: int, banned: frozenset[str] = frozenset()) -> Hint:
    option = plan(view, partial(advise, effort=_EFFORT), seed, banned)
    position = Position(view, banned)
    if option.mark is None:
        return Hint(option.moves, frozenset(), *_about_passing(position, option))
    return Hint(option.moves, _region(view.board, option.mark), _where(option), _why(position, option))


def _region(board: Board, mark: Mark) -> frozenset[Spot]:
    """The block of tiles that the word crosses, and the nearest others if that would give the answer away."""
    slots = [spot.slot for spot in spots_of(mark)]
    (left, right), (top, bottom) = ((min(values), max(values)) for values in zip(*slots, strict=True))

    def distance(slot: Spot) -> int:
        return max(left - slot.x, 0, slot.x - right) + max(top - slot.y, 0, slot.y - bottom)

    nearest = sorted(sorted(board.slots), key=distance)
    count = max(_FEWEST_TILES, sum(not distance(slot) for slot in nearest))
    return frozenset(slot.moved(corner) for slot in nearest[:count] for corner in CORNERS)


def _where(option: Option) -> str:
    assert option.mark
    if option.place:
        return _("Try one of your tiles next to the lit letters.")
    if is_diagonal(option.mark):
        return _("Look for a slanting word in the lit letters.")
    if option.mark.first.y == option.mark.last.y:
        if is_backwards(option.mark):
            return _("Look for a word that reads backwards in the lit letters.")
        return _("Look for a word that reads across in the lit letters.")
    if is_backwards(option.mark):
        return _("Look for a word that reads upwards in the lit letters.")
    return _("Look for a word that reads down in the lit letters.")


def _why(position: Position, option: Option) -> str:
    assert option.mark
    what = _("Place your {tile} tile and mark {word}.") if option.place else _("Mark {word}.")
    if option.cost == position.tokens:
        why = ngettext(
            "It uses your last token, so you win!", "It uses your last {count} tokens, so you win!", option.cost
        )
    elif option.earns:
        why = ngettext(
            "It uses {count} token and lies on three tiles, so you get a new tile.",
            "It uses {count} tokens and lies on three tiles, so you get a new tile.",
            option.cost,
        )
    elif position.hand and not option.place and not position.view.placed:
        why = ngettext(
            "It uses {count} token, and you keep your tiles for later.",
            "It uses {count} tokens, and you keep your tiles for later.",
            option.cost,
        )
    else:
        why = ngettext(
            "It uses {count} token, so you have only {left} to go.",
            "It uses {count} tokens, so you have only {left} to go.",
            option.cost,
        )
    tile = option.place and option.place.tile
    word = position.lexicon.capitals(option.mark.word)
    return f"{what} {why}".format(tile=tile, word=word, count=option.cost, left=position.tokens - option.cost)


def _about_passing(position: Position, option: Option) -> tuple[str, str]:
    if position.pass_wins:
        return _("Count the passes, and compare your tokens."), _(
            "Pass. That ends the game, and you have fewer tokens, so you win!"
        )
    where = _("I cannot find a word for you this time.")
    if option.place:
        return where, _("Place your {tile} tile, then pass. Its letters may help next time.").format(
            tile=option.place.tile
        )
    if position.view.pile_size:
        return where, _("Pass. You take more tokens, but you also get a new tile.")
    return where, _("Pass, and look again on your next turn.")
