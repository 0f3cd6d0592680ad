"""The words of a word list that a board can hold (W1)."""

from letterfield.core.errors import Refusal
from letterfield.lexicon import open_lexicon
from letterfield.lexicon.word_list import WordList
from letterfield.wordspot.board import SHORTEST_WORD
from letterfield.wordspot.planting import OPENING_LETTERS, hides_unsuitable
from letterfield.wordspot.tiles import has_tiles


def plantable_words(word_list: WordList) -> list[str]:
    """The letters of each entry that can be planted. Raises a Refusal if there is none."""
    if not has_tiles(word_list.language):
        raise Refusal("W1", "english-only", name=f"“{word_list.name}”")
    fitting = (entry.letters for entry in word_list.entries if SHORTEST_WORD <= len(entry.letters) <= OPENING_LETTERS)
    words = [word for word in fitting if not hides_unsuitable(word, open_lexicon(word_list.language.alphabet))]
    if not words:
        raise Refusal("W1", "none-to-plant", name=f"“{word_list.name}”")
    return words
