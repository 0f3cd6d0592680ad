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
    # What to do if the player would rather go on without the answer. Without this, the page cannot go on.
    abandon: Callable[[], object] | None = None
    tries: int = 0
    # It only loads what later jobs will need, so it outlives its page and may fail in silence.
    preparing: bool = False


class Worker(QObject):
    """Runs one job at a time, in order. A process that dies or falls silent is replaced, and the job tried again."""

    # A task has failed for good. If it raised an exception, that is also reported like any other fault.
    gave_up = Signal(object)
    _answered = Signal(object, object)
    # How long a first try may take, in milliseconds. Each further try gets as much more, in case the machine is slow.
    time_limit = 15_000

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.process: ThinkingProcess | None = None
        self._waiting: deque[Task] = deque()
        self._running: tuple[Task, threading.Thread] | None = None
        self._deadline = QTimer(self, singleShot=True)
        self._deadline.timeout.connect(lambda: self.process and self.process.kill())
        self._answered.connect(self._finish)

    @property
    def busy(self) -> bool:
        return self._running is not None

    def submit(
        self, job: Callable[[], Any], done: Callable[[Any], object], abandon: Callable[[], object] | None = None
    ) -> Task:
        """Queues the job, and later calls `done` with its answer. The job and its answer must pickle."""
        return self.enqueue(Task(job, done, abandon))

    def prepare(self, job: Callable[[], Any]) -> None:
        self.enqueue(Task(job, lambda _answer: None, preparing=True))

    def enqueue(self, task: Task) -> Task:
        self._waiting.append(task)
        self._start_next()
        return task

    def cancel(self, task: Task | None) -> None:
        if task and task.done and not task.preparing:
            task.done = None
            if self._running and self._running[0] is task:
                self._deadline.start(_PATIENCE_MILLISECONDS)

    def cancel_all(self) -> None:
        for task in (*self._waiting, self._running[0] if self._running else None):
            self.cancel(task)

    def stop(self) -> None:
        self.cancel_all()
        self._waiting.clear()
        self._deadline.stop()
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
                self._deadline.start(self.time_limit * task.tries)

    def _wait_for(self, task: Task, process: "ThinkingProcess") -> None:
        try:
            self._answered.emit([process.call(task.job)], None)
        except Exception as error:
            self._answered.emit(None, error)

    def _finish(self, answer: list[Any] | None, error: Exception | None) -> None:
        from letterfield.worker.process import Died

        assert self._running
        (task, _thread), self._running = self._running, None
        self._deadline.stop()
        if isinstance(error, Died):
            self._discard_process()
        done = None if task.preparing else task.done
        if done and isinstance(error, Died) and task.tries % _TRIES:
            self._waiting.appendleft(task)
            done = None
        self._start_next()
        if done and answer:
            task.done = None
            done(answer[0])
        elif done:
            self.gave_up.emit(task)
            if error and not isinstance(error, Died):
                raise error

    def _discard_process(self) -> None:
        if self.process:
            self.process.close()
        self.process = None
