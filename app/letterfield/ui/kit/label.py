"""Plain text, never markup."""

import math

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPaintEvent
from PySide6.QtWidgets import QLabel

from letterfield.drawing.fonts import Face, font
from letterfield.drawing.shapes import around, draw_badge, painting
from letterfield.drawing.text import LEFT, draw_text, fitted, shortened, text_height, text_width
from letterfield.drawing.theme import Role
from letterfield.ui.kit.boxes import Policy
from letterfield.ui.kit.errors import ReportsErrors
from letterfield.ui.kit.look import Look

# Text that would have to be smaller than this takes another line instead, where there is room for one.
_SMALL = 0.86


def small_lines(count: int, pixels: float, face: Face = Face.PLAIN) -> int:
    """The height of a box in which text shrinks a little before it takes its last line."""
    return math.ceil(QFontMetricsF(font(pixels * _SMALL, face)).height() * count)


class Label(ReportsErrors, QLabel):
    """Text with room for `lines` lines, so that a screen never jumps as it changes. `wrap_at` grows it instead."""

    def __init__(
        self,
        look: Look,
        text: str = "",
        *,
        size: float = 15,
        face: Face = Face.PLAIN,
        colour: Role = Role.INK,
        lines: int = 1,
        align: Qt.AlignmentFlag = LEFT,
        seat: int | None = None,
        snug: bool = False,
        wrap_at: float = 0,
    ) -> None:
        super().__init__()
        self._look, self._size, self._face, self._lines, self._align = look, size, face, lines, align
        self._colour, self._seat, self._wrap_at = colour, seat, wrap_at
        self._crowded = False
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(shortened(text))
        self.setSizePolicy(Policy.Fixed if snug else Policy.Ignored, Policy.Fixed)

    def set_text(self, text: str, colour: Role | None = None, seat: int | None = None) -> None:
        style = colour or self._colour, self._seat if seat is None else seat
        if style != (self._colour, self._seat):
            self._colour, self._seat = style
            self.update()
        self.setText(shortened(text))

    def make_room(self) -> None:
        """Takes one more line if the text would otherwise be very small at the present width."""
        needed = text_height(self.text(), self._pixels * _SMALL, self._face, self._text_box().width())
        crowded = needed > small_lines(self._lines, self._pixels, self._face) + 1
        if crowded != self._crowded:
            self._crowded = crowded
            self.updateGeometry()

    def shown_text(self) -> str:
        """The text as it is drawn, which ends in an ellipsis if there is no room."""
        box = self._text_box()
        return fitted(self.text(), self._pixels, self._face, box.width(), box.height())[0]

    @property
    def _pixels(self) -> float:
        return self._look.pixels(self._size)

    def _text_box(self) -> QRectF:
        return QRectF(self.rect()).adjusted(self._indent(), 0, 0, 0)

    def _indent(self) -> float:
        return 0 if self._seat is None else self._pixels * 1.3

    def sizeHint(self) -> QSize:
        width = text_width(self.text(), self._pixels, self._face) + self._indent() + 2
        height = math.ceil(QFontMetricsF(font(self._pixels, self._face)).height()) * self._lines
        if self._crowded:
            height = small_lines(self._lines + 1, self._pixels, self._face)
        if self._wrap_at:
            height = math.ceil(text_height(self.text(), self._pixels, self._face, self._look.px(self._wrap_at)))
        return QSize(math.ceil(width), height)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._look.theme
        with painting(self) as painter:
            if self._seat is not None:
                badge = around(QPointF(self._pixels * 0.45, self.height() / 2), self._pixels * 0.85)
                draw_badge(painter, badge, self._seat, theme.players[self._seat].solid)
            colour = theme.colour(self._colour)
            draw_text(painter, self._text_box(), self.text(), self._pixels, colour, self._face, self._align)


def heading(look: Look, text: str = "", *, size: float = 18, seat: int | None = None) -> Label:
    return Label(look, text, size=size, face=Face.DISPLAY, seat=seat)


def caption(look: Look, text: str = "", *, size: float = 14, lines: int = 1, align: Qt.AlignmentFlag = LEFT) -> Label:
    return Label(look, text, size=size, colour=Role.MUTED, lines=lines, align=align)
