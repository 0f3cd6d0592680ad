"""The word bank: sideways and in large type to project, and as bare words on a pupil's sheet."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF

from letterfield.core.i18n import _
from letterfield.lexicon.entry import Entry
from letterfield.paper.canvas import Canvas, columns, room_on
from letterfield.paper.measures import MM
from letterfield.paper.order import Paper
from letterfield.paper.pack import Page
from letterfield.paper.pages.word_table import Item, WordTable
from letterfield.paper.typesetting import Style, set_text

_INTRODUCTION = 10 * MM
_PROJECTED_POINTS = (48, 40, 34, 28, 24, 21, 18, 16)
_MEANING_SHARE = 0.66
# No size fits more on one page, so none need be tried.
_MOST_ON_A_PAGE = 64
_LISTED_POINTS = (20, 18, 16, 14, 13, 12, 11, 10, 9)


def word_bank_pages(bank: Sequence[Entry], about: Sequence[str], paper: Paper) -> list[Page]:
    """The pages to project: one, in the largest type that fits, or else as many as it takes."""
    room, items = room_on(paper, landscape=True), [Item(entry.spelling, entry.meaning) for entry in bank]
    height = room.height() - _INTRODUCTION
    for points in _PROJECTED_POINTS[-1 if len(items) > _MOST_ON_A_PAGE else 0 :]:
        table = WordTable(items, room.width(), Style(points).bold, Style(points * _MEANING_SHARE)).compact()
        if table.height <= height and max(set_text(item.word, table.word).width for item in items) <= room.width():
            break
    return [Page(_("Word bank"), partial(_draw, part, about), landscape=True) for part in table.split(height)]


def _draw(table: WordTable, about: Sequence[str], canvas: Canvas) -> None:
    canvas.head(_("Word bank"), about)
    canvas.paragraph(canvas.take(_INTRODUCTION), _("Every hidden word is one of these."), Style(13))
    table.draw(canvas, canvas.room)


def in_a_run(spellings: Sequence[str]) -> str:
    """The words as running text, which breaks between entries and not inside one."""
    return "  ·  ".join(spelling.replace(" ", "\xa0") for spelling in spellings).replace("  ·", "\xa0\xa0·")


def draw_bare_words(canvas: Canvas, box: QRectF, spellings: Sequence[str]) -> None:
    """Draws the words in columns, in the largest type that fits."""
    for points in _LISTED_POINTS:
        style = Style(points)
        widest = max(set_text(spelling, style).width for spelling in spellings)
        across = math.ceil(len(spellings) / max(1, box.height() // style.leading))
        down, cells = math.ceil(len(spellings) / across), columns(box, across, 3 * MM)
        if widest <= cells[0].width():
            step = min(box.height() / down, style.leading * 1.25)
            for index, spelling in enumerate(spellings):
                canvas.text(cells[index // down].x(), box.y() + style.capitals + index % down * step, spelling, style)
            return
    canvas.paragraph(box, in_a_run(spellings))
