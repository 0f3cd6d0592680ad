"""A progress bar."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QProgressBar

from letterfield.core.i18n import pgettext
from letterfield.drawing.shapes import draw_box, painting
from letterfield.ui.kit.errors import ReportsErrors
from letterfield.ui.kit.look import Look


class Progress(ReportsErrors, QProgressBar):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.setAccessibleName(pgettext("progress bar", "Progress"))

    def show_share(self, share: float) -> None:
        self.setValue(round(share * self.maximum()))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, height = self._look.theme, 10 * self._look.scale
        bar = QRectF(0, (self.height() - height) / 2, self.width(), height)
        with painting(self) as painter:
            draw_box(painter, bar, height / 2, theme.line)
            bar.setWidth(max(height, bar.width() * self.value() / self.maximum()))
            draw_box(painter, bar, height / 2, theme.players[0].solid)
