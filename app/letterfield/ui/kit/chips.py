"""A row of slots for words: those hidden so far, or those found."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent

from letterfield.core.i18n import pgettext
from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import draw_box, inset, painting, pen
from letterfield.drawing.text import CENTRE, draw_text, shortened, text_width
from letterfield.ui.kit.boxes import Pane
from letterfield.ui.kit.look import Look

_HEIGHT, _GAP, _SIZE = 32, 6, 14


class Chip(NamedTuple):
    text: str | None
    faulty: bool = False
    round: bool = False


class Chips(Pane):
    def __init__(self, look: Look, seat: int, *, rows: int) -> None:
        super().__init__(look, height=rows * (_HEIGHT + _GAP) - _GAP)
        self._seat, self._rows = seat, rows
        self._chips: Sequence[Chip] = ()

    def show_chips(self, chips: Sequence[Chip], seat: int | None = None) -> None:
        shown = chips, self._seat if seat is None else seat
        if shown == (self._chips, self._seat):
            return
        self._chips, self._seat = shown
        self.setAccessibleName(
            shortened(", ".join(chip.text or pgettext("a place for a word", "blank") for chip in chips))
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, scale = self.look.theme, self.look.scale
        per_row = math.ceil(len(self._chips) / self._rows) or 1
        with painting(self) as painter:
            for first in range(0, len(self._chips), per_row):
                chips = self._chips[first : first + per_row]
                left, top = 0.0, first // per_row * (_HEIGHT + _GAP) * scale
                for chip, width in zip(chips, self._widths(chips, per_row), strict=False):
                    box = inset(QRectF(left, top, width, _HEIGHT * scale), scale)
                    fill, ink = (theme.players[self._seat].solid, theme.on_solid) if chip.text else (None, theme.faint)
                    fill, ink = (theme.warning_tint, theme.warning) if chip.faulty else (fill, ink)
                    edge = (
                        pen(ink, scale, Qt.PenStyle.DashLine)
                        if chip.faulty
                        else None
                        if fill
                        else pen(theme.line, 1.3 * scale)
                    )
                    draw_box(painter, box, box.height() / 2 if chip.round else 8 * scale, fill, edge)
                    draw_text(
                        painter,
                        inset(box, 3 * scale),
                        chip.text or "?",
                        self.look.pixels(_SIZE),
                        ink,
                        Face.BOLD,
                        CENTRE,
                    )
                    left += width + _GAP * scale

    def _widths(self, chips: Sequence[Chip], slots: int) -> list[float]:
        """The chips' widths: equal, except that a long word borrows from its neighbours."""
        scale = self.look.scale
        chips = [*chips, *[Chip(None)] * (slots - len(chips))]
        wanted = [0 if chip.round else max(68.0, text_width(chip.text or "", _SIZE, Face.BOLD) + 12) for chip in chips]
        room = self.width() - ((slots - 1) * _GAP + wanted.count(0) * _HEIGHT) * scale
        return [room * share / sum(wanted) if share else _HEIGHT * scale for share in wanted]
