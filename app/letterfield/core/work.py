"""Long work, done in small steps."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
# It yields the share that is done after each step, so that a window can show it and stop it.
Work = Generator[float, None, T]


def finish(work: Work[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result
    finally:
        work.close()


def part(work: Work[T], start: float, end: float) -> Work[T]:
    """Does the work as a part of something longer, whose share goes from `start` to `end` meanwhile."""
    try:
        while True:
            yield start + next(work) * (end - start)
    except StopIteration as stop:
        result: T = stop.value
        return result
