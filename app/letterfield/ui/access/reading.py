"""A painted widget, told as a list of things."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

W = TypeVar("W", bound=QWidget)
K = TypeVar("K")


class Thing(NamedTuple):
    name: str
    box: QRectF
    role: QAccessible.Role = QAccessible.Role.Cell
    selected: bool = False
    press: Callable[[], object] | None = None


class Reading(ABC, Generic[W, K]):
    """Keeps nothing: each answer comes from what the widget would paint now, so none can outlast a secret."""

    def __init__(self, widget: W) -> None:
        self.widget = widget

    @abstractmethod
    def keys(self) -> Sequence[K]:
        """In reading order. A thing keeps its key for as long as the widget lives."""

    @abstractmethod
    def thing(self, key: K) -> Thing: ...

    def cursor(self) -> K | None:
        return None


def sentences(*said: str) -> str:
    return " ".join(filter(None, said))
