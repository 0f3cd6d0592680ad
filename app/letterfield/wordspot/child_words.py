"""The words that the app plants in a board, or points out on one."""

from functools import cache

from letterfield.lexicon import Lexicon


@cache
def child_words(lexicon: Lexicon) -> frozenset[str]:
    """The words whose meaning was written for a child."""
    return lexicon.explained_words()
