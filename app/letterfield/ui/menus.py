"""The menu bar."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenuBar


class Command(NamedTuple):
    label: str
    run: Callable[[], object]
    keys: QKeySequence.StandardKey | str = ""
    available: Callable[[], bool] = lambda: True
    ticked: Callable[[], bool] | None = None


class Menus:
    def __init__(self, bar: QMenuBar, menus: dict[str, Sequence[Command | None]]) -> None:
        self._actions: list[tuple[QAction, Command]] = []
        for title, commands in menus.items():
            menu = bar.addMenu(title)
            for command in commands:
                if command is None:
                    menu.addSeparator()
                    continue
                action = menu.addAction(command.label)
                action.setShortcut(QKeySequence(command.keys))
                action.setAutoRepeat(False)
                action.setCheckable(command.ticked is not None)
                action.triggered.connect(lambda _checked=False, run=command.run: run())
                self._actions.append((action, command))

    def refresh(self) -> None:
        for action, command in self._actions:
            action.setEnabled(command.available())
            action.setChecked(bool(command.ticked and command.ticked()))
