"""The curtain that comes before any secret."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent

from letterfield.core.i18n import _
from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import around, draw_badge, painting, pen, see_through
from letterfield.drawing.text import CENTRE
from letterfield.drawing.theme import Role
from letterfield.ui.kit.boxes import Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.label import Label
from letterfield.ui.shell.stage import Action, Page, Stage

_FOLDS = 16


class Curtain(Page):
    def __init__(
        self, stage: Stage, names: list[str], seat: int, purpose: str, lift: Action, back: Action | None
    ) -> None:
        super().__init__(stage.look)
        look, ink = stage.look, Role.ON_DEEP
        self._seat = seat
        self._face = Pane(look, height=120)
        away = _("{name}, look away").format(name=names[1 - seat]) if len(names) > 1 else _("Everyone else, look away")
        ready = _("I am {name}. Open the curtain").format(name=names[seat])
        button = Button(look, ready, lift, fill=Role.CARD, height=56, size=18)
        self.setLayout(
            column(
                look,
                None,
                self._face,
                Label(look, away, size=54, face=Face.DISPLAY, colour=ink, align=CENTRE),
                Label(look, purpose, size=19, colour=ink, align=CENTRE),
                row(
                    look, None, button, *([Button(look, _("Back"), back, height=56)] if back else []), None, pad=(0, 22)
                ),
                None,
                pad=(60, 20),
            )
        )
        self.setFocusProxy(button)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, px = self.look.theme.players[self._seat], self.look.px
        with painting(self) as painter:
            painter.fillRect(self.rect(), colours.deep)
            fold = self.width() / _FOLDS
            for index in range(_FOLDS):
                painter.fillRect(
                    QRectF((index + 0.25) * fold, 0, fold / 2, self.height()), see_through(colours.solid, 0.12)
                )
            centre = QRectF(self._face.geometry()).center()
            draw_badge(painter, around(centre, px(104)), 1 - self._seat, self.look.theme.on_deep)
            painter.setPen(pen(colours.deep, px(4.5)))
            for offset, side in ((QPointF(-21, -16), 24), (QPointF(21, -16), 24), (QPointF(0, 12), 30)):
                painter.drawArc(around(centre + offset * self.look.scale, px(side)), -20 * 16, -140 * 16)


def draw_curtain(
    stage: Stage, names: list[str], seat: int, purpose: str, lift: Action, back: Action | None = None
) -> None:
    stage.show_page(Curtain(stage, names, seat, purpose, lift, back))
    stage.guard.hold(stage.pace.hand_over)
