"""The 10x10 grid and the tile board, as several pages print them."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt

from letterfield.drawing.shapes import around, draw_box, pen
from letterfield.drawing.sheet import Grid, draw_lines, draw_piece
from letterfield.drawing.text import draw_capitals
from letterfield.drawing.tiles import Field, draw_tile_letters, draw_tile_outline, draw_token
from letterfield.letraplay.hidden import Piece
from letterfield.letraplay.squares import SIZE, column_name
from letterfield.paper.canvas import Canvas
from letterfield.paper.ink import BLACK, FINE, GREY, INK, LIGHT_LINES, PALE, TINT
from letterfield.paper.measures import PT
from letterfield.wordspot.board import Board, Spot


def grid_in(box: QRectF, points: float, down: int = SIZE) -> Grid:
    """The largest grid at the top of the box, with room for coordinates of this size."""
    left, top = points * PT * 1.65, points * PT * 1.25
    side = min((box.width() - left) / SIZE, (box.height() - top) / down)
    return Grid(QPointF(box.center().x() + (left - side * SIZE) / 2, box.y() + top), side)


def draw_axes(canvas: Canvas, grid: Grid, points: float, across: range, down: range) -> None:
    size = points * PT
    for column in across:
        centre = grid.origin + QPointF((column + 0.5) * grid.side, down[0] * grid.side - size * 0.85)
        draw_capitals(canvas.painter, centre, column_name(column), size, BLACK)
    for row in down:
        centre = grid.origin + QPointF(-size, (row + 0.5) * grid.side)
        draw_capitals(canvas.painter, centre, str(row + 1), size, BLACK)


def draw_pieces(canvas: Canvas, grid: Grid, pieces: Iterable[Piece]) -> None:
    edge = pen(BLACK, max(PT, grid.side * 0.045))
    for piece in pieces:
        draw_piece(canvas.painter, grid, replace(piece, text=canvas.letters(piece.text)), TINT, BLACK, edge=edge)


def draw_card(canvas: Canvas, grid: Grid, points: float, pieces: Iterable[Piece]) -> None:
    draw_lines(canvas.painter, grid, LIGHT_LINES)
    draw_box(canvas.painter, grid.box.translated(QPointF(1, 1) * grid.side / 120), 0, None, pen(BLACK, grid.side / 40))
    draw_axes(canvas, grid, points, range(SIZE), range(SIZE))
    draw_pieces(canvas, grid, pieces)


def draw_printed_tile(canvas: Canvas, box: QRectF, tile: str) -> None:
    draw_tile_outline(canvas.painter, box, pen(GREY, max(FINE.widthF(), box.width() / 130)))
    draw_tile_letters(canvas.painter, box, tile, INK)


def draw_printed_token(canvas: Canvas, box: QRectF, seat: int) -> None:
    draw_token(canvas.painter, box, seat, INK, strength=0.07)


def draw_board(canvas: Canvas, field: Field, board: Board) -> None:
    for spot in board:
        if (seat := board.token(spot)) is not None:
            draw_printed_token(canvas, around(field.centre(spot), field.pitch * 0.72), seat)
    for slot, index in board.slots.items():
        draw_printed_tile(canvas, field.tile_box(slot), board.tiles[index])


def draw_open_slots(canvas: Canvas, field: Field, slots: Iterable[Spot]) -> None:
    for slot in slots:
        draw_tile_outline(canvas.painter, field.tile_box(slot), pen(PALE, 0.6 * PT, Qt.PenStyle.DashLine))
