"""Simulated annealing over the letters of the tiles."""

import math
from collections import Counter
from random import Random

from letterfield.wordspot.board import CORNERS
from tile_design.bans import Bans
from tile_design.forecast import Forecast
from tile_design.goals import OFF_TARGET, REPEATED_CORNER, REPEATED_PAIR, REPEATED_WORD, WORDS_ON_A_BOARD, Goals
from tile_design.pieces import NUMBERS, TILE_COUNT, offered, tally

_HOTTEST = 1.0
_COLDEST = 0.15
_STEPS_IN_ROUND = 2000
_SHARE_OF_SWAPS = 0.6
_DUPLICATE = 100.0
_REPEATED = [REPEATED_CORNER if len(piece) == 1 else REPEATED_PAIR for piece in NUMBERS]


def design(goals: Goals, seed: int, rounds: int) -> list[str]:
    """The best set seen at the end of any round."""
    search = _Search(goals, Random(seed))
    results = []
    for done in range(rounds):
        search.run_round(_HOTTEST * (_COLDEST / _HOTTEST) ** (done / rounds))
        results.append((search.cost(), sorted(search.tiles)))
    return min(results)[1]


class _Search:
    def __init__(self, goals: Goals, chance: Random) -> None:
        self._goals = goals
        # Of Random's methods, only this one is promised to give the same numbers under every Python.
        self._random = chance.random
        self.tiles = ["".join(self._any_letter() for _ in CORNERS) for _ in range(TILE_COUNT)]
        self._letters = Counter("".join(self.tiles))
        self._counts = tally(self.tiles)
        self._bans = Bans(goals.highest_fines, self._counts)
        self._forecast = Forecast(goals.word_costs, REPEATED_WORD)
        self._look_ahead()

    def run_round(self, temperature: float) -> None:
        for _ in range(_STEPS_IN_ROUND):
            changes = self._proposal()
            undo = [(index, corner, self.tiles[index][corner]) for index, corner, _letter in reversed(changes)]
            if sum(self._write(*change) for change in changes) > -temperature * math.log(1 - self._random()):
                for change in undo:
                    self._write(*change)
        self._bans.press()
        self._look_ahead()

    def cost(self) -> float:
        return (
            self._bans.worst_case()
            + self._word_cost
            + OFF_TARGET * self._surplus**2
            + sum(map(self._goals.tile_cost, self.tiles))
            + _DUPLICATE * (TILE_COUNT - len(set(self.tiles)))
            + sum(costs[self._letters[letter]] for letter, costs in self._goals.letter_costs.items())
            + sum(cost * math.comb(count, 2) for cost, count in zip(_REPEATED, self._counts, strict=True))
        )

    def _look_ahead(self) -> None:
        # The forecast is too dear for every step, so a round follows its slopes.
        (words, self._word_slopes), (self._word_cost, self._cost_slopes) = self._forecast.at(self._counts)
        self._surplus = words - WORDS_ON_A_BOARD

    def _proposal(self) -> list[tuple[int, int, str]]:
        index, corner = self._below(TILE_COUNT), self._below(len(CORNERS))
        if self._random() >= _SHARE_OF_SWAPS:
            return [(index, corner, self._any_letter())]
        # A swap within one corner keeps every diagonal of single letters as it is, so it is the likeliest to last.
        other, other_corner = self._below(TILE_COUNT), corner if self._below(2) else self._below(len(CORNERS))
        return [(index, corner, self.tiles[other][other_corner]), (other, other_corner, self.tiles[index][corner])]

    def _write(self, index: int, corner: int, letter: str) -> float:
        """Changes one letter, and returns the change in cost."""
        old = self.tiles[index]
        new = old[:corner] + letter + old[corner + 1 :]
        if new == old:
            return 0.0
        change = self._goals.tile_cost(new) - self._goals.tile_cost(old) + _DUPLICATE * (new in self.tiles)
        self.tiles[index] = new
        change -= _DUPLICATE * (old in self.tiles)
        for each, step in ((old[corner], -1), (letter, 1)):
            costs, count = self._goals.letter_costs[each], self._letters[each]
            change += costs[count + step] - costs[count]
            self._letters[each] += step
        counts, surplus = self._counts, self._surplus
        for lost, gained in zip(offered(old, corner), offered(new, corner), strict=True):
            counts[lost] -= 1
            if not counts[lost]:
                change += self._bans.lose(lost)
            if not counts[gained]:
                change += self._bans.gain(gained)
            change += _REPEATED[gained] * (counts[gained] - counts[lost])
            counts[gained] += 1
            change += self._cost_slopes[gained] - self._cost_slopes[lost]
            surplus += self._word_slopes[gained] - self._word_slopes[lost]
        change += OFF_TARGET * (surplus**2 - self._surplus**2)
        self._surplus = surplus
        return change

    def _any_letter(self) -> str:
        return self._goals.alphabet[self._below(len(self._goals.alphabet))]

    def _below(self, limit: int) -> int:
        return int(self._random() * limit)
