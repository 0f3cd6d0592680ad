"""Titles, and the names of columns."""

import re

from letterfield.lexicon.conventions import CONVENTIONS, any_words
from letterfield.lexicon.entry import ListLanguage
from letterfield.storage.lists.cells import could_be_entry, is_capitalised, is_sentence, is_word
from letterfield.storage.rows import Row

_MOST_HEADINGS = 10
_WORDS, _MEANINGS, _OTHERS = map(any_words, ("word_headings", "meaning_headings", "other_headings"))
# These are also likely entries, so they name columns only in capitals, or beside a name for the meanings.
_MORE_WORDS, _MORE_MEANINGS = map(any_words, ("loose_word_headings", "loose_meaning_headings"))
_LANGUAGES = {name: language for language in ListLanguage for name in CONVENTIONS[language].names.split()}
_TITLE_WORD = re.compile(rf"\b(?:{'|'.join(any_words('title_words'))})\b", re.IGNORECASE)


def count_headings(rows: list[Row]) -> int:
    """How many rows at the top are titles or the names of columns."""
    for index, row in enumerate(rows[:_MOST_HEADINGS]):
        if not row.bulleted and (_names_columns(row) or (index + 1 < len(rows) and _names_cards(row, index))):
            return index + 1
    for index, row in enumerate(rows[:-1][:_MOST_HEADINGS]):
        if row.bulleted:
            return index
        if _name(row.filled[0]) in _WORDS:
            return index + 1
        if not _is_title(row, rows[index + 1 : index + 1 + _MOST_HEADINGS]):
            return index
    return max(0, len(rows) - 1) if len(rows) <= _MOST_HEADINGS else 0


def is_subheading(rows: list[Row], index: int) -> bool:
    """Whether a row within the list heads a part of it, or repeats the names of the columns."""
    row = rows[index]
    if len(row.filled) > 1:
        return is_capitalised(row.filled[0]) and _names_columns(row) and not _MEANINGS.isdisjoint(_names(row))
    text, below = row.filled[0], rows[index + 1 : index + 4]
    if row.title or text.endswith(":"):
        return True
    if row.bulleted or not below or " " not in text or not is_capitalised(text):
        return False
    set_apart = index > 0 and row.line > rows[index - 1].line + 1 and below[0].line == row.line + 1
    return below[0].bulleted or (set_apart and _is_title(row, below))


def named_columns(heading: Row, language: ListLanguage | None) -> tuple[int, int] | None:
    """The columns of the words and of their meanings, if the heading names them."""
    names = [_name(cell) for cell in heading.cells]
    if not heading.tabular or len(heading.filled) < 2:
        return None
    if not _names_columns(heading) and any(char.isdigit() for name in names for char in name):
        return None  # A title with a comma in it, such as "Spellings, week 3".
    plain = [at for at, name in enumerate(names) if name in _WORDS]
    if len(plain) == len(heading.filled) and "english" not in names:
        return None
    own = [at for at, name in enumerate(names) if language and _LANGUAGES.get(name) is language]
    loose = [at for at, name in enumerate(names) if not (_WORDS | _MORE_WORDS).isdisjoint(name.split()[-1:])]
    foreign = [at for at, name in enumerate(names) if name in _LANGUAGES]
    generic = [at for at in plain if names[at] != "english"]
    words = generic or own or plain or loose or foreign
    if not words or len(loose) == len(heading.filled) > len(plain):
        return None
    others = [at for at, cell in enumerate(heading.cells) if cell and at != words[0]]
    meanings = _MEANINGS | _MORE_MEANINGS
    return words[0], min(others, key=lambda at: (names[at] not in meanings, at not in foreign, at < words[0]))


def named_language(cell: str) -> ListLanguage | None:
    return _LANGUAGES.get(_name(cell))


def names_meanings(cell: str) -> bool:
    return _name(cell) in _MEANINGS | _MORE_MEANINGS


def stands_over_lists(heading: Row) -> bool:
    """Whether headings such as "Week 1, Week 2" stand over lists side by side."""
    kinds = [name.rstrip("0123456789 ") for name in _names(heading)]
    return len(kinds) > 1 and len(set(kinds)) == 1 and kinds[0] not in ("side", "field")


def _is_title(row: Row, below: list[Row]) -> bool:
    first = row.filled[0]
    alone = len(row.filled) == 1
    form = _name(first) in ("name", "date") and "__" in row.text
    if row.title or form or (alone and all(other.bulleted for other in below[:2])):
        return True
    over_table = alone and all(len(other.filled) > 1 for other in below)
    set_apart = below[0].line > row.line + 1 and below[-1].line - below[0].line < 2 * (len(below) - 1)
    entries = [other for other in below if could_be_entry(other.filled[0])] or below
    over_lower_case = 2 * sum(is_capitalised(other.filled[0]) for other in entries) <= len(entries)
    if any(map(is_word, row.filled[:1] + row.filled[2:])):
        return over_table and is_capitalised(first) and (set_apart or (over_lower_case and len(below) > 1))
    if not could_be_entry(first):
        return not could_be_entry(first.partition(",")[0])
    if " " not in first or not is_capitalised(first) or first.startswith(("I ", "I'", "I’", "¿", "¡")):
        return False
    if not alone and not is_capitalised(row.filled[1]) and not any(char.isdigit() for char in row.filled[1]):
        return False
    instruction = is_sentence(first) and not is_sentence(below[0].filled[0])
    return over_lower_case or over_table or set_apart or instruction or bool(_TITLE_WORD.search(first))


def _names_columns(row: Row) -> bool:
    names = _names(row)
    if row.tabular and names[0] in _OTHERS and not _MORE_WORDS.isdisjoint(names) and is_capitalised(row.filled[0]):
        return True
    plainly = names[0] in _OTHERS or not _MEANINGS.isdisjoint(names)
    return row.tabular and plainly and any(name in _WORDS for name in names)


def _names_cards(row: Row, index: int) -> bool:
    """Whether a row is a heading such as "Front, Back", "Mot, Traduction" or "Key word, Definition"."""
    names = _names(row)
    if len(names) < 2 or not (row.tabular or index == 0):
        return False
    words = _WORDS | _MORE_WORDS | _LANGUAGES.keys()
    if not words.isdisjoint(names[0].split()[-1:]) and names[1] in (_MEANINGS | _MORE_MEANINGS) - {"back", "answer"}:
        return index == 0 or is_capitalised(row.filled[1])
    if names[0] in _MORE_MEANINGS - {"back", "answer"} and names[1] in _MORE_WORDS:
        return all(map(is_capitalised, row.filled))
    pair = tuple(names[:2])
    sides = pair in (("front", "back"), ("question", "answer"), ("recto", "verso"), ("mot", "anglais"))
    languages = len(names) == 2 and {_LANGUAGES.get(name) for name in pair} - {None} and set(pair) <= words
    differ = _LANGUAGES.get(pair[0]) is not _LANGUAGES.get(pair[1])
    return index == 0 and all(map(is_capitalised, row.filled)) and bool(sides or (languages and differ))


def _names(row: Row) -> list[str]:
    return [_name(cell) for cell in row.filled]


def _name(cell: str) -> str:
    return cell.strip(" .:").casefold()
