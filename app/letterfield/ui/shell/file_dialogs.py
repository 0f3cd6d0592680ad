"""Asking which file to open or write."""

import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox

from letterfield.core.i18n import _
from letterfield.core.text import printable
from letterfield.ui.shell.stage import Stage


def choose_file(stage: Stage, title: str, start: Path, kinds: str, *, suffix: str = "") -> Path | None:
    """Asks for a file to read or, with a suffix, to write. The name of one to write always ends in the suffix."""
    ending = f".{suffix.lstrip('.')}"
    while chosen := _ask(stage, title, start, kinds, suffix):
        if not suffix or chosen.name.lower().endswith(ending):
            break
        # Qt takes any dot for a suffix, as in "Year 4.2 spellings". So it has not asked about replacing this file.
        start = chosen.parent / (chosen.name.rstrip(".") + ending)
        if not os.path.lexists(start) or _may_replace(stage, title, start):
            return start
    return chosen


def _may_replace(stage: Stage, title: str, path: Path) -> bool:
    text = _("There is already a file called “{file}”. Replace it?").format(file=printable(path.name))
    box = QMessageBox(QMessageBox.Icon.Warning, title, text, parent=stage.window())
    box.setTextFormat(Qt.TextFormat.PlainText)
    replace = box.addButton(_("Replace"), QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(_("Choose another name"), QMessageBox.ButtonRole.RejectRole))
    box.exec()
    box.deleteLater()
    return box.clickedButton() is replace


def _ask(stage: Stage, title: str, start: Path, kinds: str, suffix: str) -> Path | None:
    dialog = QFileDialog(stage.window(), title, str(start), kinds)
    # WORKAROUND (Qt 6.12): its French catalogue lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, _("&Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, _("Files of &type:"))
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
