"""The card about the selected square: its large copy, what to ask next, and saying a word."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from letterfield.core.i18n import _
from letterfield.drawing.square import SquareState
from letterfield.drawing.text import TOP
from letterfield.drawing.theme import PLAYER_ROLES, Role
from letterfield.letraplay.squares import Square
from letterfield.lexicon import Language
from letterfield.play.letraplay import LetraplayTable
from letterfield.ui.kit.accessibility.registry import expose
from letterfield.ui.kit.boxes import Card, column, row
from letterfield.ui.kit.buttons import ENTER, Button
from letterfield.ui.kit.inputs import Choice, TextField
from letterfield.ui.kit.label import Label, heading
from letterfield.ui.kit.look import Look
from letterfield.ui.letraplay.controls import Searcher
from letterfield.ui.letraplay.large_square import LargeSquare
from letterfield.ui.letraplay.pencil_tool import PencilTool
from letterfield.ui.letraplay.readings import LargeSquareReading
from letterfield.ui.shell.stage import Action


class ClaimField(TextField):
    """The field for saying a word that the sheet does not spell, which only the Strict referee allows."""

    def __init__(self, say: Action, cancel: Action) -> None:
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


class SquareActions(NamedTuple):
    say: Action
    spell: Action
    cancel: Action
    hint: Action
    toggle_pencil: Action
    set_noting: Callable[[int], object]


class SquareCard(Card):
    def __init__(self, look: Look, language: Language, searcher: Searcher, actions: SquareActions) -> None:
        self.title = heading(look, size=19)
        self.prompt = Label(look, size=14, lines=2, align=TOP)
        self.large = LargeSquare(look, language, searcher)
        expose(LargeSquareReading(self.large))
        self.pencil = Button(look, _("Pencil"), actions.toggle_pencil, height=30, size=13)
        self.pencil.setCheckable(True)
        self.pencil_modes = Choice(look, [_("Cross out"), _("Note a letter")], actions.set_noting)
        self.field = ClaimField(actions.say, actions.cancel)
        self.say = Button(look, "", actions.say)
        self.spell = Button(look, _("Spell it"), actions.spell)
        self.hint = Button(look, "", actions.hint, height=30, size=13)
        top = row(look, (self.title, 1), self.hint, self.pencil, gap=6)
        bottom = row(look, (self.field, 3), (self.say, 2), (self.spell, 2), (self.pencil_modes, 1), gap=6)
        super().__init__(look, column(look, top, self.prompt, (self.large, 1), bottom, gap=5, pad=(14, 11)))
        self.field.hide()

    def show_square(self, table: LetraplayTable, square: Square, state: SquareState, pencil: PencilTool) -> None:
        sheet = table.view().searches[state.seat]
        claim = sheet.claim_at(square)
        self.large.show_square(square, state)
        self.title.set_text(_("Square {square}").format(square=square))
        self.spell.setEnabled(not sheet[square].empty and not sheet.found_at(square))
        self.hint.setEnabled(table.to_move and not table.hints_barred)
        fill = PLAYER_ROLES[state.seat] if claim and table.is_word(claim.word) else None
        self._show_buttons(table.written(claim.word) if claim else None, fill, pencil)

    def _show_buttons(self, word: str | None, fill: Role | None, pencil: PencilTool) -> None:
        """Offers the word that the sheet spells and Spell it, or else the pencil's choices or the claim's field."""
        early = self.field.isVisible()
        self.pencil.setChecked(pencil.held)
        self.pencil_modes.show_chosen(pencil.noting)
        self.pencil_modes.setVisible(pencil.held)
        self.say.set_label(_("Say {word}").format(word=word) if word and not early else _("Say the word"))
        self.say.set_fill(None if early else fill)
        self.say.setVisible(early or (word is not None and not pencil.held))
        self.spell.setVisible(not early and not pencil.held)
