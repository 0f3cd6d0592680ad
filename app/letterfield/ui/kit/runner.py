"""Does long work in slices between the window's events. Qt's fonts and printers belong to the window's thread."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QElapsedTimer, QObject, QTimer

from letterfield.core.work import Work

T = TypeVar("T")
_SLICE_MILLISECONDS = 15


class Runner(QObject):
    def __init__(self, parent: QObject, progress: Callable[[float], None], failed: Callable[[OSError], None]) -> None:
        super().__init__(parent)
        self._progress, self._failed = progress, failed
        self._job: tuple[Work[Any], Callable[[Any], None]] | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._step)

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, work: Work[T], done: Callable[[T], None]) -> None:
        self.stop()
        self._job = (work, done)
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        job, self._job = self._job, None
        if job:
            job[0].close()

    def finish(self) -> None:
        """Does all the rest now, without returning to the window's events."""
        while self._job:
            self._step()

    def _step(self) -> None:
        if self._job is None:
            return
        work, done = self._job
        clock = QElapsedTimer()
        clock.start()
        try:
            share = next(work)
            while clock.elapsed() < _SLICE_MILLISECONDS:
                share = next(work)
        except StopIteration as end:
            self.stop()
            done(end.value)
        except OSError as error:
            self.stop()
            self._failed(error)
        else:
            self._progress(share)
