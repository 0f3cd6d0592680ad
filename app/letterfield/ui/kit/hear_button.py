"""The control that speaks a word."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter

from letterfield.core.i18n import _
from letterfield.drawing.shapes import around, pen
from letterfield.ui.kit.boxes import Policy
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.look import Look

_CONE = ((0.05, 0.37), (0.24, 0.37), (0.48, 0.15), (0.48, 0.85), (0.24, 0.63), (0.05, 0.63))


class HearButton(Button):
    """It shows only while it has a word, and the system has a voice for that word's language."""

    def __init__(self, look: Look, *, height: float = 32) -> None:
        super().__init__(look, action=self._say, height=height)
        self._word = self._language = ""
        self.setSizePolicy(Policy.Fixed, Policy.Fixed)
        self.hide()
        look.voice.changed.connect(self._show_if_spoken)

    def offer(self, word: str, language: str) -> None:
        """`word` is as people write it, or empty. `language` is a code, such as "es"."""
        self._word, self._language = word, language
        self.setAccessibleName(_("Hear {word}").format(word=word))
        self.setToolTip(_("Hear the word"))
        self._show_if_spoken()

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paint(self, painter: QPainter, box: QRectF) -> None:
        super().paint(painter, box)
        draw_loudspeaker(painter, around(box.center(), box.height() * 0.56), self.look.theme.ink)

    def _say(self) -> None:
        self.look.voice.say(self._word, self._language)

    def _show_if_spoken(self) -> None:
        self.setVisible(self.look.voice.speaks(self._language) and bool(self._word))


def draw_loudspeaker(painter: QPainter, box: QRectF, colour: str) -> None:
    side = box.width()
    painter.setPen(pen(colour, side * 0.09))
    painter.setBrush(QColor(colour))
    painter.drawPolygon([box.topLeft() + QPointF(x, y) * side for x, y in _CONE])
    for reach in (0.5, 0.95):
        painter.drawArc(around(box.center(), side * reach), -45 * 16, 90 * 16)
