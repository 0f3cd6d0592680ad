"""Ways to choose and to type."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QLineEdit, QWidget

from letterfield.core.i18n import _
from letterfield.drawing.fonts import Face
from letterfield.drawing.text import CENTRE
from letterfield.ui.kit.boxes import Pane, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.errors import ReportsErrors
from letterfield.ui.kit.label import Label
from letterfield.ui.kit.look import REPEATS, Look


def repeating(widget: QWidget) -> None:
    """Marks a control on which a second click, or a held key, is meant."""
    widget.setProperty(REPEATS, True)


class TextField(ReportsErrors, QLineEdit):
    def __init__(self, name: str, text: str = "", *, longest: int = 40, placeholder: str = "") -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder or name)
        self.setMaxLength(longest)
        repeating(self)


class Choice(Pane):
    """One of a few values, all in sight."""

    def __init__(self, look: Look, labels: Sequence[str], chosen: Callable[[int], object]) -> None:
        self._buttons = [Button(look, label, partial(chosen, index), size=14) for index, label in enumerate(labels)]
        super().__init__(look, row(look, *((button, 1) for button in self._buttons), gap=6))
        for button in self._buttons:
            button.setCheckable(True)

    def show_chosen(self, chosen: int | None) -> None:
        for index, button in enumerate(self._buttons):
            button.setChecked(index == chosen)


class Stepper(Pane):
    def __init__(self, look: Look, name: str, allowed: range, changed: Callable[[int], object]) -> None:
        self._value, self._allowed, self._changed = allowed[0], allowed, changed
        self._shown = Label(look, face=Face.BOLD, size=16, align=CENTRE)
        less = Button(look, "−", partial(self._step, -1), height=36)
        more = Button(look, "+", partial(self._step, 1), height=36)
        less.setAccessibleName(_("{name}: fewer").format(name=name))
        more.setAccessibleName(_("{name}: more").format(name=name))
        for button in (less, more):
            button.setAutoRepeat(True)
            repeating(button)
        super().__init__(look, row(look, less, (self._shown, 1), more, gap=2), width=136)

    def show_value(self, value: int) -> None:
        self._value = value
        self._shown.set_text(str(value))

    def _step(self, by: int) -> None:
        if self._value + by in self._allowed:
            self._changed(self._value + by)
