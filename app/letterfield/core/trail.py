"""An immutable list that grows at its end in constant time."""

from collections.abc import Iterator
from functools import reduce
from typing import Generic, TypeVar

T = TypeVar("T")


class Trail(Generic[T]):
    __slots__ = ("_length", "_link")

    def __init__(self) -> None:
        self._link: tuple[Trail[T], T] | None = None
        self._length = 0

    def then(self, item: T) -> "Trail[T]":
        longer: Trail[T] = Trail()
        longer._link = (self, item)
        longer._length = self._length + 1
        return longer

    @property
    def last(self) -> T | None:
        return self._link[1] if self._link else None

    def __len__(self) -> int:
        return self._length

    def __reversed__(self) -> Iterator[T]:
        link = self._link
        while link:
            yield link[1]
            link = link[0]._link

    def __iter__(self) -> Iterator[T]:
        return reversed(list(reversed(self)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Trail) and list(reversed(self)) == list(reversed(other))

    def __reduce__(self) -> tuple[object, ...]:
        # Pickling link by link would run out of stack within an ordinary game.
        return (reduce, (Trail.then, list(self), Trail())) if self._link else (Trail, ())

    def __repr__(self) -> str:
        return f"Trail({list(self)!r})"
