"""Reading the words for a lesson. No Qt, so that the command can check its list first."""

from letterfield.lexicon.entry import ListLanguage
from letterfield.storage.lists.reader import Reading, read_source
from letterfield.storage.lists.source import Source


def read_words(source: Source, language: ListLanguage | None) -> Reading:
    """Reads a list, with a note on its language only if that is guessed not to be English. Raises Unreadable."""
    reading = read_source(source, "", language)
    if language is None and reading.word_list.language is ListLanguage.ENGLISH:
        return read_source(source, "", ListLanguage.ENGLISH, reading.columns)
    return reading
