"""A draft's rows as Qt's table model, which is also what a screen reader reads."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt

from letterfield.core.i18n import _
from letterfield.lexicon.draft import Advice, Draft, Note
from letterfield.ui.kit.errors import ReportsErrors
from letterfield.ui.kit.lists import Index

WORD, MEANING, NOTE = range(3)
_ROLE = Qt.ItemDataRole
_ROOT = QModelIndex()
_READ = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_WRITE = _READ | Qt.ItemFlag.ItemIsEditable


class EntryModel(ReportsErrors, QAbstractTableModel):
    """Shows a draft, with a blank row for the next word. An edit goes to `edited`, with its row, to be shown again."""

    def __init__(self, parent: QObject, edited: Callable[[Draft, int], None]) -> None:
        super().__init__(parent)
        self.draft, self.advice, self.editable = Draft(), Advice(), False
        self._edited, self._rows = edited, 0

    def show_draft(self, draft: Draft, advice: Advice, editable: bool) -> None:
        self.draft, self.advice, self.editable = draft, advice, editable
        rows = len(draft.rows) + editable
        # A reset would lose the cursor.
        if rows > self._rows:
            self.beginInsertRows(_ROOT, self._rows, rows - 1)
            self._rows = rows
            self.endInsertRows()
        elif rows < self._rows:
            self.beginRemoveRows(_ROOT, rows, self._rows - 1)
            self._rows = rows
            self.endRemoveRows()
        if rows:
            self.dataChanged.emit(self.index(0, WORD), self.index(rows - 1, NOTE))

    @property
    def prompt(self) -> str:
        """What the blank row says."""
        return _("The list is full.") if self.draft.full else _("Type a word…")

    def note(self, row: int) -> Note:
        return self.draft.note(row, self.advice)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._rows

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else NOTE + 1

    def flags(self, index: Index) -> Qt.ItemFlag:
        no_room = self.draft.full and index.row() == len(self.draft.rows)
        return _WRITE if self.editable and index.column() != NOTE and not no_room else _READ

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> Any:
        if role not in (_ROLE.DisplayRole, _ROLE.AccessibleTextRole):
            return None
        if orientation is Qt.Orientation.Vertical:
            return str(section + 1)
        return (_("Word"), _("Meaning"), _("Note") if role == _ROLE.AccessibleTextRole else "")[section]

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        if role not in (_ROLE.DisplayRole, _ROLE.EditRole, _ROLE.AccessibleDescriptionRole) or not index.isValid():
            return None
        at, column = index.row(), index.column()
        row = self.draft.row(at)
        if role == _ROLE.AccessibleDescriptionRole:
            return self._description(at, column)
        if column == MEANING:
            return row.meaning if role == _ROLE.EditRole else self.draft.meaning(at, self.advice)
        return row.spelling if column == WORD else self.note(at).text

    def setData(self, index: Index, value: Any, role: int = _ROLE.EditRole) -> bool:
        if self.editable and value != self.data(index, _ROLE.EditRole):
            change = self.draft.with_word if index.column() == WORD else self.draft.with_meaning
            self._edited(change(index.row(), value), index.row())
        return self.editable

    def _description(self, at: int, column: int) -> str:
        if column == WORD:
            return self.note(at).text if at < len(self.draft.rows) else self.prompt
        if column == NOTE:
            return _("Enter makes this change.") if self.editable and self.note(at).cure else ""
        borrowed = self.draft.meaning(at, self.advice) != self.draft.row(at).meaning
        return _("From the dictionary") if borrowed else ""
