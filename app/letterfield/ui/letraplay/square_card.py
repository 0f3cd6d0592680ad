"""The card about the selected square: its large copy, what to ask next, and saying a word."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from letterfield.core.i18n import _
from letterfield.drawing.text import TOP
from letterfield.lexicon import Language
from letterfield.ui.kit.accessibility.registry import expose
from letterfield.ui.kit.boxes import Card, column, row
from letterfield.ui.kit.buttons import ENTER, Button
from letterfield.ui.kit.inputs import TextField
from letterfield.ui.kit.label import Label, heading
from letterfield.ui.kit.look import Look
from letterfield.ui.letraplay.controls import Searcher
from letterfield.ui.letraplay.large_square import LargeSquare
from letterfield.ui.letraplay.readings import LargeSquareReading


class ClaimField(TextField):
    """The field for saying a word that the sheet does not spell, which only the Strict referee allows."""

    def __init__(self, say: Callable[[], None], cancel: Callable[[], None]) -> None:
        super().__init__(_("The word"), longest=19)
        self._say, self._cancel = say, cancel

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self._say()
        elif event.key() == Qt.Key.Key_Escape:
            self._cancel()
        else:
            super().keyPressEvent(event)
        event.accept()


class SquareCard(Card):
    def __init__(
        self,
        look: Look,
        language: Language,
        searcher: Searcher,
        say: Callable[[], None],
        cancel: Callable[[], None],
        toggle_pencil: Callable[[], None],
        hint: Callable[[], None],
    ) -> None:
        self.title = heading(look, size=19)
        self.prompt = Label(look, size=14, lines=2, align=TOP)
        self.large = LargeSquare(look, language, searcher)
        expose(LargeSquareReading(self.large))
        self.pencil = Button(look, _("Pencil"), toggle_pencil, height=30, size=13)
        self.pencil.setCheckable(True)
        self.field = ClaimField(say, cancel)
        self.say = Button(look, "", say)
        self.hint = Button(look, "", hint, height=30, size=13)
        top = row(look, (self.title, 1), self.hint, self.pencil, gap=6)
        bottom = row(look, (self.field, 3), (self.say, 2), gap=6)
        super().__init__(look, column(look, top, self.prompt, (self.large, 1), bottom, gap=5, pad=(14, 11)))
        self.field.hide()
