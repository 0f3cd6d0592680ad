"""A lesson's pages: the word bank, each pupil's two sheets, and the key."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from letterfield.core.i18n import _
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.rules import Rules
from letterfield.paper.canvas import Canvas, below, columns, rows
from letterfield.paper.lesson import Group
from letterfield.paper.measures import MM
from letterfield.paper.order import Paper
from letterfield.paper.pack import Page, Secrecy
from letterfield.paper.pages.grids import draw_card, grid_in
from letterfield.paper.pages.my_game import MyGame
from letterfield.paper.pages.reminders import options
from letterfield.paper.pages.search import Search
from letterfield.paper.pages.word_bank import word_bank_pages
from letterfield.paper.typesetting import LINE_BREAK, SMALLEST, Style

_KEY_COLUMNS, _KEY_ROWS = 4, 3


def class_pages(
    groups: Sequence[Group], meanings: Mapping[str, str], rules: Rules, paper: Paper, large: bool
) -> list[Page]:
    pages = word_bank_pages(meanings, options(rules), paper, large)
    seats = [(group, seat) for group in groups for seat in range(len(group.cards))]
    for group, seat in seats:
        tag = group.name(seat)
        keep = _("Keep this card secret. {asker} asks the questions, and you answer yes or no. Lone letters are traps.")
        card = MyGame(rules, group.cards[seat], meanings, tag=tag, remark=keep.format(asker=group.name(seat - 1)))
        search = Search(rules, group.search(seat, rules), tag=tag, remark=_task(group, seat, rules))
        pages += [card.page(Secrecy.ANSWERS), *search.pages(large)]
    cards, each = [(group.name(seat), group.cards[seat]) for group, seat in seats], _KEY_COLUMNS * _KEY_ROWS
    for first in range(0, len(cards), each):
        pages.append(Page(_("Key"), partial(_draw_key, cards[first : first + each], rules), Secrecy.ANSWERS))
    return pages


def _task(group: Group, seat: int, rules: Rules) -> str:
    task = [_("Find the {count} words on card {partner}.")]
    if any(rules.revealed):
        task.append(_("Their first letters are given."))
    if len(group.cards) > 2:
        task.append(_("You play as a three: after a no, it is {partner}’s turn."))
    return " ".join(task).format(count=rules.words, partner=group.name(seat + 1))


def _draw_key(cards: Sequence[tuple[str, HiddenSheet]], rules: Rules, canvas: Canvas) -> None:
    canvas.head(_("Key"), options(rules), tag=_("For the teacher"))
    about = _("Pupils with the same number play together. Give each pupil the two sheets that have the same label.")
    canvas.paragraph(canvas.take(6 * MM), about, Style(9.5))
    cells = [cell for row in rows(below(canvas.room, 4 * MM), _KEY_ROWS) for cell in columns(row, _KEY_COLUMNS, 4 * MM)]
    for cell, (name, card) in zip(cells, cards, strict=False):
        grid = grid_in(canvas.section(cell, name), SMALLEST)
        draw_card(canvas, grid, SMALLEST, card.pieces)
        words = LINE_BREAK.join(sorted(word.text for word in card.words))
        canvas.paragraph(QRectF(grid.box.bottomLeft() + QPointF(0, 2.2 * MM), cell.bottomRight()), words, Style(7))
