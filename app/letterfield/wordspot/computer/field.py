"""The board of an imagined game. A set of lines is one integer, so that a token updates every word at once."""

from collections import defaultdict
from operator import or_

from letterfield.wordspot.computer.survey import Gap, Placement, Run, Survey

# What each line would cost, in binary: the sets of lines whose cost has a 1, a 2, a 4 and an 8 in it.
Costs = tuple[int, int, int, int]
_DEAREST = 15
# A turn: its cost, its letters, whether it earns a tile, and its placement. A pass has no letters.
Word = tuple[int, int, bool, Placement | None]
NO_WORD: Word = (0, 0, False, None)


class Lines:
    """Numbers the runs of a survey."""

    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        self._sets: dict[Run, int] = {}
        self.runs: list[Run] = []
        self.costs: Costs = (0, 0, 0, 0)
        self.earning = 0
        # By the bit of a letter, and by empty slot.
        self.through: dict[int, int] = defaultdict(int)
        self.needing: dict[int, int] = defaultdict(int)
        self.covered = survey.covered
        self.on_board = sum(map(self._add, survey.runs))
        # For each tile, the lines that it would complete: now, and together with each placement.
        self.offers = self._by_tile(survey.gaps)
        self.follow_ups: dict[Placement, list[int]] = {}

    def follow(self, placement: Placement) -> None:
        """Adds the lines that the placement brings within reach. A `Field` made earlier does not know them."""
        self.follow_ups[placement] = self._by_tile(self._survey.follow(placement))

    def _by_tile(self, gaps: list[Gap]) -> list[int]:
        offers = [0] * len(self._survey.tiles)
        for run, tiles in gaps:
            line = self._sets.get(run) or self._add(run)
            for tile in tiles:
                offers[tile] |= line
        return offers

    def _add(self, run: Run) -> int:
        if run.cost > _DEAREST:
            return 0
        line = self._sets[run] = 1 << len(self.runs)
        self.runs.append(run)
        ones, twos, fours, eights = (each | line * (run.cost >> digit & 1) for digit, each in enumerate(self.costs))
        self.costs = ones, twos, fours, eights
        self.earning |= line * run.earns
        self.needing[run.slot] |= line
        letters = run.bits
        while letters:
            letters ^= (letter := letters & -letters)
            self.through[letter] |= line
        return line


class Field:
    __slots__ = ("costs", "covered", "lines", "offers", "on_board", "placements", "unblocked")

    def __init__(self, lines: Lines) -> None:
        self.lines = lines
        self.costs, self.covered = lines.costs, lines.covered
        self.on_board, self.offers = lines.on_board, lines.offers
        self.unblocked = (1 << len(lines.runs)) - 1
        self.placements: tuple[Placement, ...] = ()

    def place(self, placement: Placement) -> None:
        self.on_board |= self.made_by(placement)
        self.unblocked ^= self.lines.needing[placement[1]]
        self.offers = list(map(or_, self.offers, self.lines.follow_ups[placement]))
        self.placements += (placement,)

    def cover(self, letters: int) -> None:
        self.costs = self.costs_after(letters)
        self.covered |= letters

    def costs_after(self, letters: int) -> Costs:
        (ones, twos, fours, eights), through = self.costs, self.lines.through
        letters ^= letters & self.covered
        while letters:
            letters ^= (letter := letters & -letters)
            # Takes one from the cost of every line through the letter, borrowing as on paper.
            ones ^= (borrow := through[letter])
            twos ^= (borrow := borrow & ones)
            fours ^= (borrow := borrow & twos)
            eights ^= borrow & fours
        return ones, twos, fours, eights

    def made_by(self, placement: Placement) -> int:
        tile, slot = placement
        return self.offers[tile] & self.lines.needing[slot]

    def offered(self, hand: list[int]) -> int:
        """The lines that one of these tiles would complete."""
        lines = 0
        for tile in hand:
            lines |= self.offers[tile]
        return lines & self.unblocked

    def word(self, cost: int, number: int, hand: list[int]) -> Word:
        _cost, letters, earns, slot, _cells = self.lines.runs[number]
        if slot and not self.on_board >> number & 1:
            for tile in hand:
                if self.offers[tile] >> number & 1:
                    return cost, letters, earns, (tile, slot)
        return cost, letters, earns, None


def dearest(lines: int, costs: Costs, tokens: int) -> tuple[int, int]:
    """The most tokens that one of the lines takes, of so many at most, and the lines that take that many."""
    ones, twos, fours, eights = costs
    while lines and tokens:
        cost, best = 0, lines
        if found := best & eights:
            cost, best = 8, found
        if found := best & fours:
            cost, best = cost + 4, found
        if found := best & twos:
            cost, best = cost + 2, found
        if found := best & ones:
            cost, best = cost + 1, found
        if cost <= tokens:
            return cost, best
        lines ^= best
    return 0, 0
