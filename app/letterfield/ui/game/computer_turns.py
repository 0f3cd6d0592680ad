"""Plays the computer's seats, at a pace that a person can follow."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QObject, QTimer

from letterfield.play.table import Table
from letterfield.storage.settings import SPEEDS
from letterfield.ui.game.play_page import PlayPage
from letterfield.ui.shell.worker import Task


class ComputerTurns(QObject):
    """Moves at the computer's own table for as long as the page lives, and tells the page of each move."""

    def __init__(self, page: PlayPage[Any, Any], table: Table[Any]) -> None:
        super().__init__(page)
        self._page, self._stage, self._table = page, page.stage, table
        self._position: object = None
        self._task: Task | None = None
        self._moves: Sequence[Any] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._move_if_ready)
        page.refreshed.connect(self._think)

    def _think(self) -> None:
        """Starts on a new position. An answer for another position is never played."""
        table = self._table
        if table.position is self._position:
            self._move_if_ready()
            return
        self._stage.worker.cancel(self._task)
        self._timer.stop()
        self._position, self._task, self._moves = table.position, None, None
        if table.to_move:
            pause = self._page.computer_pause * SPEEDS[table.settings.value.speed]
            self._timer.start(round(self._stage.pace.think * pause))
            self._task = self._stage.worker.submit(table.move_job(), self._decided)

    def _decided(self, moves: Sequence[Any]) -> None:
        self._moves = moves
        self._move_if_ready()

    def _move_if_ready(self) -> None:
        """Plays the moves, unless the pause is still running or a panel is up."""
        waiting = self._timer.isActive() or self._stage.panels or self._position is not self._table.position
        if self._moves and not waiting:
            moves, self._moves = self._moves, None
            self._table.play(*moves)
            self._page.moved()
