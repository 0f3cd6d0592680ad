"""The large SEARCH sheet."""

from collections.abc import Collection, Iterable, Sequence

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap

from letterfield.core.i18n import _
from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import draw_box, inset, kept, painting, pen, see_through
from letterfield.drawing.sheet import Grid, draw_coordinates, draw_lines, draw_piece
from letterfield.drawing.square import UNITS, SquareState, draw_square, small_parts
from letterfield.drawing.text import CENTRE, draw_text, text_width
from letterfield.letraplay.hidden import Piece
from letterfield.letraplay.moves import Question
from letterfield.letraplay.spelling import Spelling
from letterfield.letraplay.squares import SQUARES, Square
from letterfield.lexicon import Language
from letterfield.ui.kit.accessibility.registry import cursor_moved
from letterfield.ui.kit.motion import LINEAR, Motion
from letterfield.ui.letraplay.controls import Searcher
from letterfield.ui.letraplay.sheet_card import SheetCard
from letterfield.ui.shell.stage import Stage


class SearchGrid(SheetCard):
    def __init__(self, stage: Stage, language: Language, searcher: Searcher) -> None:
        super().__init__(stage.look, _("Search sheet"))
        self.language, self.searcher = language, searcher
        self.states: Sequence[SquareState] = ()
        self.selected = SQUARES[0]
        self._hovered: Square | None = None
        self._lit: Question | None = None
        self._stamp = ""
        self.hinted: Collection[Square] = ()
        self.plain = False
        self.spelling: Spelling | None = None
        # The squares that the last answer changed, as they looked before it. The new marks are drawn in over them.
        self._before: dict[Square, QPixmap] = {}
        self._stroke = Motion(self, stage.pace.motion, repaint=lambda: self._repaint(self._before))
        self._found: list[Square] = []
        self._glow = Motion(self, 4 * stage.pace.motion, LINEAR, lambda: self._repaint(self._found))
        # One picture for each square of each seat, redrawn only when what it shows has changed.
        self._pictures: dict[tuple[int, Square], tuple[object, QPixmap]] = {}

    @property
    def playable(self) -> bool:
        """Whether it takes input. In a review the sheet is only looked at."""
        return self.focusPolicy() != Qt.FocusPolicy.NoFocus

    def show_sheet(
        self, states: Sequence[SquareState], selected: Square, stamp: str, hinted: Collection[Square]
    ) -> None:
        same_sheet = bool(self.states) and self.states[0].seat == states[0].seat
        if same_sheet:
            pairs = zip(SQUARES, self.states, states, strict=True)
            changed = [square for square, old, new in pairs if old is not new and old != new]
            self._animate(changed, states)
            self._repaint([*changed, self.selected, selected, *self.hinted, *hinted], labels=selected != self.selected)
        else:
            self._before, self._found = {}, []
            self.update()
        for shown, square in ((self._stamp, self.selected), (stamp, selected)):
            if shown:
                self.update(inset(self.grid.box_of(square), -self.grid.side * 1.5).toAlignedRect())
        self.states, self.selected, self._stamp, self.hinted = states, selected, stamp, hinted
        cursor_moved(self)

    def show_spelling(self, spelling: Spelling | None) -> None:
        if spelling is not self.spelling:
            self.spelling = spelling
            self.update()

    def set_plain(self, plain: bool) -> None:
        if plain != self.plain:
            self.plain = plain
            self.update()

    def _animate(self, changed: list[Square], states: Sequence[SquareState]) -> None:
        if found := [square for square in changed if states[square.number].found]:
            self._repaint(self._found)
            self._found = found
            self._glow.play()
        elif changed:
            self._repaint(self._before)
            keys = {square: (states[0].seat, square) for square in changed}
            self._before = {square: self._pictures[key][1] for square, key in keys.items() if key in self._pictures}
            self._stroke.play()

    def light(self, hovered: Square | None, lit: Question | None) -> None:
        if (hovered, lit) != (self._hovered, self._lit):
            self._repaint([self._hovered, hovered])
            self._hovered, self._lit = hovered, lit

    def _repaint(self, squares: Iterable[Square | None], *, labels: bool = False) -> None:
        """Repaints only these squares and the rings round them: the whole sheet would take most of a frame."""
        grid = self.grid
        for square in set(filter(None, squares)):
            self.update(inset(grid.box_of(square), -grid.side * 0.13).toAlignedRect())
        if labels:
            self.update(0, 0, self.width(), round(grid.box.top()))
            self.update(0, 0, round(grid.box.left()), self.height())

    def point_of(self, square: Square, part: Question) -> QPointF:
        area = small_parts(self.language).areas[part]
        return self.grid.box_of(square).topLeft() + area.center() * self.grid.side / UNITS

    def _target(self, point: QPointF) -> tuple[Square, Question | None]:
        grid = self.grid
        square = grid.square_at(point)
        within = (point - grid.box_of(square).topLeft()) * UNITS / grid.side
        parts = small_parts(self.language)
        # The coordinate sits among the consonants, but asks nothing.
        return square, None if parts.coordinate.contains(within) else parts.at(within)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        square, part = self._target(event.position())
        self.searcher.point_at(square if square.on_grid else None, part)
        if event.buttons() and square.on_grid:
            self.searcher.drag_over(square)

    def leaveEvent(self, event: QEvent) -> None:
        self.searcher.point_at(None, None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        square, part = self._target(event.position())
        if not square.on_grid:
            return
        part = None if self.states[square.number].marks.untouched else part
        if event.button() == Qt.MouseButton.LeftButton:
            self.searcher.press(square, part)
        elif event.button() == Qt.MouseButton.RightButton:
            self.searcher.pencil_in(square, part)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.states:
            return
        grid, theme, seat = self.grid, self.look.theme, self.states[0].seat
        solid, region = theme.players[seat].solid, event.region()
        with painting(self) as painter:
            for square in grid.squares_under(QRectF(event.rect())):
                if not region.intersects(grid.box_of(square).toAlignedRect()):
                    continue
                state = self.states[square.number]
                lit = self._lit if square == self.selected == self._hovered and state.marks.holds_letter else None
                painter.drawPixmap(grid.box_of(square).topLeft(), self._picture(square, state, lit, grid.side))
            self._paint_motion(painter, grid)
            draw_lines(painter, grid, theme, self.pixel)
            for square in self.hinted:
                edge = pen(theme.ink, grid.side * 0.04, Qt.PenStyle.DotLine)
                draw_box(
                    painter, inset(grid.box_of(square), 1), grid.side * 0.09, see_through(theme.highlight, 0.22), edge
                )
            if event.rect().left() < grid.origin.x() or event.rect().top() < grid.origin.y():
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
            if self.spelling:
                self._paint_spelling(painter, self.spelling)
            elif self._stamp:
                self._paint_stamp(painter)

    def _paint_spelling(self, painter: QPainter, spelling: Spelling) -> None:
        """Paints the word over the sheet, with a dotted box where the next letter goes."""
        grid, theme, letters = self.grid, self.look.theme, spelling.letters
        solid = theme.players[self.states[0].seat].solid
        if letters:
            word = Piece(letters, spelling.path[: len(letters)])
            draw_piece(painter, grid, word, theme.highlight, theme.ink, edge=pen(solid, grid.side * 0.07))
        if spelling.next_square:
            box, edge = grid.box_of(spelling.next_square), pen(solid, grid.side * 0.05, Qt.PenStyle.DotLine)
            draw_box(painter, inset(box, grid.side * 0.1), grid.side * 0.16, see_through(theme.highlight, 0.4), edge)

    def _paint_motion(self, painter: QPainter, grid: Grid) -> None:
        for square, old in self._before.items() if self._stroke.running else ():
            box = grid.box_of(square)
            with kept(painter):
                painter.setClipRect(box.adjusted(box.width() * self._stroke.share, 0, 0, 0))
                painter.drawPixmap(box.topLeft(), old)
        for index, square in enumerate(self._found if self._glow.running else ()):
            near = 1 - abs(self._glow.share * 2 - 0.5 - index / len(self._found)) * 2
            painter.fillRect(grid.box_of(square), see_through(self.look.theme.highlight, max(0, near) * 0.85))

    def _picture(self, square: Square, state: SquareState, lit: Question | None, side: float) -> QPixmap:
        plain = self.plain and square not in (self.selected, self._hovered)
        key = (state, lit, plain, side, self.pixel, self.look.theme)
        cached = self._pictures.get((state.seat, square))
        if cached and cached[0] == key:
            return cached[1]
        picture = QPixmap(QRect(0, 0, round(side / self.pixel), round(side / self.pixel)).size())
        picture.setDevicePixelRatio(1 / self.pixel)
        picture.fill(self.look.theme.card)
        with painting(picture) as painter:
            draw_square(painter, QRectF(0, 0, side, side), state, self.language, self.look.theme, lit, plain=plain)
        self._pictures[state.seat, square] = (key, picture)
        return picture

    def _paint_stamp(self, painter: QPainter) -> None:
        """Paints the answer where the asker is already looking."""
        theme, side, square = self.look.theme, self.grid.side, self.grid.box_of(self.selected)
        box = QRectF(0, 0, text_width(self._stamp, side * 0.36, Face.BOLD) + side * 0.5, side * 0.6)
        box.moveCenter(square.center() + QPointF(0, side * (0.9 if self.selected.row == 0 else -0.9)))
        box.moveRight(min(box.right(), self.width() - 2))
        draw_box(painter, box, side * 0.2, theme.ink)
        draw_text(painter, box, self._stamp, side * 0.36, theme.card, Face.BOLD, CENTRE)
