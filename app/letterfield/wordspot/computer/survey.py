"""Every word on a board, and every word that one or two more tiles would make, as bitsets of letters."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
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

    # The tokens that it takes on the surveyed board.
    cost: int
    # Its letters, numbered as in `Board.covered`, with empty slots taking the bits after those.
    bits: int
    earns: bool
    # The first cell of the empty slot that it needs a tile in, or 0.
    slot: int
    cells: range


# A run across an empty slot, and the tiles that would complete it, as indices into `Survey.tiles`.
Gap = tuple[Run, list[int]]
# A tile's index and its slot's first cell.
Placement = tuple[int, int]


class Survey:
    """A board's words. `runs` are on it now, and `gaps` are those that one more tile would make."""

    def __init__(self, board: Board, index: WordIndex, tiles: Sequence[str]) -> None:
        self.tiles = tuple(dict.fromkeys(tiles))
        self.covered = board.covered[0] | board.covered[1]
        self._index = index
        self._letters: dict[int, str] = {}
        self._bits: dict[int, int] = {}
        self._known: dict[tuple[range, int], Run] = {}
        self._having: dict[tuple[int, ...], dict[str, list[int]]] = {}
        for slot in sorted(board.slots, key=board.slots.__getitem__):
            self._number(_cell(slot))
            self._lay(_cell(slot), board.tiles[board.slots[slot]])
        self._open = dict.fromkeys(sorted(map(_cell, board.open_slots)))
        self.runs = sorted(self._on_board(), reverse=True)
        slots = self._open if self.tiles else ()
        self.gaps = [gap for slot in slots for step, corners in _CROSSINGS for gap in self._across(slot, step, corners)]

    @cached_property
    def offers(self) -> dict[int, list[Run]]:
        """For each tile, the runs that it would complete, dearest first."""
        found = defaultdict(list)
        for run, tiles in self.gaps:
            for tile in tiles:
                found[tile].append(run)
        return {tile: sorted(runs, reverse=True) for tile, runs in found.items()}

    def placement(self, tile: str, slot: Spot) -> Placement:
        return self.tiles.index(tile), _cell(slot)

    def bits(self, spots: Sequence[Spot]) -> int:
        return sum(self._bits[_cell(spot)] for spot in spots)

    def read(self, run: Run, tile: str) -> tuple[str, Spot, Spot]:
        """The run's letters with that tile in its slot, and its first and last spot."""
        text = "".join(self._letters.get(cell) or tile[_CORNERS.index(cell - run.slot)] for cell in run.cells)
        return text, spot_of(run.cells[0]), spot_of(run.cells[-1])

    def follow(self, placement: Placement) -> list[Gap]:
        """The words that one more tile would make together with the placed one."""
        tile, placed = placement
        found: list[Gap] = []
        self._lay(placed, self.tiles[tile])
        for step, corners in _CROSSINGS:
            for corner, way in ((corners[0], -step), (corners[-1], step)):
                edge = placed + _CORNERS[corner]
                gap = edge + way * (len(self._ray(edge + way, way)) + 1)
                slot = gap & _TO_SLOT
                if gap not in self._letters and (slot in self._open or slot - placed in _EDGES):
                    found += self._across(slot, step, _CROSSING_AT[step, gap - slot], edge)
        for offset in _CORNERS:
            del self._letters[placed + offset]
        return found

    def _on_board(self) -> Iterator[Run]:
        for step in _STEPS:
            for first in self._letters:
                if first - step not in self._letters:
                    for start, stop in self._index.spans(self._ray(first, step, len(self._letters))):
                        if (run := self._run(range(first + start * step, first + stop * step, step), 0)).cost:
                            yield run

    def _across(self, slot: int, step: int, corners: tuple[int, ...], through: int = 0) -> Iterator[Gap]:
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
                yield self._run(cells, slot), [tile for filler in sorted(fillers) for tile in having[filler]]

    def _run(self, cells: range, slot: int) -> Run:
        if (cells, slot) not in self._known:
            bits = sum(map(self._bits.__getitem__, cells))
            earns = len({cell & _TO_SLOT for cell in cells}) >= TILES_FOR_BONUS
            self._known[cells, slot] = Run(len(cells) - (bits & self.covered).bit_count(), bits, earns, slot, cells)
        return self._known[cells, slot]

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
