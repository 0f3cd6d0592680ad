"""Hiding given words on one MY GAME card.

`fill` alone will not do: it swaps a word that finds no place for another, and a spelling list is full of long words.
"""

from collections.abc import Container, Sequence
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

from letterfield.core.chance import Chance
from letterfield.letraplay.computer.hiding import fill
from letterfield.letraplay.computer.paths import bits_of
from letterfield.letraplay.hidden import HiddenSheet, Piece
from letterfield.letraplay.rules import SHORTEST_WORD, Rules
from letterfield.letraplay.squares import DOWN, RIGHT, SIZE, SQUARES, Square, bends, border, turned, walk
from letterfield.lexicon import open_lexicon, unsuitable_words

WORD_LENGTHS = range(SHORTEST_WORD, 2 * SIZE)
_ATTEMPTS = 120
_LOOSE_ATTEMPTS = 20
_LONGEST_WITH_THREE_BENDS = 7
# A fuller card is all but never found, and failing to find one is slow.
_MOST_SQUARES = (SIZE + 1) ** 2 - 3


class _Place(NamedTuple):
    path: tuple[Square, ...]
    # One bit to a square: the path's own, and those with its border.
    covers: int
    blocks: int


def hide(
    wanted: Sequence[str], avoided: Container[str], filler: Sequence[str], rules: Rules, chance: Chance
) -> HiddenSheet:
    """Hides as many of `wanted` as fit, the first for certain and the `avoided` last. `filler` makes up the rest."""
    words = sorted(_choose(wanted, avoided, filler, rules), key=len, reverse=True)
    lengths = _lengths(words, rules)
    unsuitable = unsuitable_words(open_lexicon(rules.language))
    for _attempt in range(_LOOSE_ATTEMPTS):
        places = _arrange(lengths, rules.level, chance) or _known_arrangement(lengths, rules.level)
        pieces = tuple(Piece(word, place.path) for word, place in zip(words, places, strict=False))
        # A bend can leave a rude word standing alone, and a class will spot it.
        if unsuitable.isdisjoint(arm for piece in pieces for arm in _arms(piece)):
            break
    return fill(HiddenSheet(pieces, house_words=frozenset(words)), rules, [], chance)


def can_fill_cards(words: Sequence[str], rules: Rules) -> bool:
    """Whether even the longest of these words can share a card with enough of the others."""
    by_length = sorted(words, key=len)
    return _fit(_topped_up(by_length[-1:], by_length, rules), rules)


def is_short(word: str) -> bool:
    """Whether the word is of the shortest length, of which L2 allows one to a sheet."""
    return len(word) == SHORTEST_WORD


def _arms(piece: Piece) -> list[str]:
    """The straight runs of a word that bends."""
    corners = [index for index in range(1, len(piece.squares)) if bends(piece.squares[index - 1 : index + 2])]
    ends = [0, *corners, len(piece.squares) - 1] if corners else []
    return [piece.letters[first : last + 1] for first, last in pairwise(ends)]


def _lengths(words: Sequence[str], rules: Rules) -> tuple[int, ...]:
    return (*sorted(map(len, words), reverse=True), *[1] * rules.traps)


def _choose(wanted: Sequence[str], avoided: Container[str], filler: Sequence[str], rules: Rules) -> list[str]:
    filler = sorted(filler, key=lambda word: word in wanted)
    shortest = sorted(filler, key=len)
    for count in reversed(range(rules.words if wanted else 0)):
        for others in sorted(combinations(wanted[1:], count), key=lambda some: sum(word in avoided for word in some)):
            for extra in (filler, shortest):
                if _fit(words := _topped_up([wanted[0], *others], extra, rules), rules):
                    return words
    words = _topped_up([], shortest, rules)
    # Places are found by chance, so the last resort is the choice that `can_fill_cards` has proved.
    return words if _fit(words, rules) else _topped_up(shortest[-1:], shortest, rules)


def _topped_up(words: Sequence[str], extra: Sequence[str], rules: Rules) -> list[str]:
    """The words, and the first of the others that the rules allow beside them, up to a card's number."""
    chosen = list(words)
    for word in extra:
        if len(chosen) == rules.words:
            break
        if word not in chosen and len(word) >= rules.shortest_beside(map(len, chosen)):
            chosen.append(word)
    return chosen


def _fit(words: Sequence[str], rules: Rules) -> bool:
    allowed = len(words) == rules.words and (rules.short_words or sum(map(is_short, words)) <= 1)
    return allowed and bool(_known_arrangement(_lengths(words, rules), rules.level))


@cache
def _known_arrangement(lengths: tuple[int, ...], level: int) -> list[_Place]:
    """Cached places for words of these lengths. It has its own seed, so the cache cannot change another's result."""
    # With its border to the right and below, a piece takes this many squares of a grid that is one larger.
    if sum(2 * (length + 1) for length in lengths) > _MOST_SQUARES:
        return []
    return _arrange(lengths, level, Chance(0))


def _arrange(lengths: tuple[int, ...], level: int, chance: Chance) -> list[_Place]:
    """Finds a place for each length, or none. Random at first, it ever more favours places that waste least room."""
    for attempt in range(_ATTEMPTS):
        places: list[_Place] = []
        blocked = 0
        for length in lengths:
            shapes = [[one for one in shape if not one.covers & blocked] for shape in _places(length, level)]
            shapes = [shape for shape in shapes if shape]
            if not shapes:
                break
            tried = [chance.choice(chance.choice(shapes)) for _try in range(max(1, attempt - _LOOSE_ATTEMPTS) // 3 + 1)]
            places.append(min(tried, key=lambda place: (place.blocks & ~blocked).bit_count()))
            blocked |= places[-1].blocks
        else:
            return places
    return []


@cache
def _places(length: int, level: int) -> list[list[_Place]]:
    """Every place for a word of this length, grouped by the number of bends."""
    most = 1 if level == 1 or length > SIZE + 1 else 3 if length <= _LONGEST_WITH_THREE_BENDS else 2
    return [_bent(length, count) for count in range(most + 1)]


@cache
def _bent(length: int, times: int) -> list[_Place]:
    places = []
    for first in (RIGHT, DOWN):
        for corners in combinations(range(1, length - 1), times):
            turns = (sum(corner <= index for corner in corners) for index in range(length - 1))
            shape = walk(SQUARES[0], (turned(first) if count % 2 else first for count in turns))
            for start in SQUARES:
                if shape[-1].moved(start).on_grid:
                    path = tuple(square.moved(start) for square in shape)
                    places.append(_Place(path, bits_of(path), bits_of((*path, *border(path)))))
    return places
