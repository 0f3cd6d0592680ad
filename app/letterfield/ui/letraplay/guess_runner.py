"""Asks the questions of a guess one after another, slowly enough to be seen."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QObject, QTimer

from letterfield.core.errors import Refusal
from letterfield.ui.shell.stage import Action, Stage


class GuessRunner(QObject):
    def __init__(self, page: QObject, stage: Stage, moved: Action, refused: Callable[[Refusal], None]) -> None:
        super().__init__(page)
        self._stage, self._moved, self._refused = stage, moved, refused
        self._moves: Iterator[bool] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)

    @property
    def running(self) -> bool:
        return self._moves is not None

    def start(self, moves: Iterator[bool]) -> None:
        """Plays the first move now. Each step of `moves` plays one, and says whether more will follow."""
        self._moves = moves
        self._step()

    def stop(self) -> None:
        self._moves = None

    def hurry(self) -> None:
        """Plays the rest without a pause."""
        self._step(paced=False)

    def _step(self, *, paced: bool = True) -> None:
        try:
            while self._moves and not self._stage.panels:
                if not next(self._moves, False):
                    self.stop()
                self._moved()
                if self._moves and paced and self._stage.pace.spell:
                    self._timer.start(self._stage.pace.spell)
                    return
        except Refusal as refusal:
            self._refused(refusal)
        self.stop()
