"""Asking which file to open or write."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog

from letterfield.ui.shell.stage import Stage


def choose_file(stage: Stage, title: str, start: Path, kinds: str, *, suffix: str = "") -> Path | None:
    """Asks for a file to read or, with a suffix, to write."""
    dialog = QFileDialog(stage.window(), title, str(start), kinds)
    if suffix:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen


def documents_folder() -> Path:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return folder if folder.is_dir() else Path.home()
