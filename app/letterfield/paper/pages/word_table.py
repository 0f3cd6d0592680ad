"""Words with their meanings under them, set in columns and cut into pages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from letterfield.drawing.shapes import draw_box
from letterfield.paper.canvas import GUTTER, Canvas, below, columns
from letterfield.paper.ink import FINE
from letterfield.paper.measures import MM, PT
from letterfield.paper.typesetting import Style, set_text

_MOST_COLUMNS = 4
_MOST_SPREAD = 5 * MM


class Item(NamedTuple):
    word: str
    meaning: str


@dataclass(frozen=True)
class WordTable:
    items: Sequence[Item]
    width: float
    word: Style
    meaning: Style
    # Each item has a box to tick.
    boxes: bool = False
    across: int = 1

    def compact(self) -> "WordTable":
        """The table in the number of columns that makes it shortest, with no word broken or close to the next."""
        widest = max(set_text(item.word, self.word).width for item in self.items) + max(
            0, self.word.points * PT - GUTTER
        )
        tables = (replace(self, across=count) for count in range(1, _MOST_COLUMNS + 1))
        whole = [table for table in tables if widest <= table._text_width]
        return min(whole or [self], key=lambda table: table.height)

    @property
    def height(self) -> float:
        return sum(map(self._row_height, self._rows()))

    def split(self, height: float) -> "list[WordTable]":
        """The table in parts, each of which fits the height."""
        parts: list[list[Item]] = [[]]
        used = 0.0
        for row in self._rows():
            used += self._row_height(row)
            if used > height and parts[-1]:
                parts.append([])
                used = self._row_height(row)
            parts[-1] += row
        return [replace(self, items=part) for part in parts]

    def draw(self, canvas: Canvas, box: QRectF) -> None:
        spread = min(_MOST_SPREAD, max(0, box.height() - self.height) / len(self._rows()))
        for row in self._rows():
            for cell, item in zip(columns(box, self.across), row, strict=False):
                if self.boxes:
                    side = self.word.points * PT
                    corner = cell.topLeft() + QPointF(0, (self.word.capitals - side) / 2)
                    draw_box(canvas.painter, QRectF(corner.x(), corner.y(), side, side), side / 5, None, FINE)
                left, word = cell.x() + self._indent, set_text(item.word, self.word, self._text_width)
                word.draw(canvas.painter, left, cell.y() + self.word.capitals)
                baseline = cell.y() + word.height + self._leading + self.meaning.capitals
                set_text(item.meaning, self.meaning, self._text_width).draw(canvas.painter, left, baseline)
            box = below(box, self._row_height(row) + spread)

    @property
    def _indent(self) -> float:
        return self.word.points * PT * 1.55 if self.boxes else 0

    @property
    def _leading(self) -> float:
        return self.meaning.leading * 0.25

    @property
    def _text_width(self) -> float:
        return (self.width - GUTTER * (self.across - 1)) / self.across - self._indent

    def _rows(self) -> list[Sequence[Item]]:
        return [self.items[first : first + self.across] for first in range(0, len(self.items), self.across)]

    def _row_height(self, row: Sequence[Item]) -> float:
        return max(map(self._item_height, row)) + self.word.leading * 0.6

    def _item_height(self, item: Item) -> float:
        meaning = set_text(item.meaning, self.meaning, self._text_width).height + self._leading if item.meaning else 0
        return set_text(item.word, self.word, self._text_width).height + meaning
