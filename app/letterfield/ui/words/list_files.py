"""Choosing a word list's file, and saying why one cannot be read or written."""

import re
from collections.abc import Callable
from pathlib import Path

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _
from letterfield.lexicon.word_list import WordList
from letterfield.storage.files import file_trouble
from letterfield.storage.lists.export import export_list
from letterfield.storage.lists.source import SUFFIXES
from letterfield.ui.shell.file_dialogs import choose_file, documents_folder
from letterfield.ui.shell.stage import Stage

_NOT_IN_A_FILE_NAME = re.compile(r'[\\/:*?"<>|]')


def load_list(stage: Stage, title: str, load: Callable[[Path], None]) -> None:
    """Asks for a file and hands it to `load`, which may raise Unreadable."""
    kinds = _("Word lists ({patterns});;All files (*)").format(patterns=" ".join(f"*{end}" for end in SUFFIXES))
    if path := choose_file(stage, title, documents_folder(), kinds):
        try:
            load(path)
        except Unreadable as error:
            cannot_read(stage, path.name, error)


def cannot_read(stage: Stage, source: str, error: Unreadable) -> None:
    stage.tell(_("That list cannot be read"), file_trouble(source, error))


def save_list(stage: Stage, word_list: WordList) -> Path | None:
    """Asks where to export the list, and does. Returns the file, if it was written."""
    start = documents_folder() / f"{_NOT_IN_A_FILE_NAME.sub('-', word_list.name)}.csv"
    path = choose_file(stage, _("Export the list"), start, _("Spreadsheets (*.csv)"), suffix="csv")
    try:
        if path:
            export_list(word_list, path)
    except OSError as error:
        stage.tell(_("The list was not exported"), file_trouble(path, error))
        return None
    return path
