"""How readily a word comes to a young player's mind."""

from functools import cache, lru_cache

from letterfield.lexicon import Lexicon, Reason, familiarity

# Levels of ease, on the Zipf scale.
CHILD = 4.7
CASUAL = 3.9
WELL_READ = 3.0
# Frequency alone rates KEN and DEV above HEN and PAW. The words that Letraplay hides were picked for children.
_PICTURE_BOOK = 1.7
_MERE_NOISE = 1.0


@lru_cache(20_000)
def ease(word: str, lexicon: Lexicon) -> float:
    verdict, simple = lexicon.verdict(word), _simple_words(lexicon)
    level = familiarity(word, lexicon.language)
    if word in simple:
        return max(CHILD, level + _PICTURE_BOOK)
    if verdict.base in simple:
        return level + _PICTURE_BOOK / 2
    return level - _MERE_NOISE * (verdict.reason in (Reason.INTERJECTION, Reason.SOUND))


@cache
def _simple_words(lexicon: Lexicon) -> frozenset[str]:
    return frozenset(lexicon.hideable())
