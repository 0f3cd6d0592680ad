"""What the desktop says about themes and screens."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QKeySequence, QPalette
from PySide6.QtWidgets import QWidget

from letterfield.drawing.theme import Theme

_USUAL_BORDER = QSize(4, 40)


def system_theme() -> str:
    hints = QGuiApplication.styleHints()
    if hasattr(hints, "accessibility"):
        contrast = hints.accessibility().contrastPreference() is Qt.ContrastPreference.HighContrast
    else:
        # WORKAROUND (Qt before 6.10): Windows shows a contrast theme only by having no colour scheme.
        contrast = QGuiApplication.platformName() == "windows" and hints.colorScheme() is Qt.ColorScheme.Unknown
    return "contrast" if contrast else "dark" if hints.colorScheme() is Qt.ColorScheme.Dark else "light"


def follow_system_theme(changed: Callable[[], None]) -> None:
    """Calls `changed` when the system's theme does. It must be a QObject's method, so that the link ends with it."""
    hints = QGuiApplication.styleHints()
    hints.colorSchemeChanged.connect(changed)
    if hasattr(hints, "accessibility"):
        hints.accessibility().contrastPreferenceChanged.connect(changed)


def tab_to_every_control() -> None:
    """Lets Tab reach buttons and boards. By default a Mac stops only at text fields and lists."""
    QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)


def full_screen_keys() -> list[QKeySequence]:
    """F11 and the system's own keys. On a Mac, F11 shows the desktop."""
    standard = QKeySequence.keyBindings(QKeySequence.StandardKey.FullScreen)
    return (
        standard if sys.platform == "darwin" else [QKeySequence("F11"), *(keys for keys in standard if keys != "F11")]
    )


def keep_on_a_screen(window: QWidget) -> None:
    """Fits the window, with its frame, to the free part of its screen."""
    if window.isMaximized() or window.isFullScreen():
        return
    frame = window.frameGeometry()
    screen = QGuiApplication.screenAt(QPoint(frame.center().x(), frame.top() + 1))
    room = (screen or QGuiApplication.primaryScreen()).availableGeometry()
    # Until a window is shown, its frame has no size.
    border = frame.size() - window.size() if window.isVisible() else _USUAL_BORDER
    window.resize(window.size().boundedTo(room.size() - border))
    frame.setSize(window.size() + border)
    if not room.contains(frame) and (screen is None or window.isVisible()):
        x = max(room.left(), min(frame.left(), room.right() + 1 - frame.width()))
        window.move(x, max(room.top(), min(frame.top(), room.bottom() + 1 - frame.height())))


def palette_for(theme: Theme) -> QPalette:
    """The colours of the window's own background and its menu bar."""
    palette, role = QPalette(QColor(theme.desk), QColor(theme.desk)), QPalette.ColorRole
    for each in (role.WindowText, role.ButtonText, role.Text, role.HighlightedText):
        palette.setColor(each, QColor(theme.ink))
    palette.setColor(role.Highlight, QColor(theme.highlight))
    return palette
