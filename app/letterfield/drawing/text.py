"""Plain text that keeps inside its box: it shrinks a little, and is cut short only as a last resort."""

import re
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from letterfield.drawing.fonts import Face, font

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
TOP = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop

# A name in Arabic at the start of a sentence must not turn the whole sentence round.
_FLAGS = Qt.TextFlag.TextWordWrap.value | Qt.TextFlag.TextForceLeftToRight.value
_SHRINKS = (1.0, 0.93, 0.86, 0.79, 0.72)
_MOST_ON_SCREEN = 1000
_LONG_WORD = re.compile(r"(\S{39})\S{2,}")


def shortened(text: str, length: int = _MOST_ON_SCREEN) -> str:
    """The text, cut down if it is longer than this, since the time that Qt takes grows faster than the text.

    Overlong words go first, so that the sentence round them survives.
    """
    if len(text) <= length:
        return text
    cut = _LONG_WORD.sub(r"\1…", text)
    return cut if len(cut) <= length else cut[: length - 1] + "…"


def text_width(text: str, size: float, face: Face = Face.PLAIN) -> float:
    return _advance(shortened(text), size, face)


@lru_cache(maxsize=512)
def _advance(text: str, size: float, face: Face) -> float:
    return QFontMetricsF(font(size, face)).horizontalAdvance(text)


def text_height(text: str, size: float, face: Face, width: float) -> float:
    return _bounds(shortened(text), size, face, width).height()


def _bounds(text: str, size: float, face: Face, width: float) -> QRectF:
    return QFontMetricsF(font(size, face)).boundingRect(QRectF(0, 0, width, 1e6), _FLAGS, text)


def fitted(text: str, size: float, face: Face, width: float, height: float) -> tuple[str, float]:
    """The text as it is drawn in a box of this width and height, and the size of its type."""
    return _fitted(shortened(text), size, face, width, height)


@lru_cache(maxsize=512)
def _fitted(text: str, size: float, face: Face, width: float, height: float) -> tuple[str, float]:
    def fits(shown: str, at: float) -> bool:
        bounds = _bounds(shown, at, face, width)
        one_line = QFontMetricsF(font(at, face)).height() * 1.5
        return bounds.width() <= width + 0.5 and bounds.height() <= max(height + 1, one_line)

    for shrink in _SHRINKS:
        if fits(text, size * shrink):
            return text, size * shrink
    size *= _SHRINKS[-1]
    low, high = 0, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if fits(text[:middle] + "…", size) else (low, middle - 1)
    return text[:low].rstrip() + "…", size


def draw_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    colour: str | QColor,
    face: Face = Face.PLAIN,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    shown, size = fitted(text, size, face, box.width(), box.height())
    painter.setFont(font(size, face))
    painter.setPen(QColor(colour))
    painter.drawText(box, _FLAGS | align.value | Qt.TextFlag.TextDontClip.value, shown)


def draw_capitals(
    painter: QPainter, centre: QPointF, text: str, size: float, colour: str | QColor, face: Face = Face.BOLD
) -> None:
    """Centres capitals on their own height, which a line of text, with room for descenders, would not."""
    painter.setFont(font(size, face))
    painter.setPen(QColor(colour))
    painter.drawText(centre + capitals_offset(text, size, face), text)


@lru_cache(maxsize=512)
def capitals_offset(capitals: str, size: float, face: Face) -> QPointF:
    """The offset from the capitals' centre to where their baseline starts."""
    metrics = QFontMetricsF(font(size, face))
    return QPointF(-metrics.horizontalAdvance(capitals) / 2, metrics.capHeight() / 2)
