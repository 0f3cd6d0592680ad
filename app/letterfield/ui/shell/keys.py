"""Reading key presses, whatever the keyboard's layout."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
# What the keys 1 to 6 type without Shift on French and Belgian keyboards.
AZERTY_DIGITS = str.maketrans("&é\"'(-§", "1234566")
_COMMANDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
# How the key for a layout's further characters is reported: Option on macOS, and elsewhere AltGr as Ctrl and Alt.
_THIRD_LEVEL = Qt.KeyboardModifier.AltModifier
if sys.platform != "darwin":
    _THIRD_LEVEL |= Qt.KeyboardModifier.ControlModifier
# By the scan code of X11 and Wayland.
_QWERTY = {
    code: letter
    for first, row in ((24, "QWERTYUIOP"), (38, "ASDFGHJKL"), (52, "ZXCVBNM"))
    for code, letter in enumerate(row, first)
}
_LAST_LATIN = 0x24F
# A MacBook's delete key is Backspace.
ERASE = (Qt.Key.Key_Backspace, Qt.Key.Key_Delete)


def is_dead(event: QKeyEvent) -> bool:
    return Qt.Key.Key_Dead_Grave <= event.key() <= Qt.Key.Key_Dead_Longsolidusoverlay


def typed(event: QKeyEvent) -> str:
    """The character of a key press, unless it is part of a shortcut or an accent waiting for its letter."""
    commanding, text = event.modifiers() & _COMMANDING, event.text()
    further = commanding == _THIRD_LEVEL and text.isprintable() and not (text.isascii() and text.isalnum())
    return text if (further or not commanding) and not is_dead(event) else ""


def as_latin_shortcut(event: QKeyEvent) -> QKeyEvent | None:
    """The shortcut that this key makes on a QWERTY keyboard, if the layout has no Latin letter there.

    WORKAROUND (Qt 6, X11 and Wayland): Qt does this itself only if a Latin layout is installed too.
    """
    letter = _QWERTY.get(event.nativeScanCode())
    foreign = _LAST_LATIN < event.key() < Qt.Key.Key_Escape
    if sys.platform == "linux" and letter and foreign and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
        return QKeyEvent(event.type(), ord(letter), event.modifiers(), "", event.isAutoRepeat())
    return None


def pass_keys() -> list[QKeySequence]:
    """Ctrl with either Enter key. The first is the one to name: only a Mac's keyboard calls the large one Return."""
    keys = [QKeySequence("Ctrl+Enter"), QKeySequence("Ctrl+Return")]
    return keys[::-1] if sys.platform == "darwin" else keys
