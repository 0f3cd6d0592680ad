"""The moment of victory."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPaintEvent

from letterfield.core.chance import Chance
from letterfield.drawing.shapes import around, draw_badge, kept, painting
from letterfield.ui.kit.boxes import Pane
from letterfield.ui.kit.motion import LINEAR, Motion
from letterfield.ui.shell.stage import Stage

_PIECES = 130
_LENGTH = 12


class Confetti(Pane):
    """The winner's shape, thrown up from both bottom corners. It lets every click through, and removes itself."""

    def __init__(self, stage: Stage, seat: int) -> None:
        super().__init__(stage.look)
        self._seat = seat
        chance = Chance(seat)
        self._throws = [tuple(chance.below(1000) / 1000 for _part in range(4)) for _piece in range(_PIECES)]
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setParent(stage.page)
        self.setGeometry(stage.page.rect())
        self._motion = Motion(self, _LENGTH * stage.pace.motion, LINEAR)
        self._motion.finished.connect(self.deleteLater)
        self._motion.play()
        self.show() if self._motion.running else self.deleteLater()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self.look.theme
        solid = theme.players[self._seat].solid
        colours = (solid, theme.highlight, solid, theme.tile_edge, theme.players[self._seat].tint)
        with painting(self) as painter:
            for index, (reach, height, delay, size) in enumerate(self._throws):
                time = (self._motion.share - delay * 0.25) / 0.75
                if not 0 < time < 1:
                    continue
                across = (0.08 + reach * 0.8) * (1 - (1 - time) ** 2)
                up = (0.45 + height * 0.6) * math.sin(math.pi * time**0.62)
                with kept(painter):
                    painter.translate(self.width() * (1 - across if index % 2 else across), self.height() * (1.03 - up))
                    painter.rotate(time * 900 * (size - 0.5))
                    painter.scale(1, 0.35 + 0.65 * abs(math.cos(time * 9 + index)))
                    piece = around(QPointF(), self.look.px(11 + size * 14))
                    draw_badge(painter, piece, self._seat, colours[index % len(colours)])
