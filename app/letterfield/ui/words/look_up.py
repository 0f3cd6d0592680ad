"""The look-up box: what each game says to a word, and what it means."""

from functools import partial

from letterfield.core.i18n import _
from letterfield.drawing.fonts import Face
from letterfield.drawing.text import TOP
from letterfield.drawing.theme import Role
from letterfield.lexicon import explain
from letterfield.lexicon.personal import Vocabulary
from letterfield.ui.kit.boxes import Card, Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.inputs import TextField
from letterfield.ui.kit.label import Label, heading
from letterfield.ui.shell.stage import Stage

_SUGGESTIONS = 3


class LookUp(Card):
    def __init__(self, stage: Stage, vocabulary: Vocabulary) -> None:
        look = stage.look
        self._vocabulary = vocabulary
        self.field = TextField(_("Type a word"))
        self.meaning = Label(look, size=17, lines=3, align=TOP)
        self.verdicts = [Label(look, size=14, lines=2, align=TOP) for _game in range(2)]
        self._others: list[str] = []
        self._tries = [Button(look, "", partial(self._try, index), size=14) for index in range(_SUGGESTIONS)]
        games = [
            row(
                look, Pane(look, column(look, Label(look, name, size=14, face=Face.BOLD), None), width=84), (verdict, 1)
            )
            for name, verdict in zip(("Letraplay", "WordSpot"), self.verdicts, strict=True)
        ]
        buttons = row(look, *self._tries, None, Button(look, _("Close"), stage.close_panel), gap=6)
        title = heading(look, _("Look up a word"), size=24)
        super().__init__(look, column(look, title, self.field, self.meaning, *games, buttons, pad=(28, 22)), width=640)
        self.field.textChanged.connect(self._show)
        self.setFocusProxy(self.field)
        self._show()

    def _try(self, index: int) -> None:
        self.field.setFocus()
        self.field.setText(self._others[index])

    def _show(self) -> None:
        vocabulary = self._vocabulary
        verdict = vocabulary.lexicon.verdict(self.field.text())
        word = verdict.word
        personal, barred = vocabulary.is_personal(word.replace("-", "")), vocabulary.bar(word, "L5")
        for label, wordspot in zip(self.verdicts, (False, True), strict=True):
            why = str(barred) if barred else explain(verdict, wordspot=wordspot)
            if not word:
                label.set_text("")
            elif personal and not barred:
                label.set_text(_("Yes. It is one of your added words."), Role.GOOD)
            else:
                label.set_text(_("No. {why}").format(why=why) if why else _("Yes."), Role.WARNING if why else Role.GOOD)
        meaning = vocabulary.meaning(word.replace("-", "") if personal else word)
        headline = _("{word}, {meaning}") if not personal and vocabulary.lexicon.form(word) else _("{word}: {meaning}")
        self.meaning.set_text(headline.format(word=word, meaning=meaning) if meaning else "")
        self._others = [] if barred or personal else vocabulary.suggestions(word, limit=_SUGGESTIONS)
        for index, button in enumerate(self._tries):
            button.setVisible(index < len(self._others))
            if index < len(self._others):
                button.set_label(_("Try {word}").format(word=self._others[index]))
