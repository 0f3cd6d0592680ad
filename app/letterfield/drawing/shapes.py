"""Small shapes that every screen uses."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintDevice, QPainter, QPen

from letterfield.drawing.theme import Theme

Colour = str | QColor
_PIPS = {1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8]}


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    with QPainter(device) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        yield painter


@contextmanager
def kept(painter: QPainter) -> Iterator[None]:
    painter.save()
    try:
        yield
    finally:
        painter.restore()


def see_through(colour: Colour, alpha: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(alpha)
    return result


def pen(colour: Colour, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def inset(box: QRectF, by: float, down: float | None = None) -> QRectF:
    down = by if down is None else down
    return box.adjusted(by, down, -by, -down)


def around(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def draw_box(painter: QPainter, box: QRectF, radius: float, fill: Colour | None, edge: QPen | None = None) -> None:
    painter.setPen(edge or Qt.PenStyle.NoPen)
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else QColor(fill))
    painter.drawRoundedRect(box, radius, radius)


def draw_raised(painter: QPainter, box: QRectF, radius: float, fill: Colour, under: Colour, depth: float) -> QRectF:
    """Draws a card or tile with some thickness. Returns its face."""
    face = box.adjusted(0, 0, 0, -depth)
    draw_box(painter, box.adjusted(0, depth, 0, 0), radius, under)
    draw_box(painter, face, radius, fill)
    return face


def draw_badge(painter: QPainter, box: QRectF, seat: int, fill: Colour, edge: QPen | None = None) -> None:
    """Draws a player's shape: a disc or a square, so that colour is never the only sign."""
    draw_box(painter, inset(box, box.width() * 0.03 * seat), box.width() * (0.22 if seat else 0.5), fill, edge)


def draw_cross(painter: QPainter, box: QRectF, stroke: QPen) -> None:
    painter.setPen(stroke)
    painter.drawLine(box.topLeft(), box.bottomRight())
    painter.drawLine(box.topRight(), box.bottomLeft())


def draw_path(painter: QPainter, box: QRectF, points: list[tuple[float, float]], stroke: QPen) -> None:
    """Draws a line through points given as fractions of the box."""
    painter.setPen(stroke)
    painter.drawPolyline([box.topLeft() + QPointF(x * box.width(), y * box.height()) for x, y in points])


def draw_tick(painter: QPainter, box: QRectF, colour: Colour) -> None:
    draw_path(painter, box, [(0.26, 0.52), (0.44, 0.69), (0.75, 0.33)], pen(colour, box.width() * 0.11))


def draw_die(painter: QPainter, box: QRectF, value: int, seat: int, theme: Theme) -> None:
    colours = theme.players[seat]
    face = draw_raised(painter, box, box.width() * 0.2, colours.solid, colours.deep, box.height() * 0.06)
    for pip in _PIPS[value]:
        centre = face.center() + QPointF(pip % 3 - 1, pip // 3 - 1) * face.height() * 0.26
        draw_badge(painter, around(centre, box.width() * 0.16), 0, theme.on_solid)
