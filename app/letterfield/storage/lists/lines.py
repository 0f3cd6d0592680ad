"""Lines whose parts only spaces separate, and meanings that run onto the next line."""

from collections import Counter
from dataclasses import replace

from letterfield.core.i18n import _
from letterfield.lexicon.conventions import any_words
from letterfield.lexicon.entry import ListLanguage
from letterfield.storage.lists.cells import LINKING_WORDS, bare, has_article, is_capitalised
from letterfield.storage.rows import Row, without_bullet

_CLUE_OPENERS, _JOINING, _DEFINING = map(any_words, ("clue_openers", "joining_words", "defining_words"))
# An English article is as likely to open a definition as an entry.
_FOREIGN = tuple(language for language in ListLanguage if language not in (ListLanguage.ENGLISH, ListLanguage.OTHER))
_SAMPLE = 200
# A line this long may well have been broken by the edge of a page.
_WRAPPED = 60


def split_clues(rows: list[Row]) -> list[Row] | None:
    """The rows as words and clues, if most lines are a word, a space and a clue."""
    sample = rows[:_SAMPLE]
    if len(rows) < 2 or 2 * sum(map(_is_word_and_clue, sample)) < len(sample) + (len(sample) > 2):
        return None
    split: list[Row] = []
    for row in rows:
        word, _space, clue = without_bullet(row.text).partition(" ")
        is_title = not split and is_capitalised(word) and not _is_word_and_clue(row)
        is_title = is_title and not row.text.endswith(".") and _DEFINING.isdisjoint(clue.split()[1:-1])
        if " " in without_bullet(row.filled[0]) and clue and word[-1:].isalpha() and not is_title:
            row = replace(row, cells=(word, clue), written=(word, clue), tabular=False, separator=" ")
        split.append(row)
    return split


def split_words(rows: list[Row], notes: list[str]) -> list[Row]:
    """The rows with a cell for each word, if the lines are lines of words rather than phrases."""
    if not rows or any(len(row.filled) > 1 for row in rows):
        return rows
    lines = [without_bullet(row.filled[0]).split() for row in rows]
    if len(rows) == 1:
        text = rows[0].filled[0]
        phrase = has_article(text, _FOREIGN) if len(lines[0]) > 2 else has_article(text)
        wordy = len(lines[0]) > 1 and not (phrase and len(lines[0]) < 6)
    else:
        wordy = 2 * sum(map(_is_line_of_words, rows)) > len(rows) - (len(rows) == 2 and len(lines[0]) > 3)
    if wordy:
        notes.append(_("Spaces were read as separating words. To keep phrases whole, put commas between the entries."))
        return [replace(row, cells=tuple(line), separator=" ") for row, line in zip(rows, lines, strict=True)]
    if all(len(line) > 1 for line in lines) and not any(has_article(row.filled[0]) for row in rows[:_SAMPLE]):
        notes.append(_("Each line was read as one entry. If it holds several, or a meaning, put commas between them."))
    return rows


def usual_separator(rows: list[Row]) -> str:
    separators = Counter(row.separator for row in rows if len(row.filled) > 1)
    return max(separators, key=separators.__getitem__, default="")


def continues(row: Row, above: Row, meaning: str, separator: str) -> bool:
    """Whether a line carries on the meaning of the entry above it."""
    if not row.text or row.bulleted or not meaning or row.title:
        return False
    words, last = row.filled[0].split(None, 6), meaning.rsplit(None, 1)[-1]
    unfinished = last.endswith((",", ";")) or (
        last in LINKING_WORDS and " " in meaning and not meaning.startswith("to ")
    )
    if len(row.filled) > 1 and row.separator == separator:
        opens_with_link = words[0] in LINKING_WORDS and not has_article(row.filled[0])
        return separator == "," and len(words) > 1 and (len(words) > 4 or (unfinished and opens_with_link))
    if unfinished or above.bulleted:
        return not is_capitalised(row.filled[0]) or len(words) > 3
    if " " not in meaning:
        return False
    if row.text[0].isspace() and not above.text[:1].isspace():
        return True
    if row.text.rstrip().endswith("."):
        return len(words) > 2 or not (meaning.endswith(".") or is_capitalised(row.filled[0]))
    if is_capitalised(row.filled[0]):
        return False
    if len(words) == 1 or has_article(row.filled[0], _FOREIGN):
        return len(words) > 3
    linked = words[0] in LINKING_WORDS or (meaning.count(" ") > 3 and not LINKING_WORDS.isdisjoint(words))
    return len(words) > 3 or (linked and not has_article(row.filled[0])) or len(above.text) >= _WRAPPED


def _is_word_and_clue(row: Row) -> bool:
    head, words = without_bullet(row.filled[0]).split(None, 7), without_bullet(row.text).split(None, 7)
    if len(head) < 2 or len(words) < 3 or not head[0][-1].isalpha() or has_article(row.filled[0]):
        return False
    if len(row.filled) > 1 and row.separator not in (",", ";", ":"):
        return False
    word, opener = head[:2]
    if " " not in bare(row.filled[0]):
        return False
    if len(word) > 1 and word.isupper():
        return not row.text.isupper()
    stops = row.text.rstrip().endswith(".")
    if opener[0].isupper() and (word.islower() or stops or opener.lower() in _CLUE_OPENERS):
        return any(other.islower() for other in words[2:])
    if len(row.filled) > 1:
        return opener in _CLUE_OPENERS and len(head) > 2
    defines = len(words) > 4 and word not in LINKING_WORDS and not _DEFINING.isdisjoint(words[2:-1])
    defines = defines and max(map(len, words[:7])) > 4
    return defines or (stops and word.islower()) or (opener in _CLUE_OPENERS and len(words) > 3)


def _is_line_of_words(row: Row) -> bool:
    text = bare(row.filled[0])
    words = text.lower().split()
    if len(words) < 3 or row.filled[0].endswith((".", "?", "!")):
        return False
    if len(words) == 3:
        return LINKING_WORDS.isdisjoint(words) and "'" not in text
    return len(words) > 5 or _JOINING.isdisjoint(words[1:-1])
