"""The table of words and meanings, and what keys and clicks do in it."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from letterfield.core.i18n import _
from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import painting
from letterfield.drawing.text import CENTRE, draw_text
from letterfield.lexicon.draft import Advice, Draft
from letterfield.ui.kit.accessibility.announcing import announce
from letterfield.ui.kit.boxes import Policy
from letterfield.ui.kit.buttons import ENTER
from letterfield.ui.kit.errors import ReportsErrors
from letterfield.ui.kit.inputs import repeating
from letterfield.ui.kit.lists import Index
from letterfield.ui.kit.look import Look
from letterfield.ui.shell.keys import ERASE
from letterfield.ui.words.entry_cells import EntryCells, clipboard_holds_list
from letterfield.ui.words.entry_model import MEANING, NOTE, WORD, EntryModel

_ROW = 36
_WORD_SHARE, _NOTE_SHARE = 0.26, 0.37
_START = QTableView.EditTrigger


class EntryTable(ReportsErrors, QTableView):
    """Hands each edited draft to `edited`, which must show it."""

    list_pasted = Signal()
    undo_wanted = Signal()

    def __init__(self, look: Look, edited: Callable[[Draft], None]) -> None:
        super().__init__()
        self._look, self._edited = look, edited
        self.entries = EntryModel(self, self._take)
        self.setModel(self.entries)
        self._cells = EntryCells(look, self, self.entries)
        self._cells.left.connect(self._move_on)
        self._cells.list_pasted.connect(self.list_pasted)
        self.setItemDelegate(self._cells)
        self.setAccessibleName(_("Words and meanings"))
        self.setEditTriggers(_START.DoubleClicked | _START.EditKeyPressed | _START.AnyKeyPressed)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)
        self.verticalHeader().hide()
        for header in (self.verticalHeader(), self.horizontalHeader()):
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setSectionsClickable(False)
            header.setHighlightSections(False)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.clicked.connect(self._click)
        repeating(self.viewport())
        repeating(self.verticalScrollBar())

    def show_draft(self, draft: Draft, advice: Advice, *, editable: bool = True, meanings: bool = True) -> None:
        self.setColumnHidden(MEANING, not meanings)
        self.entries.show_draft(draft, advice, editable)
        self._fit()
        self.viewport().update()

    def go_to(self, row: int, column: int = WORD) -> None:
        index = self.entries.index(max(0, min(row, self.entries.rowCount() - 1)), column)
        self.selectionModel().setCurrentIndex(index, self.selectionModel().SelectionFlag.Clear)
        self.scrollTo(index)

    def go_to_start(self) -> None:
        """Shows the top of the list. The cursor waits on the blank row, so that typing replaces nothing."""
        self.setAutoScroll(False)  # Or a table that is still hidden would scroll to the cursor when shown.
        self.go_to(len(self.entries.draft.rows) if self.entries.editable else 0)
        self.setAutoScroll(True)
        self.scrollToTop()

    def finish_typing(self) -> None:
        """Takes what is being typed. A click on a button leaves the focus here, so it would not do that."""
        if field := self.indexWidget(self.currentIndex()):
            self.commitData(field)
            self.closeEditor(field, EntryCells.EndEditHint.NoHint)

    def chosen_rows(self) -> set[int]:
        """The selected rows, else the cursor's. The blank one is never among them."""
        spans = self.selectionModel().selection()
        rows = {row for at in range(spans.count()) for row in range(spans.at(at).top(), spans.at(at).bottom() + 1)}
        return (rows or {self.currentIndex().row()}) - {-1, len(self.entries.draft.rows)}

    def remove_rows(self) -> None:
        if self.entries.editable and (rows := self.chosen_rows()):
            self._edited(self.entries.draft.without(rows))
            self.go_to(min(rows))

    def indexAt(self, point: QPoint) -> QModelIndex:
        return self._in_use(super().indexAt(point))

    def moveCursor(self, action: QTableView.CursorAction, modifiers: Qt.KeyboardModifier) -> QModelIndex:
        return self._in_use(super().moveCursor(action, modifiers))

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if event.matches(QKeySequence.StandardKey.Undo):
            self.undo_wanted.emit()
        elif event.matches(QKeySequence.StandardKey.Paste):
            if index.column() == MEANING and not clipboard_holds_list(MEANING):
                self.entries.setData(index, QGuiApplication.clipboard().text())
            else:
                self.list_pasted.emit()
        elif event.key() in ERASE and index.column() == MEANING and len(self.chosen_rows()) == 1:
            self.entries.setData(index, "")
        elif event.key() in ERASE:
            self.remove_rows()
        elif event.key() not in ENTER:
            super().keyPressEvent(event)
        elif index.column() == NOTE:
            self._click(index)
        else:
            self._start_typing(index)

    def keyboardSearch(self, search: str) -> None:
        """Does nothing: a letter that led to another cell would let the next one overwrite it."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.entries.editable and not self.entries.draft.rows:
            look, box = self._look, QRectF(self.viewport().rect())
            title, more = _("Paste your words here"), _("Or type them, pressing Enter after each, or drop a file.")
            with painting(self.viewport()) as painter:
                draw_text(painter, box, title, look.pixels(22), look.theme.ink, Face.DISPLAY, CENTRE)
                draw_text(
                    painter, box.translated(0, look.px(34)), more, look.pixels(15), look.theme.muted, align=CENTRE
                )

    def _fit(self) -> None:
        width = self.viewport().width()
        word, note = round(width * _WORD_SHARE), round(width * _NOTE_SHARE)
        self.setColumnWidth(WORD, width - note if self.isColumnHidden(MEANING) else word)
        self.setColumnWidth(MEANING, width - word - note)
        self.setColumnWidth(NOTE, note)
        height = self._look.px(_ROW + 2 * self._look.text_growth)
        if height != self.verticalHeader().defaultSectionSize():
            self.verticalHeader().setDefaultSectionSize(height)

    def _in_use(self, index: QModelIndex) -> QModelIndex:
        """The cell, or its neighbour if it is an empty note."""
        if index.column() == NOTE and not self.entries.note(index.row()).text:
            return index.siblingAtColumn(WORD if self.isColumnHidden(MEANING) else MEANING)
        return index

    def _take(self, draft: Draft, row: int) -> None:
        self._edited(draft)
        announce(self, self.entries.note(row).text)

    def _click(self, index: QModelIndex) -> None:
        row = index.row()
        if index.column() == NOTE and (cure := self.entries.note(row).cure):
            self.entries.setData(index.siblingAtColumn(WORD), cure)
            self.go_to(row)
        elif row == len(self.entries.draft.rows):
            self._start_typing(index)

    def _start_typing(self, index: QModelIndex) -> None:
        if index.flags() & Qt.ItemFlag.ItemIsEditable and not self.indexWidget(index):
            self.edit(index)

    def _move_on(self, key: int) -> None:
        """Enter goes down the column. Tab goes from a word to its meaning, and from there to the next word."""
        row, column = self.currentIndex().row(), self.currentIndex().column()
        self.finish_typing()
        rows = len(self.entries.draft.rows)
        if key == Qt.Key.Key_Tab and column == WORD and row < rows and not self.isColumnHidden(MEANING):
            self.go_to(row, MEANING)
            self._start_typing(self.currentIndex())
        elif key == Qt.Key.Key_Backtab:
            self.go_to(row)
        elif key == Qt.Key.Key_Up:
            self.go_to(row - 1, column)
        else:
            self.go_to(row + 1, WORD if key == Qt.Key.Key_Tab or row + 1 >= rows else column)
