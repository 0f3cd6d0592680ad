"""A reading, in the form that Qt hands to a screen reader."""

from typing import Any

import shiboken6
from PySide6.QtCore import QPoint, QPointF, QRect
from PySide6.QtGui import QAccessible, QAccessibleActionInterface, QAccessibleInterface, QColor, QWindow
from PySide6.QtWidgets import QAccessibleWidget, QWidget

from letterfield.ui.kit.accessibility.reading import Element, Reading
from letterfield.ui.kit.errors import ReportsErrors
from letterfield.ui.kit.look import INPUT_HELD


class BoardInterface(ReportsErrors, QAccessibleWidget):
    def __init__(self, reading: Reading[Any, Any]) -> None:
        super().__init__(reading.widget, QAccessible.Role.Grouping)
        self.reading = reading
        self.board: QWidget = reading.widget
        # Made when first asked for, each with the id under which Qt knows it.
        self._children: dict[object, tuple[ElementInterface, int]] = {}

    def _alive(self) -> bool:
        return shiboken6.isValid(self) and shiboken6.isValid(self.board) and self.isValid()

    def shown(self) -> list[object]:
        """The keys of the elements on show. A page that has been left is hidden at once, but destroyed only later."""
        return list(self.reading.keys()) if self._alive() and self.board.isVisible() else []

    def child_for(self, key: object) -> "ElementInterface":
        if key not in self._children:
            child = ElementInterface(self, key)
            self._children[key] = (child, QAccessible.registerAccessibleInterface(child))
        return self._children[key][0]

    def focused(self) -> object | None:
        if not self._alive() or not self.board.hasFocus():
            return None
        key = self.reading.cursor()
        return key if key in self.shown() else None

    def drop_children(self) -> None:
        """Deletes the elements' interfaces. Qt deletes only the one that stands for the widget itself."""
        for _child, number in self._children.values():
            QAccessible.deleteAccessibleInterface(number)
        self._children.clear()

    def childCount(self) -> int:
        return len(self.shown())

    def child(self, index: int) -> Any:
        keys = self.shown()
        return self.child_for(keys[index]) if 0 <= index < len(keys) else None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        if isinstance(child, ElementInterface) and child.owner is self and child.key in (keys := self.shown()):
            return keys.index(child.key)
        return -1

    def childAt(self, x: int, y: int) -> Any:
        point = QPointF(self.board.mapFromGlobal(QPoint(x, y)))
        under = (key for key in reversed(self.shown()) if self.reading.element(key).box.contains(point))
        return next(map(self.child_for, under), None)

    def focusChild(self) -> Any:
        key = self.focused()
        return None if key is None else self.child_for(key)


class ElementInterface(ReportsErrors, QAccessibleWidget):
    """One element of a board. It has no widget of its own, so it overrides every method that would use one.

    WORKAROUND (PySide 6.9 to 6.12): no other base class can be cast to an action interface.
    """

    def __init__(self, owner: BoardInterface, key: object) -> None:
        super().__init__(owner.board)
        self.owner, self.key = owner, key

    def _element(self) -> Element | None:
        return self.owner.reading.element(self.key) if self.isValid() else None

    def isValid(self) -> bool:
        return self.key in self.owner.shown()

    def text(self, kind: QAccessible.Text) -> str:
        thing = self._element() if kind is QAccessible.Text.Name else None
        return thing.name if thing else ""

    def role(self) -> QAccessible.Role:
        thing = self._element()
        return thing.role if thing else QAccessible.Role.NoRole

    def rect(self) -> QRect:
        thing = self._element()
        return thing.box.toRect().translated(self.owner.board.mapToGlobal(QPoint())) if thing else QRect()

    def state(self) -> QAccessible.State:
        state, thing = QAccessible.State(), self._element()
        if thing is None:
            state.invalid = state.invisible = True
            return state
        state.disabled = not self.owner.board.isEnabled()
        state.focusable = state.selectable = self.owner.reading.cursor() is not None
        state.focused = self.owner.focused() == self.key
        state.selected = thing.selected
        return state

    def actionNames(self) -> list[str]:
        thing = self._element()
        return [QAccessibleActionInterface.pressAction()] if thing and thing.press else []

    def doAction(self, name: str) -> None:
        thing = self._element()
        if thing and thing.press and name in self.actionNames() and _takes_input(self.owner.board):
            thing.press()

    def keyBindingsForAction(self, name: str) -> list[str]:
        return []

    def parent(self) -> QAccessibleInterface:
        return self.owner

    def window(self) -> QWindow:
        return self.owner.board.window().windowHandle()

    def foregroundColor(self) -> QColor:
        return QColor()

    def backgroundColor(self) -> QColor:
        return QColor()

    def relations(self, match: QAccessible.RelationFlag = QAccessible.RelationFlag.AllRelations) -> list[Any]:
        return []

    def childCount(self) -> int:
        return 0

    def child(self, index: int) -> Any:
        return None

    def childAt(self, x: int, y: int) -> Any:
        return None

    def focusChild(self) -> Any:
        return None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return -1

    def object(self) -> Any:
        return None


def _takes_input(board: QWidget) -> bool:
    """Whether a press counts. Like a click, it does not under a panel, or while the turn changes hands."""
    return board.isEnabled() and not board.window().property(INPUT_HELD)
