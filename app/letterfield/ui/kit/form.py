"""A card of controls that does not start at its first one."""

from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from letterfield.ui.kit.boxes import Card


class Form(Card):
    """Hands the focus to `start`. With a focus proxy instead, Tab would never reach the controls before that one."""

    start: QWidget

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.start.setFocus()
