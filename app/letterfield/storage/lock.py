"""Lets running copies take turns in a folder. The system frees the lock of a copy that is killed."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

# Longer than the holder may wait for a virus scanner.
_TRIES, _PAUSE_SECONDS = 800, 0.005

if sys.platform == "win32":
    import msvcrt

    def _open(folder: Path) -> int:
        return os.open(folder / ".lock", os.O_RDWR | os.O_CREAT)

    def _take(descriptor: int) -> None:
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError as error:  # WORKAROUND (Wine 10): a lock that is taken is not reported as PermissionError.
            raise BlockingIOError from error

    def _free(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _open(folder: Path) -> int:
        return os.open(folder, os.O_RDONLY)

    def _take(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _free(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Holds the folder's lock. Goes ahead without it on a drive that has none, or if a frozen copy holds it."""
    with ExitStack() as stack:
        with suppress(OSError):
            descriptor = _open(folder)
            stack.callback(_release, descriptor)
            for _try in range(_TRIES):
                with suppress(BlockingIOError, PermissionError):
                    _take(descriptor)
                    break
                time.sleep(_PAUSE_SECONDS)
        yield


def _release(descriptor: int) -> None:
    with suppress(OSError):
        _free(descriptor)
    os.close(descriptor)
