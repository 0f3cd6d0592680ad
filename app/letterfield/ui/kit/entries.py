"""A scrolling list of short entries: the move log, and words with their meanings."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar, overload

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, QStringListModel, Qt
from PySide6.QtGui import QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import around, draw_badge, draw_box, painting
from letterfield.drawing.text import RIGHT, draw_text, text_width
from letterfield.ui.kit.boxes import Policy
from letterfield.ui.kit.inputs import repeating
from letterfield.ui.kit.look import Look

E = TypeVar("E")
Index = QModelIndex | QPersistentModelIndex
_MOST_PICTURES = 40


class Entry(NamedTuple):
    seat: int | None
    head: str
    text: str
    tail: str = ""
    # The player's name, for those who cannot see the badge.
    who: str = ""


class LazyEntries(Sequence[Entry], Generic[E]):
    """Puts into words only the rows that are looked at."""

    def __init__(self, events: Sequence[E], entry: Callable[[E], Entry]) -> None:
        self._events, self._entry = events, entry

    def __len__(self) -> int:
        return len(self._events)

    @overload
    def __getitem__(self, index: int) -> Entry: ...
    @overload
    def __getitem__(self, index: slice) -> list[Entry]: ...
    def __getitem__(self, index: int | slice) -> Entry | list[Entry]:
        if isinstance(index, slice):
            return [self._entry(event) for event in self._events[index]]
        return self._entry(self._events[index])


class _Model(QStringListModel):
    """Holds a blank for each entry, so that Qt can count the rows without calling Python once for every one."""

    entries: Sequence[Entry] = ()

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        entry = self.entries[index.row()]
        return " ".join(filter(None, (entry.who and f"{entry.who}:", entry.head, entry.text, entry.tail)))


class _Delegate(QStyledItemDelegate):
    def __init__(self, look: Look, model: _Model, head_width: float, height: float, parent: QListView) -> None:
        super().__init__(parent)
        self._look, self._model, self._head_width, self._height = look, model, head_width, height
        # A new move shifts every row of the log, so each is drawn once and kept.
        self._pictures: dict[tuple[Entry, bool], QPixmap] = {}
        self._setting: object = None

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._look.px(self._height))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box, look, entry = option.rect, self._look, self._model.entries[index.row()]
        current = bool(option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus))
        setting = (box.size(), option.widget.devicePixelRatioF(), look.theme, look.scale, look.larger_text)
        if setting != self._setting or len(self._pictures) > _MOST_PICTURES:
            self._setting, self._pictures = setting, {}
        if (entry, current) not in self._pictures:
            self._pictures[entry, current] = self._picture(entry, current, *setting[:2])
        painter.drawPixmap(box.topLeft(), self._pictures[entry, current])

    def _picture(self, entry: Entry, current: bool, size: QSize, ratio: float) -> QPixmap:
        look, theme, scale = self._look, self._look.theme, self._look.scale
        picture, box = QPixmap(size * ratio), QRectF(0, 0, size.width(), size.height())
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with painting(picture) as painter:
            if current:
                draw_box(painter, box, 6 * scale, theme.working)
            if entry.seat is not None:
                badge = around(QPointF(6 * scale, box.center().y()), 10 * scale)
                draw_badge(painter, badge, entry.seat, theme.players[entry.seat].solid)
            box.adjust((6 if entry.seat is None else 18) * scale, 0, -6 * scale, 0)
            if entry.tail:
                draw_text(painter, box, entry.tail, look.pixels(13), theme.ink, Face.BOLD, RIGHT)
                box.adjust(0, 0, -text_width(entry.tail, look.pixels(13), Face.BOLD) - 6 * scale, 0)
            if entry.head:
                width = max(self._head_width * scale, text_width(entry.head, look.pixels(14), Face.BOLD) + 8 * scale)
                head = QRectF(box.x(), box.y(), min(width, box.width() * 0.6), box.height())
                draw_text(painter, head, entry.head, look.pixels(14), theme.ink, Face.BOLD)
                box.setLeft(head.right())
            draw_text(painter, box, entry.text, look.pixels(13), theme.muted)
        return picture


class EntryList(QListView):
    def __init__(self, look: Look, name: str, *, head_width: float, height: float) -> None:
        super().__init__()
        self._look, self._height = look, height
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(look, self._model, head_width, height, self))
        self.setAccessibleName(name)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)
        repeating(self.verticalScrollBar())

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Shows whole rows only."""
        self.setViewportMargins(0, 0, 0, self.height() % self._look.px(self._height))
        super().resizeEvent(event)

    @property
    def entries(self) -> Sequence[Entry]:
        return self._model.entries

    def show_entries(self, entries: Sequence[Entry]) -> None:
        self._model.entries = entries
        self._model.setStringList([""] * len(entries))
