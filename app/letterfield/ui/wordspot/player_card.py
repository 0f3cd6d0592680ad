"""One player's stock of tokens, and their hand."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent

from letterfield.core.i18n import ngettext
from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import around, inset, painting
from letterfield.drawing.text import RIGHT, draw_capitals
from letterfield.drawing.theme import PLAYER_ROLES
from letterfield.drawing.tiles import draw_tile, draw_token
from letterfield.ui.kit.boxes import Card, Pane, column, row
from letterfield.ui.kit.label import Label, heading
from letterfield.ui.kit.look import Look

_MOST_DRAWN = 120


def _packed(box: QRectF, count: int, largest: float) -> list[QRectF]:
    """Squares in rows, as large as will fit."""
    side = max(min(box.height() / rows, box.width() / math.ceil(max(count, 1) / rows), largest) for rows in range(1, 9))
    columns = max(1, int(box.width() / side + 1e-6))
    top = box.center().y() - side * math.ceil(count / columns) / 2
    return [QRectF(box.x() + i % columns * side, top + i // columns * side, side, side) for i in range(count)]


class _Stock(Pane):
    def __init__(self, look: Look, seat: int) -> None:
        super().__init__(look, height=58)
        self._seat = seat
        self.tokens = 0
        self.hand: Sequence[str | None] = ()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, scale, box = self.look.theme, self.look.scale, self.box
        face_up = any(self.hand)
        width = min(len(self.hand) if face_up else bool(self.hand), 2.4) * 54 * scale
        hand = QRectF(box.right() - width, 0, width, box.height())
        with painting(self) as painter:
            for token in _packed(
                box.adjusted(0, 0, -width - 4 * scale, 0), min(self.tokens, _MOST_DRAWN), 24.5 * scale
            ):
                draw_token(painter, inset(token, token.width() * 0.09), self._seat, theme)
            if face_up:
                for place, tile in zip(_packed(hand, len(self.hand), 54 * scale), self.hand, strict=True):
                    draw_tile(painter, place, tile, theme)
            elif self.hand:
                draw_tile(painter, around(hand.center(), width), None, theme)
                draw_capitals(
                    painter, hand.center() - QPointF(0, scale), str(len(self.hand)), 20 * scale, theme.tile_ink
                )


class PlayerCard(Card):
    def __init__(self, look: Look, seat: int, name: str) -> None:
        self._count = Label(look, size=14, face=Face.BOLD, colour=PLAYER_ROLES[seat], align=RIGHT, snug=True)
        self._stock = _Stock(look, seat)
        self._shown: tuple[int, Sequence[str | None]] | None = None
        top = row(look, (heading(look, name, size=17, seat=seat), 1), self._count)
        super().__init__(look, column(look, top, self._stock, gap=3, pad=(14, 10)))

    def show_stock(self, tokens: int, hand: Sequence[str | None]) -> None:
        """Shows the tokens and the hand, in which a face-down tile is None. Cheap when nothing has changed."""
        if (tokens, hand) == self._shown:
            return
        self._shown = (tokens, hand)
        self._count.set_text(ngettext("{count} token to go", "{count} tokens to go", tokens).format(count=tokens))
        self._stock.tokens, self._stock.hand = tokens, hand
        held = ngettext("{count} tile in hand", "{count} tiles in hand", len(hand)).format(count=len(hand))
        self._stock.setAccessibleName(", ".join([held, *filter(None, hand)]))
        self._stock.update()
