"""A game of WordSpot as it stands: the board, each hand, and the pile."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from letterfield.core.i18n import _, ngettext
from letterfield.drawing.shapes import around
from letterfield.drawing.tiles import Field
from letterfield.paper.canvas import CENTRE, Canvas, below, columns, rows
from letterfield.paper.listing import some_of
from letterfield.paper.measures import MM
from letterfield.paper.pack import Page, Secrecy
from letterfield.paper.pages.grids import draw_board, draw_open_slots, draw_printed_tile, draw_printed_token
from letterfield.paper.pages.standing import secret_of, standing
from letterfield.wordspot.board import Spot
from letterfield.wordspot.game import Game
from letterfield.wordspot.view import View

_ACROSS, _DOWN = 5, 5
_MOST_TOKENS_DRAWN = 45
_MOST_HOUSE_WORDS = 50


def wordspot_pages(game: Game, names: Sequence[str], spellings: Mapping[str, str]) -> list[Page]:
    pages = [Page(_("The board"), partial(_draw_table, game.view(None), names, spellings))]
    for name, hand in zip(names, game.hands, strict=True):
        remark = secret_of(name) + " " + _("Cross out a tile when you play it, and write in the ones that you draw.")
        pages += _tile_pages(_("My tiles"), name, remark, hand)
    if pile := game.tiles[game.dealt :]:
        remark = _("No player may see this page. Ask someone else to pass on each tile as it is drawn, from 1 up.")
        pages += _tile_pages(_("The pile"), None, remark, pile)
    return pages


def _draw_table(view: View, names: Sequence[str], spellings: Mapping[str, str], canvas: Canvas) -> None:
    canvas.head(_("The board"), ["WordSpot"])
    remarks = [standing(view.turn, view.outcome, names)]
    if view.solo:
        remarks.append(_("Turns taken: {count}.").format(count=view.turns))
    if view.turn is not None:
        remarks += [_("A tile has already been added in this turn.")] if view.placed else []
        if view.idle_passes:
            remarks.append(_("Passes in a row since the pile ran out: {count}.").format(count=view.idle_passes))
        remarks.append(_("Draw your shape round a letter to put a token on it. Write a new tile in a dashed place."))
    remarks.append(_("Tiles in the pile: {count}.").format(count=view.pile_size))
    if spellings:
        remarks.append(_("Marked from the list: {words}.").format(words=some_of(spellings.values(), _MOST_HOUSE_WORDS)))
    if house_words := sorted(view.house_words - spellings.keys()):
        remarks.append(_("House words: {words}.").format(words=some_of(house_words, _MOST_HOUSE_WORDS)))
    canvas.take(canvas.paragraph(canvas.room.adjusted(0, 0, 0, -150 * MM), " ".join(remarks)) + 4 * MM)
    for seat, box in enumerate(columns(canvas.take_bottom(36 * MM, 6 * MM), 2, 9 * MM)[: len(names)]):
        _draw_stock(canvas, canvas.section(box, names[seat]), view, seat)
    free = sorted(view.board.open_slots) if view.turn is not None else []
    field = Field.fitting([*view.board.slots, *free], canvas.room, 20 * MM)
    draw_board(canvas, field, view.board)
    draw_open_slots(canvas, field, free)


def _draw_stock(canvas: Canvas, box: QRectF, view: View, seat: int) -> None:
    tokens, tiles = view.tokens[seat], view.hand_sizes[seat]
    counts = (
        ngettext("{count} token left", "{count} tokens left", tokens).format(count=tokens),
        ngettext("{count} tile in hand", "{count} tiles in hand", tiles).format(count=tiles),
    )
    across = _MOST_TOKENS_DRAWN // 3
    step, top = box.width() / across, canvas.paragraph(box, "  ·  ".join(counts)) + 2 * MM
    for index in range(tokens if tokens <= _MOST_TOKENS_DRAWN else 1):
        centre = below(box, top).topLeft() + QPointF(index % across + 0.4, index // across + 0.5) * step
        draw_printed_token(canvas, around(centre, step * 0.76), seat)


def _tile_pages(heading: str, name: str | None, remark: str, tiles: Sequence[str]) -> list[Page]:
    def draw(first: int, canvas: Canvas) -> None:
        canvas.head(heading, ["WordSpot"], tag=_("SECRET"), name=name)
        canvas.introduce(remark)
        cells = [cell for row in rows(canvas.room, _DOWN) for cell in columns(row, _ACROSS, 3 * MM)]
        for index, cell in enumerate(cells, first):
            field = Field.fitting([Spot(0, 0)], cell.adjusted(0, 0, 0, -6 * MM), 18 * MM)
            box = field.tile_box(Spot(0, 0))
            if index < len(tiles):
                draw_printed_tile(canvas, box, tiles[index])
                if name is None:
                    canvas.text(box.center().x(), box.bottom() + 3 * MM, str(index + 1), canvas.small.bold, CENTRE)
            elif name is not None:
                draw_open_slots(canvas, field, [Spot(0, 0)])

    label = " ".join(filter(None, (heading, _("SECRET"), name)))
    return [Page(label, partial(draw, first), Secrecy.SECRET) for first in range(0, len(tiles) or 1, _ACROSS * _DOWN)]
