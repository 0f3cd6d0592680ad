"""The ways in which a word can lie across tiles, and an exact search for tiles that spell it."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from letterfield.wordspot.board import CORNERS, DIRECTIONS, OPENING_SIDE, TILE_SIDE, Spot

# What a word asks of one tile: one or two of (corner, letter), in the order of the corners.
Piece = tuple[tuple[int, str], ...]


class Layout(NamedTuple):
    """A word's place relative to the tiles. Moving it by whole tiles changes nothing, so a length has just 32."""

    # For each slot that the word crosses, its (corner, place in the word) pairs.
    slots: dict[Spot, list[tuple[int, int]]]
    times_on_opening_board: int

    def pieces(self, word: str) -> list[Piece]:
        return [tuple([(corner, word[place]) for corner, place in pairs]) for pairs in self.slots.values()]


@cache
def layouts(length: int) -> tuple[Layout, ...]:
    return tuple(_layout(Spot(*start), direction, length) for start in CORNERS for direction in DIRECTIONS)


def arrangement(word: str, tiles: Sequence[str]) -> dict[Spot, str] | None:
    """Tiles in slots that spell the word, or None if no arrangement does. No tile is used twice."""
    for layout in layouts(len(word)):
        choices = [[index for index, tile in enumerate(tiles) if _fits(tile, piece)] for piece in layout.pieces(word)]
        if all(choices) and (chosen := next(_distinct(choices, ()), None)):
            return {slot: tiles[index] for slot, index in zip(layout.slots, chosen, strict=True)}
    return None


def _layout(start: Spot, direction: tuple[int, int], length: int) -> Layout:
    slots: dict[Spot, list[tuple[int, int]]] = {}
    for place in range(length):
        spot = start.moved(direction, place)
        slots.setdefault(spot.slot, []).append((CORNERS.index((spot.x % TILE_SIDE, spot.y % TILE_SIDE)), place))
    across, down = (max(0, OPENING_SIDE + 1 - len(set(values))) for values in zip(*slots, strict=True))
    return Layout({slot: sorted(pairs) for slot, pairs in slots.items()}, across * down)


def _fits(tile: str, piece: Piece) -> bool:
    return all(tile[corner] == letter for corner, letter in piece)


def _distinct(choices: list[list[int]], chosen: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    if len(chosen) == len(choices):
        yield chosen
        return
    for index in choices[len(chosen)]:
        if index not in chosen:
            yield from _distinct(choices, (*chosen, index))
