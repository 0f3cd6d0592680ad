"""A process for the parts of Qt that talk to the system's sound and speech.

In the window's own process they would freeze the window for as long as a server fails to answer, and they and the
system's libraries would print complaints wherever there is no device.
"""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from typing import Any, Protocol

from PySide6.QtCore import QCoreApplication, QObject, Signal


class Service(Protocol):
    """What lives in the process."""

    def report(self) -> object:
        """What it found as it started."""

    def handle(self, request: Any) -> None: ...


class SideProcess:
    """Starts the process and hands it requests, from a thread, so that the caller never waits.

    `make` must pickle. `reported` is called once, on any thread: with the service's report, or with an exception.
    """

    def __init__(self, name: str, make: Callable[[], Service], reported: Callable[[Any], object]) -> None:
        import multiprocessing  # Not before the first frame.

        self._requests: SimpleQueue[object] = SimpleQueue()
        self._open = False
        context = multiprocessing.get_context("spawn")
        try:
            pipe, theirs = context.Pipe()
            self._process = context.Process(target=_serve, args=(theirs, make), name=name, daemon=True)
            with theirs, _interrupts_held():
                self._process.start()
        except OSError as error:
            reported(error)
        else:
            self._open = True
            threading.Thread(target=self._forward, args=(pipe, reported), daemon=True).start()

    def send(self, request: object) -> None:
        if self._open:
            self._requests.put(request)

    def close(self) -> None:
        if self._open:
            self._open = False
            self._requests.put(None)
            self._process.kill()

    def _forward(self, pipe: Any, reported: Callable[[Any], object]) -> None:
        from multiprocessing.connection import wait

        report: object = OSError("the process ended")
        with pipe:
            with suppress(EOFError, OSError):
                # On Windows the pipe stays open if the process ends before it has taken its end.
                wait([pipe, self._process.sentinel])
                if pipe.poll():
                    report = pipe.recv()
            reported(report)
            with suppress(OSError):
                while not isinstance(report, Exception) and (request := self._requests.get()):
                    pipe.send(request)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process that is started in here never sees Ctrl+C, which would give a traceback while it loads."""
    if sys.platform == "win32":
        yield
        return
    from multiprocessing import resource_tracker

    resource_tracker.ensure_running()  # Starting it lets interrupts through again.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class _Inbox(QObject):
    """Brings requests from the listening thread to the service's own."""

    received = Signal(object)

    def __init__(self, service: Service) -> None:
        super().__init__()
        self._service = service
        self.received.connect(self._hand_over)

    def _hand_over(self, request: object) -> None:
        self._service.handle(request)


def _serve(pipe: Any, make: Callable[[], Service]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in (1, 2):
        os.dup2(nowhere, stream)
    application = QCoreApplication(["Letterfield"])
    application.setApplicationName("Letterfield")
    try:
        service = make()
    except ImportError as error:
        pipe.send(ImportError(str(error)))
        return
    threading.Thread(target=_listen, args=(pipe, _Inbox(service)), daemon=True).start()
    pipe.send(service.report())
    application.exec()


def _listen(pipe: Any, inbox: _Inbox) -> None:
    """The pipe closes when the window ends, even if it is killed, and this process then ends too."""
    with suppress(EOFError, OSError):
        while True:
            inbox.received.emit(pipe.recv())
    os._exit(0)
