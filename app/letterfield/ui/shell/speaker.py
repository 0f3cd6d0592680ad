"""The process that plays sounds.

In the window's own process, Qt Multimedia would freeze the window for as long as a sound server fails to answer, and
it and the system's libraries would print complaints wherever there is no device.
"""

import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, QUrl, Signal

# A sound that comes later than this no longer belongs to its move.
_LATE_SECONDS = 0.5


@dataclass(frozen=True)
class Report:
    """What the process found as it started."""

    has_device: bool = False
    error: str = ""


class Speaker:
    """Starts the process and hands it sounds, from a thread, so that the caller never waits."""

    def __init__(self, files: list[Path]) -> None:
        import multiprocessing  # Not before the first frame.

        self.report: Report | None = None
        self._requests: SimpleQueue[tuple[Path, float] | None] = SimpleQueue()
        context = multiprocessing.get_context("spawn")
        try:
            pipe, theirs = context.Pipe()
            self._process = context.Process(target=_serve, args=(theirs, files), name="letterfield-sound", daemon=True)
            with theirs, _interrupts_held():
                self._process.start()
        except OSError as error:
            self.report, self._open = Report(error=str(error)), False
        else:
            self._open = True
            threading.Thread(target=self._forward, args=(pipe,), daemon=True).start()

    def play(self, file: Path) -> None:
        if self._open:
            self._requests.put((file, time.time()))

    def close(self) -> None:
        if self._open:
            self._open = False
            self._requests.put(None)
            self._process.kill()

    def _forward(self, pipe: Any) -> None:
        from multiprocessing.connection import wait

        with pipe, suppress(EOFError, OSError):
            # On Windows the pipe stays open if the process ends before it has taken its end.
            wait([pipe, self._process.sentinel])
            if pipe.poll():
                self.report = pipe.recv()
                while request := self._requests.get():
                    pipe.send(request)
        self.report = self.report or Report(error="the sound process ended")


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


class _Player(QObject):
    requested = Signal(object)

    def __init__(self, files: list[Path]) -> None:
        from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

        super().__init__()
        self._files = files
        self._effects: dict[Path, QSoundEffect] = {}
        self._devices = QMediaDevices(self)
        self._devices.audioOutputsChanged.connect(self._load)
        self.requested.connect(self._play)
        self._load()

    def report(self) -> Report:
        """Waits until the files are read."""
        while any(effect.status() is effect.Status.Loading for effect in self._effects.values()):
            QCoreApplication.processEvents()
            time.sleep(0.005)
        refused = [file.name for file, effect in self._effects.items() if not effect.isLoaded()]
        return Report(bool(self._effects), f"Qt cannot play {', '.join(refused)}" if refused else "")

    def _load(self) -> None:
        """An effect keeps to the device that it was made for, so headphones need new ones."""
        from PySide6.QtMultimedia import QSoundEffect

        device = self._devices.defaultAudioOutput()
        self._effects = {} if device.isNull() else {file: QSoundEffect(device) for file in self._files}
        for file, effect in self._effects.items():
            effect.setSource(QUrl.fromLocalFile(file))

    def _play(self, request: tuple[Path, float]) -> None:
        file, asked = request
        if file in self._effects and time.time() - asked < _LATE_SECONDS:
            self._effects[file].play()


def _serve(pipe: Any, files: list[Path]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    for stream in (1, 2):
        os.dup2(nowhere, stream)
    application = QCoreApplication(["Letterfield"])
    application.setApplicationName("Letterfield")
    try:
        player = _Player(files)
    except ImportError as error:
        pipe.send(Report(error=str(error)))
        return
    threading.Thread(target=_listen, args=(pipe, player), daemon=True).start()
    pipe.send(player.report())
    application.exec()


def _listen(pipe: Any, player: _Player) -> None:
    """The pipe closes when the window ends, even if it is killed, and this process then ends too."""
    with suppress(EOFError, OSError):
        while True:
            player.requested.emit(pipe.recv())
    os._exit(0)
