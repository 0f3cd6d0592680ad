"""The look-up box: what each game says to a word, and what it means."""

from functools import partial

from letterfield.core.i18n import _
from letterfield.drawing.fonts import Face
from letterfield.drawing.text import TOP
from letterfield.drawing.theme import Role
from letterfield.lexicon import explain
from letterfield.lexicon.entry import ListLanguage
from letterfield.lexicon.personal import Vocabulary
from letterfield.lexicon.word_list import same_letters_note
from letterfield.storage.profile import Profile
from letterfield.ui.kit.boxes import Card, Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.hear_button import HearButton
from letterfield.ui.kit.inputs import TextField
from letterfield.ui.kit.label import Label, heading
from letterfield.ui.shell.stage import Stage
from letterfield.ui.words.language_choice import LanguageChoice

_SUGGESTIONS = 3


class LookUp(Card):
    def __init__(self, stage: Stage, vocabulary: Vocabulary, profile: Profile) -> None:
        """Opens in the vocabulary's language. The profile gives the words of the others."""
        look = stage.look
        self._vocabulary, self._first, self._profile = vocabulary, vocabulary, profile
        self._languages = LanguageChoice(look, self._choose)
        self.field = TextField(_("Type a word"))
        self.hear = HearButton(look, height=40)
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
        title = row(look, (heading(look, _("Look up a word"), size=24), 1), self._languages)
        typed = row(look, (self.field, 1), self.hear, gap=6)
        super().__init__(look, column(look, title, typed, self.meaning, *games, buttons, pad=(28, 22)), width=680)
        self.field.textChanged.connect(self._show)
        self.setFocusProxy(self.field)
        self._show()

    def _choose(self, chosen: ListLanguage) -> None:
        first, language = self._first, chosen.alphabet
        if language == first.lexicon.language:
            self._vocabulary = first
        else:
            self._vocabulary = self._profile.vocabulary(language, first.lexicon.dictionary)
        self.field.setFocus()
        self._show()

    def _try(self, index: int) -> None:
        self.field.setFocus()
        self.field.setText(self._others[index])

    def _show(self) -> None:
        vocabulary = self._vocabulary
        self._languages.show_language(ListLanguage.of(vocabulary.lexicon.language))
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
        letters = word.replace("-", "") if personal else word
        written, meaning = vocabulary.spelling(letters), vocabulary.meaning(letters)
        headline = _("{word}, {meaning}") if not personal and vocabulary.lexicon.form(word) else _("{word}: {meaning}")
        bare = written if (verdict.wordspot or personal) and not barred else ""
        self.hear.offer(bare, vocabulary.language(letters))
        note = same_letters_note(self.field.text(), vocabulary.lexicon) if bare and not personal else ""
        self.meaning.set_text(f"{note} {headline.format(word=written, meaning=meaning) if meaning else bare}".lstrip())
        others = [] if barred or personal else vocabulary.suggestions(word, limit=_SUGGESTIONS)
        self._others = [vocabulary.lexicon.capitals(other) for other in others]
        for index, button in enumerate(self._tries):
            button.setVisible(index < len(self._others))
            if index < len(self._others):
                button.set_label(_("Try {word}").format(word=self._others[index]))
