"""The mover's hand, at the side of the board."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from letterfield.core.i18n import _
from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import draw_box, inset, pen, see_through
from letterfield.drawing.text import CENTRE, draw_text
from letterfield.drawing.tiles import draw_tile
from letterfield.ui.kit.look import Look
from letterfield.ui.wordspot.turn import Turn

WIDTH = 128
_PAD, _CAPTION, _LARGEST = 10, 52, 96


@dataclass(frozen=True)
class Rack:
    box: QRectF
    tiles: list[QRectF]
    caption: QRectF

    @classmethod
    def laid_out(cls, area: QRectF, count: int, scale: float) -> "Rack":
        pad, caption = _PAD * scale, _CAPTION * scale
        width, room = WIDTH * scale - 2 * pad, area.height() - 4 * pad - caption
        side, columns = max(
            (min(width / columns, room / math.ceil(count / columns), _LARGEST * scale), -columns)
            for columns in range(1, 13)
        )
        columns = -columns
        box = QRectF(area.x() + pad, 0, WIDTH * scale, side * math.ceil(count / columns) + caption + 2 * pad)
        box.moveTop(area.center().y() - box.height() / 2)
        left, top = box.center().x() - side * columns / 2, box.y() + pad
        tiles = [QRectF(left + i % columns * side, top + i // columns * side, side, side) for i in range(count)]
        return cls(box, tiles, QRectF(box.x() + pad / 2, box.bottom() - caption - pad / 2, box.width() - pad, caption))

    def tile_at(self, point: QPointF) -> int | None:
        return next((index for index, box in enumerate(self.tiles) if box.contains(point)), None)

    def paint(self, painter: QPainter, look: Look, turn: Turn, *, open_hands: bool, lifted: bool) -> None:
        theme, scale = look.theme, look.scale
        solid = theme.ink
        draw_box(painter, self.box, 12 * scale, see_through(theme.card, 0.7))
        for index, (box, tile) in enumerate(zip(self.tiles, turn.view.hand, strict=True)):
            if index == turn.chosen and (turn.slot or lifted):
                draw_box(painter, inset(box, 5 * scale), 7 * scale, None, pen(theme.muted, scale, Qt.PenStyle.DashLine))
                continue
            draw_tile(painter, box, tile if turn.peeking else None, theme)
            if index == turn.chosen:
                draw_box(painter, inset(box, scale), 9 * scale, None, pen(solid, 3 * scale))
        if not turn.peeking:
            caption = _("Your tiles.\nClick to peek")
        elif not turn.live:
            caption = _("Your tiles")
        elif turn.slot:
            caption = _("Click its place to take it back")
        elif not turn.may_place:
            caption = _("One tile a turn")
        elif open_hands:
            caption = _("Drag one to the board")
        else:
            caption = _("Drag one out, or click here to hide")
        draw_text(painter, self.caption, caption, look.pixels(13), solid, Face.PLAIN, CENTRE)
