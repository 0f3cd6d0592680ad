"""The box for this week's words: typed, pasted, loaded, or taken from My words."""

from collections.abc import Callable
from pathlib import Path

from letterfield.core.i18n import _
from letterfield.core.text import printable
from letterfield.lexicon import DEFAULT_LANGUAGE
from letterfield.storage.files import read_text
from letterfield.storage.profile import Profile
from letterfield.storage.word_list import MAX_MEGABYTES, WordList, parse_word_list
from letterfield.ui.kit.boxes import Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.printing.controls import TextBox
from letterfield.ui.shell.stage import Stage
from letterfield.ui.words.list_files import load_list


class Words(Pane):
    def __init__(
        self, stage: Stage, profile: Profile, changed: Callable[[], None], shuffle: Callable[[], None]
    ) -> None:
        look = stage.look
        self._stage, self._profile = stage, profile
        hint = _("Type or paste your words, one to a line. Leave this empty for familiar words.")
        box = TextBox(look, _("Your words"), placeholder=hint)
        self.editor = box.editor
        self.editor.textChanged.connect(changed)
        self._parsed = ("", WordList())
        actions = ((_("Load a list…"), self._choose), (_("My words"), self._take_mine), (_("Shuffle"), shuffle))
        buttons = [Button(look, label, action, height=34, size=14) for label, action in actions]
        buttons[1].setEnabled(bool(profile.words.value.added))
        super().__init__(look, column(look, (box, 1), row(look, *((button, 1) for button in buttons), gap=6), gap=6))

    def word_list(self) -> WordList:
        """The words in the box. Raises Unreadable."""
        text = self.editor.toPlainText()
        if text != self._parsed[0]:
            self._parsed = (text, parse_word_list(text, DEFAULT_LANGUAGE) if text.strip() else WordList())
        return self._parsed[1]

    def _load(self, path: Path) -> None:
        text = read_text(path, MAX_MEGABYTES)
        self._show(text, parse_word_list(text, DEFAULT_LANGUAGE))

    def _choose(self) -> None:
        load_list(self._stage, _("Load a word list"), self._load)

    def _take_mine(self) -> None:
        mine = {word: printable(meaning) for word, meaning in self._profile.words.value.added.items()}
        heading = [(_("word"), _("meaning"))] if any(mine.values()) else []
        self._show("\n".join("\t".join(entry).rstrip() for entry in (*heading, *mine.items())), WordList(mine))

    def _show(self, text: str, words: WordList) -> None:
        # Inserted, not set, so that Undo brings back what was typed.
        self.editor.selectAll()
        self.editor.insertPlainText(text)
        self.editor.verticalScrollBar().setValue(0)
        self._parsed = (self.editor.toPlainText(), words)
