"""Choosing a word list's file, and saying why one cannot be read."""

from collections.abc import Callable
from pathlib import Path

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _
from letterfield.core.text import printable
from letterfield.ui.shell.file_dialogs import choose_file, documents_folder
from letterfield.ui.shell.stage import Stage


def load_list(stage: Stage, title: str, load: Callable[[Path], None]) -> None:
    """Asks for a file and hands it to `load`, which may raise Unreadable."""
    if path := choose_file(stage, title, documents_folder(), _("Word lists (*.txt *.csv *.tsv);;All files (*)")):
        try:
            load(path)
        except Unreadable as error:
            stage.tell(_("That list cannot be read"), printable(f"{path.name}: {error}."))
