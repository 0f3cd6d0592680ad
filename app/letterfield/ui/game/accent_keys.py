"""Letters with accents, however they are typed: by a dead key, by an input method, or with a mark before or after."""

import unicodedata
from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QGuiApplication, QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from letterfield.core.i18n import _
from letterfield.lexicon import Language
from letterfield.ui.kit.errors import ReportsErrors
from letterfield.ui.shell.keys import is_dead, typed

Key = Qt.Key
Modifier = Qt.KeyboardModifier
# Each accent as a combining mark, with its dead key and the sign that stands for it on a keyboard without one.
_ACCENTS = (
    ("\u0300", Key.Key_Dead_Grave, "`"),
    ("\u0301", Key.Key_Dead_Acute, "'"),
    ("\u0302", Key.Key_Dead_Circumflex, "^"),
    ("\u0303", Key.Key_Dead_Tilde, "~"),
    ("\u0308", Key.Key_Dead_Diaeresis, '"'),
    ("\u030a", Key.Key_Dead_Abovering, "*"),
    ("\u0327", Key.Key_Dead_Cedilla, ","),
)
_DEAD_KEYS: dict[int, str] = {key: mark for mark, key, _sign in _ACCENTS}
_SIGNS = {mark: sign for mark, _key, sign in _ACCENTS}
# Stands for the accent of any other dead key. No alphabet's letter has it, so folding drops it.
_OTHER_ACCENT = "\u0333"
_MODIFIERS = (Key.Key_Shift, Key.Key_Control, Key.Key_Alt, Key.Key_AltGr, Key.Key_Meta, Key.Key_CapsLock)


def accent_tip(language: Language) -> str:
    """How to type the alphabet's own marked letters on a keyboard that lacks them. Empty if it has none."""
    # Translators: {letter} is Ñ, {sign} is ~ and {plain} is N.
    tip = _("No {letter} key? Type {sign} and then {plain}.")
    marked = _marked_letters(language).items()
    return " ".join(tip.format(letter=letter, sign=_SIGNS[mark], plain=plain) for letter, (plain, mark) in marked)


@cache
def _marked_letters(language: Language) -> dict[str, tuple[str, str]]:
    """The letters of the alphabet that are another letter and an accent, each with those two."""
    apart = {letter: unicodedata.normalize("NFD", letter) for letter in sorted(language.alphabet)}
    return {letter: (parts[0], parts[1]) for letter, parts in apart.items() if parts[1:] in _SIGNS}


class AccentKeys(ReportsErrors, QObject):
    """Hands a page each accented letter as one plain key press. `board` is the widget that has the focus.

    `word` gives the letters of the word that is being typed, if Backspace would take the last one off.
    """

    def __init__(self, page: QWidget, board: QWidget, language: Language, word: Callable[[], str]) -> None:
        super().__init__(page)
        self._page, self._board, self._language, self._word = page, board, language, word
        marks = {parts[1] for parts in _marked_letters(language).values()}
        self._marks = {key: mark for mark in marks for key in (mark, _SIGNS[mark])}
        self._waiting = self._last = ""
        self._sending = False
        # An input method may bring up a keyboard on the screen, or take over the keys, so it is asked only if needed.
        board.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, language.has_accents)
        board.setInputMethodHints(Qt.InputMethodHint.ImhNoPredictiveText | Qt.InputMethodHint.ImhPreferLatin)
        board.installEventFilter(self)
        page.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QInputMethodEvent) and watched is self._board:
            self._waiting = ""
            # A dead key and Space give the bare accent, which must not pass for the key of a digit.
            for char in unicodedata.normalize("NFC", event.commitString()):
                if char.isalpha() or char in self._marks:
                    self._press(char, QGuiApplication.keyboardModifiers() & Modifier.ShiftModifier)
            return True
        if isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress and watched is self._page:
            return not self._sending and event.key() not in _MODIFIERS and self._take(event)
        return False

    def _take(self, event: QKeyEvent) -> bool:
        """Whether the key is used up in making an accented letter."""
        text, waiting, last = typed(event), self._waiting, self._last
        self._waiting, self._last = "", text
        if is_dead(event):
            self._waiting = _DEAD_KEYS.get(event.key(), _OTHER_ACCENT)
        elif mark := self._marks.get(text):
            self._add_mark(mark, last)
        elif waiting and text.isascii() and text.isalpha():
            self._last = ""
            self._send(unicodedata.normalize("NFC", text + waiting), event.modifiers())
        elif not waiting or text.isalpha() or not text or not text.isprintable():
            return False
        return True

    def _add_mark(self, mark: str, last: str) -> None:
        """Puts the mark on the letter just typed into a word, if it belongs there, or else on the next."""
        letter = unicodedata.normalize("NFC", last.upper() + mark)
        if letter in self._language.alphabet and self._word().endswith(last.upper()):
            self._send("", Modifier.NoModifier, Key.Key_Backspace)
            self._send(letter, Modifier.NoModifier)
        else:
            self._waiting = mark

    def _send(self, text: str, modifiers: Modifier, key: Key = Key.Key_unknown) -> None:
        self._sending = True
        try:
            self._press(text, modifiers, key)
        finally:
            self._sending = False

    def _press(self, text: str, modifiers: Modifier, key: Key = Key.Key_unknown) -> None:
        QGuiApplication.sendEvent(self._board, QKeyEvent(QEvent.Type.KeyPress, key, modifiers, text))
