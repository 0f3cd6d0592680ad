"""What the pointer and the keys do on the board."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent, QMouseEvent

from letterfield.core.errors import Refusal
from letterfield.core.i18n import _
from letterfield.ui.kit.buttons import ENTER
from letterfield.ui.shell.keys import ARROWS, typed
from letterfield.ui.shell.stage import Stage
from letterfield.ui.wordspot.board_view import BoardView
from letterfield.ui.wordspot.turn import Turn
from letterfield.wordspot.board import TILE_SIDE, Line, Spot

_LONGEST_TYPED = 20


class Listeners(NamedTuple):
    """Whom the board tells of a change, of a word to mark, and of a word that has been typed."""

    changed: Callable[[], None]
    mark: Callable[[Line], None]
    find: Callable[[str], None]


def is_pass_key(event: QKeyEvent) -> bool:
    return event.key() in ENTER and bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)


class BoardInput(BoardView):
    def __init__(self, stage: Stage, turn: Turn, open_hands: bool, listeners: Listeners) -> None:
        super().__init__(stage, turn, open_hands)
        self._stage = stage
        self._changed, self._mark, self._find = listeners
        self._pressed_at: QPointF | None = None
        self._moved = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)

    def set_turn(self, turn: Turn) -> None:
        self.show_turn(turn)
        self._changed()

    def next_tile(self) -> None:
        """Peeks, then takes up each tile in turn, then puts them all back."""
        turn = self.turn
        if not self.rack or not turn.live or turn.bound:
            return
        index = 0 if turn.chosen is None else turn.chosen + turn.carrying
        if turn.may_place and index < len(turn.view.hand):
            if self.key_cursor.slot not in turn.view.board.open_slots:
                self.key_cursor = min(turn.view.board.open_slots, key=self._distance)
            self.hovered = self.key_cursor
            self.set_turn(turn.carrying_tile(index))
        else:
            self.set_turn(replace(turn.carrying_tile(None), peeking=self.open_hands or not turn.peeking))

    def _distance(self, spot: Spot) -> tuple[int, Spot]:
        return abs(spot.x - self.key_cursor.x) + abs(spot.y - self.key_cursor.y), spot

    def mousePressEvent(self, event: QMouseEvent) -> None:
        turn, point, hand, grip = self.turn, event.position(), self.rack, self.grip()
        if not turn.live:
            return
        if event.button() != Qt.MouseButton.LeftButton:
            self._cancel()
            return
        if turn.places:
            self.press_at(self.field.spot_at(point))
            return
        self._pressed_at, self._moved = point, False
        spot = self.field.spot_at(point)
        if hand and hand.box.contains(point):
            self.press_rack(hand.tile_at(point))
        elif grip and grip.contains(point) and not turn.line:
            self.set_turn(turn.carrying_tile(turn.chosen))
        elif spot in turn.board:
            self.key_cursor = spot
            self._choose_letter(spot, play=False)
        elif turn.chosen is not None and spot.slot in self.slots_shown:
            self._pressed_at = None
            self._put_down(spot.slot)
        else:
            self.set_turn(turn.tracing_from(None))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, turn = event.position(), self.turn
        spot = self.field.spot_at(point) if turn.live else None
        if turn.places:
            if place := self._place_at(spot):
                self.set_turn(turn.choosing(place))
            return
        if self._pressed_at is not None:
            self._moved |= (
                point - self._pressed_at
            ).manhattanLength() > QGuiApplication.styleHints().startDragDistance()
            self.dragged_to = point if self._moved and turn.carrying else None
        if spot != self.hovered or self.dragged_to is not None:
            self.hovered = spot
            self.set_turn(replace(turn, pointer=spot))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is None or event.button() != Qt.MouseButton.LeftButton:
            return
        self._pressed_at, dragged, self.dragged_to = None, self.dragged_to is not None, None
        spot = self.field.spot_at(event.position())
        turn = replace(self.turn, pointer=spot)
        if dragged and spot.slot in self.slots_shown:
            self._put_down(spot.slot)
        elif dragged:
            if not (self.rack and self.rack.box.contains(event.position())):
                self._stage.notify(_("A tile goes on one of the glowing places."))
            self.set_turn(turn.carrying_tile(None))
        elif turn.line and len(turn.line.spots) > 1:
            self.set_turn(turn.tracing_from(None))
            # Letting go well away from the line is the way out of a drag.
            if max(abs(spot.x - turn.line.spots[-1].x), abs(spot.y - turn.line.spots[-1].y)) <= 1:
                self._mark(turn.line)

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered = None
        self.update()

    def event(self, event: QEvent) -> bool:
        # Kept from the menu, the key for Pass meets the guard, which drops it when it is held or struck twice.
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.ShortcutOverride and is_pass_key(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, turn = event.key(), self.turn
        if turn.typed and key in (Qt.Key.Key_Backspace, Qt.Key.Key_Escape):
            self.set_turn(turn.typing(turn.typed[:-1] if key == Qt.Key.Key_Backspace else ""))
        elif not turn.live or is_pass_key(event):
            super().keyPressEvent(event)
        elif key == Qt.Key.Key_Escape or (key == Qt.Key.Key_Backspace and turn.places):
            self._cancel()
        elif key in ARROWS:
            self._move_cursor(ARROWS[key])
        elif key in (*ENTER, Qt.Key.Key_Space):
            self._confirm(enter=key in ENTER)
        else:
            super().keyPressEvent(event)

    def type_letter(self, event: QKeyEvent) -> bool:
        """Adds the key's letter to the typed word. Returns whether it was one.

        The word may be begun during the computer's turn, or its first letters would be lost.
        """
        turn, language = self.turn, self.turn.view.rules.language
        letter = language.fold(typed(event))
        if turn.view.outcome or turn.bound or not language.spells(letter):
            return False
        self.setFocus()
        self._stage.clear_notice()
        self._pressed_at = self.dragged_to = None
        self.set_turn(turn.typing((turn.typed + letter)[:_LONGEST_TYPED]))
        return True

    def _confirm(self, *, enter: bool) -> None:
        turn = self.turn
        if turn.places and turn.line:
            self._mark(turn.line)
        elif not turn.typed:
            self.press_at(self.key_cursor)
        elif enter:
            self._find(turn.typed)

    def _place_at(self, spot: Spot | None) -> Line | None:
        """The typed word's place through this letter. Where two cross, the one that is picked out stays so."""
        places = (self.turn.line, *self.turn.places)
        return next((place for place in places if place and spot in place.spots), None)

    def press_at(self, spot: Spot) -> None:
        """Puts the tile down there, or chooses that letter, or that place of the typed word."""
        turn, self.key_cursor = self.turn, spot
        if turn.places:
            self._mark(place) if (place := self._place_at(spot)) else self._cancel()
        elif turn.carrying or (spot not in turn.board and turn.chosen is not None and spot.slot in self.slots_shown):
            self._put_down(spot.slot)
        elif spot in turn.board:
            self._choose_letter(spot, play=True)

    def _move_cursor(self, step: tuple[int, int]) -> None:
        turn = self.turn
        if turn.places and turn.line:
            self.set_turn(turn.choosing(turn.places[(turn.places.index(turn.line) + sum(step)) % len(turn.places)]))
            return
        columns, rows = zip(*turn.board.slots, *(self.slots_shown if turn.carrying else ()), strict=True)
        moved = self.key_cursor.moved(step, TILE_SIDE if turn.carrying else 1)
        x = min(max(moved.x, min(columns)), max(columns) + TILE_SIDE - 1)
        self.key_cursor = Spot(x, min(max(moved.y, min(rows)), max(rows) + TILE_SIDE - 1))
        self.hovered = self.key_cursor if turn.carrying else None
        self.set_turn(replace(turn, pointer=self.key_cursor, typed=""))

    def _choose_letter(self, spot: Spot, *, play: bool) -> None:
        """Takes a letter in line with the first as the word's last. The first again lets go; any other restarts."""
        turn = replace(self.turn, pointer=spot)
        if spot == turn.first:
            self.set_turn(turn.tracing_from(None))
        elif turn.line is None or turn.line.spots[-1] != spot:
            self.set_turn(turn.tracing_from(spot))
        elif play:
            self._mark(turn.line)
        else:
            self.set_turn(turn)

    def press_rack(self, index: int | None) -> None:
        turn = self.turn
        if turn.places:
            self._cancel()
        elif not turn.peeking:
            self.set_turn(replace(turn, peeking=True, first=None))
        elif index is None:
            self.set_turn(replace(turn.tracing_from(None), peeking=self.open_hands))
        elif turn.may_place:
            self.set_turn(turn.carrying_tile(None if index == turn.chosen and turn.slot else index))

    def _put_down(self, slot: Spot) -> None:
        try:
            self.set_turn(self.turn.put_down(slot))
        except Refusal as refusal:
            self._stage.notify(str(refusal))

    def _cancel(self) -> None:
        """Lets go of the word, or else of the tile, or else turns the hand face down."""
        turn, self._pressed_at, self.dragged_to = self.turn, None, None
        self._stage.clear_notice()
        if turn.bound:
            self._stage.notify(str(Refusal("W10", "choose-place", word=turn.places[0].letters)))
        elif turn.first is not None or turn.typed:
            self.set_turn(turn.tracing_from(None))
        else:
            self.set_turn(replace(turn.carrying_tile(None), peeking=self.open_hands or turn.chosen is not None))
