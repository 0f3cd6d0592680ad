"""Fetches a list's file on another thread, since a spreadsheet or a slow disk can take seconds."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QObject, QTimer

from letterfield.storage.lists.source import Source, from_file

_POLL_MILLISECONDS = 15


class ListLoader(QTimer):
    """Calls `loaded` on the window's thread with the latest file, and a function that gives its rows or raises.

    It polls, so that no thread can call into a panel that has been closed.
    """

    def __init__(self, parent: QObject, loaded: Callable[[Path, Callable[[], Source]], None]) -> None:
        super().__init__(parent, interval=_POLL_MILLISECONDS)
        self._loaded = loaded
        self.timeout.connect(self._poll)

    def load(self, path: Path) -> None:
        pool = ThreadPoolExecutor(1)
        self._job: tuple[Path, Future[Source]] = path, pool.submit(from_file, path)
        pool.shutdown(wait=False)
        self.start()

    def _poll(self) -> None:
        path, future = self._job
        if future.done():
            self.stop()
            self._loaded(path, future.result)
