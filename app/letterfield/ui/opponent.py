"""Plays the computer's seats, at a pace that a person can follow."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QObject, QTimer

from letterfield.storage.settings import SPEEDS
from letterfield.ui.stage import Stage
from letterfield.ui.tables import LetraplayTable, WordSpotTable
from letterfield.ui.worker import Job

# Long enough to read what the lesson says about the move.
_LESSON_PAUSE = 5


class Opponent(QObject):
    def __init__(
        self,
        page: QObject,
        stage: Stage,
        table: LetraplayTable | WordSpotTable,
        play: Callable[..., None],
        pause: float,
    ) -> None:
        """`pause` is how long a move of this game takes, against the stage's pace."""
        super().__init__(page)
        self._stage, self._table, self._play, self._pause = stage, table, play, pause
        self._position: object = None
        self._job: Job | None = None
        self._moves: Sequence[Any] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._move_if_ready)

    def prompt(self) -> None:
        """Call whenever anything may have changed. An answer for another position is never played."""
        from letterfield.computer.jobs import next_moves

        table = self._table
        if table.position is self._position:
            self._move_if_ready()
            return
        self._stage.worker.cancel(self._job)
        self._timer.stop()
        self._position, self._job, self._moves = table.position, None, None
        if strength := table.computer_to_move:
            self._moves = table.scripted()
            pause = _LESSON_PAUSE if self._moves else self._pause * SPEEDS[table.profile.settings.value.speed]
            self._timer.start(round(self._stage.pace.think * pause))
            if self._moves is None:
                arguments = (table.view(table.turn), strength, table.seed, table.vocabulary.banned)
                self._job = self._stage.worker.submit(next_moves, arguments, self._decided)

    def _decided(self, moves: Sequence[Any]) -> None:
        self._moves = moves
        self._move_if_ready()

    def _move_if_ready(self) -> None:
        """The game waits while a panel is up."""
        waiting = self._timer.isActive() or self._stage.panels or self._position is not self._table.position
        if self._moves and not waiting:
            moves, self._moves = self._moves, None
            self._play(*moves)
