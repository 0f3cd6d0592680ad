"""WordSpot's tiles and tokens."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from letterfield.drawing.shapes import Colour, around, draw_badge, draw_box, draw_raised, inset, kept, pen, see_through
from letterfield.drawing.text import draw_capitals
from letterfield.drawing.theme import Theme
from letterfield.wordspot.board import CORNERS, TILE_SIDE, Board, Spot

_GAP = 0.05
_DEPTH = 0.07


@dataclass(frozen=True)
class Field:
    """Where the letters lie. They are evenly spaced across tiles, so that a diagonal word is a straight line."""

    origin: QPointF
    pitch: float

    @classmethod
    def fitting(cls, slots: Iterable[Spot], box: QRectF, largest: float) -> "Field":
        columns, rows = zip(*slots, strict=True)
        extent = QRectF(QPointF(min(columns), min(rows)), QPointF(max(columns) + TILE_SIDE, max(rows) + TILE_SIDE))
        pitch = max(1.0, min(box.width() / extent.width(), box.height() / extent.height(), largest))
        return cls(box.center() - extent.center() * pitch, pitch)

    def towards(self, other: "Field", share: float) -> "Field":
        return Field(
            self.origin + (other.origin - self.origin) * share, self.pitch + (other.pitch - self.pitch) * share
        )

    def centre(self, spot: Spot) -> QPointF:
        return self.origin + QPointF(spot.x + 0.5, spot.y + 0.5) * self.pitch

    def tile_box(self, slot: Spot) -> QRectF:
        return around(self.origin + QPointF(slot.x + 1, slot.y + 1) * self.pitch, self.pitch * TILE_SIDE)

    def spot_at(self, point: QPointF) -> Spot:
        offset = (point - self.origin) / self.pitch
        return Spot(math.floor(offset.x()), math.floor(offset.y()))


def draw_blank_tile(painter: QPainter, box: QRectF, theme: Theme, fill: str | None = None) -> QRectF:
    pitch = box.width() / TILE_SIDE
    body = inset(box, pitch * _GAP, pitch * _GAP * 0.5).translated(0, pitch * _DEPTH / 2)
    return draw_raised(painter, body, pitch * 0.17, fill or theme.tile, theme.tile_edge, pitch * _DEPTH)


def draw_tile_letters(painter: QPainter, box: QRectF, tile: str, theme: Theme) -> None:
    pitch = box.width() / TILE_SIDE
    for letter, (x, y) in zip(tile, CORNERS, strict=True):
        draw_capitals(painter, box.topLeft() + QPointF(x + 0.5, y + 0.5) * pitch, letter, pitch * 0.47, theme.tile_ink)


def draw_tile(painter: QPainter, box: QRectF, tile: str | None, theme: Theme) -> None:
    """Draws a tile, face down if there are no letters to show."""
    face = draw_blank_tile(painter, box, theme, None if tile else theme.tile_back)
    if tile:
        draw_tile_letters(painter, box, tile, theme)
    else:
        stroke = pen(see_through(theme.tile_edge, 0.7), box.width() * 0.02)
        draw_box(painter, inset(face, box.width() * 0.1), box.width() * 0.04, None, stroke)


def draw_tile_outline(painter: QPainter, box: QRectF, stroke: QPen) -> None:
    """Outlines a tile that is as white as the table under it."""
    pitch = box.width() / TILE_SIDE
    draw_box(painter, inset(box, pitch * _GAP), pitch * 0.17, None, stroke)


def draw_token(painter: QPainter, box: QRectF, seat: int, theme: Theme, *, strength: float = 0.26) -> None:
    solid = theme.players[seat].solid
    draw_badge(painter, box, seat, see_through(solid, strength), pen(solid, max(1.2, box.width() * 0.035)))


def draw_stripe(
    painter: QPainter, field: Field, first: Spot, last: Spot, colour: Colour, *, width: float = 0.82
) -> None:
    """A highlighter's stroke along a word."""
    painter.setPen(pen(colour, field.pitch * width))
    painter.drawLine(field.centre(first), field.centre(last) + QPointF(0.01, 0))


def draw_loop(painter: QPainter, field: Field, first: Spot, last: Spot, stroke: QPen) -> None:
    """A pencil's loop round a word. Unlike stripes, loops stay apart where words cross."""
    line, radius = QLineF(field.centre(first), field.centre(last)), field.pitch * 0.36
    with kept(painter):
        painter.translate(line.p1())
        painter.rotate(-line.angle())
        draw_box(painter, QRectF(-radius, -radius, line.length() + 2 * radius, 2 * radius), radius, None, stroke)


def draw_board(
    painter: QPainter,
    field: Field,
    board: Board,
    theme: Theme,
    highlight: Callable[[], object] = lambda: None,
    lift: Callable[[Spot], float] = lambda spot: 0,
) -> None:
    """Draws the tiles, then whatever `highlight` draws on them, the tokens, and the letters on top.

    `lift` is how far a token has still to fall, from 0 to 1.
    """
    for slot in board.slots:
        draw_blank_tile(painter, field.tile_box(slot), theme)
    highlight()
    for spot in board:
        if (seat := board.token(spot)) is not None:
            centre = field.centre(spot) - QPointF(0, lift(spot) * field.pitch * 0.5)
            draw_token(painter, around(centre, field.pitch * (0.74 + lift(spot) * 0.4)), seat, theme)
    for slot, index in board.slots.items():
        draw_tile_letters(painter, field.tile_box(slot), board.tiles[index], theme)
