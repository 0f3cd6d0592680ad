"""The Word lists panel: the lists on the left, and the open one's table on the right."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication, QHideEvent, QKeyEvent, QKeySequence

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _, ngettext
from letterfield.core.text import excerpt, printable
from letterfield.drawing.theme import Role
from letterfield.lexicon import Language
from letterfield.lexicon.draft import Draft
from letterfield.lexicon.entry import ListLanguage
from letterfield.lexicon.word_list import MAX_ENTRIES
from letterfield.storage.game_file import SUFFIX
from letterfield.storage.list_editor import ListEditor
from letterfield.storage.lists.source import SUFFIXES, Source, from_text
from letterfield.storage.profile import Profile
from letterfield.ui.kit.accessibility.announcing import announce
from letterfield.ui.kit.boxes import Pane, column, row
from letterfield.ui.kit.buttons import Button, Tick
from letterfield.ui.kit.form import Form
from letterfield.ui.kit.label import caption, heading
from letterfield.ui.shell.stage import Action, Stage
from letterfield.ui.words.entry_table import EntryTable
from letterfield.ui.words.language_choice import LanguageChoice
from letterfield.ui.words.list_files import cannot_read, load_list, save_list
from letterfield.ui.words.list_heading import ListHeading
from letterfield.ui.words.list_loader import ListLoader
from letterfield.ui.words.list_menu import ListMenu
from letterfield.ui.words.reading_panel import Keeper, ReadingPanel

# A longer list is slow to write, so it waits for a pause in the typing.
_MOST_SAVED_AT_ONCE, _PAUSE_MILLISECONDS = 1000, 2000


class WordLists(Form):
    def __init__(
        self, stage: Stage, profile: Profile, key: str, help_barred: bool, language: Language | None = None
    ) -> None:
        look = stage.look
        self._stage, self._profile = stage, profile
        self.editor = ListEditor(profile, key, help_barred=help_barred, language=language)
        self.menu = ListMenu(look, partial(self._act, self._open), self._browse)
        self.table = EntryTable(look, self._change)
        self._head = ListHeading(look, partial(self._act, self._set_language))
        self._title, self._message = heading(look, size=22), caption(look)
        self._rude = Tick(look, _("Refuse rude words"), profile.settings.value.family_safe, self._refuse_rude)
        self._languages = LanguageChoice(look, partial(self._act, self._open_in))
        self._fixed_head = Pane(look, row(look, (self._title, 1), self._languages, self._rude, gap=16), height=44)

        def button(label: str, action: Action, height: float = 40) -> Button:
            return Button(look, label, partial(self._act, action), height=height, size=14)

        new = button(_("New list"), partial(self._open, ""), 36)
        self._copy, self._export = button(_("Duplicate"), self._duplicate, 36), button(_("Export…"), self._write, 36)
        self._delete = button(_("Delete list"), self._delete_list, 36)
        self._paste_button, self._undo_button = button(_("Paste"), self._paste), button(_("Undo"), self._undo)
        self._remove = button(_("Remove word"), self.table.remove_rows)
        load = button(_("Load a file…"), partial(load_list, stage, _("Load a word list"), self.load))
        close = Button(look, _("Close"), partial(stage.close_panel, self.closed), size=14)
        pairs = [
            row(look, (one, 1), (other, 1), gap=6) for one, other in ((new, self._copy), (self._export, self._delete))
        ]
        left = column(look, heading(look, _("Word lists"), size=24), (self.menu, 1), *pairs, gap=6)
        foot = row(look, self._paste_button, load, self._remove, self._undo_button, None, close, gap=6)
        right = column(look, self._head, self._fixed_head, (self.table, 1), self._message, foot, gap=8)
        content = row(look, Pane(look, left, width=256), (right, 1), gap=28, pad=(28, 20))
        super().__init__(look, content, width=1220, height=614)
        self._loader = ListLoader(self, self._loaded)
        self._saving = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._saving.timeout.connect(self._save)
        self._head.name.editingFinished.connect(self._rename)
        self._head.name.returnPressed.connect(self.table.setFocus)
        self.table.list_pasted.connect(self._paste_button.click)
        self.table.undo_wanted.connect(self._undo_button.click)
        self.table.selectionModel().currentChanged.connect(self._show_remove)
        self.table.selectionModel().selectionChanged.connect(self._show_remove)
        self.setAccessibleName(_("Word lists"))
        self.start = self.table
        self._show_list()

    def load(self, path: Path) -> None:
        self._say(_("Reading {file}…").format(file=excerpt(path.name, 60)))
        self._loader.load(path)

    def closed(self) -> None:
        if not self._stage.panels:
            self._stage.page.refresh()
        if words := self.editor.not_kept():
            text = _("These cannot be played, so they were not added or banned: {words}")
            self._stage.tell(_("Some words were not kept"), text.format(words=excerpt(", ".join(words), 400)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Paste):
            self._paste_button.click()
        elif event.matches(QKeySequence.StandardKey.Undo):
            self._undo_button.click()
        else:
            event.ignore()

    def hideEvent(self, event: QHideEvent) -> None:
        self._finish_typing()
        self._save()

    def _act(self, action: Callable[..., object], *arguments: object) -> None:
        """Does something to the list as it stands on the screen, half-typed text included."""
        self._finish_typing()
        self.table.setFocus()
        action(*arguments)

    def _finish_typing(self) -> None:
        self.table.finish_typing()
        self._rename()

    def _save(self) -> None:
        self.editor.save()

    def _open(self, key: str) -> None:
        self.editor.open(key)
        self._show_list()

    def _open_in(self, language: ListLanguage) -> None:
        self.editor.open_in(language.alphabet)
        self._show_list()

    def _browse(self, key: str) -> None:
        self._finish_typing()
        self._open(key)

    def _change(self, draft: Draft) -> None:
        before = self.editor.draft
        self.editor.change(draft)
        self._show()
        if (gone := len(before.rows) - len(draft.rows)) > 0:
            self._say(ngettext("{count:,} word was removed.", "{count:,} words were removed.", gone).format(count=gone))
        elif draft.guessing and draft.language is not before.language:
            self._say(_("The language is now {language}, by a guess.").format(language=draft.language.label))

    def _set_language(self, language: ListLanguage) -> None:
        self._change(self.editor.draft.in_language(language))

    def _rename(self) -> None:
        if self._head.name.isModified():
            self._head.name.setModified(False)
            self.editor.rename(self._head.name.text())
            self._show()

    def _refuse_rude(self, ticked: bool) -> None:
        self.table.finish_typing()
        self._profile.settings.change(family_safe=ticked)
        self._show()

    def _duplicate(self) -> None:
        self.editor.add(self.editor.draft)
        self._show_list(_("This is the copy."))

    def _delete_list(self) -> None:
        name = self.editor.draft.name
        self.editor.delete()
        self._show_list(_("“{name}” was deleted. Undo brings it back.").format(name=printable(name)))

    def _undo(self) -> None:
        key = self.editor.key
        self.editor.undo()
        if self.editor.key != key:
            self._show_list()
        self._show()
        self._say(_("The last change was undone."))

    def _write(self) -> None:
        if path := save_list(self._stage, self.editor.draft.word_list):
            self._say(_("Exported as {file}").format(file=printable(path.name)))

    def _paste(self) -> None:
        data = QGuiApplication.clipboard().mimeData()
        if data and (files := [url.toLocalFile() for url in data.urls() if url.isLocalFile()]):
            self.load(Path(files[0]))
        elif data and data.text().strip():
            self._check(partial(from_text, data.text()), "", _("The pasted text"))
        else:
            self._say(_("There is nothing to paste. Copy your words first."))

    def _loaded(self, path: Path, source: Callable[[], Source]) -> None:
        self._finish_typing()
        self._show()
        self._check(source, path.stem, path.name)

    def _check(self, source: Callable[[], Source], name: str, origin: str) -> None:
        editor, draft = self.editor, self.editor.draft
        language = None if draft.rows or draft.guessing or not editor.own else draft.language
        keepers: list[Keeper] = [(_("Keep as a new list"), self._keep)]
        if editor.own and not draft.rows:
            keepers, name = [(_("Keep"), self._keep)], draft.name or name
        elif not editor.built_in:
            label = _("Add to “{name}”").format(name=excerpt(draft.name, 20))
            keepers.insert(0 if editor.always_on else 1, (label, partial(self._extend, editor.key)))
        try:
            self._stage.open_panel(ReadingPanel(self._stage, source(), name, language, editor.advice, keepers))
        except Unreadable as error:
            cannot_read(self._stage, origin, error)

    def _keep(self, draft: Draft) -> None:
        self.editor.keep(draft)
        self._show_list(_("The list is kept. You can choose it when you set up a game, and in Print."))

    def _extend(self, key: str, draft: Draft) -> None:
        self._open(key)
        before = len(self.editor.draft.rows)
        self.editor.extend(draft)
        count = len(self.editor.draft.rows) - before
        news = ngettext(
            "{count:,} word was added. The list’s language is {language}.",
            "{count:,} words were added. The list’s language is {language}.",
            count,
        )
        self._show_list(news.format(count=count, language=self.editor.draft.language.label))
        self.table.go_to(before + count)

    def _show_list(self, news: str = "") -> None:
        """Shows a list that has just been opened."""
        self._show()
        self.table.go_to_start()
        if news:
            self._say(news)

    def _show(self) -> None:
        editor, draft = self.editor, self.editor.draft
        if len(draft.rows) > _MOST_SAVED_AT_ONCE:
            self._saving.start()
        else:
            self._save()
        self.menu.show_lists(editor.lists(), editor.key, editor.language)
        self.table.show_draft(draft, editor.advice, editable=not editor.built_in, meanings=not editor.banned)
        self._head.setVisible(editor.own)
        self._head.name.setText(draft.name)
        self._head.show_language(draft)
        self._fixed_head.setVisible(not editor.own)
        self._title.set_text(printable(draft.name))
        self._rude.setVisible(editor.always_on)
        self._languages.setVisible(editor.always_on)
        self._languages.show_language(draft.language)
        self._paste_button.set_fill(None if draft.rows else Role.FIRST_PLAYER)
        for button in (self._copy, self._export):
            button.setEnabled(bool(draft.word_list.entries))
        self._delete.setEnabled(editor.own and bool(editor.key))
        self._undo_button.setEnabled(editor.can_undo)
        self._show_remove()
        self._message.set_text(_about(editor), Role.MUTED)

    def _show_remove(self) -> None:
        self._remove.setEnabled(not self.editor.built_in and bool(self.table.chosen_rows()))

    def _say(self, text: str) -> None:
        self._message.set_text(text, Role.INK)
        announce(self, text)


def _about(editor: ListEditor) -> str:
    draft = editor.draft
    if draft.full:
        return _("The list is full: it can hold {limit:,} entries.").format(limit=MAX_ENTRIES)
    if editor.built_in:
        return _("This list is built in. To change it, duplicate it.")
    if editor.banned:
        return _("These words are refused in both games, in this language.")
    if editor.always_on:
        return _("These words count in both games in this language, whatever the dictionary says.")
    if count := len(draft.word_list.refused):
        text = ngettext(
            "{count:,} entry is left out of games until it is put right.",
            "{count:,} entries are left out of games until they are put right.",
            count,
        )
        return text.format(count=count)
    if draft.rows and draft.language is not ListLanguage.OTHER:
        if not editor.advice.dictionary:
            return _("The Strict referee allows no dictionary during a game.")
        return _("The smaller, paler meanings are the dictionary’s. Type over one to write your own.")
    return ""


def open_word_lists(
    stage: Stage, profile: Profile, key: str = "", *, help_barred: bool, language: Language | None = None
) -> WordLists:
    panel = WordLists(stage, profile, key, help_barred, language)
    stage.open_panel(panel, dismissed=panel.closed)
    return panel


def show_word_lists(
    stage: Stage, profile: Profile, path: Path | None, *, help_barred: bool, language: Language | None = None
) -> None:
    """Opens the panel unless it is open, and reads the file into it."""
    panel = _open_panel(stage) or open_word_lists(stage, profile, help_barred=help_barred, language=language)
    if path:
        panel.load(path)


def is_for_word_lists(stage: Stage, path: Path) -> bool:
    """Whether a dropped file is taken for a list. While the panel is open, any file is but a game."""
    suffix = path.suffix.lower()
    return suffix in SUFFIXES or (suffix != SUFFIX and _open_panel(stage) is not None)


def _open_panel(stage: Stage) -> WordLists | None:
    return next((card for panel in stage.panels for card in panel.findChildren(WordLists)), None)
