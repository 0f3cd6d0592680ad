"""What a word, and the place where it lies, are likely to cost a searcher. None of it needs wordfreq."""

from collections import Counter
from collections.abc import Mapping
from functools import cache, lru_cache

from letterfield.letraplay.computer.habits import forms
from letterfield.letraplay.computer.letters import letter_shares
from letterfield.letraplay.computer.paths import COUNT, all_paths, path_of, zone_of
from letterfield.lexicon import Language, open_lexicon

# In misses, as fitted to expert's games on random sheets. A bend is worth more, but then nearly every word would bend.
_PER_COVERAGE = -0.8
_PER_SQUARE_CLEARED = -0.15
_PER_BEND = 0.4


@lru_cache(maxsize=10_000)
def word_cost(word: str, language: Language) -> float:
    """The misses of working the word out from one end with a child's words in mind, averaged over both ends."""
    misses, shares = 0, letter_shares(language)
    for backwards, letters in ((False, word), (True, word[::-1])):
        for place, letter in enumerate(letters):
            following = _following(language, len(word), backwards).get(letters[:place], Counter())
            odds = {other: following[other] + shares[other] for other in language.alphabet}
            misses += _misses_to_name(letter, odds, language)
    return misses / 2


def place_cost(bits: int, cleared: int) -> float:
    """The misses that a word's place adds: more where searchers look last, and where it clears few new squares."""
    path = path_of(bits)
    coverage = sum(_coverage()[number] for number in path.squares)
    return (
        _PER_COVERAGE * coverage
        + _PER_SQUARE_CLEARED * (path.zone & ~cleared).bit_count()
        + _PER_BEND * min(path.form[1], 2)
    )


def trap_cost(number: int, cleared: int) -> float:
    """What a trap here costs a searcher: only if it is hit, and most when a word could run on in any direction."""
    return _coverage()[number] * (zone_of(1 << number) & ~cleared).bit_count()


def _misses_to_name(letter: str, odds: Mapping[str, float], language: Language) -> int:
    """The misses of climbing the ladder (L8) to this letter, asking the likeliest question first."""
    group = next(row for row in (language.vowels, *language.groups) if letter in row)
    rungs = [(language.vowels, language.consonants), tuple(group)]
    if group != language.vowels:
        rungs.append(language.groups)
    misses = 0
    for rung in rungs:
        ranked = sorted(rung, key=lambda letters: -sum(odds[other] for other in letters))
        misses += next(rank for rank, letters in enumerate(ranked) if letter in letters)
    return misses


@cache
def _following(language: Language, length: int, backwards: bool) -> dict[str, Counter[str]]:
    """For each beginning of a word, the letters that come next."""
    counts: dict[str, Counter[str]] = {}
    for word in open_lexicon(language).hideable():
        letters = word[::-1] if backwards else word
        for place in range(length if len(word) == length else 0):
            counts.setdefault(letters[:place], Counter())[letters[place]] += 1
    return counts


@cache
def _coverage() -> list[float]:
    """By square, the chance that a word placed at random covers it, where the likeliest square counts 1."""
    coverage = [0.0] * COUNT
    chances = forms(1, ())
    for path in all_paths(1):
        for number in path.squares:
            coverage[number] += chances[path.form]
    highest = max(coverage)
    return [chance / highest for chance in coverage]
