"""WordSpot's board for screen readers: its letters, the open places for a tile, and the rack."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from PySide6.QtGui import QAccessible

from letterfield.core.i18n import _
from letterfield.drawing.shapes import around
from letterfield.ui.kit.accessibility.reading import Element, Reading, sentences
from letterfield.ui.wordspot.board_input import BoardInput
from letterfield.ui.wordspot.board_view import BoardView
from letterfield.ui.wordspot.phrases import line_in_words
from letterfield.wordspot.board import TILE_SIDE, Spot

# A gap is wherever the cursor stands off the tiles. A number is a tile of the rack.
Key = tuple[Literal["letter", "slot", "gap"], Spot] | int


class BoardReading(Reading[BoardView, Key]):
    def keys(self) -> Sequence[Key]:
        widget, board, cursor = self.widget, self.widget.turn.board, self.cursor()
        keys: list[Key] = [("letter", spot) for spot in sorted(board, key=_by_rows)]
        keys += [("slot", slot) for slot in sorted(widget.slots_shown, key=_by_rows) if slot not in board]
        keys += [cursor] if cursor is not None and cursor not in keys else []
        return [*keys, *range(len(widget.turn.view.hand) if widget.rack else 0)]

    def cursor(self) -> Key | None:
        widget, spot = self.widget, self.widget.key_cursor
        if not isinstance(widget, BoardInput) or not widget.turn.live:
            return None
        if spot in widget.turn.board:
            return ("letter", spot)
        return ("slot", spot.slot) if spot.slot in widget.slots_shown else ("gap", spot)

    def element(self, key: Key) -> Element:
        if isinstance(key, int):
            return self._held(key)
        kind, spot = key
        if kind == "letter":
            return self._letter(spot)
        if kind == "slot":
            return self._slot(spot)
        field = self.widget.field
        return Element(_("No tile here."), around(field.centre(spot), field.pitch))

    def _letter(self, spot: Spot) -> Element:
        turn, field = self.widget.turn, self.widget.field
        board, line, seat = turn.board, turn.line, turn.board.token(spot)
        left, top = (min(values) for values in zip(*board.slots, strict=True))
        traced = line is not None and spot in line.spots
        name = sentences(
            _("{letter}, column {column}, row {row}.").format(
                letter=board.letter(spot), column=spot.x - left + 1, row=spot.y - top + 1
            ),
            _("No token.") if seat is None else _("Player {number}’s token.").format(number=seat + 1),
            _("On the tile that you have put down.") * (spot.slot == turn.slot),
            _("Your word starts here.") * (spot == turn.first),
            _("Your word is {word}: {cost}.").format(word=line.letters, cost=line_in_words(line, turn.view))
            if line and spot == line.spots[-1] != turn.first
            else "",
            _("The hint points at this tile.") * any(spot.slot == at.slot for at in self.widget.hinted[0]),
        )
        return Element(name, around(field.centre(spot), field.pitch), selected=traced, press=self._press(spot))

    def _slot(self, slot: Spot) -> Element:
        board = self.widget.turn.view.board
        sides = {
            (0, 1): _("An open place above the tile {letters}."),
            (0, -1): _("An open place below the tile {letters}."),
            (1, 0): _("An open place left of the tile {letters}."),
            (-1, 0): _("An open place right of the tile {letters}."),
        }
        name = next(
            said.format(letters=", ".join(board.tiles[board.slots[beside]]))
            for step, said in sides.items()
            if (beside := slot.moved(step, TILE_SIDE)) in board.slots
        )
        press = self._press(slot) if self.widget.turn.chosen is not None else None
        return Element(name, self.widget.field.tile_box(slot), QAccessible.Role.Button, press=press)

    def _held(self, index: int) -> Element:
        widget, turn, rack = self.widget, self.widget.turn, self.widget.rack
        assert rack
        if turn.peeking:
            name = _("Tile {number} in hand: {letters}.").format(
                number=index + 1, letters=", ".join(turn.view.hand[index])
            )
        else:
            name = _("Tile {number} in hand, face down.").format(number=index + 1)
        press = partial(widget.press_rack, index) if isinstance(widget, BoardInput) and turn.live else None
        return Element(name, rack.tiles[index], QAccessible.Role.Button, index == turn.chosen, press)

    def _press(self, spot: Spot) -> Callable[[], None] | None:
        widget = self.widget
        return partial(widget.press_at, spot) if isinstance(widget, BoardInput) and widget.turn.live else None


def _by_rows(spot: Spot) -> tuple[int, int]:
    return spot.y, spot.x
