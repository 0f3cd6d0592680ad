"""The word bank: every hidden word with its meaning, over as many pages as that takes."""

from collections.abc import Mapping, Sequence
from functools import partial

from letterfield.core.i18n import _
from letterfield.paper.canvas import FOOT_HEIGHT, HEAD_HEIGHT, Canvas, body_style
from letterfield.paper.ink import FINE
from letterfield.paper.measures import MM, size_of
from letterfield.paper.order import Paper
from letterfield.paper.pack import Page, type_area
from letterfield.paper.typesetting import Style, set_text

_INTRODUCTION = 9 * MM
_PADDING = 4.6 * MM
_OVER_FOOT = 3 * MM
_MOST_SPACING = 3 * MM

_Entry = tuple[str, str, float]


def word_bank_pages(meanings: Mapping[str, str], about: Sequence[str], paper: Paper, large: bool) -> list[Page]:
    area, style = type_area(size_of(paper)), Style(body_style(large).points + 1.5)
    room = area.height() - HEAD_HEIGHT - FOOT_HEIGHT - _INTRODUCTION - _OVER_FOOT
    indent = min(area.width() * 0.4, max(set_text(word, style.bold).width for word in meanings)) + 8 * MM
    pages: list[list[_Entry]] = [[]]
    for word, meaning in meanings.items():
        height = set_text(meaning, style, area.width() - indent).height + _PADDING
        if sum(entry[-1] for entry in pages[-1]) + height > room:
            pages.append([])
        pages[-1].append((word, meaning, height))
    return [Page(_("Word bank"), partial(_draw, entries, about, style, indent)) for entries in pages]


def _draw(entries: Sequence[_Entry], about: Sequence[str], style: Style, indent: float, canvas: Canvas) -> None:
    canvas.head(_("Word bank"), about)
    canvas.paragraph(canvas.take(_INTRODUCTION), _("Every hidden word is one of these."))
    canvas.rule(canvas.room.x(), canvas.room.right(), canvas.room.y(), FINE)
    spacing = min(
        _MOST_SPACING, (canvas.room.height() - _OVER_FOOT - sum(entry[-1] for entry in entries)) / len(entries)
    )
    for word, meaning, height in entries:
        row = canvas.take(height + spacing)
        text = row.adjusted(indent, (_PADDING + spacing) / 2 + 0.5 * MM, 0, 0)
        canvas.text(row.x(), text.y() + style.capitals, word, style.bold, width=indent - 4 * MM)
        canvas.paragraph(text, meaning, style)
        canvas.rule(row.x(), row.right(), row.bottom())
