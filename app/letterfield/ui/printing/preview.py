"""One page at a time, as it will print. A page that is masked is never drawn at all."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap

from letterfield.core.i18n import _
from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import draw_box, inset, painting
from letterfield.drawing.text import CENTRE, draw_text
from letterfield.paper.ink import WHITE
from letterfield.paper.pack import BLANK_BACK, Pack, Secrecy
from letterfield.ui.kit.boxes import CARD_RADIUS, Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.inputs import repeating
from letterfield.ui.kit.label import caption
from letterfield.ui.kit.look import Look

# Small type is drawn larger and then reduced, which keeps its weight and spacing true.
_OVERSAMPLING = 2


class PageView(Pane):
    def __init__(self, look: Look) -> None:
        super().__init__(look)
        self._shown: tuple[Pack, int, bool] | None = None
        self._picture = QPixmap()

    def show_page(self, shown: tuple[Pack, int, bool] | None) -> None:
        """Shows a page, given as its pack, its index, and whether it is masked."""
        self._shown, self._picture = shown, QPixmap()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = self.look
        with painting(self) as painter:
            draw_box(painter, self.box, look.px(CARD_RADIUS), look.theme.desk)
            if self._shown is None:
                return
            pack, index, masked = self._shown
            size = pack.size(index).scaled(inset(self.box, look.px(12)).size(), Qt.AspectRatioMode.KeepAspectRatio)
            paper = QRectF(QPointF(), size)
            paper.moveCenter(self.box.center())
            paper = QRectF(paper.toRect())
            painter.fillRect(paper.translated(0, look.px(2)), look.theme.shadow)
            if masked:
                self._draw_mask(painter, paper, pack.pages[index].name)
            else:
                painter.drawPixmap(paper.topLeft(), self._rendered(pack, index, paper))

    def _draw_mask(self, painter: QPainter, paper: QRectF, name: str) -> None:
        theme, scale = self.look.theme, self.look.scale
        painter.fillRect(paper, theme.players[0].deep)
        line = QRectF(paper.x() + 20 * scale, paper.center().y() - 70 * scale, paper.width() - 40 * scale, 70 * scale)
        draw_text(painter, line, name, 22 * scale, theme.on_solid, Face.DISPLAY, CENTRE)
        about = _("Hidden here, but printed in full.")
        draw_text(painter, line.translated(0, 50 * scale), about, 14 * scale, theme.on_solid, align=CENTRE)

    def _rendered(self, pack: Pack, index: int, paper: QRectF) -> QPixmap:
        ratio = self.devicePixelRatioF()
        pixels = (paper.size() * ratio).toSize()
        if self._picture.size() != pixels:
            large = QPixmap(pixels * _OVERSAMPLING)
            large.fill(WHITE)
            with painting(large) as painter:
                scale = large.width() / pack.size(index).width()
                painter.scale(scale, scale)
                pack.draw(painter, index)
            self._picture = large.scaled(pixels, mode=Qt.TransformationMode.SmoothTransformation)
            self._picture.setDevicePixelRatio(ratio)
        return self._picture


class Preview(Pane):
    def __init__(self, look: Look) -> None:
        self.pack: Pack | None = None
        self.index = 0
        self._show_answers = False
        self.view, self._place = PageView(look), caption(look, align=CENTRE)
        turners = []
        for sign, name, by in (("‹", _("Previous page"), -1), ("›", _("Next page"), 1)):
            button = Button(look, sign, partial(self.turn, by), height=34, size=18)
            button.setAccessibleName(name)
            repeating(button)
            turners.append(Pane(look, row(look, button), width=48))
        super().__init__(look, column(look, (self.view, 1), row(look, turners[0], (self._place, 1), turners[1]), gap=8))

    def show_pack(self, pack: Pack | None) -> None:
        self.pack = pack
        self.index = min(self.index, len(pack.pages) - 1) if pack else self.index
        self.turn(0)

    def show_answers(self, shown: bool) -> None:
        self._show_answers = shown
        self.turn(0)

    def turn(self, by: int) -> None:
        """Turns the pages round and round, so that the key at the end is one step back from the start."""
        if self.pack is None:
            self._place.set_text("")
            self.view.show_page(None)
            return
        self.index = (self.index + by) % len(self.pack.pages)
        page = self.pack.pages[self.index]
        masked = page.secrecy is Secrecy.SECRET or (page.secrecy is Secrecy.ANSWERS and not self._show_answers)
        place = _("Page {number} of {count}: a blank back") if page is BLANK_BACK else _("Page {number} of {count}")
        self._place.set_text(place.format(number=self.index + 1, count=len(self.pack.pages)))
        self.view.setAccessibleName(_("Preview: {page}").format(page=_(page.name) if page is BLANK_BACK else page.name))
        self.view.show_page((self.pack, self.index, masked))
