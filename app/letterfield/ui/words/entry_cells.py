"""How the table's cells are drawn, and the field in which one is typed."""

from PySide6.QtCore import QEvent, QObject, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import draw_box, inset, kept, pen
from letterfield.drawing.text import CENTRE, draw_text, text_width
from letterfield.lexicon.entry import MAX_MEANING
from letterfield.ui.kit.buttons import ENTER
from letterfield.ui.kit.errors import ReportsErrors
from letterfield.ui.kit.inputs import TextField
from letterfield.ui.kit.lists import Index
from letterfield.ui.kit.look import Look
from letterfield.ui.words.entry_model import MEANING, NOTE, WORD, EntryModel
from letterfield.ui.words.list_menu import shortened

_LEAVING = (*ENTER, Qt.Key.Key_Tab, Qt.Key.Key_Backtab, Qt.Key.Key_Up, Qt.Key.Key_Down)


def clipboard_holds_list(column: int) -> bool:
    """Whether the clipboard has more than belongs in one cell of this column."""
    text = QGuiApplication.clipboard().text().strip()
    return len(text.splitlines()) > 1 or any(mark in text for mark in ("\t,;" if column == WORD else "\t"))


class EntryCells(ReportsErrors, QStyledItemDelegate):
    # The key with which the field was left.
    left = Signal(int)
    list_pasted = Signal()

    def __init__(self, look: Look, table: QTableView, model: EntryModel) -> None:
        super().__init__(table)
        self._look, self._table, self._model = look, table, model

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        name = self._model.headerData(index.column(), Qt.Orientation.Horizontal)
        field = TextField(name, longest=MAX_MEANING, placeholder=index.data() or " ")
        field.setParent(parent)
        # Its own menu, like a drop, would put a whole list into one cell.
        field.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        field.setAcceptDrops(False)
        return field

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        editor.setGeometry(self._area(index.row(), index.column()))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            column = self._table.currentIndex().column()
            if event.matches(QKeySequence.StandardKey.Paste) and clipboard_holds_list(column):
                self.list_pasted.emit()
                return True
            if event.key() in _LEAVING:
                self.left.emit(event.key())
                return True
        return super().eventFilter(watched, event)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, theme, scale = self._look, self._look.theme, self._look.scale
        at, column, note = index.row(), index.column(), self._model.note(index.row())
        if column == NOTE and not note.text and not self._table.isColumnHidden(MEANING):
            column = MEANING
        box, cell, current = QRectF(self._area(at, column)), option.rect, self._table.currentIndex()
        with kept(painter):
            painter.setClipRect(cell)
            if option.state & QStyle.StateFlag.State_Selected:
                painter.fillRect(cell, QColor(theme.working))
            elif note.warning:
                painter.fillRect(cell, QColor(theme.warning_tint))
            painter.fillRect(cell.x(), cell.bottom(), cell.width(), 1, QColor(theme.line))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if column == NOTE:
                self._paint_note(painter, inset(box, 8 * scale, scale), at)
            else:
                self._paint_text(painter, inset(box, 10 * scale, 0), at, column)
            if (current.row(), current.column()) == (at, column) and self._table.hasFocus():
                draw_box(painter, inset(box, scale), 6 * scale, None, pen(theme.ink, look.px(2)))

    def _paint_text(self, painter: QPainter, box: QRectF, at: int, column: int) -> None:
        look, draft = self._look, self._model.draft
        text, size, face, own = draft.row(at).spelling, 16, Face.BOLD, True
        if column == MEANING:
            own = bool(draft.row(at).meaning)
            text, size, face = draft.meaning(at, self._model.advice), 16 if own else 14, Face.PLAIN
        elif at == len(draft.rows):
            text, size, face, own = self._model.prompt, 15, Face.PLAIN, False
        pixels, colour = look.pixels(size), look.theme.ink if own else look.theme.muted
        draw_text(painter, box, shortened(text, pixels, face, box.width()), pixels, colour, face)

    def _paint_note(self, painter: QPainter, box: QRectF, at: int) -> None:
        look, theme, note = self._look, self._look.theme, self._model.note(at)
        if note.cure and self._model.editable:
            size, box = look.pixels(13), inset(box, 0, 4 * look.scale)
            box.setLeft(max(box.left(), box.right() - text_width(note.text, size, Face.BOLD) - 28 * look.scale))
            draw_box(painter, box, box.height() / 2, theme.highlight, pen(theme.border, look.scale))
            draw_text(painter, inset(box, 8 * look.scale, 0), note.text, size, theme.ink, Face.BOLD, CENTRE)
        else:
            draw_text(painter, box, note.text, look.pixels(13), theme.warning if note.warning else theme.ink)

    def _area(self, at: int, column: int) -> QRect:
        """A cell's place. A meaning also takes the room of a note that is not there."""
        area = self._table.visualRect(self._model.index(at, column))
        if column == MEANING and not self._model.note(at).text:
            return area.united(self._table.visualRect(self._model.index(at, NOTE)))
        return area
