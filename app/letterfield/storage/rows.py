"""Splitting a typed or exported list into rows of cells. Each line may use its own separator."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass

_BULLETS = re.compile(r"(?:\s*(?:\(?\d+(?:\s*[.):]|(?=\s))|\(?[a-z]\)|[-*•·–—◦▪●○☐□✓]))*\s*")
_NUMBER = re.compile(r"[(#]?\d+[.):]?")
_NUMBERING = re.compile(r"(?<![^\s,;])\d+[.)]")
_LETTER = re.compile(r"[^\W\d_]")
_DELIMITERS = ("\t", ";", "|", ",")
_SEPARATOR = re.compile(r"[\t;|,=:]| [-–—] ")
_LABEL = re.compile(r"^\s*[^\W\d_]+ ?\d+ ?:(?=[^,;]*[,;]\s*[^\W\d_])")
_GAP = re.compile(r" {2,}")
_OPEN_QUOTE = re.compile(r'(?:^|[,;\t])"[^"]*$')
_SEPARATOR_HINT = re.compile(r"sep=.", re.IGNORECASE)
_MOST_LINES_IN_A_CELL = 10


@dataclass(frozen=True, slots=True)
class Row:
    """Cells keep their columns. One that holds only a number is blank."""

    line: int
    cells: tuple[str, ...]
    bulleted: bool = False
    # Split at a delimiter, as a spreadsheet writes, rather than at a colon or a dash.
    tabular: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def read_rows(lines: list[str]) -> list[Row]:
    return [row for number, line in _joined(lines) for row in _rows_of(number, line.replace("\xa0", " ")) if row.filled]


def without_bullet(text: str) -> str:
    bullets = _BULLETS.match(text)
    return text[bullets.end() if bullets else 0 :]


def _joined(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Numbered lines, with a quoted cell that runs over several put back together."""
    start = 0
    while start < len(lines):
        end = start
        if lines[start].count('"') % 2 and _OPEN_QUOTE.search(lines[start]):
            following = range(start + 1, min(start + _MOST_LINES_IN_A_CELL, len(lines)))
            closing = next((index for index in following if lines[index].count('"') % 2), start)
            end = start if _OPEN_QUOTE.search(lines[closing]) else closing
        yield start + 1, " ".join(lines[start : end + 1])
        start = end + 1


def _rows_of(number: int, line: str) -> list[Row]:
    line = _LABEL.sub("", line)  # As in "Week 1: cat, dog, fish".
    text = line.strip()
    letter = _LETTER.search(line)
    is_comment = text.startswith("#") and not text.startswith(_DELIMITERS, 1) and not text[1:2].isdigit()
    if not letter or is_comment or _SEPARATOR_HINT.fullmatch(text):
        return []
    before, *items = (item.strip(" \t,;") for item in _NUMBERING.split(text))
    if not before and len(items) > 1 and all(item.replace("-", "").isalpha() for item in items):
        return [Row(number, (item,), bulleted=True) for item in items]
    cells, tabular = _split(line, letter.start())
    cells = ["" if _NUMBER.fullmatch(cell) else cell for cell in map(str.strip, cells)]
    return [Row(number, tuple(cells), without_bullet(text) != text, tabular)]


def _split(line: str, first_letter: int) -> tuple[list[str], bool]:
    # A word has no punctuation in it, so the mark that follows it is the separator, whatever its meaning holds.
    mark = _SEPARATOR.search(line, first_letter)
    if mark and mark[0] not in _DELIMITERS:
        left, right = line[: mark.start()], line[mark.end() :]
        return ([left, right] if right.strip() else [line]), False
    delimiter = mark[0] if mark else next((one for one in _DELIMITERS if one in line[:first_letter]), None)
    if delimiter is None:
        return _GAP.split(without_bullet(line)), False
    try:
        return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)), True
    except csv.Error:
        return line.split(delimiter), True
