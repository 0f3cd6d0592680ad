"""Keeps one player's stray input from becoming the other player's move."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QWidget

from letterfield.ui.kit.buttons import ENTER
from letterfield.ui.kit.errors import ReportsErrors
from letterfield.ui.kit.look import INPUT_HELD, REPEATS, Look
from letterfield.ui.shell.keys import as_latin_shortcut

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_KEYS = (QEvent.Type.KeyPress, QEvent.Type.KeyRelease)
_MAY_REPEAT = frozenset(
    {Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Tab, Qt.Key.Key_Backtab}
    | {Qt.Key.Key_Backspace, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown}
)
_SAME_SPOT = 6
_INSTANT = 2


class Guard(ReportsErrors, QObject):
    """Drops the second half of a double click, the repeats of a held key, and all input during a hand-over."""

    # A game's code was pasted, wherever the focus is.
    code_pasted = Signal()

    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self._look, self._stage = look, parent
        self._last_press: tuple[int, QPointF, Qt.MouseButton, QObject] | None = None
        self._last_release = (0, 0)
        self._then: Callable[[], object] | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.release)

    def watch(self, root: QWidget) -> None:
        for widget in (root, *root.findChildren(QWidget)):
            widget.installEventFilter(self)

    @property
    def holding(self) -> bool:
        return self._timer.isActive()

    def hold(self, milliseconds: int, then: Callable[[], object] | None = None) -> None:
        self.release()
        self._then = then
        if milliseconds:
            self._timer.start(milliseconds)
            self._stage.window().setProperty(INPUT_HELD, True)
        else:
            self.release()

    def cancel(self) -> None:
        self._then = None
        self.release()

    def release(self) -> None:
        self._timer.stop()
        self._stage.window().setProperty(INPUT_HELD, False)
        then, self._then = self._then, None
        if then:
            then()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _PRESSES and isinstance(event, QMouseEvent):
            self._note_device(watched, keyboard=False)
            return self._is_echo(watched, event) or self.holding
        if kind in _KEYS and isinstance(event, QKeyEvent):
            self._note_device(watched, keyboard=True)
            if shortcut := as_latin_shortcut(event):
                QGuiApplication.sendEvent(watched, shortcut)
                return True
            if kind is QEvent.Type.KeyPress and _pastes_code(event):
                if not event.isAutoRepeat():
                    self.code_pasted.emit()
                return True
            wanted = event.key() in _MAY_REPEAT or (watched.property(REPEATS) and event.key() not in ENTER)
            return (self._is_repeat(event) and not wanted) or (self.holding and kind is QEvent.Type.KeyPress)
        return False

    def _is_repeat(self, event: QKeyEvent) -> bool:
        """Whether a held key made this event.

        WORKAROUND (Qt 6, X11): a repeat is a release and a press at one instant, which Qt does not always mark.
        """
        if event.type() is QEvent.Type.KeyRelease:
            self._last_release = (event.key(), event.timestamp())
            return event.isAutoRepeat()
        key, time = self._last_release
        return event.isAutoRepeat() or (key == event.key() and time > 0 and 0 <= event.timestamp() - time <= _INSTANT)

    def _is_echo(self, watched: QObject, event: QMouseEvent) -> bool:
        last, self._last_press = self._last_press, (event.timestamp(), event.globalPosition(), event.button(), watched)
        if last is None:
            return False
        time, place, button, target = last
        # Right-click only pencils, which is free to undo.
        if button != event.button() or button != Qt.MouseButton.LeftButton:
            return False
        if target is watched and watched.property(REPEATS):
            return False
        soon = 0 <= event.timestamp() - time < QGuiApplication.styleHints().mouseDoubleClickInterval()
        near = (event.globalPosition() - place).manhattanLength() <= _SAME_SPOT
        return event.type() is QEvent.Type.MouseButtonDblClick or (soon and near)

    def _note_device(self, watched: QObject, *, keyboard: bool) -> None:
        if self._look.keyboard_in_use != keyboard and isinstance(watched, QWidget):
            self._look.keyboard_in_use = keyboard
            watched.window().update()


def _pastes_code(event: QKeyEvent) -> bool:
    if not event.matches(QKeySequence.StandardKey.Paste):
        return False
    from letterfield.storage.codes.text import mentions_code

    return mentions_code(QGuiApplication.clipboard().text())
