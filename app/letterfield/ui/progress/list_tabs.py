"""A player's finished games, and the words that they met."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QListView

from letterfield.core.i18n import _, ngettext
from letterfield.core.text import printable
from letterfield.lexicon import Dictionary
from letterfield.lexicon.entry import Entry, ListLanguage
from letterfield.lexicon.word_list import MAX_ENTRIES, WordList
from letterfield.play.progress import rows_to_export, with_accents, words_met
from letterfield.storage.csv_file import write_csv
from letterfield.storage.files import file_trouble
from letterfield.storage.players import Players
from letterfield.storage.profile import Profile
from letterfield.storage.results import Result
from letterfield.ui.kit.boxes import Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.inputs import repeating
from letterfield.ui.kit.label import caption
from letterfield.ui.kit.lists import ItemList, LazyItems, ListItem
from letterfield.ui.progress.phrases import game_item
from letterfield.ui.shell.file_dialogs import choose_file, documents_folder
from letterfield.ui.shell.stage import Stage

_ROW = 30


class GamesTab(Pane):
    def __init__(self, stage: Stage, players: Players, review: Callable[[Result], None]) -> None:
        look = stage.look
        self._stage, self._players, self._name = stage, players, ""
        self._results: Sequence[Result] = ()
        self.list = ItemList(look, _("Games"), head_width=110, height=_ROW)
        self.list.setSelectionMode(QListView.SelectionMode.SingleSelection)
        repeating(self.list.viewport())

        def review_chosen() -> None:
            review(self._results[max(0, self.list.currentIndex().row())])

        self.list.activated.connect(review_chosen)
        self._buttons = Button(look, _("Review this game"), review_chosen), Button(look, _("Export…"), self._export)
        super().__init__(look, column(look, (self.list, 1), row(look, *self._buttons, None, gap=8)))

    def show_results(self, name: str, results: Sequence[Result]) -> None:
        self._name, self._results = name, results
        self.list.show_items(LazyItems(results, partial(game_item, players=self._players)))
        self.list.setCurrentIndex(self.list.model().index(0, 0))
        for button in self._buttons:
            button.setEnabled(bool(results))

    def _export(self) -> None:
        stage, start = self._stage, documents_folder() / _("Letterfield results.csv")
        if path := choose_file(stage, _("Export the results"), start, _("Spreadsheets (*.csv)"), suffix="csv"):
            try:
                write_csv(path, rows_to_export(self._name, self._results, self._players))
            except OSError as error:
                stage.tell(_("The results were not exported"), file_trouble(path, error))
            else:
                stage.notify(_("Saved as {file}").format(file=printable(path.name)))


class WordsTab(Pane):
    def __init__(self, stage: Stage, profile: Profile) -> None:
        look = stage.look
        self._stage, self._profile, self._name = stage, profile, ""
        self._entries: list[Entry] = []
        self._language = ListLanguage.of(profile.language)
        self.list = ItemList(look, _("Words met"), head_width=190, height=_ROW)
        self._make, self._count = Button(look, _("Make a word list"), self._make_list), caption(look)
        super().__init__(look, column(look, (self.list, 1), row(look, self._make, (self._count, 1))))

    def show_results(self, name: str, results: Sequence[Result], language: ListLanguage) -> None:
        self._name, self._language, self._entries = name, language, words_met(results).get(language, [])
        self.list.show_items(LazyItems(self._entries, partial(self._item, language)))
        count = ngettext("{count:,} word met", "{count:,} words met", len(self._entries))
        self._count.set_text(count.format(count=len(self._entries)))
        self._make.setEnabled(bool(self._entries))

    def _item(self, language: ListLanguage, entry: Entry) -> ListItem:
        vocabulary = self._profile.vocabulary(language.alphabet, Dictionary.FULL)
        known = None if language is ListLanguage.OTHER else vocabulary.meaning(entry.letters)
        spelling, meaning = with_accents(entry, language).spelling, printable(entry.meaning) or known or ""
        return ListItem(None, printable(spelling), meaning, language=language)

    def _make_list(self) -> None:
        lists, language = self._profile.lists, self._language
        playable = [entry for entry in self._entries if language.alphabet.spells(entry.letters)]
        entries = tuple(with_accents(entry, language) for entry in playable[:MAX_ENTRIES])
        name = _("Words met by {name}").format(name=self._name)
        if made := lists.get(lists.add(WordList(name, language, entries))):
            text = _("“{name}” is now in Word lists, to edit, play and print.")
            self._stage.notify(text.format(name=printable(made.name)))
