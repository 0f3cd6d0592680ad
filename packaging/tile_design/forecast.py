"""Estimates what an opening board holds, from the pieces that the tiles offer."""

from collections import defaultdict
from collections.abc import Mapping

import numpy as np

from tile_design.layouts import layouts
from tile_design.pieces import NUMBERS, TILE_COUNT


class Forecast:
    """The mean of a sum over a board's words, as if each slot drew its tile from the whole set."""

    def __init__(self, values: Mapping[str, tuple[float, float]]) -> None:
        """Each word has two values, and each is summed on its own."""
        rows: dict[int, list[list[int]]] = defaultdict(list)
        weights: dict[int, list[list[float]]] = defaultdict(list)
        for word, pair in sorted(values.items()):
            for layout in layouts(len(word)):
                if layout.times_on_opening_board:
                    size = len(layout.slots)
                    rows[size].append([NUMBERS[piece] for piece in layout.pieces(word)])
                    weights[size].append([value * layout.times_on_opening_board / TILE_COUNT**size for value in pair])
        self._groups = [(np.array(rows[size]).T.copy(), np.array(weights[size]).T.copy()) for size in sorted(rows)]

    def at(self, counts: list[int]) -> tuple[list[float], list[list[float]]]:
        """Both means, and for each of them what one more of each piece would add."""
        means, slopes = np.zeros(2), np.zeros((2, len(counts)))
        stock = np.array(counts, dtype=float)
        absent = (stock == 0).astype(np.int8)
        for all_pieces, all_weights in self._groups:
            # A layout that lacks two pieces adds to neither a mean nor a slope.
            near = np.flatnonzero(absent.take(all_pieces).sum(axis=0, dtype=np.int8) < 2)
            pieces, weights = all_pieces.take(near, axis=1), all_weights.take(near, axis=1)
            factors = stock.take(pieces)
            means += (weights * factors.prod(axis=0)).sum(axis=1)
            for place, row in enumerate(pieces):
                others = np.delete(factors, place, axis=0).prod(axis=0)
                for slope, weight in zip(slopes, weights, strict=True):
                    slope += np.bincount(row, weight * others, len(counts))
        return means.tolist(), slopes.tolist()
