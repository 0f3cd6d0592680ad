"""The lesson's voice and finger, laid over a real page."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from letterfield.drawing.shapes import draw_box, inset, painting, pen
from letterfield.drawing.text import TOP
from letterfield.ui.kit.announcing import announce
from letterfield.ui.kit.boxes import Pane, Policy, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.label import Label, remark
from letterfield.ui.stage import Option, Stage

# A widget, and a part of it in its own coordinates. It is asked afresh at each painting, as the window may be resized.
Target = Callable[[], list[tuple[QWidget, QRectF]]]
# The same in every theme, because the lesson calls it by its colour.
_YELLOW = "#FFD23F"


class _Finger(Pane):
    target: Target | None = None

    def places(self) -> list[QRectF]:
        found = self.target() if self.target else []
        return [box.translated(QPointF(widget.mapTo(self.parentWidget() or self, QPoint()))) for widget, box in found]

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, scale, places = self.look.theme, self.look.scale, self.places()
        with painting(self) as painter:
            for box in places:
                for colour, width in ((theme.ink, 8), (_YELLOW, 5)):
                    draw_box(painter, inset(box, -3 * scale), 10 * scale, None, pen(colour, width * scale))
            # A mouse pointer at the corner, where it covers no letter.
            for box in places[:1]:
                tip = box.bottomRight() - QPointF(7, 7) * scale
                outline = [(0, 0), (26, 8), (19, 14), (30, 25), (25, 30), (14, 19), (8, 26)]
                painter.setPen(pen(theme.ink, 2 * scale))
                painter.setBrush(pen(_YELLOW, 1).brush())
                painter.drawPolygon(QPolygonF([tip + QPointF(x, y) * scale for x, y in outline]))


class Guide(Pane):
    def __init__(self, stage: Stage, area: Callable[[], QRect]) -> None:
        look, page = stage.look, stage.page
        self.words = Label(look, size=17, lines=4, align=TOP)
        self._progress = remark(look, size=13)
        self._button = Button(look, "", self._pressed, height=34, size=14)
        foot = row(look, (self._progress, 1), self._button)
        super().__init__(look, column(look, (self.words, 1), foot, gap=2, pad=(18, 14)))
        self.words.setSizePolicy(Policy.Ignored, Policy.Ignored)
        self._area = area
        self._option: Option = ("", None)
        self.finger = _Finger(look)
        self.finger.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        for widget in (self, self.finger):
            widget.setParent(page)
            widget.show()
        stage.guard.watch(self)
        for pane in (page, *page.findChildren(Pane)):
            if pane is not self and not self.isAncestorOf(pane):
                pane.installEventFilter(self)
        self._arrange()

    def say(self, words: str, progress: str, target: Target | None, option: Option) -> None:
        if words != self.words.text():
            announce(self, words)
        self.words.say(words)
        self._progress.say(progress)
        self._option, self.finger.target = option, target
        self._button.relabel(option[0])
        self._arrange()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move) and watched is not self.finger:
            self._arrange()
        return False

    def _pressed(self) -> None:
        if action := self._option[1]:
            action()

    def _arrange(self) -> None:
        if page := self.parentWidget():
            self.finger.setGeometry(page.rect())
            self.setGeometry(self._area())
            self.finger.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, scale = self.look.theme, self.look.scale
        with painting(self) as painter:
            draw_box(painter, inset(self.box, 2 * scale), 14 * scale, theme.working, pen(theme.ink, 2 * scale))
