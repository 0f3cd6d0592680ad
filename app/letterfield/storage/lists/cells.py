"""What the text of one cell looks like, whatever its language."""

import re

from letterfield.lexicon.conventions import any_pattern, any_words
from letterfield.lexicon.entry import MAX_SPELLING, ListLanguage, letters_in, tidy, without_article
from letterfield.storage.rows import without_bullet

LINKING_WORDS = any_words("linking_words")
_ASIDE = re.compile(r"[(\[][^()\[\]]*[)\]]$")
_OPENING_ASIDE = re.compile(rf"^\((?:{any_pattern('asides')})\) ", re.IGNORECASE)
_ENDING_IN_BRACKETS = re.compile(rf"\w\((?:{any_pattern('endings')})\)$")
_SINGLE_WORD = re.compile(r"[^\W\d_]++(?:[-\u2010-\u2013][^\W\d_]++)*+")
_QUOTES = "'\"“”‘’«»"


def bare(cell: str) -> str:
    """The entry in a cell, without its bullet, quotation marks, closing punctuation or remark in brackets."""
    text = without_bullet(tidy(cell))
    if text.isalpha():
        return text
    if not _ENDING_IN_BRACKETS.search(text):
        text = _ASIDE.sub("", text)
    text = _OPENING_ASIDE.sub("", text).strip(" .*_")
    if text.endswith(("s'", "s’")) and text[0] not in _QUOTES:  # As in "girls'".
        return text
    # A question or an exclamation keeps its marks if it is a phrase, or opens with one.
    asks = text.startswith(("¿", "¡")) or " " in text.rstrip(" ?!")
    return text.strip(" .*" + _QUOTES + ("" if asks else "?!"))


def is_word(cell: str) -> bool:
    return bool(_SINGLE_WORD.fullmatch(bare(cell)))


def could_be_entry(cell: str) -> bool:
    text = bare(cell)
    return len(text) <= MAX_SPELLING and letters_in(text, ListLanguage.OTHER).replace("/", "").isalpha()


def has_article(cell: str, languages: tuple[ListLanguage, ...] = tuple(ListLanguage)) -> bool:
    text = bare(cell)
    return any(without_article(text, language) != text for language in languages)


def is_capitalised(cell: str) -> bool:
    return next((char for char in without_bullet(cell) if char.isalpha()), "").isupper()


def is_definition(cell: str) -> bool:
    """Whether the text reads as English that explains a word, such as "a place for ships"."""
    words = cell.lower().split(None, 4)
    return len(words) > 2 and words[0] in ("a", "an", "something", "someone")


def is_sentence(cell: str) -> bool:
    return cell.endswith(".") and is_capitalised(cell) and len(without_bullet(cell).split(None, 4)) > 3
