"""The paths on which the unfound words could still lie, by shape and spacing alone."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from letterfield.letraplay.computer import habits
from letterfield.letraplay.computer.evidence import Layout
from letterfield.letraplay.computer.paths import (
    GRID,
    Path,
    all_paths,
    clusters,
    diagonal,
    numbers,
    paths_by_form,
    paths_by_square,
    paths_through,
    zone_of,
)


@dataclass(frozen=True)
class Slot:
    """Paths that put the same known squares at the same places in a word, so that the same words fit them all."""

    # As bits, in the order of `clusters()`.
    clusters: int
    length: int
    # By square number.
    places: dict[int, int]
    paths: list[Path]


@lru_cache(maxsize=8)
def slots(layout: Layout) -> list[Slot]:
    """The slots of the words that have been hit."""
    groups = clusters(layout.lettered)
    alike: dict[tuple[int, int, int], list[Path]] = defaultdict(list)
    for cluster in groups:
        earlier = (cluster & -cluster) - 1
        for path in paths_through(cluster, layout.lettered, layout.untouched, layout.level):
            known, first = path.bits & layout.lettered, path.squares[0]
            starts_well = not layout.starts or path.bits & layout.starts == 1 << first
            # A path through several clusters is listed under the first.
            if starts_well and not known & earlier and len(path.squares) >= layout.shortest:
                alike[known, diagonal(first), len(path.squares)].append(path)
    return [
        Slot(
            sum(1 << index for index, cluster in enumerate(groups) if cluster & known),
            length,
            {number: diagonal(number) - start for number in numbers(known)},
            paths,
        )
        for (known, start, length), paths in alike.items()
    ]


def open_squares(layout: Layout) -> int:
    return layout.untouched & ~zone_of(layout.lettered)


@lru_cache(maxsize=8)
def open_paths(layout: Layout) -> list[Path]:
    """The paths left for the words that have not been hit."""
    digits = f"{_open_set(layout):b}"[::-1]
    return [path for path, digit in zip(all_paths(layout.level), digits, strict=False) if digit == "1"]


@lru_cache(maxsize=8)
def open_share(layout: Layout, seen: habits.Seen) -> float:
    forms, left = habits.forms(layout.level, seen), _open_set(layout)
    return sum(forms[form] * (paths & left).bit_count() for form, paths in paths_by_form(layout.level).items())


def room(layout: Layout) -> int:
    """The squares where a word that has not been hit would fit."""
    left = _open_set(layout)
    return sum(1 << number for number, paths in enumerate(paths_by_square(layout.level)) if paths & left)


@lru_cache(maxsize=8)
def _open_set(layout: Layout) -> int:
    """The open paths as one integer, since a search of every path after each question would be slow."""
    if layout.starts:
        return 0
    left = sum(paths for form, paths in paths_by_form(layout.level).items() if form[0] >= layout.shortest)
    for number in numbers(GRID & ~open_squares(layout)):
        left &= ~paths_by_square(layout.level)[number]
    return left
