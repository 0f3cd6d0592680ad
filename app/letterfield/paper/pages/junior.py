"""A junior pupil's one page: the card, the rules with an example, a plain search grid and the word bank."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from letterfield.core.i18n import _, ngettext
from letterfield.drawing.examples import examples
from letterfield.drawing.shapes import around, draw_box, draw_cross, pen
from letterfield.drawing.sheet import Grid
from letterfield.drawing.text import draw_capitals
from letterfield.letraplay.squares import SIZE, Square
from letterfield.paper.canvas import GUTTER, Canvas, below, rows
from letterfield.paper.ink import BLACK, FINE, FIRM, GREY, TINT
from letterfield.paper.measures import MM, PT
from letterfield.paper.pack import Page, Secrecy
from letterfield.paper.pages.grids import draw_axes, draw_card, grid_in
from letterfield.paper.pages.how_to_play import draw_numbered, steps, who_plays
from letterfield.paper.pages.pupil import Pupil
from letterfield.paper.pages.reminders import options
from letterfield.paper.pages.search import draw_found
from letterfield.paper.pages.word_bank import draw_bare_words
from letterfield.paper.typesetting import Style

SMALLEST_TYPE = 9
_GAP = 4 * MM
_SIDE_COLUMN = 60 * MM
_CARD_SHARE = 0.41
_EXAMPLE_HEIGHT = 35 * MM


def junior_page(pupil: Pupil) -> Page:
    return Page(f"{_('MY GAME')} {pupil.tag}", partial(_draw, pupil), Secrecy.ANSWERS, smallest=SMALLEST_TYPE)


def _draw(pupil: Pupil, canvas: Canvas) -> None:
    group, seat, rules = pupil.group, pupil.seat, pupil.rules
    canvas.head(_("MY GAME"), options(rules), tag=pupil.tag, name="")
    secret = _("Hide this page behind a book. Answer {asker} from the small grid. Your words: {words}")
    canvas.take(
        canvas.paragraph(
            canvas.room, secret.format(asker=group.name(seat - 1), words=", ".join(group.spellings(seat))), Style(11)
        )
        + _GAP
    )
    draw_found(canvas, canvas.take_bottom(11 * MM, 2 * MM), [], rules.words)

    top = canvas.take(canvas.room.height() * _CARD_SHARE)
    side = min(top.height(), top.width() * 0.42)
    draw_card(canvas, grid_in(QRectF(top.x(), top.y(), side, side), 10), 10, group.cards[seat].pieces)
    beside = canvas.section(top.adjusted(side + GUTTER, 0, 0, 0), _("How to play"))
    texts = [who_plays(group, seat), *steps(rules, group.bank)]
    draw_numbered(canvas, beside.adjusted(0, 0, 0, -_EXAMPLE_HEIGHT), texts, 11)
    _draw_example(canvas, below(beside, beside.height() - _EXAMPLE_HEIGHT + 2.5 * MM), examples(rules.language).guesses)

    room = below(canvas.room, _GAP)
    task = ngettext(
        "SEARCH: find the word on card {partner}", "SEARCH: find the {count} words on card {partner}", rules.words
    )
    search = room.adjusted(0, 0, -_SIDE_COLUMN - GUTTER if pupil.bank else 0, 0)
    grid = grid_in(canvas.section(search, task.format(count=rules.words, partner=group.name(seat + 1))), 11)
    sheet = group.search(seat, rules)
    _draw_plain_grid(canvas, grid, SIZE, 11, {square: sheet[square].standing for square in sorted(sheet.starts)})
    if pupil.bank:
        bank = room.adjusted(room.width() - _SIDE_COLUMN, 0, 0, 0)
        draw_bare_words(canvas, canvas.section(bank, _("Word bank")), pupil.bank)


def _draw_plain_grid(canvas: Canvas, grid: Grid, size: int, points: float, given: Mapping[Square, str]) -> None:
    painter, length = canvas.painter, size * grid.side
    for square in given:
        painter.fillRect(grid.box_of(square), TINT)
    for along in (index * grid.side for index in range(1, size)):
        for start, reach in ((QPointF(along, 0), QPointF(0, length)), (QPointF(0, along), QPointF(length, 0))):
            canvas.line(grid.origin + start, grid.origin + start + reach, pen(GREY, 0.5 * PT))
    draw_box(painter, QRectF(grid.origin, grid.origin + QPointF(length, length)), 0, None, FIRM)
    draw_axes(canvas, grid, points, range(size), range(size))
    for square, letter in given.items():
        draw_capitals(painter, grid.box_of(square).center(), canvas.letters(letter), grid.side * 0.6, BLACK)


def _draw_example(canvas: Canvas, box: QRectF, guesses: Sequence[str]) -> None:
    given, right, wrong = guesses
    painter, style = canvas.painter, Style(SMALLEST_TYPE)
    draw_box(painter, box, 2 * MM, None, FINE)
    box = box.adjusted(2.5 * MM, 2.5 * MM, -1.5 * MM, -0.5 * MM)
    canvas.text(box.x(), box.y() + style.capitals, _("Example"), style.bold)
    grid = Grid(box.topLeft() + QPointF(4.5, 8) * MM, 6.4 * MM)
    _draw_plain_grid(canvas, grid, 3, SMALLEST_TYPE, {Square(0, 0): given})
    draw_capitals(painter, grid.box_of(Square(1, 0)).center(), canvas.letters(right), grid.side * 0.6, BLACK)
    draw_cross(painter, around(grid.box_of(Square(2, 0)).center(), grid.side * 0.5), FIRM)
    draw_box(painter, around(grid.box_of(Square(1, 1)).topLeft() + QPointF(1.6, 1.6) * MM, 1.3 * MM), MM, BLACK)
    first, later = _("“Is {square} the letter {letter}?”"), _("Next turn: “Is {square} the letter {letter}?”")
    asked = [
        (first, "B1", right, _("“Yes.” Write it in, and ask again.")),
        (first, "C1", wrong, _("“No, it is empty.” Put a cross.")),
        (later, "B2", wrong, _("“No, another letter.” Put a dot.")),
    ]
    for row, (question, square, letter, answer) in zip(
        rows(box.adjusted(29 * MM, 0, 0, 0), len(asked)), asked, strict=True
    ):
        canvas.paragraph(row, question.format(square=square, letter=canvas.letters(letter)), style.bold)
        canvas.paragraph(below(row, style.leading), answer, style)
