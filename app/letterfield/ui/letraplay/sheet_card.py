"""The card on which a large sheet is drawn."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt

from letterfield.drawing.sheet import Grid
from letterfield.ui.kit.boxes import Card
from letterfield.ui.kit.look import Look


class SheetCard(Card):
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
