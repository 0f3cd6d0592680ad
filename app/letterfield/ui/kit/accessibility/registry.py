"""Gives each board its interface for as long as it lives, and says where its cursor is."""

from functools import partial
from typing import Any

import shiboken6
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QWidget

from letterfield.ui.kit.accessibility.interfaces import BoardInterface
from letterfield.ui.kit.accessibility.reading import Reading
from letterfield.ui.kit.errors import ReportsErrors

# Qt deletes an interface with its widget, but so would Python on losing the last reference. This is that reference.
_exposed: dict[int, "_Follower"] = {}


class _Follower(ReportsErrors, QObject):
    """Remembers what was last said of a board's cursor."""

    def __init__(self, interface: BoardInterface) -> None:
        super().__init__(interface.board)
        self.interface = interface
        self._said: tuple[object, str] = (None, "")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.FocusIn and QAccessible.isActive():
            # Qt is about to name the whole board as the focus. The cursor must come after that.
            self._said = (None, "")
            QTimer.singleShot(0, self, self.speak)
        return False

    def speak(self) -> None:
        key = self.interface.focused()
        if key is None:
            return
        before, self._said = self._said, (key, self.interface.reading.element(key).name)
        if before != self._said:
            kind = QAccessible.Event.NameChanged if before[0] == key else QAccessible.Event.Focus
            QAccessible.updateAccessibility(QAccessibleEvent(self.interface.child_for(key), kind))


def expose(reading: Reading[Any, Any]) -> None:
    """Shows a board to screen readers through this reading. Whoever makes the board calls it, once.

    WORKAROUND (PySide 6.9 to 6.12): `installFactory` would need no such call, but keeps all that it makes for ever.
    """
    board = reading.widget
    # Naming the widget has already made Qt give it a plain interface.
    QAccessible.deleteAccessibleInterface(QAccessible.uniqueId(QAccessible.queryAccessibleInterface(board)))
    interface = BoardInterface(reading)
    follower = _exposed[id(board)] = _Follower(interface)
    board.installEventFilter(follower)
    board.destroyed.connect(partial(_forget, id(board), QAccessible.registerAccessibleInterface(interface)))


def cursor_moved(widget: QWidget) -> None:
    """Tells a screen reader where the cursor is, if it has moved or what is under it has changed."""
    if QAccessible.isActive() and (follower := _exposed.get(id(widget))):
        follower.speak()


def _forget(board: int, number: int, _widget: QObject | None = None) -> None:
    interface = _exposed.pop(board).interface
    interface.drop_children()
    if shiboken6.isValid(interface):
        QAccessible.deleteAccessibleInterface(number)
