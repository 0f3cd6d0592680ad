"""How the board, the rack and the turn in the making are drawn."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from letterfield.core.i18n import _
from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import around, draw_badge, draw_box, draw_path, inset, painting, pen, see_through
from letterfield.drawing.text import draw_text, text_width
from letterfield.drawing.tiles import (
    Field,
    draw_board,
    draw_loop,
    draw_stripe,
    draw_tile,
    draw_tile_letters,
)
from letterfield.ui.kit.accessibility.registry import cursor_moved
from letterfield.ui.kit.boxes import CARD_RADIUS, Pane
from letterfield.ui.kit.motion import LINEAR, Motion
from letterfield.ui.shell.stage import Stage
from letterfield.ui.wordspot import rack
from letterfield.ui.wordspot.phrases import line_in_words
from letterfield.ui.wordspot.turn import Turn
from letterfield.wordspot.board import Line, Spot
from letterfield.wordspot.moves import Mark

_LARGEST_PITCH = 62
_ARROW_HEADS = [[(0.38, 0.3), (0.5, 0.18), (0.62, 0.3)], [(0.38, 0.7), (0.5, 0.82), (0.62, 0.7)]]


class BoardView(Pane):
    def __init__(self, stage: Stage, turn: Turn, open_hands: bool) -> None:
        super().__init__(stage.look)
        self.turn, self.open_hands = turn, open_hands
        self.key_cursor = Spot(0, 0)
        # Where a tile is being dragged, and the letter or slot under the pointer.
        self.dragged_to: QPointF | None = None
        self.hovered: Spot | None = None
        # What a hint points at: tiles to look in, and then the turn itself.
        self.hinted: tuple[frozenset[Spot], Turn | None] = (frozenset(), None)
        self.missed: Sequence[Line] = ()
        self._fitted_before: Field | None = None
        self._new_tokens: frozenset[Spot] = frozenset()
        self._refit = Motion(self, stage.pace.motion)
        self._drop = Motion(self, 3 * stage.pace.motion, LINEAR)
        self.setAccessibleName(_("Board"))

    def show_turn(self, turn: Turn) -> None:
        before, target, old = self.field, self._target_field(), self.turn.view.board
        self.turn = turn
        if self._target_field() != target:
            self._fitted_before = before
            self._refit.play()
        if turn.view.board.covered != old.covered:
            self._new_tokens = frozenset(spot for spot in turn.view.board if spot not in old or old.token(spot) is None)
            self._drop.play()
        self.update()
        cursor_moved(self)

    @property
    def rack(self) -> rack.Rack | None:
        count = len(self.turn.view.hand) if self.turn.view.turn is not None else 0
        return rack.Rack.laid_out(self.box, count, self.look.scale) if count else None

    @property
    def slots_shown(self) -> frozenset[Spot]:
        """The open places to light. A hand that always lies face up shows them only once a tile is taken."""
        turn = self.turn
        wanted = turn.chosen is not None or (turn.peeking and not self.open_hands)
        return turn.view.board.open_slots if wanted and turn.may_place else frozenset()

    @property
    def field(self) -> Field:
        target = self._target_field()
        return (
            self._fitted_before.towards(target, self._refit.share)
            if self._fitted_before and self._refit.running
            else target
        )

    def _target_field(self) -> Field:
        """Where the board belongs: centred if that leaves the rack its room, so that it does not jump about."""
        px, view = self.look.px, self.turn.view
        # Room for the slots is made before a face-up tile is lifted, so that they do not move under the drag.
        ready = self.open_hands and view.hand and view.turn is not None
        slots = [*view.board.slots, *(view.board.open_slots if ready else self.slots_shown)]
        side = px(rack.WIDTH + 20 if self.rack or not self.turn.watching or self.width() > self.height() else 16)
        centred = Field.fitting(slots, inset(self.box, side, px(16)), px(_LARGEST_PITCH))
        beside = Field.fitting(slots, self.box.adjusted(side, px(16), -px(16), -px(16)), px(_LARGEST_PITCH))
        return beside if beside.pitch > centred.pitch * 1.04 else centred

    def grip(self) -> QRectF | None:
        """The handle by which a tile that has been put down is moved again."""
        slot = self.turn.slot
        return around(self.field.tile_box(slot).center(), self.field.pitch * 0.5) if slot else None

    def paintEvent(self, event: QPaintEvent) -> None:
        turn, theme, field = self.turn, self.look.theme, self.field
        with painting(self) as painter:
            outline = pen(theme.border, self.look.scale) if theme.outlined else None
            draw_box(painter, inset(self.box, 0.5), self.look.px(CARD_RADIUS), theme.table, outline)
            self._paint_slots(painter, field)
            draw_board(painter, field, turn.board, theme, partial(self._paint_highlights, painter, field), self._lift)
            self._paint_grip(painter, field)
            self._paint_key_cursor(painter, field)
            if hand := self.rack:
                hand.paint(painter, self.look, turn, open_hands=self.open_hands, lifted=self.dragged_to is not None)
            if self.dragged_to is not None and turn.chosen is not None:
                draw_tile(painter, around(self.dragged_to, field.pitch * 2), turn.view.hand[turn.chosen], theme)
            if turn.line and len(turn.line.spots) > 1:
                self._paint_bubble(painter, field, turn.line)

    def _paint_slots(self, painter: QPainter, field: Field) -> None:
        turn, theme = self.turn, self.look.theme
        aimed = self.hovered.slot if self.hovered is not None and turn.chosen is not None else None
        for slot in self.slots_shown:
            glow = 0.9 if slot == aimed else 0.45 if turn.carrying else 0.16
            edge = pen(theme.tile_edge, field.pitch * 0.025, Qt.PenStyle.DashLine)
            box = inset(field.tile_box(slot), field.pitch * 0.1)
            draw_box(painter, box, field.pitch * 0.17, see_through(theme.highlight, glow), edge)
            if slot == aimed and turn.carrying and turn.chosen is not None and self.dragged_to is None:
                draw_tile_letters(painter, field.tile_box(slot), turn.view.hand[turn.chosen], theme)

    def _paint_hint(self, painter: QPainter, field: Field) -> None:
        theme, (spots, told) = self.look.theme, self.hinted
        if told and told.line and told.board == self.turn.board:
            draw_stripe(painter, field, told.line.spots[0], told.line.spots[-1], see_through(theme.highlight, 0.75))
            ring = pen(theme.ink, field.pitch * 0.035, Qt.PenStyle.DotLine)
            draw_badge(painter, around(field.centre(told.line.spots[0]), field.pitch * 0.86), 0, theme.highlight, ring)
            return
        for slot in {spot.slot for spot in spots}:
            box, edge = (
                inset(field.tile_box(slot), field.pitch * 0.05),
                pen(theme.ink, field.pitch * 0.03, Qt.PenStyle.DotLine),
            )
            draw_box(painter, box, field.pitch * 0.17, see_through(theme.highlight, 0.6), edge)

    def _paint_last_word(self, painter: QPainter, field: Field) -> None:
        last = self.turn.view.log.last
        if last and isinstance(last.move, Mark):
            theme = self.look.theme
            draw_stripe(painter, field, last.move.first, last.move.last, see_through(theme.card, 0.85))
            if self._drop.running:
                glow = see_through(theme.highlight, min(1, 2 - 2 * self._drop.share))
                draw_stripe(painter, field, last.move.first, last.move.last, glow)

    def _paint_looped(self, painter: QPainter, field: Field, lines: Sequence[Line]) -> None:
        """Lights several words. Loops keep them apart where they cross."""
        theme, chosen = self.look.theme, self.turn.line
        for line in sorted(lines, key=lambda line: line == chosen):
            colour = theme.highlight if chosen in (None, line) else theme.working
            draw_stripe(painter, field, line.spots[0], line.spots[-1], colour, width=0.72)
        for line in lines:
            stroke = pen(theme.tile_ink, field.pitch * (0.06 if line == chosen else 0.025))
            draw_loop(painter, field, line.spots[0], line.spots[-1], stroke)

    def _paint_highlights(self, painter: QPainter, field: Field) -> None:
        turn, theme = self.turn, self.look.theme
        self._paint_last_word(painter, field)
        self._paint_hint(painter, field)
        if turn.places or self.missed:
            self._paint_looped(painter, field, turn.places or self.missed)
        elif turn.line:
            draw_stripe(painter, field, turn.line.spots[0], turn.line.spots[-1], theme.highlight)
        elif self.hovered is not None and self.hovered in turn.board and not turn.carrying:
            draw_stripe(painter, field, self.hovered, self.hovered, theme.working)

    def _lift(self, spot: Spot) -> float:
        falling = self._drop.running and spot in self._new_tokens
        return 1 - QEasingCurve(QEasingCurve.Type.OutBounce).valueForProgress(self._drop.share) if falling else 0

    def _paint_grip(self, painter: QPainter, field: Field) -> None:
        turn, theme, grip = self.turn, self.look.theme, self.grip()
        if grip is None or turn.slot is None:
            return
        solid = theme.players[turn.view.turn or 0].solid
        draw_box(
            painter,
            inset(field.tile_box(turn.slot), field.pitch * 0.03),
            field.pitch * 0.19,
            None,
            pen(solid, field.pitch * 0.05),
        )
        if not turn.line:
            draw_badge(painter, grip, 0, solid)
            for points in [*_ARROW_HEADS, [(0.5, 0.2), (0.5, 0.8)]]:
                for line in (points, [(y, x) for x, y in points]):
                    draw_path(painter, grip, line, pen(theme.on_solid, field.pitch * 0.028))

    def _paint_key_cursor(self, painter: QPainter, field: Field) -> None:
        typing = self.turn.typed or self.turn.places
        if self.hasFocus() and self.look.keyboard_in_use and self.turn.live and not typing:
            letter = around(field.centre(self.key_cursor), field.pitch * 0.9)
            box = field.tile_box(self.key_cursor.slot) if self.turn.carrying else letter
            draw_box(painter, box, field.pitch * 0.18, None, pen(self.look.theme.ink, field.pitch * 0.05))

    def _bubble_place(self, size: QSizeF, field: Field, line: Line) -> QRectF:
        """The place nearest to the line's end that hides no letter, or at least none of the line's."""
        end, step, room = field.centre(line.spots[-1]), field.pitch / 4, inset(self.box, 2)
        tiles = [field.tile_box(slot) for slot in self.turn.board.slots] + ([self.rack.box] if self.rack else [])
        traced = [around(field.centre(spot), field.pitch * 1.5) for spot in line.spots]
        places = []
        for times in range(1, round(max(self.width(), self.height()) / step)):
            for x, y in ((1, 0), (0, -1), (-1, 0), (0, 1)):
                box = QRectF(QPointF(), size)
                box.moveCenter(end + QPointF(x, y) * step * times)
                box.moveLeft(max(room.left(), min(box.left(), room.right() - box.width())))
                box.moveTop(max(room.top(), min(box.top(), room.bottom() - box.height())))
                if not any(map(box.intersects, tiles)):
                    return box
                places.append(box)
        return next((box for box in places if not any(map(box.intersects, traced))), places[0])

    def _paint_bubble(self, painter: QPainter, field: Field, line: Line) -> None:
        theme, scale, view = self.look.theme, self.look.scale, self.turn.view
        words = line_in_words(line, view)
        width = max(text_width(line.letters, 19 * scale, Face.BOLD), text_width(words, 14 * scale)) + 30 * scale
        box = self._bubble_place(QSizeF(min(width, self.width() / 2), 56 * scale), field, line)
        draw_box(painter, box, 10 * scale, theme.ink)
        text = inset(box, 14 * scale, 5 * scale)
        draw_text(painter, text.adjusted(0, 0, 0, -21 * scale), line.letters, 19 * scale, theme.card, Face.BOLD)
        draw_text(painter, text.adjusted(0, 25 * scale, 0, 0), words, 14 * scale, theme.highlight)
