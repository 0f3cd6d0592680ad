"""Word lists as teachers really save them: typed, pasted, or exported from a spreadsheet."""

import csv
import re
from dataclasses import dataclass, field
from pathlib import Path

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _
from letterfield.core.text import excerpt, printable
from letterfield.lexicon import Language
from letterfield.storage.files import read_text

MAX_LINES = 200_000
MAX_MEGABYTES = 20
LONGEST_WORD = 40
_LONGEST_MEANING = 200
_BULLET = re.compile(r"^\s*(?:\(?\d+\s*[.):]|\d+(?=\s)|[-*•·–])\s*")
_NUMBER = re.compile(r"\(?\d+[.):]?")
_DEFINING = re.compile(r"\s*[=:]\s*|\s+[-–—]\s+")
_SEPARATOR_HINT = re.compile(r"sep=.", re.IGNORECASE)

Row = tuple[int, list[str]]


@dataclass(frozen=True)
class WordList:
    """Folded words in their order, each with its meaning or "". `notes` names all that was left out or guessed."""

    words: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def read_word_list(path: Path, language: Language) -> WordList:
    return parse_word_list(read_text(path, MAX_MEGABYTES), language)


def as_word(text: str, language: Language) -> str | None:
    """The text folded, if it is letters with perhaps hyphens between them."""
    word = language.fold(text)
    return word if len(word) <= LONGEST_WORD and all(map(language.spells, word.split("-"))) else None


def parse_word_list(text: str, language: Language) -> WordList:
    lines = text.replace("\ufeff", "").splitlines()
    if len(lines) > MAX_LINES:
        raise Unreadable(_("the list has more lines than the limit of {limit:,}").format(limit=MAX_LINES))
    result = WordList()
    rows = _without_heading(_rows(lines), language, result.notes)
    paired = _has_meanings(rows, language)
    if paired:
        result.notes.append(_("The first column was read as the words, and the second as their meanings."))
    for number, cells in rows:
        for cell in cells[:1] if paired else cells:
            if word := as_word(cell.strip(" .!?'\"“”‘’"), language):
                meaning = excerpt(printable(cells[1]), _LONGEST_MEANING) if paired and len(cells) > 1 else ""
                result.words[word] = result.words.get(word) or meaning
            else:
                message = _("Line {line}: “{text}” was left out, because it is not a single word.")
                result.notes.append(message.format(line=number, text=excerpt(cell)))
    if not result.words:
        raise Unreadable(" ".join([_("no words were found."), *result.notes[:1]]).rstrip("."))
    return result


def _rows(lines: list[str]) -> list[Row]:
    kept = [
        (number, line)
        for number, line in enumerate(lines, 1)
        if line.strip() and not line.lstrip().startswith("#") and not _SEPARATOR_HINT.fullmatch(line.strip())
    ]
    # Tabs and semicolons come before commas, which also occur inside meanings.
    marks = (mark for mark in "\t;|" if 2 * sum(mark in line for _number, line in kept) >= len(kept))
    delimiter = next(marks, None)
    rows = [(number, _cells(line, delimiter)) for number, line in kept]
    rows = [(number, cells) for number, cells in rows if cells]
    if len(rows) == 1 and len(rows[0][1]) == 1:
        return [(rows[0][0], [word]) for word in rows[0][1][0].split()]
    return rows


def _cells(line: str, delimiter: str | None) -> list[str]:
    line = _BULLET.sub("", line.replace("\xa0", " "))
    pair = _DEFINING.split(line, maxsplit=1)
    if delimiter is None and len(pair) == 2 and all(pair) and not set(pair[0]) & set(',;\t"'):
        return [cell.strip() for cell in pair]
    delimiter = delimiter or next((mark for mark in "\t;" if mark in line), ",")
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        cells = [line]
    return [_BULLET.sub("", cell).strip() for cell in cells if cell.strip() and not _NUMBER.fullmatch(cell.strip())]


def _without_heading(rows: list[Row], language: Language, notes: list[str]) -> list[Row]:
    """Drops title lines and a row of column names, as long as a list follows them."""
    headings = set(language.fold(_("word words vocabulary spelling spellings english term terms list")).split())
    for index, (number, cells) in enumerate(rows[:-1]):
        names_columns = language.fold(cells[0]).rstrip(":") in headings
        if not names_columns and any(as_word(cell, language) for cell in cells[:1] + cells[2:]):
            return rows[index:]
        notes.append(_("Line {line}: “{text}” was read as a heading.").format(line=number, text=excerpt(cells[0])))
        if names_columns:
            return rows[index + 1 :]
    return rows[-1:]


def _has_meanings(rows: list[Row], language: Language) -> bool:
    """Two columns are words and their meanings. Wider rows are all words, unless their second cell is a phrase."""
    wide = [cells for _number, cells in rows if len(cells) > 1]
    phrases = sum(as_word(cells[1], language) is None for cells in wide)
    if len(rows) > 1 and 2 * len(wide) >= len(rows) and all(len(cells) == 2 for cells in wide):
        return True
    return 2 * phrases > len(wide)
