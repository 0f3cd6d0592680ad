"""Every word on a board, and every word that one or two more tiles would make, as bitsets of letters."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from letterfield.wordspot.board import CORNERS, TILE_SIDE, TILES_FOR_BONUS, Board, Spot
from letterfield.wordspot.computer.index import WordIndex

# A cell is a spot as one number, so that a step along a line is an addition.
_ROW = 1 << 14
_ORIGIN = _ROW // 2 * (_ROW + 1)
_CORNERS = tuple(x + y * _ROW for x, y in CORNERS)
_TO_SLOT = ~(_ROW + 1)
_STEPS = (1, _ROW, _ROW + 1, _ROW - 1)
_EDGES = tuple(TILE_SIDE * step for step in (1, -1, _ROW, -_ROW))
# The ten lines that cross a tile: the step, and the corners on the way.
_CROSSINGS = tuple(
    (step, tuple(_CORNERS.index(cell) for cell in (first, first + step) if cell in _CORNERS))
    for step in _STEPS
    for first in _CORNERS
    if first - step not in _CORNERS
)
_CROSSING_AT = {(step, _CORNERS[corner]): corners for step, corners in _CROSSINGS for corner in corners}


# Letters in a line that spell a word one way or the other. A plain tuple, which unpacks fastest, of:
#   the tokens that it takes on the surveyed board (later it can only take fewer);
#   its letters, numbered as in `Board.covered`, with empty slots taking the bits after those;
#   whether it earns a tile;
#   the number of the placement that it needs, and the bits of that slot (0 and 0 if it needs none);
#   its cells.
Run = tuple[int, int, bool, int, int, range]
# For each tile, the dearest run first.
Offers = dict[int, list[Run]]


@dataclass(eq=False, slots=True)
class Placement:
    number: int
    # An index into the survey's tiles.
    tile: int
    slot: int
    slot_bits: int
    # The words that it makes with the surveyed board.
    runs: list[Run] = field(default_factory=list)
    # For each tile, the words that it would make together with this one. Filled by `Survey.follow`.
    follow_ups: Offers | None = None


class Survey:
    """A board's words. `runs` are on it now; `offers` are, for each tile, those that placing it would make."""

    def __init__(self, board: Board, index: WordIndex, tiles: Sequence[str]) -> None:
        self.tiles = tuple(dict.fromkeys(tiles))
        self._covered = board.covered[0] | board.covered[1]
        self.placements: dict[int, Placement] = {}
        self._index = index
        self._letters: dict[int, str] = {}
        self._bits: dict[int, int] = {}
        self._placements: dict[tuple[int, int], Placement] = {}
        self._having: dict[tuple[int, ...], dict[str, list[int]]] = {}
        for slot in sorted(board.slots, key=board.slots.__getitem__):
            self._number(_cell(slot))
            self._lay(_cell(slot), board.tiles[board.slots[slot]])
        self._open = dict.fromkeys(sorted(map(_cell, board.open_slots)))
        self.runs = sorted(self._on_board(), reverse=True)
        self.offers = self._offers()

    def placement(self, tile: str, slot: Spot) -> Placement:
        return self._placement(self.tiles.index(tile), _cell(slot))

    def bits(self, spots: Sequence[Spot]) -> int:
        return sum(self._bits[_cell(spot)] for spot in spots)

    def free(self, placements: int) -> int:
        """The letters without a token, with room for the slots that so many more placements bring within reach."""
        return ((1 << len(self._bits) + placements * len(_EDGES) * len(CORNERS)) - 1) ^ self._covered

    def read(self, cells: range, placed: Placement | None) -> tuple[str, Spot, Spot]:
        """The letters of one of `runs` or `offers`, with its first and last spot."""
        tile, slot = (self.tiles[placed.tile], placed.slot) if placed else ("", 0)
        text = "".join(self._letters.get(cell) or tile[_CORNERS.index(cell - slot)] for cell in cells)
        return text, spot_of(cells[0]), spot_of(cells[-1])

    def follow(self, placed: Placement) -> Offers:
        """Works out the placement's follow-ups."""
        found: Offers = defaultdict(list)
        self._lay(placed.slot, self.tiles[placed.tile])
        for step, corners in _CROSSINGS:
            for corner, way in ((corners[0], -step), (corners[-1], step)):
                edge = placed.slot + _CORNERS[corner]
                gap = edge + way * (len(self._ray(edge + way, way)) + 1)
                slot = gap & _TO_SLOT
                if gap not in self._letters and (slot in self._open or slot - placed.slot in _EDGES):
                    for needed, run in self._across(slot, step, _CROSSING_AT[step, gap - slot], edge):
                        found[needed.tile].append(run)
        for offset in _CORNERS:
            del self._letters[placed.slot + offset]
        placed.follow_ups = _best_first(found)
        return placed.follow_ups

    def _on_board(self) -> Iterator[Run]:
        for step in _STEPS:
            for first in self._letters:
                if first - step not in self._letters:
                    for start, stop in self._index.spans(self._ray(first, step, len(self._letters))):
                        cells = range(first + start * step, first + stop * step, step)
                        cost, bits, earns = self._measure(cells)
                        if cost:
                            yield cost, bits, earns, 0, 0, cells

    def _offers(self) -> Offers:
        found: Offers = defaultdict(list)
        for slot in self._open if self.tiles else ():
            for step, corners in _CROSSINGS:
                for needed, run in self._across(slot, step, corners):
                    needed.runs.append(run)
                    found[needed.tile].append(run)
        return _best_first(found)

    def _across(
        self, slot: int, step: int, corners: tuple[int, ...], through: int = 0
    ) -> Iterator[tuple[Placement, Run]]:
        """The words along one line through an empty slot, perhaps only those `through` a cell."""
        entry, width = slot + _CORNERS[corners[0]], len(corners)
        self._number(slot)
        fits = self._index.fits(self._ray(entry - step, -step), width, self._ray(entry + width * step, step))
        for before, after, start, stop, fillers in fits:
            cells = range(entry + (start - before) * step, entry + (stop + after) * step, step)
            if through and through not in cells:
                continue
            having = self._tiles_having(corners[start:stop])
            if fillers := fillers.intersection(having):
                cost, bits, earns = self._measure(cells)
                for filler in sorted(fillers):
                    for tile in having[filler]:
                        needed = self._placement(tile, slot)
                        yield needed, (cost, bits, earns, needed.number, needed.slot_bits, cells)

    def _measure(self, cells: range) -> tuple[int, int, bool]:
        bits = sum(map(self._bits.__getitem__, cells))
        earns = len({cell & _TO_SLOT for cell in cells}) >= TILES_FOR_BONUS
        return len(cells) - (bits & self._covered).bit_count(), bits, earns

    def _ray(self, cell: int, step: int, limit: int = 0) -> str:
        text, letters = "", self._letters
        for _ in range(limit or self._index.longest):
            if cell not in letters:
                break
            text += letters[cell]
            cell += step
        return text

    def _tiles_having(self, corners: tuple[int, ...]) -> dict[str, list[int]]:
        if corners not in self._having:
            having = self._having[corners] = {}
            for number, tile in enumerate(self.tiles):
                having.setdefault("".join(tile[corner] for corner in corners), []).append(number)
        return self._having[corners]

    def _placement(self, tile: int, slot: int) -> Placement:
        if (tile, slot) not in self._placements:
            self._number(slot)
            number, bits = len(self.placements) + 1, sum(self._bits[slot + offset] for offset in _CORNERS)
            self.placements[number] = self._placements[tile, slot] = Placement(number, tile, slot, bits)
        return self._placements[tile, slot]

    def _number(self, slot: int) -> None:
        if slot not in self._bits:
            for offset in _CORNERS:
                self._bits[slot + offset] = 1 << len(self._bits)

    def _lay(self, slot: int, tile: str) -> None:
        self._letters.update(zip((slot + offset for offset in _CORNERS), tile, strict=True))


def spot_of(cell: int) -> Spot:
    y, x = divmod(cell, _ROW)
    return Spot(x - _ROW // 2, y - _ROW // 2)


def _cell(spot: Spot) -> int:
    return _ORIGIN + spot.x + spot.y * _ROW


def _best_first(offers: Offers) -> Offers:
    return {tile: sorted(runs, reverse=True) for tile, runs in offers.items()}
