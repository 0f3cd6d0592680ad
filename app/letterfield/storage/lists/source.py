"""Pasted text, or a file of any kind that is read, as rows of cells."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _
from letterfield.core.text import excerpt
from letterfield.lexicon.entry import without_formatting
from letterfield.lexicon.word_list import MAX_ENTRIES
from letterfield.storage.files import MEGABYTE, read_bytes
from letterfield.storage.lists.documents import Block
from letterfield.storage.lists.encoding import decode_list
from letterfield.storage.lists.export import EXPORT_HEADING
from letterfield.storage.lists.flash_cards import anki_format, quizlet_cards
from letterfield.storage.lists.office import read_office
from letterfield.storage.lists.office_process import MAX_CELLS
from letterfield.storage.rows import Row, each_row, table_row

MAX_LINES = 200_000
MAX_MEGABYTES = 20
SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx", ".xls", ".ods", ".docx", ".odt")
# Headings and meanings take rows and cells too, but a list with more than these has too many entries.
_MOST_ROWS = MAX_ENTRIES + MAX_ENTRIES // 4
_MOST_FILLED_CELLS = 8 * MAX_ENTRIES
_LONGEST_LINE = 1_000_000
# A list that is copied from a chat may have these lines round it.
_FENCE = re.compile(r" {0,3}```\w{0,20} {0,3}")
_LINE_ENDS = "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"
_OFFICE = (b"PK\x03\x04", b"PK\x05\x06", b"\xd0\xcf\x11\xe0")
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM....\0\0|RIFF....WEBP|....ftyp(?:hei|avif)", re.S
)
_MARKUP = re.compile(r"\s*+(?:\{\\rtf|<\?xml|<!doctype|<html|<svg)", re.IGNORECASE)
_CONTROL = re.compile(rb"[\x01-\x08\x0e-\x19]")


@dataclass(frozen=True)
class Source:
    rows: list[Row]
    notes: list[str] = field(default_factory=list)
    # Each row is known to be a word, then its meaning.
    cards: bool = False


def too_many_entries() -> Unreadable:
    return Unreadable(_("the list has more entries than the limit of {limit:,}").format(limit=MAX_ENTRIES))


def from_file(path: Path) -> Source:
    """Raises Unreadable. The content decides how a file is read, not its name."""
    data = read_bytes(path, MAX_MEGABYTES)
    if data.startswith(_OFFICE):
        return _from_office(data)
    if b"%PDF-" in data[:1024]:
        raise Unreadable(_("this is a PDF. Open it, copy the words and paste them"))
    if _PICTURE.match(data):
        raise Unreadable(_("this is not a text file, but a picture. Type or paste the words"))
    text, notes = decode_list(data)
    if b"\0" not in data and 20 * len(_CONTROL.findall(data[:2000])) > len(data[:2000]):
        raise Unreadable(_("this is not a text file"))
    if _MARKUP.match(text):
        raise Unreadable(_("this is rich text or a web page. Save it as plain text, or paste the words"))
    return replace(from_text(text), notes=notes)


def from_text(text: str) -> Source:
    """Raises Unreadable."""
    if len(text) > MAX_MEGABYTES * MEGABYTE:
        raise Unreadable(_("the list is larger than the limit of {megabytes} MB").format(megabytes=MAX_MEGABYTES))
    # Splitting millions of lines would take too much memory.
    if any(end in text and text.count(end) > MAX_LINES for end in _LINE_ENDS):
        raise _too_many_lines()
    lines = ["" if _FENCE.fullmatch(line) else line for line in without_formatting(text).splitlines()]
    _check_lines(lines)
    if anki := anki_format(lines):
        cards = _records(lines, anki.separator, anki.header_lines)
        return Source(_limited(table_row(number, anki.fields(cells)) for number, cells in cards), cards=True)
    if lines and (exported := re.fullmatch(rf'"?{EXPORT_HEADING.pattern}"?(?P<mark>[,;\t])"?Meaning"?', lines[0])):
        return Source(_limited(table_row(number, cells) for number, cells in _records(lines, exported["mark"])))
    if len(filled := [line for line in lines if line.strip()]) == 1 and len(pieces := quizlet_cards(filled[0])) > 1:
        lines = pieces
    return Source(_limited(each_row(lines)))


def _from_office(data: bytes) -> Source:
    contents, notes = read_office(data), []
    if len(contents["sheets"]) > 1:
        note = _("Only the sheet “{sheet}” was read. For another ({others}), copy its words and paste them.")
        first, *others = contents["sheets"]
        notes.append(note.format(sheet=excerpt(first), others=excerpt(", ".join(others), 120)))
    return Source(_limited(_block_rows(contents["blocks"])), notes)


def _block_rows(blocks: list[Block]) -> Iterator[Row]:
    # A table of one column holds lines, which may have separators of their own.
    columns = {at for kind, cells in blocks if kind == "row" for at, cell in enumerate(cells) if cell}
    kinds = Counter(kind for kind, cells in blocks if any(cells))
    if kinds.total() > _MOST_ROWS:
        raise too_many_entries()
    # The few paragraphs round a table are titles and instructions.
    titles = ("title", "line") if len(columns) > 1 and kinds["row"] > 2 * kinds["line"] else ("title",)
    lines, rows = [], []
    for number, (kind, cells) in enumerate(blocks, 1):
        text = without_formatting("".join(cells)).replace("\n", " ")
        if text and (kind in titles or (kind == "row" and len(columns) > 1)):
            rows.append(replace(table_row(number, map(without_formatting, cells)), title=kind in titles))
            text = ""
        lines.append("• " + text if kind == "item" else text)
    _check_lines(lines)
    yield from sorted([*rows, *_limited(each_row(lines))], key=lambda row: row.line)


def _records(lines: list[str], delimiter: str, skipped: int = 0) -> Iterator[tuple[int, list[str]]]:
    """The numbered records of text that is known to be CSV."""
    reader, number = (
        csv.reader((line + " " * (line.count('"') % 2) for line in lines[skipped:]), delimiter=delimiter),
        0,
    )
    try:
        for cells in reader:
            yield skipped + number + 1, cells
            number = reader.line_num
    except csv.Error:
        message = _("line {line} is too long, or opens a quotation that never ends")
        raise Unreadable(message.format(line=skipped + number + 1)) from None


def _too_many_lines() -> Unreadable:
    return Unreadable(_("the list has more lines than the limit of {limit:,}").format(limit=MAX_LINES))


def _check_lines(lines: list[str]) -> None:
    if len(lines) > MAX_LINES:
        raise _too_many_lines()
    if max(map(len, lines), default=0) > _LONGEST_LINE:
        raise Unreadable(_("a line is longer than the limit of {limit:,} characters").format(limit=_LONGEST_LINE))


def _limited(rows: Iterable[Row]) -> list[Row]:
    """The rows that have letters in them. Raises Unreadable as soon as there are too many."""
    kept, filled, cells = [], 0, 0
    for row in rows:
        filled, cells = filled + len(row.filled), cells + len(row.cells)
        if any(char.isalpha() for cell in row.cells for char in cell):
            kept.append(row)
        if len(kept) > _MOST_ROWS or filled > _MOST_FILLED_CELLS:
            raise too_many_entries()
        if cells > MAX_CELLS:
            raise Unreadable(_("the list has more cells than the limit of {limit:,}").format(limit=MAX_CELLS))
    return kept
