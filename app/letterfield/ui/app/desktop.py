"""What the desktop says about themes and screens."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QWidget

from letterfield.drawing.theme import Theme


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


def keep_on_a_screen(window: QWidget) -> None:
    """Fits the window to its screen, and brings it back if its top edge, by which it is dragged, is on none."""
    frame = window.frameGeometry()
    screen = QGuiApplication.screenAt(QPoint(frame.center().x(), frame.top() + 1))
    room = (screen or QGuiApplication.primaryScreen()).availableGeometry()
    window.resize(window.size().boundedTo(room.size()))
    if screen is None:
        window.move(room.center() - window.rect().center())


def palette_for(theme: Theme) -> QPalette:
    """The colours of the window's own background and its menu bar."""
    palette, role = QPalette(QColor(theme.desk), QColor(theme.desk)), QPalette.ColorRole
    for each in (role.WindowText, role.ButtonText, role.Text, role.HighlightedText):
        palette.setColor(each, QColor(theme.ink))
    palette.setColor(role.Highlight, QColor(theme.highlight))
    return palette
