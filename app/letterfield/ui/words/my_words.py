"""The personal word list."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QListView

from letterfield.core.i18n import _, ngettext
from letterfield.core.text import excerpt, printable
from letterfield.drawing.text import TOP
from letterfield.drawing.theme import Role
from letterfield.lexicon import DEFAULT_LANGUAGE, open_lexicon
from letterfield.lexicon.personal import PersonalList
from letterfield.storage.profile import Profile
from letterfield.storage.word_list import as_word, read_word_list
from letterfield.ui.kit.boxes import Card, Pane, column, row
from letterfield.ui.kit.buttons import Button, Tick
from letterfield.ui.kit.inputs import TextField
from letterfield.ui.kit.label import Label, caption, heading
from letterfield.ui.kit.lists import ItemList, ListItem
from letterfield.ui.shell.stage import Stage
from letterfield.ui.words.list_files import load_list

_NOTES_SHOWN = 8


class MyWords(Card):
    def __init__(self, stage: Stage, profile: Profile) -> None:
        look, settings = stage.look, profile.settings.value
        self._stage, self._profile = stage, profile
        profile.words.reload()
        self.word, self.meaning = TextField(_("A word")), TextField(_("Its meaning, if you like"), longest=200)
        self.message = Label(look, size=14, align=TOP)
        self.list = ItemList(look, _("My words"), head_width=150, height=28)
        self.list.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self._remove = Button(look, _("Remove"), self._remove_selected)
        add = Button(look, _("Add"), self._add, fill=Role.FIRST_PLAYER)
        about = _(
            "Words that you add count in both games, whatever the dictionary says. Words that you ban are refused."
        )
        content = column(
            look,
            heading(look, _("My words"), size=24),
            caption(look, about),
            row(look, (self.word, 2), (self.meaning, 3), add, Button(look, _("Ban"), self._ban), gap=6),
            self.message,
            Pane(look, row(look, self.list), height=200),
            Tick(
                look,
                _("The computer, and “Fill the rest”, hide words from this list"),
                settings.hide_personal,
                partial(self._set, "hide_personal"),
            ),
            Tick(look, _("Refuse rude words from players"), settings.family_safe, partial(self._set, "family_safe")),
            row(
                look,
                Button(look, _("Import a list…"), self._choose),
                self._remove,
                None,
                Button(look, _("Close"), stage.close_panel),
                gap=6,
            ),
            gap=8,
            pad=(28, 22),
        )
        super().__init__(look, content, width=820)
        for field in (self.word, self.meaning):
            field.returnPressed.connect(self._add)
        self.list.selectionModel().selectionChanged.connect(self._show_selection)
        self.setFocusProxy(self.word)
        self._show("")

    def _import(self, path: Path) -> None:
        found = read_word_list(path, DEFAULT_LANGUAGE)
        count = len(found.words)
        done = ngettext("{count} word imported", "{count} words imported", count).format(count=count)
        self._keep(self._profile.words.value.adding(found.words), done)
        notes = list(found.notes)
        if self._profile.settings.value.family_safe and (
            rude := len(open_lexicon().offensive_words() & found.words.keys())
        ):
            notes.insert(
                0,
                ngettext(
                    "{count} is rude, and will be refused.", "{count} are rude, and will be refused.", rude
                ).format(count=rude),
            )
        if len(notes) > _NOTES_SHOWN:
            notes[_NOTES_SHOWN - 1 :] = [
                _("There are {count} more notes like these.").format(count=len(notes) - _NOTES_SHOWN + 1)
            ]
        if notes:
            self._stage.tell(done, "\n".join(notes))

    def _choose(self) -> None:
        load_list(self._stage, _("Import a word list"), self._import)

    def _typed_word(self) -> str | None:
        self._profile.words.reload()
        word = as_word(self.word.text(), DEFAULT_LANGUAGE)
        if word is None:
            why = (
                _("“{text}” is not one word: use letters only.")
                if self.word.text().strip()
                else _("Type a word first.")
            )
            self.message.set_text(why.format(text=excerpt(self.word.text())), Role.WARNING)
        return word

    def _add(self) -> None:
        word = self._typed_word()
        if word and self._profile.settings.value.family_safe and open_lexicon().verdict(word).offensive:
            self.message.set_text(_("That word is refused while “Refuse rude words” is ticked."), Role.WARNING)
        elif word:
            added = self._profile.words.value.adding({word: printable(self.meaning.text()).strip()})
            self._keep(added, _("{word} is added.").format(word=word))

    def _ban(self) -> None:
        if word := self._typed_word():
            self._keep(self._profile.words.value.banning(word), _("{word} is banned.").format(word=word))

    def _remove_selected(self) -> None:
        words = {self.list.items[index.row()].head for index in self.list.selectedIndexes()}
        done = ngettext("{count} word removed.", "{count} words removed.", len(words)).format(count=len(words))
        self._keep(self._profile.words.value.without(words), done)

    def _set(self, key: str, ticked: bool) -> None:
        self._profile.settings.change(**{key: ticked})

    def _keep(self, personal: PersonalList, done: str) -> None:
        self.word.clear()
        self.meaning.clear()
        self.word.setFocus()
        self._profile.words.set(personal)
        self._show(done)

    def _show(self, done: str) -> None:
        personal = self._profile.words.value
        entries = [ListItem(None, word, printable(meaning)) for word, meaning in personal.added.items()]
        entries += [ListItem(None, word, "", _("banned")) for word in personal.banned]
        self.list.show_items(sorted(entries, key=lambda entry: entry.head))
        self.message.set_text(done or ("" if entries else _("The list is empty.")), Role.MUTED)
        self._show_selection()

    def _show_selection(self) -> None:
        self._remove.setEnabled(self.list.selectionModel().hasSelection())
