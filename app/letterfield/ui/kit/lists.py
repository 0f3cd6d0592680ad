"""A scrolling list of short items: the move log, and words with their meanings."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar, overload

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, QStringListModel, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import around, draw_badge, draw_box, painting
from letterfield.drawing.text import RIGHT, draw_text, shortened, text_width
from letterfield.ui.kit.boxes import Policy
from letterfield.ui.kit.buttons import ENTER
from letterfield.ui.kit.errors import ReportsErrors
from letterfield.ui.kit.hear_button import draw_loudspeaker
from letterfield.ui.kit.inputs import repeating
from letterfield.ui.kit.look import Look

E = TypeVar("E")
Index = QModelIndex | QPersistentModelIndex
_MOST_PICTURES = 40


class ListItem(NamedTuple):
    seat: int | None
    head: str
    text: str
    tail: str = ""
    # The player's name, for those who cannot see the badge.
    who: str = ""
    # The code of the head's language, if the head is a word that can be heard.
    language: str = ""


class LazyItems(Sequence[ListItem], Generic[E]):
    """Puts into words only the rows that are looked at."""

    def __init__(self, events: Sequence[E], item: Callable[[E], ListItem]) -> None:
        self._events, self._item = events, item

    def __len__(self) -> int:
        return len(self._events)

    @overload
    def __getitem__(self, index: int) -> ListItem: ...
    @overload
    def __getitem__(self, index: slice) -> list[ListItem]: ...
    def __getitem__(self, index: int | slice) -> ListItem | list[ListItem]:
        if isinstance(index, slice):
            return [self._item(event) for event in self._events[index]]
        return self._item(self._events[index])


class _Model(ReportsErrors, QStringListModel):
    """Holds a blank for each item, so that Qt can count the rows without calling Python once for every one."""

    items: Sequence[ListItem] = ()

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        item = self.items[index.row()]
        return shortened(" ".join(filter(None, (item.who and f"{item.who}:", item.head, item.text, item.tail))))


class _Delegate(ReportsErrors, QStyledItemDelegate):
    def __init__(self, look: Look, model: _Model, head_width: float, height: float, parent: QListView) -> None:
        super().__init__(parent)
        self._look, self._model, self._head_width, self._height = look, model, head_width, height
        # A new move shifts every row of the log, so each is drawn once and kept.
        self._pictures: dict[tuple[ListItem, bool], QPixmap] = {}
        self._setting: object = None

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._look.px(self._height))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box, look, item = option.rect, self._look, self._model.items[index.row()]
        current = bool(option.state & (QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_HasFocus))
        setting: tuple[Any, ...] = (
            box.size(),
            option.widget.devicePixelRatioF(),
            look.theme,
            look.scale,
            look.larger_text,
        )
        setting += (look.voice.languages,)
        if setting != self._setting or len(self._pictures) > _MOST_PICTURES:
            self._setting, self._pictures = setting, {}
        if (item, current) not in self._pictures:
            self._pictures[item, current] = self._picture(item, current, setting[0], setting[1])
        painter.drawPixmap(box.topLeft(), self._pictures[item, current])

    def _picture(self, item: ListItem, current: bool, size: QSize, ratio: float) -> QPixmap:
        look, theme, scale = self._look, self._look.theme, self._look.scale
        picture, box = QPixmap(size * ratio), QRectF(0, 0, size.width(), size.height())
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with painting(picture) as painter:
            if current:
                draw_box(painter, box, 6 * scale, theme.working)
            if item.seat is not None:
                badge = around(QPointF(6 * scale, box.center().y()), 10 * scale)
                draw_badge(painter, badge, item.seat, theme.players[item.seat].solid)
            box.adjust((6 if item.seat is None else 18) * scale, 0, -6 * scale, 0)
            if look.voice.speaks(item.language):
                draw_loudspeaker(
                    painter, around(QPointF(box.x() + 7 * scale, box.center().y()), 14 * scale), theme.muted
                )
                box.adjust(20 * scale, 0, 0, 0)
            if item.tail:
                draw_text(painter, box, item.tail, look.pixels(13), theme.ink, Face.BOLD, RIGHT)
                box.adjust(0, 0, -text_width(item.tail, look.pixels(13), Face.BOLD) - 6 * scale, 0)
            if item.head:
                width = max(self._head_width * scale, text_width(item.head, look.pixels(14), Face.BOLD) + 8 * scale)
                head = QRectF(box.x(), box.y(), min(width, box.width() * 0.6), box.height())
                draw_text(painter, head, item.head, look.pixels(14), theme.ink, Face.BOLD)
                box.setLeft(head.right())
            draw_text(painter, box, item.text, look.pixels(13), theme.muted)
        return picture


class ItemList(ReportsErrors, QListView):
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
        self.clicked.connect(self._say)
        look.voice.changed.connect(self.doItemsLayout)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (*ENTER, Qt.Key.Key_Space) or not self._say(self.currentIndex()):
            super().keyPressEvent(event)

    def _say(self, index: QModelIndex) -> bool:
        """Speaks the row's word, and says whether it could."""
        item = self.items[index.row()] if index.isValid() else None
        if item is None or not self._look.voice.speaks(item.language):
            return False
        self._look.voice.say(item.head, item.language)
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Keeps to whole rows."""
        self.setViewportMargins(0, 0, 0, self.height() % self._look.px(self._height))
        super().resizeEvent(event)

    @property
    def items(self) -> Sequence[ListItem]:
        return self._model.items

    def show_items(self, items: Sequence[ListItem]) -> None:
        self._model.items = items
        self._model.setStringList([""] * len(items))
