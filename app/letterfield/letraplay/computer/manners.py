"""The words that the computer never hides, guesses or hints."""

from functools import cache

from letterfield.lexicon import Language, open_lexicon


@cache
def unspeakable(language: Language) -> frozenset[str]:
    lexicon = open_lexicon(language)
    return lexicon.offensive_words() | lexicon.sensitive_words()
