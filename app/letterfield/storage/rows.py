"""Splitting a typed or exported list into rows of cells. Each line may use its own separator."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

# Word's own bullets are letters of a symbol font, which arrive from the private use area.
_BULLET = r"[-*•·–—‣⁃∙→⇒§\u25a0-\u25ff★☆☐-☒✓✔❑-❖➔-➾\uf020-\uf0ff]"
_BULLETS = re.compile(rf"(?:\s*+(?:\(?\d++(?:\s*+[.):]|(?=\s))|\(?[a-z]\)|{_BULLET}))*+\s*")
# Letters that serve as bullets, or that number the lines.
_LETTER_BULLET = re.compile(r"^\s*+(?:[oØüvq](?=\t| {2})|(?:[a-zA-Z]|[ivx]{2,4}|[IVX]{2,4})[.)](?=\s++\w))")
_NUMBER = re.compile(r"[(#]?\d+[.):]?")
_NUMBERING = re.compile(r"(?<![^\s,;])\d+[.)]")
_NUMBERED_ITEM = re.compile(r"[^\W\d_]++(?:[-'’ ][^\W\d_]++)*+")
_LETTER = re.compile(r"[^\W\d_]")
_DELIMITERS = ("\t", ";", "|", ",")
_SEPARATOR = re.compile(r"[\t;|,=:→]| [-–—] | ->|(?<=\w)[-–—] (?=\w)|(?<=\w)—")
_LABEL = re.compile(r"^\s*[^\W\d_]+ ?\d+ ?:(?=[^,;]*[,;]\s*[^\W\d_])")
_GAP = re.compile(r" {2,}")
_OPEN_QUOTE = re.compile(r'(?:^|[,;\t])"[^"]*$')
_SEPARATOR_HINT = re.compile(r"sep=.", re.IGNORECASE)
_MOST_LINES_IN_A_CELL = 10
_SAMPLE = 200


@dataclass(frozen=True, slots=True)
class Row:
    """Cells keep their columns. One that holds only a number or a bullet is blank."""

    line: int
    cells: tuple[str, ...]
    bulleted: bool = False
    # Split at a delimiter, as a spreadsheet writes, rather than at a colon or a dash.
    tabular: bool = False
    # The cells with their numbers.
    written: tuple[str, ...] = ()
    # The line and the mark that it was split at. A row of a real table has neither.
    text: str = ""
    separator: str = ""
    # A document styles it as a heading.
    title: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def read_rows(lines: list[str]) -> list[Row]:
    return list(each_row(lines))


def each_row(lines: list[str]) -> Iterator[Row]:
    """The rows one at a time, so that a list that is too long can be refused early."""
    marks = Counter(mark[0] for line in lines[:_SAMPLE] if (mark := _first_mark(line)))
    usual = max(marks, key=marks.__getitem__, default="")
    # One "o" before a tab may be a Spanish word, but not beside another such, or beside other bullets.
    marked = (_LETTER_BULLET.match(line) or re.match(rf"\s*+{_BULLET}", line) for line in lines[:_SAMPLE])
    lettered = sum(map(bool, marked)) > 1
    for number, line in _joined(lines):
        if _LETTER.search(line):
            line = _LETTER_BULLET.sub("•", line) if lettered else line
            yield from (row for row in _rows_of(number, line.replace("\xa0", " "), usual) if row.filled)


def table_row(number: int, cells: Iterable[str]) -> Row:
    """A row whose cells need no splitting."""
    written = tuple(" ".join(cell.split()) for cell in cells)
    return Row(number, _without_numbers(written), tabular=True, written=written)


def without_bullet(text: str) -> str:
    bullets = _BULLETS.match(text)
    return text[bullets.end() if bullets else 0 :]


def _without_numbers(cells: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(
        cell if not cell or cell[:2].isalpha() or (without_bullet(cell) and not _NUMBER.fullmatch(cell)) else ""
        for cell in cells
    )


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


def _rows_of(number: int, line: str, usual: str) -> list[Row]:
    line = _LABEL.sub("", line)  # As in "Week 1: cat, dog, fish".
    text = line.strip()
    is_comment = text.startswith("#") and not text.startswith(_DELIMITERS, 1) and not text[1:2].isdigit()
    if is_comment or _SEPARATOR_HINT.fullmatch(text):
        return []
    if text[:1].isdigit():
        before, *items = (item.strip(" \t,;") for item in _NUMBERING.split(text))
        if not before and len(items) > 1 and all(map(_NUMBERED_ITEM.fullmatch, items)):
            return [Row(number, (item,), bulleted=True, text=item) for item in items]
    cells, mark = _split(line, usual)
    written = tuple(map(str.strip, cells))
    bulleted = without_bullet(text) != text
    return [Row(number, _without_numbers(written), bulleted, mark in _DELIMITERS, written, line, mark)]


def _first_mark(line: str) -> re.Match[str] | None:
    """The first separator after the word. A remark in brackets may hold commas of its own."""
    letter = _LETTER.search(line, len(line) - len(without_bullet(line)))
    mark = _SEPARATOR.search(line, letter.start()) if letter else None
    if mark and "(" in line[: mark.start()].rpartition(")")[2] and (closing := line.find(")", mark.start())) > 0:
        return _SEPARATOR.search(line, closing)
    return mark


def _split(line: str, usual: str) -> tuple[list[str], str]:
    # A word has no punctuation in it, so the mark that follows it is the separator, whatever its meaning holds.
    mark = _first_mark(line)
    separator, at = (mark[0], mark.start()) if mark else ("", 0)
    if separator == "," and usual not in ("", ",") and usual in line[at:].rstrip() and '"' not in line:
        # As in "petit, petite - small", unless the comma is followed by a meaning.
        later = line.index(usual, at)
        if line[at + 1 : later].strip()[:2] == without_bullet(line)[:2]:
            separator, at = usual, later
    if separator and separator not in _DELIMITERS:
        left, right = line[:at], line[at + len(separator) :]
        return ([left, right], separator) if right.strip() else ([line], "")
    if not separator:
        letter = _LETTER.search(line, len(line) - len(without_bullet(line)))
        lead = line[: letter.start()] if letter else line
        separator = next((one for one in _DELIMITERS if one in lead), "")
    if not separator:
        cells = _GAP.split(without_bullet(line).rstrip())
        return cells, "  " if len(cells) > 1 else ""
    if "(" in line[:at] and separator in line[:at]:
        return [line[:at], *line[at + 1 :].split(separator)], separator
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True)), separator
    except csv.Error:
        return line.split(separator), separator
