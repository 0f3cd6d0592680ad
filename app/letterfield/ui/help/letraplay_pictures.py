"""The pictures of Letraplay's rules."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from letterfield.core.i18n import _
from letterfield.drawing.examples import examples, group_of
from letterfield.drawing.shapes import around, draw_box, draw_die, kept, pen
from letterfield.drawing.sheet import Grid, draw_lines, draw_piece, draw_shading
from letterfield.drawing.square import SquareState, draw_square
from letterfield.drawing.theme import Theme
from letterfield.letraplay.hidden import Piece
from letterfield.letraplay.marks import Marks
from letterfield.letraplay.moves import ANY_LETTER, CONSONANT, in_group, is_letter
from letterfield.letraplay.squares import DOWN, RIGHT, Square, Step, border, column_name, walk
from letterfield.lexicon import Language
from letterfield.ui.help.book import GUTTER, WIDTH
from letterfield.ui.help.signs import arrow, bubble, caption, figure, verdict

_MIDDLE = WIDTH / 2


def _piece(text: str, column: int, row: int, route: tuple[Step, ...] = ()) -> Piece:
    return Piece(text, walk(Square(column, row), route or [RIGHT] * (len(text) - 1)))


def _sheet(painter: QPainter, theme: Theme, grid: Grid, size: tuple[int, int], pieces: list[Piece]) -> None:
    """A corner of MY GAME, with the squares shaded that these pieces keep empty."""
    box = QRectF(grid.origin.x(), grid.origin.y(), size[0] * grid.side + 1, size[1] * grid.side + 1)
    with kept(painter):
        painter.setClipRect(box)
        painter.fillRect(box, theme.card)
        draw_shading(painter, grid, border(at for piece in pieces for at in piece.squares), theme)
        draw_lines(painter, grid, theme)
    draw_box(painter, box, 0, None, pen(theme.border, 1))


def _square(painter: QPainter, theme: Theme, language: Language, box: QRectF, state: SquareState) -> None:
    draw_square(painter, box, state, language, theme)
    draw_box(painter, box, 0, None, pen(theme.border, 1))


def _row(
    painter: QPainter,
    theme: Theme,
    language: Language,
    y: float,
    signs: str,
    *,
    found: bool = False,
    start: bool = False,
) -> None:
    """A capital is worked out, ? holds a letter, x is empty and a dot is untouched."""
    blank, side = Marks.blank(language), min(68, (WIDTH - 28) / len(signs))
    others = {".": blank, "x": Marks(""), "?": blank.answered(ANY_LETTER, True, language)}
    for index, sign in enumerate(signs):
        marks = others.get(sign, Marks(sign, holds_letter=True))
        state = SquareState(f"{column_name(index + 1)}4", marks, found=found, start=start and index == 0)
        _square(painter, theme, language, QRectF(_MIDDLE + (index - len(signs) / 2) * side, y, side, side), state)


def whole_sheet(painter: QPainter, theme: Theme, language: Language) -> None:
    grid, solid = Grid(QPointF(12, 10), 18), theme.players[0].solid
    _sheet(painter, theme, grid, (10, 10), [])
    pieces = examples(language).sheet
    for piece in pieces:
        draw_piece(painter, grid, piece, solid, theme.on_solid)
    draw_piece(painter, Grid(QPointF(220, 36), 30), _piece(pieces[0].text, 0, 0), solid, theme.on_solid)
    caption(painter, theme, 280, 80, _("a word"), 150)
    draw_piece(painter, Grid(QPointF(265, 116), 30), _piece(pieces[-1].text, 0, 0), solid, theme.on_solid)
    caption(painter, theme, 280, 160, _("a trap"), 150)


def shapes(painter: QPainter, theme: Theme, language: Language) -> None:
    grid, text = Grid(QPointF(16, 26), 28), examples(language).word
    for seat, column, row, route in (
        (0, 0, 0, (DOWN, DOWN, DOWN)),
        (0, 2, 0, (RIGHT, RIGHT, RIGHT)),
        (0, 2, 2, (RIGHT, RIGHT, DOWN)),
        (0, 7, 0, (DOWN, DOWN, RIGHT)),
        (1, 10, 0, (DOWN, RIGHT, DOWN)),
    ):
        draw_piece(painter, grid, _piece(text, column, row, route), theme.players[seat].solid, theme.on_solid)
    for left, right, name in ((16, 268, _("Level 1")), (292, 354, _("Level 2"))):
        painter.setPen(pen(theme.border, 1.5))
        painter.drawPolyline([QPointF(left, 146), QPointF(left, 153), QPointF(right, 153), QPointF(right, 146)])
        caption(painter, theme, (left + right) / 2, 171, name, 84)


def spacing(painter: QPainter, theme: Theme, language: Language) -> None:
    for left, good in ((14, True), (192, False)):
        grid, word = Grid(QPointF(left, 14), 27), _piece(examples(language).word, 0, 1)
        trap = _piece(word.text[1], 5, 3) if good else _piece(word.text[1], 4, 2)
        _sheet(painter, theme, grid, (6, 5), [word])
        draw_piece(painter, grid, word, theme.players[0].solid, theme.on_solid)
        draw_piece(painter, grid, trap, theme.players[0].solid if good else theme.warning, theme.on_solid)
        verdict(painter, theme, left + 81, 174, good=good)


def turns(painter: QPainter, theme: Theme, language: Language) -> None:
    for seat, throw in enumerate((5, 2)):
        draw_die(painter, around(QPointF(46, 66 + 68 * seat), 52), throw, seat, theme)
    for x, yes in ((156, True), (286, False)):
        bubble(painter, theme, QRectF(x - 36, 16, 72, 30), _("Yes") if yes else _("No"))
        marks = Marks.blank(language).answered(ANY_LETTER, yes, language)
        _square(painter, theme, language, around(QPointF(x, 106), 88), SquareState("B4", marks))
        caption(painter, theme, x, 172, _("Ask again") if yes else _("Your turn ends"), 126)


def ladder(painter: QPainter, theme: Theme, language: Language) -> None:
    letter, marks, pitch = examples(language).word[0], Marks.blank(language), (2 * WIDTH + GUTTER) / 4
    group = group_of(letter, language)
    rungs = {
        ANY_LETTER: _("A letter?"),
        CONSONANT: _("A consonant?"),
        in_group(group): _("Group {number}?").format(number=group),
        is_letter(letter): _("Is it {letter}?").format(letter=letter),
    }
    for index, (question, words) in enumerate(rungs.items()):
        x, marks = (index + 0.5) * pitch, marks.answered(question, True, language)
        bubble(painter, theme, QRectF(x - 84, 12, 168, 30), words)
        _square(painter, theme, language, around(QPointF(x, 123), 132), SquareState("B4", marks))
        if index:
            arrow(painter, theme, index * pitch, 123)


def pencil(painter: QPainter, theme: Theme, language: Language) -> None:
    blank = Marks.blank(language)
    vowel = Marks(language.vowels[1:], holds_letter=True)
    states = (
        (SquareState("B4", vowel), _("Answers")),
        (SquareState("C4", blank, pencilled_out=True), _("Your pencil")),
    )
    for index, (state, name) in enumerate(states):
        x = _MIDDLE + (index - 0.5) * 166
        _square(painter, theme, language, around(QPointF(x, 86), 140), state)
        caption(painter, theme, x, 177, name, 150)


def _said(painter: QPainter, theme: Theme, language: Language, signs: str, result: str, *, found: bool = False) -> None:
    bubble(painter, theme, QRectF(_MIDDLE - 85, 20, 170, 34), _("Is it {word}?").format(word=examples(language).word))
    _row(painter, theme, language, 74, signs, found=found)
    caption(painter, theme, _MIDDLE, 169, result)


def saying(painter: QPainter, theme: Theme, language: Language) -> None:
    _said(painter, theme, language, examples(language).word, _("Yes! It is found, and you ask again."), found=True)


def friendly(painter: QPainter, theme: Theme, language: Language) -> None:
    _said(painter, theme, language, examples(language).word[:-1] + "?", _("Not yet. Work out the last letter first."))


def strict(painter: QPainter, theme: Theme, language: Language) -> None:
    _said(painter, theme, language, examples(language).word[:-1] + "?", _("Right, but too soon. You lose!"))
    verdict(painter, theme, _MIDDLE + 109, 37, good=False, side=30)


def winning(painter: QPainter, theme: Theme, language: Language) -> None:
    words = [piece.text for piece in examples(language).sheet if len(piece.squares) > 1]
    for index, word in enumerate(words):
        grid = Grid(QPointF(52, 14 + index * 35), 30)
        verdict(painter, theme, 30, grid.origin.y() + 15, good=True, side=20)
        draw_piece(painter, grid, _piece(word, 0, 0), theme.players[0].solid, theme.on_solid)
    figure(painter, 292, 134, _("You win!"), theme.players[0].solid, 24)


def quick(painter: QPainter, theme: Theme, language: Language) -> None:
    for index, piece in enumerate(examples(language).sheet[:3]):
        _row(painter, theme, language, 11 + index * 61, piece.text[0] + "." * 5, start=True)
