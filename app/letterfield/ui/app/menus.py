"""The menu bar."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar


class Command(NamedTuple):
    label: str
    run: Callable[[], object]
    keys: str | Sequence[QKeySequence] = ""
    available: Callable[[], bool] = lambda: True
    ticked: Callable[[], bool] | None = None


class Submenu(NamedTuple):
    """A menu within a menu, filled each time that it opens."""

    label: str
    commands: Callable[[], Sequence[Command]]


MenuItems = Sequence[Command | Submenu | None]


class Menus:
    def __init__(self, bar: QMenuBar, menus: dict[str, Callable[[], MenuItems]]) -> None:
        """Makes only the titles. `fill` adds the commands, after the first frame."""
        self._bar = bar
        self._menus = {bar.addMenu(title): items for title, items in menus.items()}
        self._actions: list[tuple[QAction, Command]] = []

    def fill(self) -> None:
        for menu, items in self._menus.items():
            menu.aboutToShow.connect(self.refresh)
            for item in items():
                if item is None:
                    menu.addSeparator()
                elif isinstance(item, Submenu):
                    submenu = menu.addMenu(item.label)
                    submenu.aboutToShow.connect(partial(_fill, submenu, item))
                else:
                    self._actions.append((_add(menu, item), item))
        self.refresh()

    def remove(self) -> None:
        for menu in self._menus:
            self._bar.removeAction(menu.menuAction())
            menu.deleteLater()

    def set_style_sheet(self, sheet: str) -> None:
        for menu in self._menus:
            menu.setStyleSheet(sheet)

    def refresh(self) -> None:
        for action, command in self._actions:
            _show_state(action, command)


def _fill(menu: QMenu, submenu: Submenu) -> None:
    menu.clear()
    for command in submenu.commands():
        _show_state(_add(menu, command), command)


def _add(menu: QMenu, command: Command) -> QAction:
    action = menu.addAction(command.label)
    action.setShortcuts([QKeySequence(command.keys)] if isinstance(command.keys, str) else command.keys)
    action.setAutoRepeat(False)
    action.setCheckable(command.ticked is not None)
    action.triggered.connect(lambda: command.available() and command.run())
    return action


def _show_state(action: QAction, command: Command) -> None:
    action.setEnabled(command.available())
    action.setChecked(bool(command.ticked and command.ticked()))
