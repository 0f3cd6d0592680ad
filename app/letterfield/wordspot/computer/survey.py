"""Every word on a board, and every word that one or two more tiles would make, as bitsets of letters."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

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


class Run(NamedTuple):
    """Letters in a line that spell a word one way or the other."""

    # How many tokens it takes on the surveyed board. Later it can only take fewer.
    cost: int
    # Numbered as in `Board.covered`; empty slots take the bits after those.
    bits: int
    length: int
    earns: bool
    # The tile that must be placed first.
    needs: "Placement | None"
    first: int
    step: int


Offers = dict[int, list[Run]]


@dataclass(eq=False, slots=True)
class Placement:
    # An index into the survey's tiles.
    tile: int
    slot: int
    slot_bits: int
    # The words that it makes with the surveyed board.
    runs: list[Run] = field(default_factory=list)
    # For each tile, the words that it would make together with this one. Filled by `Survey.follow`.
    follow_ups: Offers | None = None


class Survey:
    """`runs` are on the board now; `offers` are, for each of the tiles, the words that placing it would make."""

    def __init__(self, board: Board, index: WordIndex, tiles: Sequence[str]) -> None:
        self.tiles = tuple(dict.fromkeys(tiles))
        self.covered = board.covered[0] | board.covered[1]
        self._index = index
        self._letters: dict[int, str] = {}
        self._bits: dict[int, int] = {}
        self._placements: dict[tuple[int, int], Placement] = {}
        self._having: dict[tuple[int, ...], dict[str, list[int]]] = {}
        for slot in sorted(board.slots, key=board.slots.__getitem__):
            self._number(_cell(slot))
            self._lay(_cell(slot), board.tiles[board.slots[slot]])
        self._open = dict.fromkeys(sorted(map(_cell, board.open_slots)))
        self.runs = sorted(self._on_board(), key=_promise)
        self.offers = self._offers()

    def placement(self, tile: str, slot: Spot) -> Placement:
        return self._placement(self.tiles.index(tile), _cell(slot))

    def bits(self, spots: Sequence[Spot]) -> int:
        return sum(self._bits[_cell(spot)] for spot in spots)

    def read(self, run: Run) -> tuple[str, Spot, Spot]:
        """The letters of one of `runs` or `offers`, with its first and last spot."""
        cells = range(run.first, run.first + run.length * run.step, run.step)
        tile, slot = (self.tiles[run.needs.tile], run.needs.slot) if run.needs else ("", 0)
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
                    for run in self._across(slot, step, _CROSSING_AT[step, gap - slot], placed.slot_bits):
                        assert run.needs
                        found[run.needs.tile].append(run)
        for offset in _CORNERS:
            del self._letters[placed.slot + offset]
        placed.follow_ups = _best_first(found)
        return placed.follow_ups

    def _on_board(self) -> Iterator[Run]:
        for step in _STEPS:
            for first in self._letters:
                if first - step not in self._letters:
                    for start, stop in self._index.spans(self._ray(first, step, len(self._letters))):
                        run = self._run(first + start * step, step, stop - start)
                        if run.cost:
                            yield run

    def _offers(self) -> Offers:
        found: Offers = defaultdict(list)
        for slot in self._open if self.tiles else ():
            for step, corners in _CROSSINGS:
                for run in self._across(slot, step, corners):
                    assert run.needs
                    run.needs.runs.append(run)
                    found[run.needs.tile].append(run)
        return _best_first(found)

    def _across(self, slot: int, step: int, corners: tuple[int, ...], touching: int = -1) -> Iterator[Run]:
        """The words along one line through an empty slot, if they use one of the bits in `touching`."""
        entry, width = slot + _CORNERS[corners[0]], len(corners)
        self._number(slot)
        for fit in self._index.fits(self._ray(entry - step, -step), width, self._ray(entry + width * step, step)):
            having = self._tiles_having(corners[fit.start : fit.stop])
            if fillers := fit.fillers.intersection(having):
                length = fit.before + fit.stop - fit.start + fit.after
                cost, bits, length, earns, _needs, first, step = self._run(
                    entry + (fit.start - fit.before) * step, step, length
                )
                if bits & touching:
                    for filler in sorted(fillers):
                        for tile in having[filler]:
                            yield Run(cost, bits, length, earns, self._placement(tile, slot), first, step)

    def _run(self, first: int, step: int, length: int) -> Run:
        cells = range(first, first + length * step, step)
        bits = sum(map(self._bits.__getitem__, cells))
        earns = len({cell & _TO_SLOT for cell in cells}) >= TILES_FOR_BONUS
        return Run(length - (bits & self.covered).bit_count(), bits, length, earns, None, first, step)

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
            self._placements[tile, slot] = Placement(tile, slot, sum(self._bits[slot + cell] for cell in _CORNERS))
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


def _promise(run: Run) -> int:
    return -2 * run.cost - run.earns


def _best_first(offers: Offers) -> Offers:
    return {tile: sorted(runs, key=_promise) for tile, runs in offers.items()}
