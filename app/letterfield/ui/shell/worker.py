"""Hands jobs to the thinking process, and their answers back to the window."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal

if TYPE_CHECKING:
    from letterfield.worker.process import ThinkingProcess

_TRIES = 3
# A cancelled job is given this long to finish, since a new process has to load its words again.
_PATIENCE_MILLISECONDS = 1000


@dataclass(eq=False)
class Task:
    """A job that has been submitted. Without `done` it is cancelled."""

    job: Callable[[], Any]
    done: Callable[[Any], object] | None
    tries: int = 0


class Worker(QObject):
    """Runs one job at a time, in order. One that fails raises in the window, and is reported like any other fault."""

    _answered = Signal(object, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.process: ThinkingProcess | None = None
        self._waiting: deque[Task] = deque()
        self._running: tuple[Task, threading.Thread] | None = None
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MILLISECONDS)
        self._patience.timeout.connect(lambda: self.process and self.process.kill())
        self._answered.connect(self._finish)

    @property
    def busy(self) -> bool:
        return self._running is not None

    def submit(self, job: Callable[[], Any], done: Callable[[Any], object]) -> Task:
        """Queues the job, and later calls `done` with its answer. The job and its answer must pickle."""
        task = Task(job, done)
        self._waiting.append(task)
        self._start_next()
        return task

    def cancel(self, task: Task | None) -> None:
        if task and task.done:
            task.done = None
            if self._running and self._running[0] is task:
                self._patience.start()

    def cancel_all(self) -> None:
        for task in (*self._waiting, self._running[0] if self._running else None):
            self.cancel(task)

    def stop(self) -> None:
        self.cancel_all()
        self._patience.stop()
        if self.process:
            self.process.kill()
        if self._running:
            self._running[1].join()
        self._discard_process()

    def _start_next(self) -> None:
        # Imported here, because multiprocessing is slow to load and two people never need it.
        from letterfield.worker.process import ThinkingProcess

        while self._waiting and not self._running:
            task = self._waiting.popleft()
            if task.done:
                task.tries += 1
                self.process = self.process or ThinkingProcess()
                self._running = (task, threading.Thread(target=self._wait_for, args=(task, self.process), daemon=True))
                self._running[1].start()

    def _wait_for(self, task: Task, process: "ThinkingProcess") -> None:
        try:
            self._answered.emit([process.call(task.job)], None)
        except Exception as error:
            self._answered.emit(None, error)

    def _finish(self, answer: list[Any] | None, error: Exception | None) -> None:
        from letterfield.worker.process import Died

        assert self._running
        (task, _thread), self._running = self._running, None
        self._patience.stop()
        done = task.done
        if isinstance(error, Died):
            self._discard_process()
            if done and task.tries < _TRIES:
                self._waiting.appendleft(task)
                done = None
        self._start_next()
        if done and error:
            raise error
        if done and answer:
            task.done = None
            done(answer[0])

    def _discard_process(self) -> None:
        if self.process:
            self.process.close()
        self.process = None
