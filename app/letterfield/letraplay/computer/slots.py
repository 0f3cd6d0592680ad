"""The paths on which the unfound words could still lie, by shape and spacing alone."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from letterfield.letraplay.computer import habits
from letterfield.letraplay.computer.evidence import Layout
from letterfield.letraplay.computer.paths import Path, all_paths, clusters, diagonal, numbers, paths_through, zone_of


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
    closed = ~open_squares(layout)
    paths = () if layout.starts else all_paths(layout.level)
    return [path for path in paths if not path.bits & closed and path.form[0] >= layout.shortest]


@lru_cache(maxsize=8)
def open_share(layout: Layout, seen: habits.Seen) -> float:
    forms = habits.forms(layout.level, seen)
    return sum(forms[path.form] for path in open_paths(layout))
