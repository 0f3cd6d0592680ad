"""The box for this week's words: typed, pasted, loaded, or taken from a word list."""

import csv
import io
from collections.abc import Callable
from pathlib import Path

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _
from letterfield.lexicon.entry import ListLanguage
from letterfield.lexicon.word_list import WordList
from letterfield.paper.reading import read_words
from letterfield.storage.lists.source import Source, from_text
from letterfield.storage.print_choices import PrintChoices
from letterfield.storage.profile import Profile
from letterfield.ui.kit.boxes import Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.printing.controls import TextBox
from letterfield.ui.shell.stage import Stage
from letterfield.ui.words.list_files import cannot_read, load_list
from letterfield.ui.words.list_loader import ListLoader
from letterfield.ui.words.list_picker import ListPicker


class Words(Pane):
    """A chosen list is shown in the box. Editing it there changes these pages alone, and not the list."""

    def __init__(
        self,
        stage: Stage,
        profile: Profile,
        last: PrintChoices,
        changed: Callable[[], None],
    ) -> None:
        look = stage.look
        self._stage, self._profile, self._changed = stage, profile, changed
        hint = _("Type or paste your words, one to a line. Leave this empty for familiar words.")
        box = TextBox(look, _("Your words"), placeholder=hint)
        self.editor = box.editor
        listed = profile.word_list(last.word_list)
        self.editor.setPlainText(_as_text(listed) if listed else last.words)
        self.loader = ListLoader(box, self._loaded)
        self.picker = ListPicker(stage, profile, last.word_list, self._pick)
        self._language = next((one for one in ListLanguage if one == last.language and last.words.strip()), None)
        self._text = self.editor.toPlainText()
        self._read: tuple[WordList | None, list[str]] | None = (listed, []) if listed else None
        load = Button(
            look, _("Load a list…"), lambda: load_list(stage, _("Load a word list"), self.loader.load), size=14
        )
        buttons = row(look, (self.picker, 1), load, gap=6)
        super().__init__(look, column(look, (box, 1), buttons, gap=6))
        self._show_key(self.picker.key)
        self.editor.textChanged.connect(self._edited)

    def choices(self) -> dict[str, str]:
        """What is to be remembered, by the names in `PrintChoices`."""
        text = "" if self.picker.key else self._text.encode(errors="replace").decode()
        return {"word_list": self.picker.key, "words": text, "language": self._language or ""}

    def read(self) -> tuple[WordList | None, list[str]]:
        """The words in the box, if there are any, and the notes on how they were read. Raises Unreadable."""
        if self._read is None and self._text.strip():
            reading = read_words(from_text(self._text), self._language)
            self._read = reading.word_list, reading.notes
        elif self._read is None:
            self._read = WordList("", self._language) if self._language is ListLanguage.OTHER else None, []
        return self._read

    def choose_language(self, language: ListLanguage) -> None:
        """Has the words in the box, or those that are typed next, read in this language."""
        self._language, self._read = language, None
        self._show_key("")

    def _edited(self) -> None:
        before, self._text = self._text, self.editor.toPlainText()
        # A language that was chosen for one list must not outlast it.
        if self._language and _is_replaced(before, self._text):
            self._language = None
        self._read = None
        self._show_key("")
        self._changed()

    def _pick(self, key: str) -> None:
        self._show(self._profile.word_list(key), [], key)

    def _loaded(self, path: Path, source: Callable[[], Source]) -> None:
        try:
            reading = read_words(source(), None)
        except Unreadable as error:
            cannot_read(self._stage, path.name, error)
        else:
            self._show(reading.word_list, reading.notes, "")

    def _show(self, word_list: WordList | None, notes: list[str], key: str) -> None:
        # Inserted, not set, so that Undo brings back what was typed.
        self.editor.selectAll()
        self.editor.insertPlainText(_as_text(word_list) if word_list else "")
        self.editor.verticalScrollBar().setValue(0)
        self._language, self._read = None, (word_list, notes)
        self._show_key(key)
        self._changed()

    def _show_key(self, key: str) -> None:
        self.picker.set_key(key)
        if self._text.strip() and not key:
            self.picker.set_label(_("Choose a list"))
            self.picker.setAccessibleName(self.picker.label)


def _is_replaced(before: str, after: str) -> bool:
    """Whether the text was cleared or written over, and not merely edited."""
    typed_or_erased = bool(after) and (before in after or after in before)
    return not typed_or_erased and set(filter(None, before.splitlines())).isdisjoint(after.splitlines())


def _as_text(word_list: WordList) -> str:
    """The list under the heading of an export, so that it is read back unchanged, and in its own language."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    writer.writerow([f"Word ({word_list.language})", "Meaning"])
    writer.writerows(filter(None, (entry.spelling, entry.meaning)) for entry in word_list.entries)
    return text.getvalue()
