"""Plays sounds, in a process of their own."""

import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QObject, QUrl

from letterfield.ui.kit.side_process import SideProcess

# A sound that comes later than this no longer belongs to its move.
_LATE_SECONDS = 0.5


@dataclass(frozen=True)
class Report:
    """What the process found as it started."""

    has_device: bool = False
    error: str = ""


class Speaker:
    def __init__(self, files: list[Path]) -> None:
        self.report: Report | None = None
        self._process = SideProcess("letterfield-sound", partial(_Player, files), self._take)

    def play(self, file: Path) -> None:
        self._process.send((file, time.time()))

    def close(self) -> None:
        self._process.close()

    def _take(self, report: Report | Exception) -> None:
        self.report = report if isinstance(report, Report) else Report(error=str(report))


class _Player(QObject):
    def __init__(self, files: list[Path]) -> None:
        from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

        super().__init__()
        self._files = files
        self._effects: dict[Path, QSoundEffect] = {}
        self._devices = QMediaDevices(self)
        self._devices.audioOutputsChanged.connect(self._load)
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

    def handle(self, request: tuple[Path, float]) -> None:
        file, asked = request
        if file in self._effects and time.time() - asked < _LATE_SECONDS:
            self._effects[file].play()
