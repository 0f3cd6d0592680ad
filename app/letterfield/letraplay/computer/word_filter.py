"""The words that the computer never hides, guesses or hints."""

from letterfield.lexicon import Language, open_lexicon, unsuitable_words


def is_unsuitable(word: str, language: Language) -> bool:
    """Whether the computer must not say this text, which may be a rude coinage that no list has."""
    lexicon = open_lexicon(language)
    return word in unsuitable_words(lexicon) or lexicon.verdict(word).offensive
