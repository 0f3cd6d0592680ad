"""How a pasted or loaded list was read, to be checked before it is kept."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _, ngettext
from letterfield.core.text import printable
from letterfield.drawing.theme import Role
from letterfield.lexicon.draft import Advice, Draft
from letterfield.lexicon.entry import ListLanguage
from letterfield.storage.lists.layout import Columns
from letterfield.storage.lists.reader import read_source
from letterfield.storage.lists.source import Source
from letterfield.ui.kit.accessibility.announcing import announce
from letterfield.ui.kit.boxes import Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.form import Form
from letterfield.ui.kit.inputs import Choice
from letterfield.ui.kit.label import caption, heading
from letterfield.ui.kit.lists import ItemList, ListItem
from letterfield.ui.shell.stage import Stage
from letterfield.ui.words.entry_table import EntryTable
from letterfield.ui.words.list_files import cannot_read
from letterfield.ui.words.list_heading import ListHeading

# A button's label, and what it does with the list. That may raise Unreadable.
Keeper = tuple[str, Callable[[Draft], None]]
_COLUMNS = list(Columns)
_NOTE_HEIGHT, _NOTES_IN_SIGHT = 24, 4


class ReadingPanel(Form):
    def __init__(
        self,
        stage: Stage,
        source: Source,
        name: str,
        language: ListLanguage | None,
        advice: Advice,
        keepers: Sequence[Keeper],
    ) -> None:
        """Raises Unreadable. The first of the keepers is the main button."""
        look = stage.look
        self._reading = read_source(source, name, language)
        self._stage, self._source, self._advice = stage, source, advice
        self._language: ListLanguage | None = language
        self._columns: Columns | None = None
        self._draft = Draft.of(self._reading.word_list)
        self._title, self._head = heading(look, size=24), ListHeading(look, self._choose_language)
        self.table = EntryTable(look, self._show)
        self.notes = ItemList(look, _("Notes on how the list was read"), head_width=0, height=_NOTE_HEIGHT)
        self._notes_pane = Pane(look, row(look, self.notes), height=_NOTE_HEIGHT)
        self._notes_count = caption(look, size=13)
        self._switch = Choice(look, [_("Word and meaning"), _("All words")], self._choose_columns)
        buttons = [Button(look, label, partial(self._keep, keep)) for label, keep in keepers]
        buttons[0].set_fill(Role.FIRST_PLAYER)
        foot = row(look, (self._notes_count, 1), *buttons, Button(look, _("Cancel"), stage.close_panel))
        top = row(look, (self._title, 1), Pane(look, row(look, self._switch), width=400, height=40))
        content = column(look, top, self._head, (self.table, 1), self._notes_pane, foot, gap=10, pad=(28, 20))
        super().__init__(look, content, width=1100, height=614)
        self._head.name.setText(name)
        self._head.name.returnPressed.connect(buttons[0].setFocus)
        self.setAccessibleName(_("Check the list"))
        self.start = buttons[0]
        self._show_reading()

    def _show_reading(self) -> None:
        reading = self._reading
        self._show(Draft.of(reading.word_list))
        self.table.go_to_start()
        self.notes.show_items([ListItem(None, "", printable(note)) for note in reading.notes])
        count = len(reading.notes)
        self._notes_pane.units = 0, _NOTE_HEIGHT * min(count, _NOTES_IN_SIGHT)
        self._notes_pane.rescale()
        self._notes_pane.setVisible(count > 0)
        more = ngettext("There is {count:,} note.", "There are {count:,} notes.", count).format(count=count)
        self._notes_count.set_text(more if count > _NOTES_IN_SIGHT else "")
        self._switch.setVisible(reading.columns is not None)
        self._show_columns()
        announce(self._stage, " ".join([self._title.text(), *reading.notes[:_NOTES_IN_SIGHT]]))

    def _show(self, draft: Draft) -> None:
        self._draft, count = draft, len(draft.word_list.entries)
        title = ngettext("{count:,} word was read. Is it right?", "{count:,} words were read. Are they right?", count)
        self._title.set_text(title.format(count=count))
        self._head.show_language(draft)
        self.table.show_draft(draft, self._advice)

    def _show_columns(self) -> None:
        self._switch.show_chosen(_COLUMNS.index(self._reading.columns) if self._reading.columns else None)

    def _edited(self) -> bool:
        self.table.finish_typing()
        return self._draft.word_list != self._reading.word_list

    def _choose_language(self, language: ListLanguage) -> None:
        if self._edited():
            self._language = language
            self._show(self._draft.in_language(language))
        else:
            self._read_again(language, self._columns)

    def _choose_columns(self, at: int) -> None:
        self._show_columns()
        again = partial(self._read_again, self._language, _COLUMNS[at])
        if _COLUMNS[at] is self._reading.columns:
            return
        if self._edited():
            text = _("The changes that you have made in the table will be lost.")
            self._stage.ask(_("Read the list again?"), text, [(_("Read again"), again), (_("Cancel"), None)])
        else:
            again()

    def _read_again(self, language: ListLanguage | None, columns: Columns | None) -> None:
        try:
            self._reading = read_source(self._source, "", language, columns)
        except Unreadable as error:
            self._show(self._draft)
            cannot_read(self._stage, self._head.name.text() or _("The pasted text"), error)
        else:
            self._language, self._columns = language, columns
            self._show_reading()

    def _keep(self, keep: Callable[[Draft], None]) -> None:
        self.table.finish_typing()
        try:
            keep(replace(self._draft, name=self._head.name.text().strip()))
        except Unreadable as error:
            self._stage.tell(_("The words were not added"), _("That is too many: {cause}.").format(cause=error))
        else:
            self._stage.close_panel()
