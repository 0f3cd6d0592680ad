"""The room that a word takes from the others (L4), while its path is still in doubt."""

from functools import lru_cache

from letterfield.letraplay.computer.paths import COUNT, Path, numbers

_NEGLIGIBLE = 1e-4
# This is an estimate, so it never rules a path out.
_LEAST_CLEARANCE = 1e-3


class Clearance:
    """How likely one word is to leave other paths clear, given the chance of each path of its own."""

    def __init__(self, paths: list[tuple[Path, float]]) -> None:
        self._bits = 0
        self._blocked = [0.0] * COUNT
        for path, chance in paths:
            if chance > _NEGLIGIBLE:
                self._bits |= path.zone
                for number in _zone_numbers(path.zone):
                    self._blocked[number] += chance

    def of(self, path: Path) -> float:
        """Roughly, the chance that the word keeps clear of this path."""
        if not path.bits & self._bits:
            return 1.0
        return max(_LEAST_CLEARANCE, 1 - max(map(self._blocked.__getitem__, path.squares)))


_zone_numbers = lru_cache(maxsize=20_000)(numbers)
