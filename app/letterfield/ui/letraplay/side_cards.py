"""The cards beside the SEARCH sheet: words found, and the other player's search."""

from letterfield.core.i18n import _
from letterfield.drawing.text import RIGHT, TOP
from letterfield.drawing.theme import Role
from letterfield.letraplay.view import View
from letterfield.lexicon.personal import Vocabulary
from letterfield.play.letraplay import LetraplayTable
from letterfield.ui.game.phrases import misses_in_words
from letterfield.ui.kit.accessibility.registry import expose
from letterfield.ui.kit.boxes import Card, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.chips import Chip, Chips
from letterfield.ui.kit.hear_button import HearButton
from letterfield.ui.kit.label import Label, caption, heading
from letterfield.ui.kit.look import Look
from letterfield.ui.letraplay.readings import SmallSheetReading
from letterfield.ui.letraplay.small_sheet import SmallSheet
from letterfield.ui.shell.stage import Action


class FoundCard(Card):
    def __init__(self, look: Look, words: int) -> None:
        self._title = heading(look, size=16, seat=0)
        self._misses = Label(look, size=13, colour=Role.MUTED, align=RIGHT, snug=True)
        self._chips = Chips(look, 0, rows=1 if words <= 3 else 2)
        self.meaning = caption(look, size=13, lines=2, align=TOP)
        self.hear = HearButton(look)
        top, bottom = row(look, (self._title, 1), self._misses), row(look, (self.meaning, 1), self.hear, gap=6)
        super().__init__(look, column(look, top, self._chips, bottom, gap=6, pad=(14, 10)))

    def show_found(self, table: LetraplayTable, seat: int, about: str | None) -> None:
        """Shows the words that the seat has found, and the meaning of `about`."""
        view, vocabulary = table.view(), table.vocabulary
        search, wanted = view.searches[seat], view.rules.words
        self._title.set_text(_("Found {count} of {wanted}").format(count=len(search.found), wanted=wanted), seat=seat)
        self._misses.set_text(misses_in_words(search.misses))
        words = [vocabulary.spelling(word.text) for word in search.found]
        self._chips.show_chips([Chip(word) for word in words] + [Chip(None)] * (wanted - len(words)), seat)
        self.hear.offer(vocabulary.spelling(about) if about else "", vocabulary.language(about or ""))
        if about:
            meaning = vocabulary.meaning(about)
            self.meaning.set_text(
                _("{word}: {meaning}").format(word=vocabulary.spelling(about), meaning=meaning) if meaning else ""
            )
        elif table.has_house_word(-1 - seat):
            self.meaning.set_text(_("At least one of the words is a house word: one that is not in our dictionary."))
        else:
            self.meaning.set_text(_("Work out a word letter by letter, or guess it with Spell it."))


class RivalCard(Card):
    def __init__(self, look: Look, show_mine: Action) -> None:
        self._title = heading(look, size=16, seat=1)
        self._sheet = SmallSheet(look, height=194)
        expose(SmallSheetReading(self._sheet))
        self._score = caption(look, size=13)
        button = Button(look, _("Look at my own words"), show_mine, height=32, size=13)
        super().__init__(look, column(look, self._title, self._sheet, self._score, button, gap=5, pad=(14, 11)))

    def show_search(self, view: View, seat: int, name: str, vocabulary: Vocabulary) -> None:
        search = view.searches[seat]
        self._title.set_text(_("{name}’s search").format(name=name), seat=seat)
        score = _("Found {count} of {wanted}, {misses}")
        self._score.set_text(
            score.format(count=len(search.found), wanted=view.rules.words, misses=misses_in_words(search.misses))
        )
        self._sheet.show_search(view, seat)
        self._sheet.setAccessibleName(
            ", ".join([self._title.text(), *(vocabulary.spelling(word.text) for word in search.found)])
        )
