"""The words that the computer never hides, guesses or hints."""

from functools import cache

from letterfield.lexicon import Language, open_lexicon


def unspeakable(word: str, language: Language) -> bool:
    """Any text, also a rude coinage that no list has."""
    return word in flagged(language) or open_lexicon(language).verdict(word).offensive


@cache
def flagged(language: Language) -> frozenset[str]:
    lexicon = open_lexicon(language)
    return lexicon.offensive_words() | lexicon.sensitive_words()
