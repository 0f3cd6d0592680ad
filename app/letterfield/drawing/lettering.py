"""Many scattered capitals, drawn in one stroke. A SEARCH sheet has 2,600, which one by one are slow and bloat a PDF."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QFontMetricsF, QGlyphRun, QPainter, QRawFont

from letterfield.drawing.fonts import Face, font


def set_capitals(letters: str, centres: Iterable[QPointF], size: float, face: Face) -> QGlyphRun:
    """Each letter lies where `draw_capitals` would put it."""
    chosen = font(size, face)
    metrics, raw = QFontMetricsF(chosen), QRawFont.fromFont(chosen)
    run = QGlyphRun()
    run.setRawFont(raw)
    run.setGlyphIndexes(raw.glyphIndexesForString(letters))
    run.setPositions(
        [
            centre + QPointF(-metrics.horizontalAdvance(letter) / 2, metrics.capHeight() / 2)
            for letter, centre in zip(letters, centres, strict=True)
        ]
    )
    return run


def draw_run(painter: QPainter, run: QGlyphRun, colour: str) -> None:
    painter.setPen(QColor(colour))
    painter.drawGlyphRun(QPointF(), run)
