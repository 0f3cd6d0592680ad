"""Many scattered capitals, drawn in one stroke. A SEARCH sheet has 2,600, which one by one are slow and bloat a PDF."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QGlyphRun, QPainter, QRawFont

from letterfield.drawing.fonts import Face, font
from letterfield.drawing.text import capitals_offset


def set_capitals(letters: str, centres: Iterable[QPointF], size: float, face: Face) -> QGlyphRun:
    """Sets the letters as one glyph run, each where `draw_capitals` would put it."""
    raw = QRawFont.fromFont(font(size, face))
    run = QGlyphRun()
    run.setRawFont(raw)
    run.setGlyphIndexes(raw.glyphIndexesForString(letters))
    pairs = zip(letters, centres, strict=True)
    run.setPositions([centre + capitals_offset(letter, size, face) for letter, centre in pairs])
    return run


def draw_run(painter: QPainter, run: QGlyphRun, colour: str) -> None:
    painter.setPen(QColor(colour))
    painter.drawGlyphRun(QPointF(), run)
