"""The layout of every Letraplay screen with a large sheet: the sheet on the left, the rest beside it."""

from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from letterfield.drawing.sheet import Grid
from letterfield.ui.kit.boxes import GAP, Box, Card, Pane
from letterfield.ui.kit.look import Look

_SIDE_WIDTHS = (580, 680)
_SIDE_HEIGHT = 612


class SheetCard(Card):
    """A card that a whole sheet fills."""

    def __init__(self, look: Look, name: str) -> None:
        super().__init__(look)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)

    @property
    def pixel(self) -> float:
        return 1 / self.devicePixelRatioF()

    @property
    def grid(self) -> Grid:
        return _grid_in(self.width(), self.height(), self.look.px(4), self.pixel)


@lru_cache(maxsize=4)
def _grid_in(width: int, height: int, margin: int, pixel: float) -> Grid:
    return Grid.fitting(QRectF(margin, margin, width - 3 * margin, height - 3 * margin), pixel=pixel)


class Spread(Pane):
    def __init__(self, look: Look, sheet: QWidget, side: Box) -> None:
        super().__init__(look)
        self._sheet, self._side = sheet, Pane(look, side)
        self._sheet.setParent(self)
        self._side.setParent(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        px = self.look.px
        room, gap = self.rect().adjusted(px(12), px(6), -px(12), -px(10)), px(GAP)
        square = min(room.height(), room.width() - gap - px(_SIDE_WIDTHS[0]))
        width = min(room.width() - gap - square, px(_SIDE_WIDTHS[1]))
        height = min(room.height(), max(square, px(_SIDE_HEIGHT)))
        left, top = room.x() + (room.width() - square - gap - width) // 2, room.y() + (room.height() - height) // 2
        self._sheet.setGeometry(QRect(left, top, square, height))
        self._side.setGeometry(QRect(left + square + gap, top, width, height))
