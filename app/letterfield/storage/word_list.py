"""Word lists as teachers really save them: typed, pasted, or exported from a spreadsheet."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _
from letterfield.core.text import excerpt
from letterfield.lexicon import Language
from letterfield.storage.files import read_text
from letterfield.storage.rows import Row, read_rows, without_bullet

MAX_LINES = 200_000
MAX_MEGABYTES = 20
LONGEST_WORD = 40
_LONGEST_MEANING = 200
_MOST_HEADINGS = 10
_ASIDE = re.compile(r"[(\[][^()\[\]]*[)\]]$")
_WORD_HEADINGS = frozenset(_("word words vocabulary vocab spelling spellings english term terms").split())
_MEANING_HEADINGS = frozenset(_("meaning meanings definition definitions translation translations clue").split())
_OTHER_HEADINGS = frozenset(
    _("no nr number id week unit lesson page level topic notes french german spanish italian portuguese").split()
)


@dataclass(frozen=True)
class WordList:
    """Folded words in their order, each with its meaning or "". `notes` names all that was left out or guessed."""

    words: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    # The words that lost accents in folding, as they are properly written.
    accented: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class _Columns:
    word: int
    meaning: int | None


def read_word_list(path: Path, language: Language) -> WordList:
    return parse_word_list(read_text(path, MAX_MEGABYTES), language)


def as_word(text: str, language: Language) -> str | None:
    """The text folded, if it is letters with perhaps hyphens between them."""
    if len(text.strip()) > _LONGEST_MEANING:  # Folding a long run of accents is slow.
        return None
    word = language.fold(text)
    return word if len(word) <= LONGEST_WORD and all(map(language.spells, word.split("-"))) else None


def parse_word_list(text: str, language: Language) -> WordList:
    lines = text.replace("\ufeff", "").splitlines()
    if len(lines) > MAX_LINES:
        raise Unreadable(_("the list has more lines than the limit of {limit:,}").format(limit=MAX_LINES))
    rows = read_rows(lines)
    if len(rows) == 1 and len(rows[0].filled) == 1:
        rows = [Row(rows[0].line, tuple(without_bullet(rows[0].filled[0]).split()))]
    result = WordList()
    start = _count_headings(rows, language)
    for row in rows[:start]:
        heading = excerpt(", ".join(row.filled))
        result.notes.append(_("Line {line}: “{text}” was read as a heading.").format(line=row.line, text=heading))
    columns = _find_columns(rows[start - 1] if start else None, rows[start:], language, result.notes)
    for row in rows[start:]:
        meaning = excerpt(row.cell(columns.meaning), _LONGEST_MEANING) if columns else ""
        for cell in [row.cell(columns.word)] if columns else row.filled:
            if word := as_word(bare := _bare(cell), language):
                result.words[word] = result.words.get(word) or meaning
                written = unicodedata.normalize("NFC", bare.upper())
                if any(char.isalpha() and char not in language.alphabet for char in written):
                    result.accented.setdefault(word, written)
            else:
                message = _("Line {line}: “{text}” was left out, because it is not a single word.")
                if not cell:
                    message = _("Line {line}: “{text}” was left out, because it is not in the column of words.")
                result.notes.append(message.format(line=row.line, text=excerpt(cell or row.filled[0])))
    if not result.words:
        raise Unreadable(" ".join([_("no words were found."), *result.notes[-1:]]).rstrip("."))
    return result


def _word_in(cell: str, language: Language) -> str | None:
    return as_word(_bare(cell), language)


def _bare(cell: str) -> str:
    return _ASIDE.sub("", without_bullet(cell)).strip(" .!?*'\"“”‘’")


def _name(cell: str) -> str:
    return cell.strip(" .:").casefold()


def _names_columns(row: Row) -> bool:
    names = list(map(_name, row.filled))
    plainly = names[0] in _OTHER_HEADINGS or not _MEANING_HEADINGS.isdisjoint(names)
    return row.tabular and plainly and not _WORD_HEADINGS.isdisjoint(names)


def _count_headings(rows: list[Row], language: Language) -> int:
    """How many rows at the top are titles or the names of columns."""
    for index, row in enumerate(rows[:_MOST_HEADINGS]):
        if _names_columns(row) and not row.bulleted:
            return index + 1
    for index, row in enumerate(rows[:-1][:_MOST_HEADINGS]):
        if row.bulleted:
            return index
        if _name(row.filled[0]) in _WORD_HEADINGS:
            return index + 1
        below = rows[index + 1 : index + 3]
        tops_a_list = len(row.filled) == 1 and all(other.bulleted for other in below)
        if not tops_a_list and any(_word_in(cell, language) for cell in row.filled[:1] + row.filled[2:]):
            return index
    return max(0, len(rows) - 1) if len(rows) <= _MOST_HEADINGS else 0


def _find_columns(heading: Row | None, rows: list[Row], language: Language, notes: list[str]) -> _Columns | None:
    """None if every cell is a word."""
    if heading and (columns := _named_columns(heading)):
        return columns
    wide = [row for row in rows if len(row.filled) > 1]
    # Headings such as "Week 1, Week 2" stand over lists side by side.
    kinds = [_name(cell).rstrip("0123456789 ") for cell in heading.filled] if heading else []
    side_by_side = len(kinds) > 1 and len(set(kinds)) == 1
    pairs = sum(len(row.filled) == 2 for row in wide)
    phrases = sum(_word_in(row.filled[1], language) is None for row in wide)
    mostly_pairs = len(rows) > 1 and 2 * len(wide) >= len(rows) and 2 * pairs > len(wide)
    if not side_by_side and (mostly_pairs or 2 * phrases > len(wide)):
        notes.append(_("The first column was read as the words, and the second as their meanings."))
        places = Counter(tuple(at for at, cell in enumerate(row.cells) if cell)[:2] for row in wide)
        return _Columns(*places.most_common(1)[0][0])
    if len(rows) > 1 and wide:
        notes.append(_("Every column was read as words. If one holds meanings, add a first line “word, meaning”."))
    return None


def _named_columns(heading: Row) -> _Columns | None:
    names = list(map(_name, heading.cells))
    words = [at for at, name in enumerate(names) if name in _WORD_HEADINGS]
    if not heading.tabular or len(heading.filled) < 2 or not words or len(words) == len(heading.filled):
        return None
    if not _names_columns(heading) and any(char.isdigit() for name in names for char in name):
        return None  # A title with a comma in it, such as "Spellings, week 3".
    others = [at for at, cell in enumerate(heading.cells) if cell and at != words[0]]
    return _Columns(words[0], min(others, key=lambda at: (names[at] not in _MEANING_HEADINGS, at < words[0])))
