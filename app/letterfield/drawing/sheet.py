"""A 10x10 sheet: its frame, and the plain views of MY GAME and SEARCH."""

import math
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from letterfield.drawing.examples import examples
from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import around, draw_box, draw_cross, inset, pen
from letterfield.drawing.square import SquareState, background
from letterfield.drawing.text import draw_capitals
from letterfield.drawing.theme import Theme
from letterfield.letraplay.hidden import HiddenSheet, Piece
from letterfield.letraplay.pencil import Pencil
from letterfield.letraplay.rules import Rules
from letterfield.letraplay.search import SearchSheet
from letterfield.letraplay.squares import DOWN, RIGHT, SIZE, SQUARES, Square, bends, column_name, walk

_LABEL_SHARE = 0.42
_EXAMPLE_ROUTES = (
    (RIGHT, RIGHT, RIGHT),
    (DOWN, DOWN, DOWN),
    (RIGHT, RIGHT, DOWN),
    (DOWN, DOWN, RIGHT),
    (DOWN, RIGHT, DOWN),
    (RIGHT, DOWN, RIGHT),
)


@dataclass(frozen=True)
class Grid:
    """Where the squares lie."""

    origin: QPointF
    side: float

    @classmethod
    def fitting(cls, box: QRectF, *, labelled: bool = True, pixel: float = 1.0) -> "Grid":
        """The largest grid centred in the box. Squares are whole device pixels, which keeps their lines sharp."""
        label = _LABEL_SHARE * labelled
        side = max(1, math.floor(min(box.width(), box.height()) / (SIZE + label) / pixel)) * pixel
        corner = box.center() - QPointF(1, 1) * (side * (SIZE - label) / 2)
        return cls(QPointF(round(corner.x() / pixel), round(corner.y() / pixel)) * pixel, side)

    @property
    def box(self) -> QRectF:
        return QRectF(self.origin.x(), self.origin.y(), self.side * SIZE, self.side * SIZE)

    def box_of(self, square: Square) -> QRectF:
        corner = self.origin + QPointF(square.column, square.row) * self.side
        return QRectF(corner.x(), corner.y(), self.side, self.side)

    def square_at(self, point: QPointF) -> Square:
        """The square under the point, which may be off the grid."""
        offset = (point - self.origin) / self.side
        return Square(math.floor(offset.x()), math.floor(offset.y()))

    def squares_under(self, area: QRectF) -> list[Square]:
        first, last = self.square_at(area.topLeft()), self.square_at(area.bottomRight())
        columns = range(max(0, first.column), min(SIZE, last.column + 1))
        return [Square(column, row) for row in range(max(0, first.row), min(SIZE, last.row + 1)) for column in columns]


def example_shapes(rules: Rules) -> list[Piece]:
    """A word in each shape that the level allows, for the reminder."""
    paths = (walk(SQUARES[0], route) for route in _EXAMPLE_ROUTES)
    return [Piece(examples(rules.language).shape, path) for path in paths if rules.allows_shape(path)]


def draw_lines(painter: QPainter, grid: Grid, theme: Theme, pixel: float = 1.0) -> None:
    box, width = grid.box, max(1, round(grid.side / 60 / pixel)) * pixel
    for index in range(SIZE + 1):
        along = index * grid.side
        painter.fillRect(QRectF(box.x() + along, box.y(), width, box.height() + width), theme.line)
        painter.fillRect(QRectF(box.x(), box.y() + along, box.width(), width), theme.line)


def draw_coordinates(painter: QPainter, grid: Grid, theme: Theme, cursor: Square | None = None, seat: int = 0) -> None:
    size, away = max(grid.side * 0.235, min(grid.side * 0.32, 12)), grid.side * _LABEL_SHARE * 0.56
    for index in range(SIZE):
        along = (index + 0.5) * grid.side
        for label, offset, current in (
            (column_name(index), QPointF(along, -away), cursor and cursor.column == index),
            (str(index + 1), QPointF(-away * 1.1, along), cursor and cursor.row == index),
        ):
            colour = theme.players[seat].solid if current else theme.muted
            draw_capitals(painter, grid.origin + offset, label, size * (1.2 if current else 1), colour)


def draw_piece(painter: QPainter, grid: Grid, piece: Piece, fill: str, ink: str, *, edge: QPen | None = None) -> None:
    """Draws a word as one ribbon, or a trap as a disc."""
    gap = grid.side * (0.09 if edge else 0.055)
    boxes = [inset(grid.box_of(square), gap).translated(0.5, 0.5) for square in piece.squares]
    radius = grid.side * (0.16 if len(boxes) > 1 else 1)
    if edge:
        ribbon, path = QPainterPath(), piece.squares
        ribbon.setFillRule(Qt.FillRule.WindingFill)
        corners = [box for index, box in enumerate(boxes) if index and bends(path[index - 1 : index + 2])]
        for start, end in pairwise([boxes[0], *corners, boxes[-1]]):
            ribbon.addRoundedRect(start.united(end), radius, radius)
        # The fill covers the inner half of the edge, and the joins.
        painter.strokePath(ribbon, edge)
        painter.fillPath(ribbon, QColor(fill))
    else:
        for part in [before.united(after) for before, after in pairwise(boxes)] or boxes:
            draw_box(painter, part, radius, fill)
    for box, letter in zip(boxes, piece.letters, strict=True):
        draw_capitals(painter, box.center(), letter, grid.side * 0.54, ink)


def draw_shading(painter: QPainter, grid: Grid, squares: Iterable[Square], theme: Theme) -> None:
    for square in squares:
        box = grid.box_of(square)
        painter.fillRect(box, theme.empty)
        draw_box(painter, around(box.center(), grid.side * 0.08), grid.side, theme.border)


def draw_hidden_sheet(
    painter: QPainter, grid: Grid, sheet: HiddenSheet, seat: int, theme: Theme, search: SearchSheet
) -> None:
    """Draws MY GAME, with how far the searcher has come: found words are solid, the rest pale."""
    colours = theme.players[seat]
    for square in SQUARES:
        if search[square].empty:
            draw_cross(painter, around(grid.box_of(square).center(), grid.side * 0.24), pen(theme.border, 1.2))
    draw_lines(painter, grid, theme)
    found: Collection[Piece] = search.found
    for piece in sheet.pieces:
        fill, ink = (colours.solid, theme.on_solid) if piece in found else (colours.tint, colours.solid)
        draw_piece(painter, grid, piece, fill, ink)


def draw_small_search(
    painter: QPainter, grid: Grid, sheet: SearchSheet, seat: int, theme: Theme, squares: Iterable[Square]
) -> None:
    """Draws a SEARCH sheet that is too small for its parts: only the four states and the letters."""
    for square in squares:
        if sheet[square].untouched:
            continue
        state, box = SquareState.of(square, sheet, seat, Pencil()), grid.box_of(square)
        painter.fillRect(box, background(state, theme))
        if state.marks.empty:
            draw_cross(painter, around(box.center(), grid.side * 0.34), pen(theme.faint, grid.side * 0.055))
        else:
            ink = theme.on_solid if state.found else theme.players[seat].solid if state.marks.letter else theme.muted
            face = Face.BOLD if state.marks.letter else Face.PLAIN
            draw_capitals(painter, box.center(), state.marks.letter or "?", grid.side * 0.62, ink, face)
    draw_lines(painter, grid, theme)
