"""Sets of squares as integers, and the paths that a word may take (L3).

Square n is bit n. A word only steps right or down, so the bits of its path, lowest first, are in reading order.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from letterfield.letraplay.rules import SHORTEST_WORD
from letterfield.letraplay.squares import SIZE, SQUARES, Square

COUNT = len(SQUARES)
GRID = (1 << COUNT) - 1
LONGEST = 2 * SIZE - 1
_NOT_LEFT = sum(1 << square.number for square in SQUARES if square.column > 0)
_NOT_RIGHT = sum(1 << square.number for square in SQUARES if square.column < SIZE - 1)
_RIM = sum(1 << square.number for square in SQUARES if 0 in square or SIZE - 1 in square)
# Zigzags double with every square, so only those with this many unknown squares are imagined.
_REACH = 7


# The length, the number of bends, and whether at least half of the squares lie on the rim of the grid.
Form = tuple[int, int, bool]


class Path(NamedTuple):
    bits: int
    # The path with its border (L4).
    zone: int
    squares: tuple[int, ...]
    form: Form


def bits_of(squares: Iterable[Square]) -> int:
    return sum(1 << square.number for square in squares)


def numbers(bits: int) -> tuple[int, ...]:
    found = []
    while bits:
        lowest = bits & -bits
        found.append(lowest.bit_length() - 1)
        bits ^= lowest
    return tuple(found)


def squares_of(bits: int) -> tuple[Square, ...]:
    return tuple(SQUARES[number] for number in numbers(bits))


def zone_of(bits: int) -> int:
    wide = bits | (bits & _NOT_RIGHT) << 1 | (bits & _NOT_LEFT) >> 1
    return (wide | wide << SIZE | wide >> SIZE) & GRID


def diagonal(number: int) -> int:
    """Rises by one with each step of any path, so it tells a square's place in its word."""
    return number // SIZE + number % SIZE


def clusters(bits: int) -> list[int]:
    """The groups of squares that touch. Each lies within one piece (L4)."""
    found = []
    while bits:
        cluster = bits & -bits
        while (grown := zone_of(cluster) & bits) != cluster:
            cluster = grown
        found.append(cluster)
        bits ^= cluster
    return found


@lru_cache(maxsize=50_000)
def path_of(bits: int) -> Path:
    squares = numbers(bits)
    bends = sum(after - before == SIZE + 1 for before, after in zip(squares, squares[2:], strict=False))
    return Path(bits, zone_of(bits), squares, (len(squares), bends, 2 * (bits & _RIM).bit_count() >= len(squares)))


@cache
def all_paths(level: int) -> tuple[Path, ...]:
    """Every straight and L-shaped path; at level 2 the shorter zigzags as well."""
    if level > 1:
        walks = (bits for start in range(COUNT) for bits in _walks(start, GRID, GRID, _REACH, forward=True))
        return all_paths(1) + tuple(path for bits in walks if (path := path_of(bits)).form[1] > 1)
    shapes = {
        _line(start, corner) | _line(corner, end)
        for start in SQUARES
        for end in SQUARES
        if end.column >= start.column and end.row >= start.row
        for corner in (Square(end.column, start.row), Square(start.column, end.row))
    }
    return tuple(path_of(bits) for bits in sorted(shapes) if bits.bit_count() >= SHORTEST_WORD)


@cache
def paths_by_square(level: int) -> tuple[int, ...]:
    """For each square, the set of paths through it. Path n of `all_paths` is bit n."""
    sets = [0] * COUNT
    for index, path in enumerate(all_paths(level)):
        for number in path.squares:
            sets[number] |= 1 << index
    return tuple(sets)


@cache
def paths_by_form(level: int) -> dict[Form, int]:
    """For each form, the set of paths that have it, as in `paths_by_square`."""
    sets: dict[Form, int] = {}
    for index, path in enumerate(all_paths(level)):
        sets[path.form] = sets.get(path.form, 0) | 1 << index
    return sets


def paths_through(cluster: int, lettered: int, untouched: int, level: int) -> list[Path]:
    """The paths that take in the whole cluster, cross no empty square, and touch no letter that is not their own."""
    room = lettered | untouched
    paths = [
        path
        for path in _plain_through(numbers(cluster)[0])
        if path.bits & cluster == cluster and path.bits & room == path.bits
    ]
    if level > 1:
        paths += [path for bits in _zigzags(cluster, room, untouched) if (path := path_of(bits)).form[1] > 1]
    return [path for path in paths if not path.zone & lettered & ~path.bits]


@cache
def _plain_through(number: int) -> tuple[Path, ...]:
    return tuple(path for path in all_paths(1) if path.bits >> number & 1)


def _line(start: Square, end: Square) -> int:
    return sum(1 << number for number in range(start.number, end.number + 1, 1 if start.row == end.row else SIZE))


def _zigzags(cluster: int, room: int, untouched: int) -> Iterator[int]:
    first, last = numbers(cluster)[0], cluster.bit_length() - 1
    gaps = diagonal(last) - diagonal(first) + 1 - cluster.bit_count()
    reach = max(_REACH, gaps + 1)
    heads: list[list[int]] = [[] for _unknown in range(reach + 1)]
    for head in _walks(first, room, untouched, reach, forward=False):
        heads[(head & untouched).bit_count()].append(head)
    for tail in _walks(first, room, untouched, reach, forward=True):
        if tail & cluster == cluster:
            for alike in heads[: reach + 1 - (tail & untouched).bit_count()]:
                yield from (head | tail for head in alike)


def _walks(start: int, room: int, untouched: int, reach: int, *, forward: bool) -> Iterator[int]:
    """Every walk from a square within the room, that steps on at most `reach` untouched squares."""
    pending = [(1 << start, 1 << start, reach)]
    while pending:
        bits, end, left = pending.pop()
        yield bits
        for step in ((end & _NOT_RIGHT) << 1, end << SIZE) if forward else ((end & _NOT_LEFT) >> 1, end >> SIZE):
            if step & room and (spare := left - bool(step & untouched)) >= 0:
                pending.append((bits | step, step, spare))
