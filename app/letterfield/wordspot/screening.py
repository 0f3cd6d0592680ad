"""The one check that every board and tile passes before the app shows it: no flagged or sensitive word."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from letterfield.lexicon import Lexicon, unsuitable_words
from letterfield.wordspot.board import CORNERS, DIRECTIONS, SHORTEST_WORD, Board, Spot

_RING = (0, 1, 3, 2)
# The orders in which an eye takes a tile's corners: by rows, by columns, and round it either way from any corner.
_ORDERS = (
    (0, 1, 2, 3),
    (0, 2, 1, 3),
    *(ring[start:] + ring[:start] for ring in (_RING, _RING[::-1]) for start in range(len(_RING))),
)
_READINGS = tuple(dict.fromkeys(part for order in _ORDERS for part in (order, order[:-1], order[1:])))


class Sighting(NamedTuple):
    """An unsuitable word, and the letters of the board that take part in it."""

    word: str
    spots: tuple[Spot, ...]


def tile_readings(tile: str) -> list[str]:
    """Every run of three or four letters on a tile that is read as a page, or round its ring."""
    return ["".join([tile[corner] for corner in corners]) for corners in _READINGS]


def unsuitable_on(board: Board, lexicon: Lexicon) -> Iterator[Sighting]:
    """The unsuitable words along the board's lines, in all eight directions, and on each of its tiles."""
    words = unsuitable_words(lexicon)
    for line in board.lines_spelling(words):
        yield Sighting(line.letters, line.spots)
    for slot, index in board.slots.items():
        for corners, text in zip(_READINGS, tile_readings(board.tiles[index]), strict=True):
            if text in words:
                yield Sighting(text, tuple(slot.moved(CORNERS[corner]) for corner in corners))


def unsuitable_after_placing(board: Board, tiles: Iterable[str], lexicon: Lexicon) -> Iterator[Sighting]:
    """The unsuitable words that placing any one of the tiles would add to a rectangular board."""
    words, beginnings = _either_way(lexicon)
    on_board = {spot: board.letter(spot) for spot in board}
    ways = [
        (corners, spots, [on_board[spot] for spot in spots])
        for corners, spots in _ways_onto(frozenset(on_board), tuple(sorted(board.open_slots)))
    ]
    for tile in tiles:
        for corners, spots, letters in ways:
            text = "".join([tile[corner] for corner in corners])
            for count, letter in enumerate(letters, 1):
                if text not in beginnings:
                    break
                text += letter
                if text in words:
                    yield Sighting(words[text], spots[:count])


@lru_cache(4)
def _ways_onto(board: frozenset[Spot], slots: tuple[Spot, ...]) -> list[tuple[list[int], tuple[Spot, ...]]]:
    """Each line from a tile in one of the slots onto the board: the tile's corners, then the board's spots.

    No line leaves a rectangle and comes back, so one end of a new word is on the new tile.
    """
    ways = []
    for slot in slots:
        corner_at = {slot.moved(offset): corner for corner, offset in enumerate(CORNERS)}
        for spot, step in product(corner_at, DIRECTIONS):
            corners, spots = [], []
            while spot in corner_at:
                corners.append(corner_at[spot])
                spot = spot.moved(step)
            while spot in board:
                spots.append(spot)
                spot = spot.moved(step)
            if spots:
                ways.append((corners, tuple(spots)))
    return ways


@cache
def _either_way(lexicon: Lexicon) -> tuple[dict[str, str], frozenset[str]]:
    """Each unsuitable word by its letters, read from either end; and all that those begin with."""
    listed = sorted(word for word in unsuitable_words(lexicon) if len(word) >= SHORTEST_WORD)
    words = {text: word for word in listed for text in (word[::-1], word)}
    return words, frozenset(text[:stop] for text in words for stop in range(1, len(text)))
