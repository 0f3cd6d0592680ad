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
from letterfield.paper.canvas import GUTTER, Canvas, below
from letterfield.paper.ink import BLACK, FINE, FIRM, GREY, TINT
from letterfield.paper.measures import MM, PT
from letterfield.paper.pack import Page, Secrecy
from letterfield.paper.pages.grids import draw_axes, draw_card, grid_in
from letterfield.paper.pages.how_to_play import draw_numbered, numbered_height, steps, who_plays
from letterfield.paper.pages.pupil import Pupil
from letterfield.paper.pages.reminders import options
from letterfield.paper.pages.search import draw_found
from letterfield.paper.pages.word_bank import draw_bare_words
from letterfield.paper.typesetting import Style, set_text

SMALLEST_TYPE = 9
_GAP = 4 * MM
_SIDE_COLUMN = 60 * MM
_CARD_SHARE = 0.41
_HEADING = 6.5 * MM
_EXAMPLE_HEIGHT, _EXAMPLE_GRID, _EXAMPLE_EDGES = 35 * MM, 29 * MM, 4 * MM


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

    usual, guesses = canvas.room.height() * _CARD_SHARE, examples(rules.language).guesses
    side = min(usual, canvas.room.width() * 0.42)
    texts, width = [who_plays(group, seat), *steps(rules, group.bank)], canvas.room.width() - side - GUTTER
    talk = _talk_heights(canvas, guesses, width - _EXAMPLE_GRID - _EXAMPLE_EDGES)
    example = max(_EXAMPLE_HEIGHT, sum(talk) + 6 * MM)
    # The type may not shrink, so longer text takes its room from the search grid.
    top = canvas.take(max(usual, _HEADING + numbered_height(texts, Style(SMALLEST_TYPE), width) + example))
    draw_card(canvas, grid_in(QRectF(top.x(), top.y(), side, side), 10), 10, group.cards[seat].pieces)
    beside = canvas.section(top.adjusted(side + GUTTER, 0, 0, 0), _("How to play"))
    draw_numbered(canvas, beside.adjusted(0, 0, 0, -example), texts, 11)
    _draw_example(canvas, below(beside, beside.height() - example + 2.5 * MM), guesses)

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
    given, right, _wrong = guesses
    painter, style = canvas.painter, Style(SMALLEST_TYPE)
    draw_box(painter, box, 2 * MM, None, FINE)
    box = box.adjusted(2.5 * MM, 2.5 * MM, -1.5 * MM, -0.5 * MM)
    canvas.text(box.x(), box.y() + style.capitals, _("Example"), style.bold)
    grid = Grid(box.topLeft() + QPointF(4.5, 8) * MM, 6.4 * MM)
    _draw_plain_grid(canvas, grid, 3, SMALLEST_TYPE, {Square(0, 0): given})
    draw_capitals(painter, grid.box_of(Square(1, 0)).center(), canvas.letters(right), grid.side * 0.6, BLACK)
    draw_cross(painter, around(grid.box_of(Square(2, 0)).center(), grid.side * 0.5), FIRM)
    draw_box(painter, around(grid.box_of(Square(1, 1)).topLeft() + QPointF(1.6, 1.6) * MM, 1.3 * MM), MM, BLACK)
    text = box.adjusted(_EXAMPLE_GRID, 0, 0, 0)
    heights = _talk_heights(canvas, guesses, text.width())
    spare = (text.height() - sum(heights)) / len(heights)
    for (question, answer), height in zip(_talk(canvas, guesses), heights, strict=True):
        used = canvas.paragraph(text, question, style.bold)
        canvas.paragraph(below(text, used + style.leading - style.points * PT), answer, style)
        text = below(text, height + spare)


def _talk_heights(canvas: Canvas, guesses: Sequence[str], width: float) -> list[float]:
    style = Style(SMALLEST_TYPE)
    blocks = (
        (set_text(ask, style.bold, width), set_text(answer, style, width)) for ask, answer in _talk(canvas, guesses)
    )
    return [sum(block.layout.lineCount() for block in pair) * style.leading for pair in blocks]


def _talk(canvas: Canvas, guesses: Sequence[str]) -> list[tuple[str, str]]:
    """The example's questions, each with its answer."""
    _given, right, wrong = map(canvas.letters, guesses)
    first, later = _("“Is {square} the letter {letter}?”"), _("Next turn: “Is {square} the letter {letter}?”")
    return [
        (first.format(square="B1", letter=right), _("“Yes.” Write it in, and ask again.")),
        (first.format(square="C1", letter=wrong), _("“No, it is empty.” Put a cross.")),
        (later.format(square="B2", letter=wrong), _("“No, another letter.” Put a dot.")),
    ]
