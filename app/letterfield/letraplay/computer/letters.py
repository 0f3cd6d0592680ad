"""How common each letter is, for a searcher with no word in mind."""

from collections import Counter
from functools import cache

from letterfield.lexicon import Language, open_lexicon


class LetterShares(dict[str, float]):
    """For any string of letters, the share of all the letters in familiar words that are among them."""

    def __init__(self, language: Language) -> None:
        self._counts = Counter("".join(open_lexicon(language).hideable()) + language.vowels + language.consonants)

    def __missing__(self, letters: str) -> float:
        self[letters] = sum(self._counts[letter] for letter in letters) / self._counts.total()
        return self[letters]


@cache
def letter_shares(language: Language) -> LetterShares:
    return LetterShares(language)
