"""The teacher's pages of a class pack: the lesson plan, and the key."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from letterfield.core.i18n import _, pgettext
from letterfield.paper.canvas import Canvas, below, columns, rows
from letterfield.paper.lesson import Group, Lesson
from letterfield.paper.measures import MM
from letterfield.paper.pack import Page, Secrecy
from letterfield.paper.pack_rules import PackRules
from letterfield.paper.pages.grids import draw_card, grid_in
from letterfield.paper.pages.how_to_play import draw_numbered, steps
from letterfield.paper.pages.reminders import options
from letterfield.paper.typesetting import LINE_BREAK, SMALLEST, Style

_KEY_COLUMNS, _KEY_ROWS = 4, 3
_MOST_PAIRS_LISTED = 18
_PAIR_HEIGHT = 7.6 * MM
_GAP = 5 * MM
_TEXT = Style(10)


def plan_page(lesson: Lesson, *, bank_on_sheets: bool) -> Page:
    return Page(_("Lesson plan"), partial(_draw_plan, lesson, bank_on_sheets))


def key_pages(lesson: Lesson) -> list[Page]:
    seats, each = (
        [(group, seat) for group in lesson.groups for seat in range(len(group.cards))],
        _KEY_COLUMNS * _KEY_ROWS,
    )
    parts = (seats[first : first + each] for first in range(0, len(seats), each))
    return [Page(pgettext("answers", "Key"), partial(_draw_key, part, lesson.rules), Secrecy.ANSWERS) for part in parts]


def _draw_plan(lesson: Lesson, bank_on_sheets: bool, canvas: Canvas) -> None:
    canvas.head(_("Lesson plan"), options(lesson.rules), tag=_("For the teacher"))
    canvas.take(2 * MM)
    canvas.room = canvas.section(canvas.room, _("Thirty minutes"))
    for minutes, text in _timetable(lesson.rules, bank_on_sheets):
        canvas.text(canvas.room.x(), canvas.room.y() + _TEXT.capitals, minutes, _TEXT.bold)
        canvas.take(canvas.paragraph(canvas.room.adjusted(15 * MM, 0, 0, 0), text, _TEXT) + 2.4 * MM)
    canvas.room = canvas.section(below(canvas.room, _GAP / 2), _("The pairs"))
    _draw_pairs(canvas, lesson.groups)
    start = _("A starts. Each pupil answers from their own card, and keeps it secret.")
    if lesson.rules.junior:
        start += " " + _("The answers are “Yes”, “No, it is empty” and “No, another letter”.")
    early = _("Nobody is put out for saying a word early. It does not count until all its letters have been asked for.")
    box = canvas.section(below(canvas.room, _GAP), _("The rules, as this pack plays them"))
    draw_numbered(canvas, box.adjusted(0, 0, 0, -2 * MM), [start, *steps(lesson.rules, lesson.bank), early], 10)


def _timetable(rules: PackRules, bank_on_sheets: bool) -> list[tuple[str, str]]:
    if bank_on_sheets:
        words = _(
            "Project the word bank, and read the words and their meanings together. The pupils’ sheets list them too."
        )
    else:
        words = _(
            "Go over the words and their meanings. The pupils’ sheets do not list them, so they spell from memory."
        )
    if any(rules.revealed):
        play = _("Play. Pairs who finish early cover their words, and test each other on the spellings.")
    else:
        play = _(
            "Play. A full game may need longer: when time is up, whoever has found most words wins, then most letters."
        )
    seat = _(
        "Seat partners face to face, each with a pencil and a book to hide their card behind. Give each pupil the "
        "pages with one label. Read the rules aloud, and act out the example with one pupil."
    )
    if not rules.junior:
        seat += " " + _("If the card is on the back of SEARCH, pupils lift the sheet to read it.")
    return [
        ("0–5", words),
        ("5–10", seat),
        ("10–25", play),
        (
            "25–30",
            _("Partners show their cards and check each other’s spelling. Each pupil uses one word in a sentence."),
        ),
    ]


def _draw_pairs(canvas: Canvas, groups: Sequence[Group]) -> None:
    """Draws each label with a line for the pupil's name: two pairs to a row, and a ring of three on its own."""
    ring = groups[-1:] if len(groups[-1].cards) > 2 else []
    pairs = groups[: len(groups) - len(ring)]
    about = [_("Pupils with the same number play together.")]
    if len(pairs) > _MOST_PAIRS_LISTED:
        about.append(_("The pairs go on up to number {number}.").format(number=len(pairs)))
    if ring:
        about.append(_("Group {number} is a three: A asks B, B asks C, and C asks A.").format(number=ring[0].number))
    canvas.take(canvas.paragraph(canvas.room, " ".join(about), _TEXT))
    listed = pairs[:_MOST_PAIRS_LISTED]
    for line in filter(None, [*(listed[first : first + 2] for first in range(0, len(listed), 2)), ring]):
        strip = canvas.take(_PAIR_HEIGHT)
        for box, group in zip([strip] if line is ring else columns(strip, 2, 12 * MM), line, strict=False):
            for seat, cell in enumerate(columns(box, len(group.cards), 2 * MM)):
                canvas.blank(cell.x(), cell.right(), cell.bottom() - MM, group.name(seat))


def _draw_key(seats: Sequence[tuple[Group, int]], rules: PackRules, canvas: Canvas) -> None:
    canvas.head(pgettext("answers", "Key"), options(rules), tag=_("For the teacher"))
    cells = [cell for row in rows(below(canvas.room, 3 * MM), _KEY_ROWS) for cell in columns(row, _KEY_COLUMNS, 4 * MM)]
    for cell, (group, seat) in zip(cells, seats, strict=False):
        grid = grid_in(canvas.section(cell, group.name(seat)), SMALLEST)
        draw_card(canvas, grid, SMALLEST, group.cards[seat].pieces)
        under = QRectF(grid.box.bottomLeft() + QPointF(0, 2.2 * MM), cell.bottomRight() - QPointF(0, 2 * MM))
        canvas.paragraph(under, LINE_BREAK.join(group.spellings(seat)), Style(8))
