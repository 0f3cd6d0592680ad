"""Estimates what an opening board holds, from the pieces that the tiles offer."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from tile_design.layouts import layouts
from tile_design.pieces import NUMBERS, TILE_COUNT


class Estimate(NamedTuple):
    mean: float
    # What one more of each piece would add.
    slopes: list[float]


class Forecast:
    """Means over opening boards, as if each slot drew its tile from the whole set."""

    def __init__(self, word_costs: Mapping[str, float], repeat_cost: float) -> None:
        words = sorted(word_costs)
        self._costs = np.array([word_costs[word] for word in words])
        self._repeat_cost = repeat_cost
        # One row for each layout of each word, grouped by the number of tiles that it takes.
        rows: dict[int, list[list[int]]] = defaultdict(list)
        for index, word in enumerate(words):
            for layout in layouts(len(word)):
                if layout.times_on_opening_board:
                    pieces = [NUMBERS[piece] for piece in layout.pieces(word)]
                    rows[len(pieces)].append([index, layout.times_on_opening_board, *pieces])
        self._groups = [np.array(rows[size]).T.copy() for size in sorted(rows)]

    def at(self, counts: list[int]) -> tuple[Estimate, Estimate]:
        """How many words occur, and what they cost."""
        shares = np.array(counts) / TILE_COUNT
        absent = (shares == 0).astype(np.int8)
        # A layout that lacks two pieces adds to neither a mean nor a slope.
        groups = [group[:, absent.take(group[2:]).sum(axis=0, dtype=np.int8) < 2] for group in self._groups]
        means = np.zeros(len(self._costs))
        for group in groups:
            means += np.bincount(group[0], group[1] * shares.take(group[2:]).prod(axis=0), len(means))
        # A word's occurrences are taken to be Poisson.
        present = 1 - np.exp(-means)
        cost = (self._costs * means + self._repeat_cost * (means - present)).sum()
        cost_of_one_more = self._costs + self._repeat_cost * present
        slopes = np.zeros((2, len(counts)))
        for group in groups:
            factors, costs = shares.take(group[2:]), cost_of_one_more.take(group[0])
            for place, pieces in enumerate(group[2:]):
                added = group[1] * np.delete(factors, place, axis=0).prod(axis=0) / TILE_COUNT
                slopes[0] += np.bincount(pieces, added, len(counts))
                slopes[1] += np.bincount(pieces, added * costs, len(counts))
        return Estimate(float(means.sum()), slopes[0].tolist()), Estimate(float(cost), slopes[1].tolist())
