"""A word list that answers questions about runs of letters, read either way."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

from letterfield.lexicon import Lexicon
from letterfield.wordspot.board import SHORTEST_WORD

_REMEMBERED = 20_000
_AFTER_ANY_LETTER = "\U0010ffff"


class Fit(NamedTuple):
    """A way to make words at a gap: the letters taken before it and after it, and what its part must hold."""

    before: int
    after: int
    start: int
    stop: int
    fillers: frozenset[str]


class WordIndex:
    def __init__(self, words: Iterable[str]) -> None:
        # Tuples of strings, unlike lists, cost the garbage collector nothing.
        self._words = tuple(sorted(words))
        self._either_way = tuple(sorted([*self._words, *(word[::-1] for word in self._words)]))
        self._by_length = {length: tuple(group) for length, group in groupby(sorted(self._either_way, key=len), len)}
        self.longest = max(self._by_length, default=0)
        self.fits = lru_cache(_REMEMBERED)(self._fits)
        self._begins = lru_cache(_REMEMBERED)(self._is_beginning)
        self._fillers = lru_cache(_REMEMBERED)(self._find_fillers)

    def __contains__(self, word: str) -> bool:
        return _first_from(self._words, word) == word

    def spans(self, text: str) -> Iterator[tuple[int, int]]:
        """The start and stop of every word in the text."""
        for start in range(len(text)):
            for stop in range(start + SHORTEST_WORD, len(text) + 1):
                if not self._begins(part := text[start:stop]):
                    break
                if _first_from(self._either_way, part) == part:
                    yield start, stop

    def _fits(self, before: str, width: int, after: str) -> tuple[Fit, ...]:
        """The ways to make words at a gap of one letter or two. `before` and `after` both read outwards from it."""
        heads, tails = self._stems(before), self._stems(after)
        cuts = [(head, tail, 0, width) for head in heads for tail in tails]
        if width > 1:
            cuts += [(head, "", 0, 1) for head in heads] + [("", tail, 1, width) for tail in tails]
        return tuple(
            Fit(len(head), len(tail), start, stop, fillers)
            for head, tail, start, stop in cuts
            if len(head) + stop - start + len(tail) >= SHORTEST_WORD
            and (fillers := self._fillers(head, stop - start, tail))
        )

    def _stems(self, outwards: str) -> list[str]:
        """The stretches that could be a word's outer end, each read towards the gap."""
        inwards = outwards[::-1]
        return ["", *filter(self._begins, [inwards[start:] for start in range(len(inwards))])]

    def _is_beginning(self, text: str) -> bool:
        return _first_from(self._either_way, text).startswith(text)

    def _find_fillers(self, head: str, width: int, tail: str) -> frozenset[str]:
        if len(tail) > len(head):
            return frozenset(filler[::-1] for filler in self._fillers(tail, width, head))
        words, ending = self._by_length.get(len(head) + width + len(tail), ()), tail[::-1]
        alike = words[bisect_left(words, head) : bisect_left(words, head + _AFTER_ANY_LETTER)]
        return frozenset(word[len(head) : len(head) + width] for word in alike if word.endswith(ending))


def _first_from(words: tuple[str, ...], text: str) -> str:
    place = bisect_left(words, text)
    return words[place] if place < len(words) else ""


@cache
def playable_words(lexicon: Lexicon) -> WordIndex:
    return WordIndex(lexicon.computer_words(wordspot=True))


@cache
def flagged_words(lexicon: Lexicon) -> WordIndex:
    return WordIndex(lexicon.offensive_words())
