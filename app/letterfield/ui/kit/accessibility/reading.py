"""A painted widget, told as a list of elements."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

W = TypeVar("W", bound=QWidget)
K = TypeVar("K")


class Element(NamedTuple):
    name: str
    box: QRectF
    role: QAccessible.Role = QAccessible.Role.Cell
    selected: bool = False
    press: Callable[[], object] | None = None


class Reading(ABC, Generic[W, K]):
    """Describes what a widget would paint now. It keeps nothing, so no answer can outlast a secret."""

    def __init__(self, widget: W) -> None:
        self.widget = widget

    @abstractmethod
    def keys(self) -> Sequence[K]:
        """The elements' keys, in reading order. Each keeps its key for as long as the widget lives."""

    @abstractmethod
    def element(self, key: K) -> Element: ...

    def cursor(self) -> K | None:
        return None


def sentences(*said: str) -> str:
    return " ".join(filter(None, said))
