"""The first screen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from letterfield.core.i18n import _
from letterfield.drawing.covers import Cover, draw_letraplay_cover, draw_wordspot_cover
from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import draw_badge, draw_box, draw_path, draw_raised, inset, pen
from letterfield.drawing.text import CENTRE, TOP, draw_text
from letterfield.ui.kit.boxes import Pane, Policy, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.label import Label, remark
from letterfield.ui.kit.look import Look
from letterfield.ui.stage import Action, Option, Page


class GameCard(Button):
    def __init__(self, look: Look, name: str, about: str, seat: int, cover: Cover, action: Action) -> None:
        super().__init__(look, name, action)
        self._about, self._seat, self._cover = about, seat, cover
        self.setAccessibleDescription(about)
        self.setSizePolicy(Policy.Ignored, Policy.Ignored)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        theme, scale = self.look.theme, self.look.scale
        solid, lifted = theme.players[self._seat].solid, self.underMouse() and self.isEnabled() and not self.isDown()
        face = draw_raised(
            painter,
            box.adjusted(0, 0 if lifted else 3 * scale, 0, 0),
            16 * scale,
            theme.card,
            solid if lifted else theme.shadow,
            (7 if lifted else 4) * scale,
        )
        if theme.outlined:
            draw_box(painter, face, 16 * scale, None, pen(theme.border, scale))
        inner = inset(face, 18 * scale)
        self._cover(painter, QRectF(inner.x(), inner.y(), inner.width(), inner.width() / 2), theme)
        words = QRectF(inner.x() + 4 * scale, inner.bottom() - 94 * scale, inner.width() - 76 * scale, 44 * scale)
        draw_text(painter, words, self.label, 32 * scale, theme.ink, Face.DISPLAY)
        draw_text(painter, words.translated(0, 48 * scale), self._about, self.look.pixels(15), theme.muted, align=TOP)
        go = QRectF(inner.bottomRight() - QPointF(54, 72) * scale, inner.bottomRight() - QPointF(0, 18) * scale)
        draw_badge(painter, go, self._seat, solid)
        draw_path(painter, go, [(0.43, 0.32), (0.61, 0.5), (0.43, 0.68)], pen(theme.on_solid, 4 * scale))

    def paint_focus(self, painter: QPainter, box: QRectF) -> None:
        scale = self.look.scale
        draw_box(
            painter,
            inset(box, scale).adjusted(0, 2 * scale, 0, 0),
            16 * scale,
            None,
            pen(self.look.theme.ink, 3 * scale),
        )


class HomePage(Page):
    def __init__(
        self,
        look: Look,
        choose: Callable[[str], None],
        resume: Action,
        others: list[Option],
        unfinished: Callable[[], int],
    ) -> None:
        super().__init__(look)
        hide = _("Hide five words on your grid, then question the other player’s, square by square.")
        spot = _("Spot words in a growing field of tiles, and be the first to spend all your tokens.")
        cards = (
            GameCard(look, "Letraplay", hide, 0, draw_letraplay_cover, partial(choose, "letraplay")),
            GameCard(look, "WordSpot", spot, 1, draw_wordspot_cover, partial(choose, "wordspot")),
        )
        self._unfinished = unfinished
        self._continue = Button(look, _("Continue"), resume, fill=look.theme.highlight, height=44)
        buttons = [Button(look, *option, height=44) for option in others]
        content = column(
            look,
            Label(look, "Letterfield", size=54, face=Face.DISPLAY, align=CENTRE),
            remark(look, _("Two word games, for two players or one"), size=17, align=CENTRE),
            Pane(look, row(look, *cards, gap=24, pad=(0, 20)), height=416),
            row(look, None, self._continue, *buttons, None, gap=8),
            gap=0,
        )
        self.setLayout(column(look, None, row(look, None, Pane(look, content, width=1000), None), None, gap=0))
        self.setFocusProxy(cards[0])
        self.refresh()

    def refresh(self) -> None:
        self._continue.setVisible(self._unfinished() > 0)
