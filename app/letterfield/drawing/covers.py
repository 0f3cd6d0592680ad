"""A picture of each game, drawn with the game's own painters, for a box twice as wide as it is high."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from letterfield.drawing.examples import examples
from letterfield.drawing.shapes import draw_box, inset, kept, pen
from letterfield.drawing.sheet import Grid, draw_lines
from letterfield.drawing.square import SquareState, draw_square
from letterfield.drawing.theme import Theme
from letterfield.drawing.tiles import Field, draw_board, draw_stripe
from letterfield.letraplay.marks import Marks
from letterfield.letraplay.squares import Square
from letterfield.lexicon import DEFAULT_LANGUAGE, Language
from letterfield.wordspot.board import Spot

Cover = Callable[[QPainter, QRectF, Theme, Language], None]


def draw_letraplay_cover(painter: QPainter, box: QRectF, theme: Theme, language: Language = DEFAULT_LANGUAGE) -> None:
    rows, radius = examples(language).cover_sheet, box.height() * 0.04
    side = box.width() / len(rows[0])
    grid = Grid(box.topLeft(), side)
    signs = {".": Marks.blank(language), "x": Marks(""), "?": Marks(language.groups[-1], holds_letter=True)}
    frame = QPainterPath()
    frame.addRoundedRect(box, radius, radius)
    with kept(painter):
        painter.setClipPath(frame)
        for row, line in enumerate(rows):
            for column, sign in enumerate(line):
                square, marks = Square(column, row), signs.get(sign, Marks(sign.upper(), holds_letter=True))
                state = SquareState(str(square), marks, found=sign.isupper())
                draw_square(painter, grid.box_of(square), state, language, theme)
        draw_lines(painter, grid, theme)
    draw_box(painter, box, radius, None, pen(theme.line, side / 40))


def draw_wordspot_cover(painter: QPainter, box: QRectF, theme: Theme, language: Language = DEFAULT_LANGUAGE) -> None:
    draw_box(painter, box, box.height() * 0.04, theme.table)
    board = examples(language).cover_board
    for seat, row in enumerate((0, 3)):
        board = board.covering(board.line(Spot(0, row), Spot(3, row)), seat)
    field = Field.fitting(board.slots, inset(box, box.height() * 0.05), box.height())
    draw_board(
        painter, field, board, theme, lambda: draw_stripe(painter, field, Spot(1, 1), Spot(4, 1), theme.highlight)
    )


COVERS: dict[str, Cover] = {"letraplay": draw_letraplay_cover, "wordspot": draw_wordspot_cover}
