"""The large SEARCH sheet."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap

from letterfield.core.i18n import _
from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import draw_box, inset, painting, pen, see_through
from letterfield.drawing.sheet import draw_coordinates, draw_lines
from letterfield.drawing.square import UNITS, SquareState, draw_square, small_parts
from letterfield.drawing.text import CENTRE, draw_text, text_width
from letterfield.letraplay.moves import Question
from letterfield.letraplay.squares import SQUARES, Square
from letterfield.lexicon import Language
from letterfield.ui.kit.look import Look
from letterfield.ui.letraplay.controls import Searcher
from letterfield.ui.letraplay.spread import SheetCard


class SearchGrid(SheetCard):
    def __init__(self, look: Look, language: Language, searcher: Searcher) -> None:
        super().__init__(look, _("Search sheet"))
        self._language, self._searcher = language, searcher
        self.states: Sequence[SquareState] = ()
        self.selected = SQUARES[0]
        self._hovered: Square | None = None
        self._lit: Question | None = None
        self._stamp = ""
        # One picture for each square of each seat, redrawn only when what it shows has changed.
        self._pictures: dict[tuple[int, Square], tuple[object, QPixmap]] = {}

    def show_sheet(self, states: Sequence[SquareState], selected: Square, stamp: str) -> None:
        self.states, self.selected, self._stamp = states, selected, stamp
        self.update()

    def light(self, hovered: Square | None, lit: Question | None) -> None:
        if (hovered, lit) != (self._hovered, self._lit):
            self._hovered, self._lit = hovered, lit
            self.update()

    def point_of(self, square: Square, part: Question) -> QPointF:
        area = small_parts(self._language).areas[part]
        return self.grid.box_of(square).topLeft() + area.center() * self.grid.side / UNITS

    def _target(self, point: QPointF) -> tuple[Square, Question | None]:
        grid = self.grid
        square = grid.square_at(point)
        within = (point - grid.box_of(square).topLeft()) * UNITS / grid.side
        parts = small_parts(self._language)
        # The coordinate sits among the consonants, but asks nothing.
        return square, None if parts.coordinate.contains(within) else parts.at(within)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        square, part = self._target(event.position())
        self._searcher.point_at(square if square.on_grid else None, part)

    def leaveEvent(self, event: QEvent) -> None:
        self._searcher.point_at(None, None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        square, part = self._target(event.position())
        if not square.on_grid:
            return
        part = None if self.states[square.number].marks.untouched else part
        if event.button() == Qt.MouseButton.LeftButton:
            self._searcher.press(square, part)
        elif event.button() == Qt.MouseButton.RightButton:
            self._searcher.pencil_in(square, part)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.states:
            return
        grid, theme, seat = self.grid, self.look.theme, self.states[0].seat
        solid = theme.players[seat].solid
        with painting(self) as painter:
            for square, state in zip(SQUARES, self.states, strict=True):
                lit = self._lit if square == self.selected == self._hovered and state.marks.holds_letter else None
                painter.drawPixmap(grid.box_of(square).topLeft(), self._picture(square, state, lit, grid.side))
            draw_lines(painter, grid, theme, self.pixel)
            draw_coordinates(painter, grid, theme, self.selected, seat)
            hovered = self._hovered
            if hovered and hovered != self.selected and not self.states[hovered.number].marks.empty:
                draw_box(
                    painter,
                    grid.box_of(hovered),
                    grid.side * 0.07,
                    see_through(solid, 0.09),
                    pen(solid, grid.side * 0.02),
                )
            cursor = inset(grid.box_of(self.selected), -grid.side * 0.015)
            if self.hasFocus() and self.look.keyboard_in_use:
                draw_box(
                    painter,
                    inset(cursor, -grid.side * 0.05),
                    grid.side * 0.13,
                    None,
                    pen(theme.highlight, grid.side * 0.07),
                )
            draw_box(painter, cursor, grid.side * 0.09, None, pen(solid, grid.side * 0.05))
            if self._stamp:
                self._paint_stamp(painter)

    def _picture(self, square: Square, state: SquareState, lit: Question | None, side: float) -> QPixmap:
        key = (state, lit, side, self.pixel, self.look.theme)
        cached = self._pictures.get((state.seat, square))
        if cached and cached[0] == key:
            return cached[1]
        picture = QPixmap(QRect(0, 0, round(side / self.pixel), round(side / self.pixel)).size())
        picture.setDevicePixelRatio(1 / self.pixel)
        picture.fill(self.look.theme.card)
        with painting(picture) as painter:
            draw_square(painter, QRectF(0, 0, side, side), state, self._language, self.look.theme, lit)
        self._pictures[state.seat, square] = (key, picture)
        return picture

    def _paint_stamp(self, painter: QPainter) -> None:
        """The answer, where the asker is already looking."""
        theme, side, square = self.look.theme, self.grid.side, self.grid.box_of(self.selected)
        box = QRectF(0, 0, text_width(self._stamp, side * 0.36, Face.BOLD) + side * 0.5, side * 0.6)
        box.moveCenter(square.center() + QPointF(0, side * (0.9 if self.selected.row == 0 else -0.9)))
        box.moveRight(min(box.right(), self.width() - 2))
        draw_box(painter, box, side * 0.2, theme.ink)
        draw_text(painter, box, self._stamp, side * 0.36, theme.card, Face.BOLD, CENTRE)
