"""A word as a row of a list: its spelling and its meaning, to read and to hear."""

from letterfield.lexicon.personal import Vocabulary
from letterfield.ui.kit.lists import ListItem


def word_item(vocabulary: Vocabulary, word: str) -> ListItem:
    return ListItem(None, vocabulary.spelling(word), vocabulary.meaning(word) or "", language=vocabulary.language(word))
