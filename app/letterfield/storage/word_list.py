"""A word list as folded single words, for callers that do not use entries. `lists.reader` does the reading."""

from dataclasses import dataclass, field
from pathlib import Path

from letterfield.core.i18n import _
from letterfield.core.text import excerpt
from letterfield.lexicon import Language
from letterfield.lexicon.entry import MAX_LETTERS, MAX_MEANING, OTHER_ENDING, ListLanguage
from letterfield.storage.lists.reader import no_words, read_entries
from letterfield.storage.lists.source import MAX_LINES, MAX_MEGABYTES

__all__ = ["LONGEST_WORD", "MAX_LINES", "MAX_MEGABYTES", "WordList", "as_word", "parse_word_list", "read_word_list"]

LONGEST_WORD = MAX_LETTERS


@dataclass(frozen=True)
class WordList:
    """Folded words in their order, each with its meaning or "". `notes` names all that was left out or guessed."""

    words: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    # The words that lost accents in folding, as they are properly written.
    accented: dict[str, str] = field(default_factory=dict)


def read_word_list(path: Path, language: Language) -> WordList:
    return _single_words(path, language)


def parse_word_list(text: str, language: Language) -> WordList:
    return _single_words(text, language)


def as_word(text: str, language: Language) -> str | None:
    """The text folded, if it is letters with perhaps hyphens between them."""
    if len(text.strip()) > MAX_MEANING:  # Folding a long run of accents is slow.
        return None
    word = language.fold(text)
    return word if len(word) <= LONGEST_WORD and all(map(language.spells, word.split("-"))) else None


def _single_words(source: str | Path, language: Language) -> WordList:
    found = read_entries(source, ListLanguage(language.code))
    result = WordList(notes=found.notes)
    for line, entry in zip(found.lines, found.word_list.entries, strict=True):
        written = OTHER_ENDING.sub("", entry.spelling).strip("¿?¡!").upper()
        if word := as_word(written, language):
            result.words[word] = result.words.get(word) or entry.meaning
            if any(char.isalpha() and char not in language.alphabet for char in written):
                result.accented.setdefault(word, written)
        else:
            message = _("Line {line}: “{text}” was left out, because it is not a single word.")
            result.notes.append(message.format(line=line, text=excerpt(entry.spelling)))
    if not result.words:
        raise no_words(result.notes)
    return result
