"""The game's sounds, and the switch that mutes them."""

from enum import Enum
from pathlib import Path

from PySide6.QtCore import QObject

from letterfield.core.resources import resource
from letterfield.ui.shell.speaker import Speaker

# The Yes climbs this many notes, and stays on the last.
YES_NOTES = 8


class Sound(Enum):
    YES = "yes"
    NO = "no"
    TOKEN = "token"
    FOUND = "found"
    VICTORY = "victory"

    def file(self, run: int = 0) -> Path:
        note = f"-{max(0, min(run, YES_NOTES - 1))}" if self is Sound.YES else ""
        return resource("sounds", f"{self.value}{note}.wav")


def sound_files() -> list[Path]:
    return list(dict.fromkeys(sound.file(run) for sound in Sound for run in range(YES_NOTES)))


class Sounds(QObject):
    """Plays sounds where it can, and is silent where it cannot. No call waits or fails."""

    def __init__(self, parent: QObject | None) -> None:
        super().__init__(parent)
        self._muted = False
        self._wanted = False
        self._speaker: Speaker | None = None

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        if self._wanted:
            self.load()

    def load(self) -> None:
        """Gets the sounds ready in the background: now, or when they are unmuted."""
        self._wanted = True
        if not self._muted and self._speaker is None:
            self._speaker = speaker = Speaker(sound_files())
            self.destroyed.connect(lambda: speaker.close())

    def play(self, sound: Sound, run: int = 0) -> None:
        """`run` is the number of Yeses that came straight before this one."""
        if self._speaker and not self._muted:
            self._speaker.play(sound.file(run))
