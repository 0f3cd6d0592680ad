"""MY GAME while it is being filled in: turns the pointer and the keys into edits."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent

from letterfield.core.i18n import _
from letterfield.drawing.shapes import around, draw_badge, draw_box, draw_path, inset, painting, pen
from letterfield.drawing.sheet import draw_coordinates, draw_lines, draw_piece, draw_shading
from letterfield.letraplay.editor import Editor
from letterfield.letraplay.hidden import Piece
from letterfield.letraplay.squares import DOWN, Square, border
from letterfield.ui.kit.accessibility.registry import cursor_moved
from letterfield.ui.kit.look import Look
from letterfield.ui.letraplay.sheet_card import SheetCard

Edit = Callable[[Editor], Editor]


class _Drag(Enum):
    GUIDE = auto()
    MOVE = auto()
    PULL = auto()


class HidingGrid(SheetCard):
    def __init__(self, look: Look, seat: int, editor: Editor, edit: Callable[[Edit], None]) -> None:
        super().__init__(look, _("My game"))
        self.editor = editor
        self._seat, self.edit = seat, edit
        self.faulty: frozenset[Piece] = frozenset()
        self._drag: tuple[_Drag, Square] | None = None

    @property
    def dragging(self) -> bool:
        return self._drag is not None

    def show_editor(self, editor: Editor, faulty: frozenset[Piece]) -> None:
        self.editor, self.faulty = editor, faulty
        piece = editor.selected
        self.setAccessibleDescription(f"{editor.cursor} {piece.text if piece else ''}")
        self.update()
        cursor_moved(self)

    def _end(self) -> Square | None:
        """The selected word's last letter, which can be pulled into another shape."""
        piece = self.editor.selected
        return piece.squares[-1] if piece and len(piece.squares) > 2 and not self.editor.typing else None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        square = self.grid.square_at(event.position())
        if not square.on_grid:
            return
        if event.button() == Qt.MouseButton.RightButton:
            self.edit(lambda editor: editor.at(square).removed())
        elif event.button() == Qt.MouseButton.LeftButton:
            self.edit(lambda editor: editor.clicked(square))
            kind = _Drag.PULL if square == self._end() else _Drag.MOVE if self.editor.piece_at(square) else _Drag.GUIDE
            self._drag = (kind, square)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        square = self.grid.square_at(event.position())
        if self._drag is None:
            self.setCursor(
                Qt.CursorShape.OpenHandCursor if self.editor.piece_at(square) else Qt.CursorShape.ArrowCursor
            )
            return
        kind, last = self._drag
        if square == last:
            return
        self._drag = (kind, square)
        if kind is _Drag.GUIDE:
            self.edit(lambda editor: editor.drawn_to(square))
        elif kind is _Drag.PULL:
            self.edit(lambda editor: editor.end_pulled_to(square))
        else:
            self.edit(
                lambda editor: editor.shifted((square.column - editor.cursor.column, square.row - editor.cursor.row))
            )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._drag:
            self._drag = None
            self.edit(lambda editor: replace(editor))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        editor, grid, theme = self.editor, self.grid, self.look.theme
        colours = theme.players[self._seat]
        typing = editor.selected if editor.typing else None
        with painting(self) as painter:
            draw_shading(painter, grid, border(at for piece in editor.pieces for at in piece.squares), theme)
            draw_lines(painter, grid, theme, self.pixel)
            draw_coordinates(painter, grid, theme, editor.next_square or editor.cursor, self._seat)
            for square in editor.guide:
                stroke = pen(colours.solid, grid.side * 0.02, Qt.PenStyle.DotLine)
                draw_box(painter, inset(grid.box_of(square), grid.side * 0.07), grid.side * 0.16, colours.tint, stroke)
            for piece in editor.pieces:
                if piece in self.faulty:
                    draw_piece(painter, grid, piece, theme.warning_tint, theme.warning)
                    self._paint_alert(painter, piece.squares[0])
                elif piece == typing:
                    draw_piece(painter, grid, piece, colours.tint, colours.solid)
                else:
                    draw_piece(painter, grid, piece, colours.solid, theme.on_solid)
            self._paint_cursor(painter)

    def _paint_alert(self, painter: QPainter, square: Square) -> None:
        theme, side = self.look.theme, self.grid.side
        box = around(self.grid.box_of(square).topLeft() + QPointF(0.16, 0.16) * side, side * 0.3)
        draw_badge(painter, box, 0, theme.warning)
        for line in ([(0.5, 0.25), (0.5, 0.53)], [(0.5, 0.75), (0.5, 0.76)]):
            draw_path(painter, box, line, pen(theme.on_solid, side * 0.04))

    def _paint_cursor(self, painter: QPainter) -> None:
        editor, grid, theme = self.editor, self.grid, self.look.theme
        square = editor.next_square or editor.cursor
        box = inset(grid.box_of(square), grid.side * 0.03)
        draw_box(painter, box, grid.side * 0.16, None, pen(theme.highlight, grid.side * 0.1))
        draw_box(painter, box, grid.side * 0.16, None, pen(theme.ink, grid.side * 0.035))
        if square != editor.cursor:
            arrow = [(0.44, 0.36), (0.58, 0.5), (0.44, 0.64)]
            points = [(y, x) for x, y in arrow] if square == editor.cursor.moved(DOWN) else arrow
            draw_path(painter, box, points, pen(theme.muted, grid.side * 0.05))
        if end := self._end():
            grip = around(grid.box_of(end).bottomRight() - QPointF(0.13, 0.13) * grid.side, grid.side * 0.32)
            draw_badge(painter, grip, 0, theme.highlight, pen(theme.ink, grid.side * 0.02))
            for line in (
                [(0.3, 0.7), (0.7, 0.3)],
                [(0.47, 0.3), (0.7, 0.3), (0.7, 0.53)],
                [(0.3, 0.47), (0.3, 0.7), (0.53, 0.7)],
            ):
                draw_path(painter, grip, line, pen(theme.ink, grid.side * 0.022))
