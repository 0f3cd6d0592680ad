"""The word lists by name, under the headings of their groups."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from letterfield.core.i18n import _
from letterfield.core.text import printable
from letterfield.drawing.fonts import Face, font
from letterfield.drawing.shapes import draw_box, inset, kept, pen
from letterfield.drawing.text import RIGHT, draw_text, text_width
from letterfield.lexicon import Language
from letterfield.storage.list_editor import Listed
from letterfield.ui.kit.buttons import ENTER
from letterfield.ui.kit.errors import ReportsErrors
from letterfield.ui.kit.lists import Index, ItemList, ListItem
from letterfield.ui.kit.look import Look

_ROW = 29


def shortened(text: str, size: float, face: Face, width: float) -> str:
    """The text cut to one line. Shrinking it instead would make neighbouring rows differ in size."""
    return QFontMetricsF(font(size, face)).elidedText(printable(text), Qt.TextElideMode.ElideRight, width - 2)


class ListMenu(ItemList):
    """Calls `chosen` with a list's key on a click or Enter, and `reached` when the keys move to one."""

    def __init__(
        self, look: Look, chosen: Callable[[str], object], reached: Callable[[str], object] | None = None
    ) -> None:
        super().__init__(look, _("Word lists"), head_width=0, height=_ROW)
        self._lists: list[Listed] = []
        self._chosen, self._reached = chosen, reached
        self.setItemDelegate(_Delegate(look, self))
        self.setUniformItemSizes(False)
        self.clicked.connect(self._choose)

    @property
    def key(self) -> str:
        return self._lists[self.currentIndex().row()].key

    def show_lists(self, lists: list[Listed], key: str, usual: Language) -> None:
        """Shows the lists, each with its language unless that is the usual one."""
        if lists != self._lists:
            self._lists, scrolled = lists, self.verticalScrollBar().value()
            self.show_items([ListItem(None, printable(one.name), "", _size(one, usual), one.group) for one in lists])
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
        self.setCurrentIndex(self.model().index(next((at for at, one in enumerate(lists) if one.key == key), 0), 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER, Qt.Key.Key_Space):
            self._choose()
            return
        before = self.key
        super().keyPressEvent(event)
        if self._reached and self.key != before:
            self._reached(self.key)

    def _choose(self) -> None:
        self._chosen(self.key)


def _size(listed: Listed, usual: Language) -> str:
    count = "" if listed.count is None else f"{listed.count:,}"
    return count if listed.language == usual.code else f"{listed.language.label} · {count}"


class _Delegate(ReportsErrors, QStyledItemDelegate):
    """Draws a group's heading as part of its first row, so that the keys never stop on one."""

    def __init__(self, look: Look, menu: ListMenu) -> None:
        super().__init__(menu)
        self._look, self._menu = look, menu

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._look.px(_ROW) * (2 if self._heading(index.row()) else 1))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        look, theme, scale = self._look, self._look.theme, self._look.scale
        item, box = self._menu.items[index.row()], QRectF(option.rect)
        current = index.row() == self._menu.currentIndex().row()
        with kept(painter):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if heading := self._heading(index.row()):
                above = box.adjusted(2 * scale, 6 * scale, 0, -box.height() / 2)
                draw_text(painter, above, heading, look.pixels(12), theme.muted, Face.BOLD)
                box.setTop(above.bottom())
            if current:
                ring = self._menu.hasFocus() and look.keyboard_in_use
                edge = pen(theme.ink, 2 * scale) if ring else pen(theme.border, scale)
                draw_box(painter, inset(box, scale), 7 * scale, theme.working, edge)
            box = inset(box, 10 * scale, 0)
            draw_text(painter, box, item.tail, look.pixels(12), theme.muted, align=RIGHT)
            box.setWidth(box.width() - text_width(item.tail, look.pixels(12)) - 6 * scale)
            size, face = look.pixels(15), Face.BOLD if current else Face.PLAIN
            draw_text(painter, box, shortened(item.head, size, face, box.width()), size, theme.ink, face)

    def _heading(self, row: int) -> str:
        items = self._menu.items
        return "" if row and items[row - 1].who == items[row].who else items[row].who
