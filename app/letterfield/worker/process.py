"""The process in which the computer thinks. A thread would starve the window of the interpreter."""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import wait
from typing import Any

from letterfield.core.i18n import current_language, set_language


class Died(Exception):
    """The process ended before it answered."""


class JobFailed(Exception):
    """The job raised an exception. The message is its traceback."""


class ThinkingProcess:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs,), name="letterfield-worker", daemon=True)
        # The process inherits this, and so a Ctrl+C during its imports leaves no traceback.
        usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self._process.start()
        finally:
            signal.signal(signal.SIGINT, usual)
        theirs.close()
        self.pid = self._process.pid
        self._ready = False

    def call(self, job: Callable[[], Any]) -> Any:
        """Runs the job there, in the app's language, and waits for its answer. Raises Died or JobFailed."""
        try:
            if not self._ready:
                # On Windows the pipe stays open if the process ends before it has taken its end.
                if self._pipe not in wait([self._pipe, self._process.sentinel]):
                    raise Died
                self._ready = self._pipe.recv()
            self._pipe.send((current_language(), job))
            succeeded, result = self._pipe.recv()
        except (EOFError, OSError):
            raise Died from None
        if not succeeded:
            raise JobFailed(result)
        return result

    def kill(self) -> None:
        """Ends the process. Safe from any thread: a `call` that is waiting raises Died."""
        self._process.kill()

    def close(self) -> None:
        self.kill()
        self._process.join()
        self._pipe.close()


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        pipe.send(True)
        while True:
            language, job = pipe.recv()
            set_language(language)
            try:
                answer = (True, job())
            except Exception:
                answer = (False, traceback.format_exc())
            pipe.send(answer)


def _end_with_parent() -> None:
    """Exits when the window does, even if it is killed in the middle of a long think."""
    parent = multiprocessing.parent_process()
    if parent:
        parent.join()
        os._exit(0)
