"""The card on which a word is spelt: what is typed, the letters for the mouse, and asking it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from letterfield.core.errors import Refusal
from letterfield.core.i18n import _
from letterfield.drawing.text import TOP
from letterfield.drawing.theme import Role
from letterfield.letraplay.guess import Guess
from letterfield.letraplay.spelling import Spelling
from letterfield.letraplay.squares import DOWN, RIGHT
from letterfield.lexicon import Language
from letterfield.ui.kit.accessibility.announcing import announce
from letterfield.ui.kit.boxes import Card, column, row
from letterfield.ui.kit.buttons import ENTER, Button
from letterfield.ui.kit.label import Label, heading
from letterfield.ui.kit.look import Look
from letterfield.ui.letraplay.reminders import letter_keys
from letterfield.ui.shell.keys import ARROWS, ERASE, typed


class SpellCard(Card):
    """`changed` is called whenever `spelling` has changed, which is None while no word is being spelt."""

    def __init__(
        self,
        look: Look,
        language: Language,
        changed: Callable[[], None],
        ask: Callable[[Guess], None],
        written: Callable[[str], str],
    ) -> None:
        self._language, self._changed, self._ask, self._written = language, changed, ask, written
        self.spelling: Spelling | None = None
        self.prompt = Label(look, size=14, lines=2, align=TOP)
        self._move = Button(look, _("Move it"), partial(self.edit, Spelling.moved), height=30, size=13)
        self.ask_button = Button(look, "", self._finish, fill=Role.MAIN)
        content = column(
            look,
            row(look, (heading(look, _("Spell it"), size=19), 1), self._move),
            self.prompt,
            None,
            letter_keys(look, language, self.type, partial(self.edit, Spelling.erased)),
            None,
            row(look, Button(look, _("Cancel"), partial(self.show_spelling, None)), (self.ask_button, 1), gap=6),
            gap=4,
            pad=(14, 11),
        )
        super().__init__(look, content)

    @property
    def letters(self) -> str:
        return self.spelling.letters if self.spelling else ""

    def show_spelling(self, spelling: Spelling | None) -> None:
        self.spelling = spelling
        if spelling:
            word, last = spelling.letters, spelling.path[: len(spelling.letters)][-1:]
            self.ask_button.set_label(_("Ask {word}").format(word=self._written(word)) if word else _("Ask"))
            self.ask_button.setEnabled(bool(word))
            self._move.setEnabled(len(spelling.layouts) > 1)
            first = _("Type the whole word that runs through {square}, from its first letter.")
            more = _("Right and Down turn the word. Enter asks about each letter in turn.")
            self.prompt.set_text(more if word else first.format(square=spelling.through), Role.MUTED)
            announce(self, f"{word} {last[0]}" if word else self.prompt.text())
        self._changed()

    def edit(self, change: Callable[[Spelling], Spelling]) -> None:
        try:
            self.show_spelling(change(self.spelling) if self.spelling else None)
        except Refusal as refusal:
            self._warn(str(refusal))

    def type(self, letters: str) -> None:
        for letter in letters:
            self.edit(partial(Spelling.typed, letter=letter))

    def take_key(self, event: QKeyEvent) -> None:
        key, letters = event.key(), self._language.fold(typed(event))
        if key in ENTER:
            self._finish()
        elif key == Qt.Key.Key_Escape:
            self.show_spelling(None)
        elif key in ERASE:
            self.edit(Spelling.erased)
        elif ARROWS.get(key) in (RIGHT, DOWN):
            self.edit(partial(Spelling.steered, step=ARROWS[key]))
        elif key in ARROWS:
            self._warn(_("Words run only right or down."))
        elif key == Qt.Key.Key_Space:
            self.edit(Spelling.moved)
        elif self._language.spells(letters):
            self.type(letters)
        elif letters.isalpha():
            self._warn(_("Your keyboard is typing another alphabet. Switch it, or click the letters below."))

    def _finish(self) -> None:
        if self.spelling and self.spelling.letters:
            try:
                guess = self.spelling.guess()
            except Refusal as refusal:
                self._warn(str(refusal))
            else:
                self.show_spelling(None)
                self._ask(guess)

    def _warn(self, why: str) -> None:
        self.prompt.set_text(why, Role.WARNING)
        announce(self, why)
