"""Keeps track, letter by letter, of the layouts in which the tiles could spell a shunned word."""

from collections.abc import Mapping

from tile_design.layouts import layouts
from tile_design.pieces import NUMBERS

_FIRST_FINE = 0.3
_RAISE = 0.25
_FADE = 0.995


class Bans:
    """A layout is open once each of its pieces is on some tile. That errs on the safe side: it may be the same tile."""

    def __init__(self, highest_fines: Mapping[str, float], counts: list[int]) -> None:
        rules: dict[frozenset[int], float] = {}
        for word, highest in sorted(highest_fines.items()):
            for layout in layouts(len(word)):
                pieces = frozenset(NUMBERS[piece] for piece in layout.pieces(word))
                rules[pieces] = max(highest, rules.get(pieces, 0.0))
        self._highest = list(rules.values())
        self._fines = [_FIRST_FINE] * len(rules)
        self._lacking = [sum(not counts[piece] for piece in pieces) for pieces in rules]
        self._needing: list[list[int]] = [[] for _ in counts]
        for rule, pieces in enumerate(rules):
            for piece in pieces:
                self._needing[piece].append(rule)

    def gain(self, piece: int) -> float:
        """The piece is now on a tile. Returns the change in the fines."""
        lacking, change = self._lacking, 0.0
        for rule in self._needing[piece]:
            lacking[rule] -= 1
            if not lacking[rule]:
                change += self._fines[rule]
        return change

    def lose(self, piece: int) -> float:
        """The piece is no longer on any tile. Returns the change in the fines."""
        lacking, change = self._lacking, 0.0
        for rule in self._needing[piece]:
            if not lacking[rule]:
                change -= self._fines[rule]
            lacking[rule] += 1
        return change

    def press(self) -> None:
        """Raises the fine on each open layout, which drives the search out of dead ends, and lets the others fade."""
        self._fines = [
            max(_FIRST_FINE, fine * _FADE) if lacking else min(highest, fine + _RAISE)
            for fine, lacking, highest in zip(self._fines, self._lacking, self._highest, strict=True)
        ]

    def worst_case(self) -> float:
        return sum(highest for highest, lacking in zip(self._highest, self._lacking, strict=True) if not lacking)
