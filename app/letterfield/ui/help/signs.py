"""The signs and captions that the pictures of both games share."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import around, draw_badge, draw_box, draw_cross, draw_path, draw_tick, inset, pen
from letterfield.drawing.text import CENTRE, draw_text
from letterfield.drawing.theme import Theme
from letterfield.lexicon import Language
from letterfield.paper.word_kinds import Card
from letterfield.ui.help.book import HEIGHT, WIDTH


def caption(painter: QPainter, theme: Theme, x: float, y: float, text: str, width: float = WIDTH - 24) -> None:
    draw_text(painter, QRectF(x - width / 2, y - 19, width, 38), text, 14 + theme.text_growth, theme.ink, align=CENTRE)


def figure(painter: QPainter, x: float, y: float, text: str, colour: str, size: float = 26) -> None:
    draw_text(painter, QRectF(x - 75, y - size, 150, 2 * size), text, size, colour, Face.DISPLAY, CENTRE)


def verdict(painter: QPainter, theme: Theme, x: float, y: float, *, good: bool, side: float = 24) -> None:
    box = around(QPointF(x, y), side)
    draw_badge(painter, box, 0, theme.good if good else theme.warning)
    if good:
        draw_tick(painter, box, theme.on_solid)
    else:
        draw_cross(painter, inset(box, side * 0.33), pen(theme.on_solid, side * 0.11))


def arrow(painter: QPainter, theme: Theme, x: float, y: float, *, backwards: bool = False) -> None:
    box, stroke = around(QPointF(x, y), 24), pen(theme.muted, 2.2)
    draw_path(painter, box, [(0, 0.5), (1, 0.5)], stroke)
    barb, tip = (0.3, 0) if backwards else (0.7, 1)
    draw_path(painter, box, [(barb, 0.22), (tip, 0.5), (barb, 0.78)], stroke)


def bubble(painter: QPainter, theme: Theme, box: QRectF, text: str) -> None:
    """Something said aloud."""
    draw_box(painter, box, 11, theme.ink)
    foot = QPointF(box.center().x(), box.bottom() - 1)
    painter.drawPolygon([foot - QPointF(8, 0), foot + QPointF(8, 0), foot + QPointF(0, 9)])
    draw_text(painter, inset(box, 8, 2), text, 16 + theme.text_growth, theme.card, Face.BOLD, CENTRE)


def word_cards(painter: QPainter, theme: Theme, _language: Language, words: Sequence[Card], across: int = 2) -> None:
    """Each word with what kind it is, and whether it counts."""
    rows = -(-len(words) // across)
    width, height = (WIDTH - 16) / across, (HEIGHT - 16) / rows
    for index, (word, kind, good) in enumerate(words):
        box = inset(QRectF(8 + index % across * width, 8 + index // across * height, width, height), 3)
        draw_box(painter, box, 8, theme.card, pen(theme.line, 1))
        verdict(painter, theme, box.x() + 19, box.center().y(), good=good, side=20)
        line = QRectF(box.x() + 37, box.center().y() - 18, box.width() - 41, 19)
        draw_text(painter, line, word, 15 + theme.text_growth / 2, theme.ink, Face.BOLD)
        draw_text(painter, line.translated(0, 17), kind, 13 + theme.text_growth / 2, theme.muted)
