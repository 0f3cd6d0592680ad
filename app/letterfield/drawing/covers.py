"""A picture of each game, drawn with the game's own painters, for a box twice as wide as it is high."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from letterfield.core.i18n import N_, _
from letterfield.drawing.shapes import draw_box, inset, kept, pen
from letterfield.drawing.sheet import Grid, draw_lines
from letterfield.drawing.square import SquareState, draw_square
from letterfield.drawing.theme import Theme
from letterfield.drawing.tiles import Field, draw_board, draw_stripe
from letterfield.letraplay.marks import Marks
from letterfield.letraplay.squares import Square
from letterfield.lexicon import DEFAULT_LANGUAGE
from letterfield.wordspot.board import Board, Spot

Cover = Callable[[QPainter, QRectF, Theme], None]

# Translators: capitals are found, small letters resolved, ? is being worked on, x is empty.
_SHEET = N_("xWORDx .....x .pla?.")
# Translators: tiles, row by row. Rows 1 and 4 of the letters start with a word of four; row 2 has one in its middle.
_TILES = N_("TIES LEPO NDTH CULI AMKE RBDY")


def draw_letraplay_cover(painter: QPainter, box: QRectF, theme: Theme) -> None:
    language, radius = DEFAULT_LANGUAGE, box.height() * 0.04
    rows = _(_SHEET).split()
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


def draw_wordspot_cover(painter: QPainter, box: QRectF, theme: Theme) -> None:
    draw_box(painter, box, box.height() * 0.04, theme.table)
    tiles = tuple(_(_TILES).split())
    board = Board(tiles, {Spot(index % 3 * 2, index // 3 * 2): index for index in range(len(tiles))})
    for seat, row in enumerate((0, 3)):
        board = board.covering(board.line(Spot(0, row), Spot(3, row)), seat)
    field = Field.fitting(board.slots, inset(box, box.height() * 0.05), box.height())
    draw_board(
        painter, field, board, theme, lambda: draw_stripe(painter, field, Spot(1, 1), Spot(4, 1), theme.highlight)
    )


COVERS: dict[str, Cover] = {"letraplay": draw_letraplay_cover, "wordspot": draw_wordspot_cover}
