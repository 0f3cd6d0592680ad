"""Finding the words and their meanings among a list's rows."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from letterfield.core.i18n import _
from letterfield.core.text import excerpt
from letterfield.lexicon.entry import MAX_MEANING, ListLanguage
from letterfield.lexicon.word_list import MAX_ENTRIES
from letterfield.storage.csv_file import as_exported
from letterfield.storage.lists.cells import could_be_entry, has_article, is_definition, is_word
from letterfield.storage.lists.export import EXPORT_HEADING
from letterfield.storage.lists.headings import (
    count_headings,
    is_subheading,
    named_columns,
    named_language,
    names_meanings,
    stands_over_lists,
)
from letterfield.storage.lists.lines import continues, split_clues, split_words, usual_separator
from letterfield.storage.lists.source import Source, too_many_entries
from letterfield.storage.rows import Row

_SAMPLE = 1000


class Columns(StrEnum):
    """The two ways to read a list of several columns."""

    WORD_AND_MEANING = "meanings"
    ALL_WORDS = "words"


@dataclass
class Item:
    """What may become an entry."""

    line: int
    word: str
    meaning: str = ""


@dataclass
class Layout:
    items: list[Item] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # None if there is only one column.
    columns: Columns | None = None
    # The language that the heading names.
    language: ListLanguage | None = None
    # The list is one that was exported, so a cell holds nothing but its entry.
    verbatim: bool = False


def find_layout(source: Source, language: ListLanguage | None, columns: Columns | None) -> Layout:
    """Guesses whatever is not given, and notes each guess. Raises Unreadable if there are too many entries."""
    rows, layout = source.rows, Layout(notes=list(source.notes))
    if rows and (exported := EXPORT_HEADING.fullmatch(rows[0].cell(0))) and columns is not Columns.ALL_WORDS:
        items = _limited(Item(row.line, *map(as_exported, row.written[:2])) for row in rows[1:])
        return Layout(items, layout.notes, Columns.WORD_AND_MEANING, ListLanguage(exported[1]), verbatim=True)
    clues = None if columns is Columns.ALL_WORDS else split_clues(rows)
    rows = clues or rows
    start = 0 if source.cards else _count_headings(rows)
    layout.notes += map(_heading_note, rows[:start])
    heading, rows = rows[start - 1] if start else None, rows[start:]
    if clues:
        layout.notes.append(_("Each line was read as a word, then its clue. If not, put a comma after each entry."))
    rows = split_words(rows, layout.notes)
    wide = [row for row in rows if len(row.filled) > 1]
    named = named_columns(heading, language) if heading else None
    if named or wide:
        layout.columns = columns or _guess_columns(heading, rows, bool(named or clues or source.cards), layout.notes)
    if layout.columns is not Columns.WORD_AND_MEANING:
        cells = (Item(row.line, cell) for row in _without_subheadings(rows, layout.notes) for cell in row.filled)
        layout.items = _limited(cells)
        return layout
    if heading and named:
        (word, meaning), width = named, len(heading.cells)
        layout.language = named_language(heading.cell(word))
        if layout.language and named_language(heading.cell(meaning)) and not language:
            note = _("The column “{words}” was read as the words. For “{meanings}”, choose that language.")
            layout.notes.append(note.format(words=heading.cell(word), meanings=heading.cell(meaning)))
        if not names_meanings(heading.cell(meaning)) and not any(row.cell(meaning) for row in rows):
            meaning = max((len(row.cells) for row in rows), default=0)  # The column only numbers the words.
    else:
        word, meaning = (0, 1) if source.cards else _unnamed_columns(wide[:_SAMPLE])
        width = _width(wide[:_SAMPLE], meaning)
        if meaning < word:
            note = _(
                "The second column was read as the words. If they are in the first, add a line “word, meaning” on top."
            )
            layout.notes.append(note)
        elif not (columns or clues or source.cards):
            note = _(
                "The first column was read as the words, and the second as their meanings. "
                "If both hold words, have the columns read as all words."
            )
            layout.notes.append(note)
    layout.items = _limited(_pairs(rows, word, meaning, width, layout.notes))
    return layout


def _unnamed_columns(wide: list[Row]) -> tuple[int, int]:
    """The columns of the words and of their meanings. The words come first, unless definitions plainly do."""
    places = Counter(tuple(at for at, cell in enumerate(row.cells) if cell)[:2] for row in wide)
    first, second = places.most_common(1)[0][0]
    backwards = sum(is_definition(row.cell(first)) and is_word(row.cell(second)) for row in wide)
    return (second, first) if 2 * backwards >= len(wide) > 1 and len(wide[0].filled) == 2 else (first, second)


def _count_headings(rows: list[Row]) -> int:
    start = count_headings(rows)
    # Lines of capitalised words look like titles, each above the next.
    return 0 if start and all(len(row.filled) == 1 and row.text.count(" ") > 4 for row in rows[:3]) else start


def _guess_columns(heading: Row | None, rows: list[Row], known: bool, notes: list[str]) -> Columns:
    if known:
        return Columns.WORD_AND_MEANING
    wide = [row for row in rows if len(row.filled) > 1][:_SAMPLE]
    if wide[0].separator == " ":
        return Columns.ALL_WORDS
    pairs = sum(len(row.filled) == 2 for row in wide)
    meanings = sum(_has_meaning(row, alone=len(rows) == 1) for row in wide)
    mostly_wide = len(wide) == _SAMPLE or 2 * len(wide) >= len(rows)
    mostly_pairs = len(rows) > 1 and mostly_wide and 2 * pairs > len(wide)
    if not (heading and stands_over_lists(heading)) and (mostly_pairs or 2 * meanings > len(wide)):
        return Columns.WORD_AND_MEANING
    if len(rows) > 1:
        notes.append(_("Every column was read as words. If one holds meanings, add a first line “word, meaning”."))
    return Columns.ALL_WORDS


def _has_meaning(row: Row, *, alone: bool) -> bool:
    """Whether the second cell reads as a meaning, rather than as one more entry in a row of them."""
    cells = row.filled[:20]
    if is_word(cells[1]):
        return False
    if len(cells) == 2 or (not alone and len(cells) < 5 and is_word(cells[0])):
        return True
    if not all(could_be_entry(cell) and len(cell.split()) < 5 for cell in cells):
        return True
    if has_article(cells[1]):
        return not (has_article(cells[0]) and has_article(cells[2]))
    phrases = [cell for cell in cells if not is_word(cell)]
    return len(cells) == 3 and len(phrases) == 1 and " " in cells[1]


def _width(sample: list[Row], meaning: int) -> int:
    """How many columns a list without headings has. Any further cells come from commas in a meaning."""
    width = min(len(row.cells) for row in sample)
    typed = any(f"{row.separator} " in row.text[: len(row.cells[0]) + 2] for row in sample)
    tags = all(" " not in row.cells[-1] for row in sample)
    commas_in_text = any(len(row.cells) > width or f"{row.separator} " in row.text for row in sample)
    return meaning + 1 if (typed or commas_in_text) and not (tags and len(sample) > 1) else width


def _pairs(rows: list[Row], word: int, meaning: int, width: int, notes: list[str]) -> Iterator[Item]:
    separator, item, above, line = usual_separator(rows), None, None, 0
    for row in _without_subheadings(rows, notes):
        if item and above and row.line == line + 1 and continues(row, above, item.meaning, separator):
            item.meaning = f"{item.meaning} {row.text.strip()}"[: 2 * MAX_MEANING]
            note = _(
                "Line {line}: “{text}” was read as more of the meaning above. If it is an entry, give it a meaning."
            )
            notes.append(note.format(line=row.line, text=excerpt(row.text.strip())))
        elif text := row.cell(word) or (row.filled[0] if row.text and len(row.cells) == 1 else ""):
            item, above = Item(row.line, text, _meaning(row, word, meaning, width)), row
            yield item
        else:
            item = None
            note = _("Line {line}: “{text}” was left out, because it is not in the column of words.")
            notes.append(note.format(line=row.line, text=excerpt(row.filled[0])))
        line = row.line


def _meaning(row: Row, word: int, column: int, width: int) -> str:
    """The cell in the column of meanings, with any further cells that its own commas made."""
    text, extra = row.written[column] if column < len(row.written) else "", len(row.cells) - width
    if extra > 0 and column > word and row.separator in (",", ";") and not text.startswith('"'):
        parts = row.text.split(row.separator)[column : column + extra + 1]
        # In "dog,chien,toutou" a spreadsheet has written a third column, but a person would have typed a space.
        typed = len(parts) > 1 and parts[1].startswith(" ")
        if parts and parts[0].strip() == text and (typed or " " in text):
            return row.separator.join(parts).strip(f" {row.separator}")
    return text


def _without_subheadings(rows: list[Row], notes: list[str]) -> Iterator[Row]:
    for index, row in enumerate(rows):
        if is_subheading(rows, index):
            notes.append(_heading_note(row))
        else:
            yield row


def _heading_note(row: Row) -> str:
    note = _("Line {line}: “{text}” was read as a heading.")
    if len(row.filled) == 1 and not row.title and could_be_entry(row.filled[0]):
        note = _("Line {line}: “{text}” was read as a heading. If it is an entry, move it down among the others.")
    return note.format(line=row.line, text=excerpt(", ".join(row.filled)))


def _limited(items: Iterator[Item]) -> list[Item]:
    kept = []
    for item in items:
        kept.append(item)
        if len(kept) > MAX_ENTRIES:
            raise too_many_entries()
    return kept
