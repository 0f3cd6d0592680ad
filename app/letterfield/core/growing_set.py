"""An immutable set that grows in constant time, so that a game's history does not hold a copy for each move."""

from collections.abc import Iterable, Iterator, Set
from itertools import islice


class GrowingSet(Set[str]):
    """An immutable set. Its versions share one numbered table, and each sees only its first `len()` entries."""

    def __init__(self, items: Iterable[str] = ()) -> None:
        self._places = {item: place for place, item in enumerate(dict.fromkeys(items))}
        self._length = len(self._places)

    def adding(self, item: str) -> "GrowingSet":
        if item in self:
            return self
        if self._length < len(self._places):  # A later version has grown another way, as after a take-back.
            return GrowingSet([*self, item])
        self._places[item] = self._length
        larger = GrowingSet()
        larger._places, larger._length = self._places, self._length + 1
        return larger

    def __contains__(self, item: object) -> bool:
        return isinstance(item, str) and self._places.get(item, self._length) < self._length

    def __iter__(self) -> Iterator[str]:
        return iter(list(islice(self._places, self._length)))

    def __len__(self) -> int:
        return self._length

    def __repr__(self) -> str:
        return f"GrowingSet({list(self)!r})"
