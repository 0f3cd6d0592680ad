"""Reading key presses, whatever the keyboard's layout."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
# What the keys 1 to 6 type without Shift on French and Belgian keyboards.
AZERTY_DIGITS = str.maketrans("&é\"'(-§", "1234566")
_COMMANDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


def is_dead(event: QKeyEvent) -> bool:
    return Qt.Key.Key_Dead_Grave <= event.key() <= Qt.Key.Key_Dead_Longsolidusoverlay


def typed(event: QKeyEvent) -> str:
    """The character of a key press, unless it is part of a shortcut or an accent waiting for its letter."""
    return "" if event.modifiers() & _COMMANDING or is_dead(event) else event.text()
