"""The words that a searcher knows, and how likely a hidden word is to fit some marks."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from letterfield.letraplay.computer.letters import letter_shares
from letterfield.letraplay.computer.paths import numbers
from letterfield.lexicon import Language, Lexicon, open_lexicon
from letterfield.lexicon.frequency import familiarities

# How readily a word comes to a hider's mind, from this Zipf value up.
_BANDS = ((4.0, 1.0), (3.6, 0.7), (3.2, 0.3), (2.8, 0.1), (2.2, 0.025), (0.0, 0.004))

# For each square known to hold a letter: its place in the word, and the letters still standing.
Pattern = tuple[tuple[int, str], ...]


class Sources(NamedTuple):
    """A number for each way of coming by a word."""

    # One that a child knows.
    simple: float
    # Any word, the more familiar the likelier.
    familiar: float
    # Any word, all alike.
    listed: float
    # A string of letters: a house word, a misspelling, or a word that this searcher has never met.
    unknown: float

    def dot(self, other: "Sources") -> float:
        return self[0] * other[0] + self[1] * other[1] + self[2] * other[2] + self[3] * other[3]


class _WordsOfLength:
    """The words of one length, most familiar first. A set of them is an integer, with word n as bit n."""

    def __init__(self, words: dict[str, float], simple: frozenset[str], language: Language) -> None:
        self.words = sorted(words, key=lambda word: (-words[word], word))
        self.everything = (1 << len(words)) - 1
        self._alphabet = language.alphabet
        self._having: dict[tuple[int, str], int] = {}
        self._simple = int("0" + "".join("01"[word in simple] for word in reversed(self.words)), 2)
        # Each band takes in those before it, and carries the weight that it has over the next.
        lighter = [weight for _zipf, weight in _BANDS[1:]] + [0.0]
        self._bands = [
            ((1 << sum(value >= zipf for value in words.values())) - 1, weight - rest)
            for (zipf, weight), rest in zip(_BANDS, lighter, strict=True)
        ]
        self._totals = [total or 1.0 for total in self._weights(self.everything)]

    def fitting(self, pattern: Pattern) -> int:
        bits = self.everything
        for place in pattern:
            if place not in self._having:
                self._having[place] = self._with_letters(*place)
            bits &= self._having[place]
        return bits

    def shares(self, bits: int) -> tuple[float, float, float]:
        if not bits:
            return 0.0, 0.0, 0.0
        simple, familiar, listed = self._weights(bits)
        return simple / self._totals[0], familiar / self._totals[1], listed / self._totals[2]

    def _weights(self, bits: int) -> tuple[float, float, float]:
        familiar = 0.0
        for band, weight in self._bands:
            familiar += weight * (bits & band).bit_count()
        return (bits & self._simple).bit_count(), familiar, bits.bit_count()

    def _with_letters(self, place: int, letters: str) -> int:
        if not self.words:
            return 0
        column = "".join(self.words)[place :: len(self.words[0])]
        return int(column[::-1].translate({ord(letter): "01"[letter in letters] for letter in self._alphabet}), 2)


class Wordbook:
    """A searcher's words. Each length is indexed when needed, so the first questions do not wait for wordfreq."""

    def __init__(self, lexicon: Lexicon, words: Iterable[str], least_familiar: float) -> None:
        self.language = lexicon.language
        self.letters = letter_shares(lexicon.language)
        self._simple = frozenset(lexicon.hideable())
        self._least_familiar = least_familiar
        self._unindexed: dict[int, list[str]] = {}
        for word in words:
            self._unindexed.setdefault(len(word), []).append(word)
        self._by_length: dict[int, _WordsOfLength] = {}

    def of_length(self, length: int) -> _WordsOfLength:
        if length not in self._by_length:
            rated, least = _everyday_familiarities(self.language), self._least_familiar
            known = {word: zipf for word in self._unindexed.get(length, ()) if (zipf := rated.get(word, 0.0)) >= least}
            self._by_length[length] = _WordsOfLength(known, self._simple, self.language)
        return self._by_length[length]

    def fit_by_letters(self, pattern: Pattern) -> float:
        chance = 1.0
        for _place, letters in pattern:
            chance *= self.letters[letters]
        return chance

    def words(self, length: int, pattern: Pattern) -> Iterator[str]:
        """The words that fit, most familiar first."""
        indexed = self.of_length(length)
        return (indexed.words[number] for number in numbers(indexed.fitting(pattern)))


@cache
def wordbook(lexicon: Lexicon, simple_only: bool, least_familiar: float) -> Wordbook:
    return Wordbook(lexicon, lexicon.hideable() if simple_only else lexicon.letraplay_words(), least_familiar)


@lru_cache(maxsize=30_000)
def fit(book: Wordbook, length: int, pattern: Pattern) -> Sources:
    """For each source, the chance that a word of this length from it fits the pattern."""
    indexed = book.of_length(length)
    return Sources(*indexed.shares(indexed.fitting(pattern)), book.fit_by_letters(pattern))


def spelt(word: str) -> Pattern:
    return tuple(enumerate(word))


@cache
def _everyday_familiarities(language: Language) -> dict[str, float]:
    """The words that only Full has are nearly all too rare to be worth asking wordfreq about."""
    return familiarities(open_lexicon(language).letraplay_words(), language)
