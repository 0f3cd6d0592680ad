"""WordSpot's tiles and tokens, to cut out."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt

from letterfield.core.i18n import _
from letterfield.drawing.shapes import inset, pen
from letterfield.lexicon import Language, open_lexicon
from letterfield.paper.canvas import Canvas, columns, rows
from letterfield.paper.ink import FINE, PALE
from letterfield.paper.measures import MM, PT
from letterfield.paper.pack import Page
from letterfield.paper.pages.grids import draw_printed_tile, draw_printed_token
from letterfield.wordspot.board import OPENING_SIDE, OPENING_TILES
from letterfield.wordspot.tiles import printing_order

# The same on both papers, so that a lost tile can be printed again on either.
_TILE = 44 * MM
_TOKEN = 14.6 * MM
_TOKENS_ACROSS, _TOKENS_DOWN = 12, 5
_MARK_GAP, _MARK_END = 1.5 * MM, 5.5 * MM


def cut_out_pages(language: Language) -> list[Page]:
    tiles = printing_order(open_lexicon(language))
    pages = []
    for first in range(0, len(tiles), OPENING_TILES):
        some = tiles[first : first + OPENING_TILES]
        name = _("Tiles {first} to {last}").format(first=first + 1, last=first + len(some))
        pages.append(Page(name, partial(_draw_tiles, name, some)))
    return [*pages, Page(_("Tokens"), _draw_tokens)]


def _draw_tiles(name: str, tiles: Sequence[str], canvas: Canvas) -> None:
    canvas.head(name, ["WordSpot", _("To cut out")])
    canvas.introduce(
        _(
            "Print on card, or glue the page to some, so that nobody can read a tile from behind. "
            "Cut straight across from mark to mark. A tile is always played with its letters upright."
        )
    )
    for cell, tile in zip(_cut_lines(canvas, canvas.room, OPENING_SIDE, OPENING_SIDE, _TILE), tiles, strict=False):
        draw_printed_tile(canvas, inset(cell, MM), tile)


def _draw_tokens(canvas: Canvas) -> None:
    canvas.head(_("Tokens"), ["WordSpot", _("To cut out")])
    canvas.introduce(
        _(
            "A letter must stay readable under its token, so print this page on tracing paper or clear film. "
            "With plain paper, lay each token on a corner of its letter. The spare tokens are for passes."
        )
    )
    names = _("Round tokens"), _("Square tokens")
    for seat, half in enumerate(rows(canvas.room.adjusted(0, 3 * MM, 0, 0), 2)):
        for cell in _cut_lines(canvas, canvas.section(half, names[seat]), _TOKENS_ACROSS, _TOKENS_DOWN, _TOKEN):
            draw_printed_token(canvas, inset(cell, 2.2 * MM), seat)


def _cut_lines(canvas: Canvas, room: QRectF, across: int, down: int, side: float) -> list[QRectF]:
    """Draws the lines to cut along, which neighbours share. Returns the cells."""
    box = QRectF(0, 0, across * side, down * side)
    box.moveCenter(room.center() - QPointF(0, 2 * MM))
    cuts = [(box.topLeft() + QPointF(n * side, 0), QPointF(0, 1), box.height()) for n in range(across + 1)]
    cuts += [(box.topLeft() + QPointF(0, n * side), QPointF(1, 0), box.width()) for n in range(down + 1)]
    for start, way, length in cuts:
        end = start + way * length
        canvas.line(start, end, pen(PALE, 0.4 * PT, Qt.PenStyle.DashLine))
        canvas.line(start - way * _MARK_GAP, start - way * _MARK_END, FINE)
        canvas.line(end + way * _MARK_GAP, end + way * _MARK_END, FINE)
    return [cell for row in rows(box, down) for cell in columns(row, across, 0)]
