"""The pictures of WordSpot's rules."""

from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from letterfield.core.chance import Chance
from letterfield.core.i18n import _
from letterfield.drawing.examples import examples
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
from letterfield.lexicon import Language, open_lexicon
from letterfield.ui.help.book import WIDTH
from letterfield.ui.help.signs import arrow, bubble, caption, figure, verdict
from letterfield.wordspot.board import Board, Line, Spot
from letterfield.wordspot.rules import EVEN_CASUAL_TOKENS, EVEN_STRONG_TOKENS, PRINTED_TOKENS
from letterfield.wordspot.tiles import deal

_MIDDLE = WIDTH / 2
_ABOVE_CAPTION = QRectF(12, 12, WIDTH - 24, 148)
_LEFT = QRectF(12, 12, 222, 148)


def _board(painter: QPainter, theme: Theme, board: Board, field: Field, lit: Line | None = None) -> None:
    def highlight() -> None:
        if lit:
            draw_stripe(painter, field, lit.spots[0], lit.spots[-1], theme.highlight)

    draw_board(painter, field, board, theme, highlight)


def _fitted(board: Board, box: QRectF) -> Field:
    return Field.fitting(board.slots, box, box.height())


@cache
def _opening(language: Language) -> Board:
    return Board.opening(deal(open_lexicon(language), Chance(0)))


def _tokens(painter: QPainter, theme: Theme, x: float, y: float, count: int, seat: int) -> None:
    for index in range(count):
        draw_token(painter, around(QPointF(x + (index - (count - 1) / 2) * 30, y), 26), seat, theme)


def _place(painter: QPainter, theme: Theme, box: QRectF, fill: float = 0) -> None:
    draw_box(painter, box, 7, see_through(theme.highlight, fill), pen(theme.muted, 1.3, Qt.PenStyle.DashLine))


def _foot(painter: QPainter, theme: Theme, text: str) -> None:
    caption(painter, theme, _MIDDLE, 179, text)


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


def setting_up(painter: QPainter, theme: Theme, language: Language) -> None:
    board = _opening(language)
    _board(painter, theme, board, Field.fitting(board.slots, QRectF(14, 8, 184, 184), 30))
    for depth in range(3):
        draw_tile(painter, around(QPointF(284 - depth * 4, 50 - depth * 4), 56), None, theme)
    caption(painter, theme, 280, 92, _("the pile"), 140)
    for seat, count in enumerate(PRINTED_TOKENS):
        _tokens(painter, theme, 250, 130 + seat * 38, 1, seat)
        figure(painter, 298, 130 + seat * 38, f"× {count}", theme.players[seat].solid, 22)


def directions(painter: QPainter, theme: Theme, language: Language) -> None:
    shown = examples(language)
    field = _fitted(shown.board, _ABOVE_CAPTION)
    _board(painter, theme, shown.board, field)
    for line in (shown.across, shown.down, shown.slanting):
        draw_loop(painter, field, line.spots[0], line.spots[-1], pen(theme.players[0].solid, 2))
    words = (shown.across.letters, shown.across.letters[::-1], shown.down.letters, shown.slanting.letters)
    _foot(painter, theme, ", ".join(map(open_lexicon(language).capitals, words)))


def covering(painter: QPainter, theme: Theme, language: Language) -> None:
    shown = examples(language)
    _board(
        painter,
        theme,
        shown.board.covering(shown.across, 0).covering(shown.down, 1),
        _fitted(shown.board, _ABOVE_CAPTION),
    )
    text = _("{first} took 4 tokens. Then {second} took only 3.")
    _foot(painter, theme, text.format(first=shown.across.letters, second=shown.down.letters))


def earning(painter: QPainter, theme: Theme, language: Language) -> None:
    shown = examples(language)
    _board(painter, theme, shown.board, _fitted(shown.board, _LEFT), shown.long)
    arrow(painter, theme, 258, 86)
    draw_tile(painter, around(QPointF(318, 86), 74), None, theme)
    _foot(painter, theme, _("{word} lies on three tiles.").format(word=shown.long.letters))


def placing(painter: QPainter, theme: Theme, language: Language) -> None:
    shown = examples(language)
    field, (added, free) = _fitted(shown.board, _LEFT), (Spot(4, 0), Spot(4, 2))
    board = Board(
        shown.board.tiles, {slot: index for slot, index in shown.board.slots.items() if slot not in (added, free)}
    )
    _board(painter, theme, board, field)
    for slot in (added, free):
        _place(painter, theme, inset(field.tile_box(slot), 4), 0.9 if slot == added else 0.2)
    with_tile = field.tile_box(added).translated(120, 0)
    draw_tile(painter, with_tile, shown.board.tiles[shown.board.slots[added]], theme)
    arrow(painter, theme, 255, with_tile.center().y(), backwards=True)
    _foot(
        painter,
        theme,
        _("This tile turns {short} into {long}.").format(short=shown.across.letters, long=shown.long.letters),
    )


def passing(painter: QPainter, theme: Theme, language: Language) -> None:
    bubble(painter, theme, QRectF(_MIDDLE - 55, 18, 110, 34), _("I pass"))
    draw_tile(painter, around(QPointF(116, 114), 80), None, theme)
    figure(painter, _MIDDLE, 114, "+", theme.muted, 30)
    _tokens(painter, theme, 246, 114, 2, 0)
    _foot(painter, theme, _("You take one tile and two tokens."))


def winning(painter: QPainter, theme: Theme, language: Language) -> None:
    shown = examples(language)
    _board(
        painter,
        theme,
        shown.board.covering(shown.down, 1).covering(shown.across, 0),
        _fitted(shown.board, _LEFT),
        shown.across,
    )
    figure(painter, 300, 44, _("You win!"), theme.players[0].solid, 22)
    _tokens(painter, theme, 300, 100, 3, 1)
    caption(painter, theme, 300, 130, _("left over"), 110)
    _foot(painter, theme, _("Three tokens left over score 3 points."))


def stuck(painter: QPainter, theme: Theme, language: Language) -> None:
    for index in range(4):
        x = _MIDDLE + (index - 1.5) * 84
        bubble(painter, theme, QRectF(x - 37, 16, 74, 30), _("Pass"))
        _tokens(painter, theme, x, 72, 1, index % 2)
    _place(painter, theme, around(QPointF(_MIDDLE, 130), 58))
    _foot(painter, theme, _("The pile is empty, and nobody adds a tile."))


def match(painter: QPainter, theme: Theme, language: Language) -> None:
    heads = [*(_("Game {number}").format(number=number) for number in (1, 2)), _("Total")]
    _table(painter, theme, heads, [(3, 0, 3), (0, 5, 5)])


def referees(painter: QPainter, theme: Theme, language: Language) -> None:
    shown = examples(language)
    field = _fitted(shown.board, _LEFT)
    _board(painter, theme, shown.board, field, shown.nonsense)
    verdict(painter, theme, 300, 64, good=False, side=36)
    figure(painter, 300, 108, shown.nonsense.letters, theme.ink, 22)
    _foot(painter, theme, _("Friendly: try again. Strict: it is a pass."))


def stocks(painter: QPainter, theme: Theme, language: Language) -> None:
    pairs = (PRINTED_TOKENS, EVEN_CASUAL_TOKENS, EVEN_STRONG_TOKENS)
    _table(painter, theme, [_("As printed"), _("Casual players"), _("Strong players")], list(zip(*pairs, strict=True)))
