"""The grid (L1), and the paths that a word may take across it (L3)."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _
from letterfield.core.text import excerpt

SIZE = 10
SQUARE_PATTERN = r"[A-Z][0-9]{1,9}"

Step = tuple[int, int]
RIGHT: Step = (1, 0)
DOWN: Step = (0, 1)


class Square(NamedTuple):
    column: int
    row: int

    @classmethod
    def parse(cls, name: str) -> "Square":
        """Reads a name such as D3, or raises Unreadable. K11 is read too: that it is off the grid, the rules say."""
        if not re.fullmatch(SQUARE_PATTERN, name.upper()):
            raise Unreadable(_("“{name}” is not a square such as D3").format(name=excerpt(name)))
        return cls(ord(name.upper()[0]) - ord("A"), int(name[1:]) - 1)

    def __str__(self) -> str:
        return f"{column_name(self.column)}{self.row + 1}"

    @property
    def on_grid(self) -> bool:
        return 0 <= self.column < SIZE and 0 <= self.row < SIZE

    @property
    def number(self) -> int:
        return self.row * SIZE + self.column

    def moved(self, step: Step) -> "Square":
        return Square(self.column + step[0], self.row + step[1])


SQUARES = tuple(Square(column, row) for row in range(SIZE) for column in range(SIZE))
AROUND = {
    square: frozenset(
        near for x in (-1, 0, 1) for y in (-1, 0, 1) if (near := square.moved((x, y))).on_grid and near != square
    )
    for square in SQUARES
}


def column_name(column: int) -> str:
    return chr(ord("A") + column)


def border(squares: Iterable[Square]) -> frozenset[Square]:
    """The squares that must stay empty round these (L4)."""
    inside = frozenset(squares)
    return frozenset(near for square in inside for near in AROUND.get(square, ())) - inside


def steps(path: Sequence[Square]) -> list[Step]:
    return [(to.column - at.column, to.row - at.row) for at, to in pairwise(path)]


def walk(start: Square, route: Iterable[Step]) -> tuple[Square, ...]:
    path = [start]
    for step in route:
        path.append(path[-1].moved(step))
    return tuple(path)


def turned(step: Step) -> Step:
    return DOWN if step == RIGHT else RIGHT


def bends(path: Sequence[Square]) -> int:
    return sum(before != after for before, after in pairwise(steps(path)))
