"""The field of tiles, and the tokens on it (W1, W3-W6)."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from letterfield.core.errors import Refusal

TILE_SIDE = 2
OPENING_SIDE = 4
OPENING_TILES = OPENING_SIDE**2
SHORTEST_WORD = 3
TILES_FOR_BONUS = 3
DIRECTIONS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
CORNERS = ((0, 0), (1, 0), (0, 1), (1, 1))
_EDGES = ((TILE_SIDE, 0), (0, TILE_SIDE), (-TILE_SIDE, 0), (0, -TILE_SIDE))


class Spot(NamedTuple):
    """The place of one letter: x to the right, y down."""

    x: int
    y: int

    def __str__(self) -> str:
        return f"{self.x},{self.y}"

    @property
    def slot(self) -> "Spot":
        """The top left letter of the tile that lies, or would lie, here."""
        return Spot(self.x - self.x % TILE_SIDE, self.y - self.y % TILE_SIDE)

    def moved(self, step: tuple[int, int], times: int = 1) -> "Spot":
        return Spot(self.x + step[0] * times, self.y + step[1] * times)


@dataclass(frozen=True)
class Line:
    """A straight run of letters, and what marking it would take."""

    spots: tuple[Spot, ...]
    letters: str
    cost: int

    @property
    def earns_tile(self) -> bool:
        return len({spot.slot for spot in self.spots}) >= TILES_FOR_BONUS


@dataclass(frozen=True)
class Board:
    tiles: tuple[str, ...] = ()
    # For each slot in use, the index of its tile.
    slots: Mapping[Spot, int] = field(default_factory=dict)
    # For each seat, one bit for every letter that it has covered: four bits to a tile.
    covered: tuple[int, int] = (0, 0)

    @classmethod
    def opening(cls, tiles: Sequence[str]) -> "Board":
        places = (Spot(x * TILE_SIDE, y * TILE_SIDE) for y in range(OPENING_SIDE) for x in range(OPENING_SIDE))
        return cls(tuple(tiles[:OPENING_TILES]), {slot: index for index, slot in enumerate(places)})

    def __contains__(self, spot: Spot) -> bool:
        return spot.slot in self.slots

    def __iter__(self) -> Iterator[Spot]:
        return (slot.moved(corner) for slot in self.slots for corner in CORNERS)

    def letter(self, spot: Spot) -> str:
        tile, corner = divmod(self._bit(spot), len(CORNERS))
        return self.tiles[tile][corner]

    def token(self, spot: Spot) -> int | None:
        """The seat whose token lies here."""
        return next((seat for seat, bits in enumerate(self.covered) if bits >> self._bit(spot) & 1), None)

    @cached_property
    def open_slots(self) -> frozenset[Spot]:
        return frozenset(slot.moved(edge) for slot in self.slots for edge in _EDGES).difference(self.slots)

    def placing(self, tile: str, slot: Spot) -> "Board":
        if slot != slot.slot:
            raise Refusal("W3", "not-lined-up")
        if slot in self.slots:
            raise Refusal("W3", "slot-taken")
        if not any(slot.moved(edge) in self.slots for edge in _EDGES):
            raise Refusal("W3", "no-shared-edge")
        return replace(self, tiles=(*self.tiles, tile), slots={**self.slots, slot: len(self.tiles)})

    def line(self, first: Spot, last: Spot) -> Line:
        if first not in self or last not in self:
            raise Refusal("W4", "off-board")
        across, down = last.x - first.x, last.y - first.y
        if across and down and abs(across) != abs(down):
            raise Refusal("W4", "not-straight")
        reach = max(abs(across), abs(down))
        step = (across // reach, down // reach) if reach else (0, 0)
        spots = tuple(first.moved(step, times) for times in range(reach + 1))
        if not all(spot in self for spot in spots):
            raise Refusal("W4", "gap")
        return Line(spots, "".join(map(self.letter, spots)), sum(self.token(spot) is None for spot in spots))

    def covering(self, line: Line, seat: int) -> "Board":
        bits = sum(1 << self._bit(spot) for spot in line.spots if self.token(spot) is None)
        first, second = self.covered
        return replace(self, covered=(first, second | bits) if seat else (first | bits, second))

    def ray(self, start: Spot, direction: tuple[int, int]) -> list[Spot]:
        """The spots from a letter to the edge or the first gap."""
        spots = []
        while start in self:
            spots.append(start)
            start = start.moved(direction)
        return spots

    def lines_spelling(self, words: Container[str]) -> Iterator[Line]:
        """Every line that spells one of the words, whether or not it is covered."""
        letters = {spot: self.letter(spot) for spot in self}
        for start, first_letter in letters.items():
            for across, down in DIRECTIONS:
                text, x, y = first_letter, start.x + across, start.y + down
                while letter := letters.get((x, y)):  # type: ignore[call-overload]  # Cheaper than a Spot.
                    text += letter
                    if len(text) >= SHORTEST_WORD and text in words:
                        yield self.line(start, Spot(x, y))
                    x, y = x + across, y + down

    def _bit(self, spot: Spot) -> int:
        return self.slots[spot.slot] * len(CORNERS) + spot.y % TILE_SIDE * TILE_SIDE + spot.x % TILE_SIDE

    def __str__(self) -> str:
        columns, rows = (range(min(values), max(values) + 1) for values in zip(*self, strict=True))
        return "\n".join("".join(self.letter(Spot(x, y)) if Spot(x, y) in self else "." for x in columns) for y in rows)
