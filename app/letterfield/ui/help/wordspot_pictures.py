"""The pictures of WordSpot's rules."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from letterfield.core.i18n import _
from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import around, draw_box, inset, pen, see_through
from letterfield.drawing.text import CENTRE, draw_text
from letterfield.drawing.theme import Theme
from letterfield.drawing.tiles import (
    Field,
    draw_board,
    draw_loop,
    draw_stripe,
    draw_tile,
    draw_token,
)
from letterfield.paper.pages.wordspot_rules import EXAMPLE
from letterfield.ui.help.book import WIDTH
from letterfield.ui.help.signs import arrow, bubble, caption, figure, verdict
from letterfield.wordspot.board import OPENING_SIDE, Board, Line, Spot
from letterfield.wordspot.rules import EVEN_CASUAL_TOKENS, EVEN_STRONG_TOKENS, PRINTED_TOKENS

ACROSS, LONG, DOWN, SLANTING = (EXAMPLE.line(Spot(0, 0), Spot(*end)) for end in ((3, 0), (4, 0), (0, 3), (2, 2)))
_NONSENSE = EXAMPLE.line(Spot(1, 2), Spot(4, 2))
_MIDDLE = WIDTH / 2
_ABOVE_CAPTION = QRectF(12, 12, WIDTH - 24, 148)
_LEFT = QRectF(12, 12, 222, 148)


def _board(painter: QPainter, theme: Theme, board: Board, field: Field, lit: Line | None = None) -> None:
    def highlight() -> None:
        if lit:
            draw_stripe(painter, field, lit.spots[0], lit.spots[-1], theme.highlight)

    draw_board(painter, field, board, theme, highlight)


def _fitted(box: QRectF) -> Field:
    return Field.fitting(EXAMPLE.slots, box, box.height())


def _tokens(painter: QPainter, theme: Theme, x: float, y: float, count: int, seat: int) -> None:
    for index in range(count):
        draw_token(painter, around(QPointF(x + (index - (count - 1) / 2) * 30, y), 26), seat, theme)


def _place(painter: QPainter, theme: Theme, box: QRectF, fill: float = 0) -> None:
    draw_box(painter, box, 7, see_through(theme.highlight, fill), pen(theme.muted, 1.3, Qt.PenStyle.DashLine))


def _foot(painter: QPainter, theme: Theme, text: str) -> None:
    caption(painter, theme, _MIDDLE, 180, text)


def _table(painter: QPainter, theme: Theme, heads: Sequence[str], rows: Sequence[Sequence[int]]) -> None:
    """One column for each head, and a row for each player."""
    width = (WIDTH - 84) / len(heads)
    draw_box(painter, QRectF(14, 20, WIDTH - 28, 160), 10, theme.card, pen(theme.line, 1))
    for index, head in enumerate(heads):
        box = QRectF(64 + index * width, 28, width, 40)
        draw_text(painter, inset(box, 3, 0), head, 14, theme.ink, Face.BOLD, CENTRE)
    for seat, numbers in enumerate(rows):
        y = 98 + seat * 54
        painter.fillRect(QRectF(24, y - 27, WIDTH - 48, 1), theme.line)
        _tokens(painter, theme, 44, y, 1, seat)
        for index, number in enumerate(numbers):
            figure(painter, 64 + (index + 0.5) * width, y, str(number), theme.players[seat].solid)


def setting_up(painter: QPainter, theme: Theme) -> None:
    # Translators: ten more tiles, on which no word need be found.
    tiles = [*EXAMPLE.tiles, *_("ENIC WOLA BEGR ISDE YAFO NETH LURA CIES OMDA RENT").split()]
    board = Board.opening(tiles[: OPENING_SIDE**2])
    _board(painter, theme, board, Field.fitting(board.slots, QRectF(14, 8, 184, 184), 30))
    for depth in range(3):
        draw_tile(painter, around(QPointF(284 - depth * 4, 50 - depth * 4), 56), None, theme)
    caption(painter, theme, 280, 92, _("the pile"), 140)
    for seat, count in enumerate(PRINTED_TOKENS):
        _tokens(painter, theme, 250, 130 + seat * 38, 1, seat)
        figure(painter, 298, 130 + seat * 38, f"× {count}", theme.players[seat].solid, 22)


def directions(painter: QPainter, theme: Theme) -> None:
    field = _fitted(_ABOVE_CAPTION)
    _board(painter, theme, EXAMPLE, field)
    for line in (ACROSS, DOWN, SLANTING):
        draw_loop(painter, field, line.spots[0], line.spots[-1], pen(theme.players[0].solid, 2))
    _foot(painter, theme, ", ".join([ACROSS.letters, ACROSS.letters[::-1], DOWN.letters, SLANTING.letters]))


def covering(painter: QPainter, theme: Theme) -> None:
    _board(painter, theme, EXAMPLE.covering(ACROSS, 0).covering(DOWN, 1), _fitted(_ABOVE_CAPTION))
    text = _("{first} took 4 tokens. Then {second} took only 3.")
    _foot(painter, theme, text.format(first=ACROSS.letters, second=DOWN.letters))


def earning(painter: QPainter, theme: Theme) -> None:
    _board(painter, theme, EXAMPLE, _fitted(_LEFT), LONG)
    arrow(painter, theme, 258, 86)
    draw_tile(painter, around(QPointF(318, 86), 74), None, theme)
    _foot(painter, theme, _("{word} lies on three tiles.").format(word=LONG.letters))


def placing(painter: QPainter, theme: Theme) -> None:
    field, (added, free) = _fitted(_LEFT), (Spot(4, 0), Spot(4, 2))
    board = Board(EXAMPLE.tiles, {slot: index for slot, index in EXAMPLE.slots.items() if slot not in (added, free)})
    _board(painter, theme, board, field)
    for slot in (added, free):
        _place(painter, theme, inset(field.tile_box(slot), 4), 0.9 if slot == added else 0.2)
    with_tile = field.tile_box(added).translated(120, 0)
    draw_tile(painter, with_tile, EXAMPLE.tiles[EXAMPLE.slots[added]], theme)
    arrow(painter, theme, 255, with_tile.center().y(), backwards=True)
    _foot(painter, theme, _("This tile turns {short} into {long}.").format(short=ACROSS.letters, long=LONG.letters))


def passing(painter: QPainter, theme: Theme) -> None:
    bubble(painter, theme, QRectF(_MIDDLE - 55, 18, 110, 34), _("I pass"))
    draw_tile(painter, around(QPointF(116, 114), 80), None, theme)
    figure(painter, _MIDDLE, 114, "+", theme.muted, 30)
    _tokens(painter, theme, 246, 114, 2, 0)
    _foot(painter, theme, _("You take one tile and two tokens."))


def winning(painter: QPainter, theme: Theme) -> None:
    _board(painter, theme, EXAMPLE.covering(DOWN, 1).covering(ACROSS, 0), _fitted(_LEFT), ACROSS)
    figure(painter, 300, 44, _("You win!"), theme.players[0].solid, 22)
    _tokens(painter, theme, 300, 100, 3, 1)
    caption(painter, theme, 300, 130, _("left over"), 110)
    _foot(painter, theme, _("Three tokens left over score 3 points."))


def stuck(painter: QPainter, theme: Theme) -> None:
    for index in range(4):
        x = _MIDDLE + (index - 1.5) * 84
        bubble(painter, theme, QRectF(x - 37, 16, 74, 30), _("Pass"))
        _tokens(painter, theme, x, 72, 1, index % 2)
    _place(painter, theme, around(QPointF(_MIDDLE, 130), 58))
    _foot(painter, theme, _("The pile is empty, and nobody adds a tile."))


def match(painter: QPainter, theme: Theme) -> None:
    heads = [*(_("Game {number}").format(number=number) for number in (1, 2)), _("Total")]
    _table(painter, theme, heads, [(3, 0, 3), (0, 5, 5)])


def referees(painter: QPainter, theme: Theme) -> None:
    field = _fitted(_LEFT)
    _board(painter, theme, EXAMPLE, field, _NONSENSE)
    verdict(painter, theme, 300, 64, good=False, side=36)
    figure(painter, 300, 108, _NONSENSE.letters, theme.ink, 22)
    _foot(painter, theme, _("Friendly: try again. Strict: it is a pass."))


def stocks(painter: QPainter, theme: Theme) -> None:
    pairs = (PRINTED_TOKENS, EVEN_CASUAL_TOKENS, EVEN_STRONG_TOKENS)
    _table(painter, theme, [_("As printed"), _("Casual players"), _("Strong players")], list(zip(*pairs, strict=True)))
