"""The strip that says whose turn it is, and what they can do."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPaintEvent, QResizeEvent

from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import around, draw_badge, draw_box, painting
from letterfield.drawing.theme import Role
from letterfield.ui.kit.accessibility.announcing import announce
from letterfield.ui.kit.boxes import CARD_RADIUS, Pane, column, row
from letterfield.ui.kit.label import Label
from letterfield.ui.kit.look import Look


class Banner(Pane):
    def __init__(self, look: Look, lines: int = 1) -> None:
        self.title = Label(look, size=24, face=Face.DISPLAY, colour=Role.ON_SOLID)
        self.line = Label(look, size=14, colour=Role.ON_SOLID, lines=lines)
        words = column(look, None, self.title, self.line, None, gap=1)
        super().__init__(look, row(look, Pane(look, width=28), (words, 1), pad=(16, 0)), height=50 + 18 * lines)
        self._seat: int | None = None

    def set_text(self, seat: int | None, title: str, line: str) -> None:
        if (title, line) != (self.title.text(), self.line.text()):
            announce(self, line if title == self.title.text() else f"{title}. {line}")
        if seat != self._seat:
            self._seat = seat
            self.update()
        self.title.set_text(title)
        self.line.set_text(line)
        self.line.make_room()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.line.make_room()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, theme = self.look, self.look.theme
        with painting(self) as painter:
            fill = theme.muted if self._seat is None else theme.players[self._seat].solid
            draw_box(painter, self.box, look.px(CARD_RADIUS), fill)
            for seat, shift in [(0, -12), (1, 12)] if self._seat is None else [(self._seat, 0)]:
                centre = QPointF(look.px(30), self.height() / 2 + look.px(shift))
                draw_badge(painter, around(centre, look.px(18 if shift else 24)), seat, theme.on_solid)
