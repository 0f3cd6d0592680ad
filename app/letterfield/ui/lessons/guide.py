"""A lesson's instructions and pointer, laid over a real page."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from letterfield.core.i18n import _
from letterfield.drawing.shapes import draw_box, inset, painting, pen
from letterfield.drawing.text import TOP
from letterfield.play.lessons import Lesson
from letterfield.ui.kit.accessibility.announcing import announce
from letterfield.ui.kit.boxes import Pane, Policy, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.label import Label, caption
from letterfield.ui.shell.stage import Action, Page, Stage

# A widget, and a part of it in its own coordinates. It is asked afresh at each painting, as the window may be resized.
Target = Callable[[], list[tuple[QWidget, QRectF]]]
# The same in every theme, because the lesson calls it by its colour.
_YELLOW = "#FFD23F"


class Steps(Protocol):
    """What each game's module in this package provides."""

    def step(self, page: QWidget, lesson: Lesson) -> tuple[str, Target | None] | None: ...
    def area(self, page: QWidget) -> QRect: ...


class _Pointer(Pane):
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
    """Says what to do at each step of a lesson, and points at it."""

    def __init__(self, stage: Stage, steps: Steps, lesson: Lesson, leave: Action) -> None:
        look, page = stage.look, stage.page
        self.words = Label(look, size=17, lines=4, align=TOP)
        self._button = Button(look, "", leave, height=34, size=14)
        foot = row(look, (caption(look, _("Guided game"), size=13), 1), self._button)
        super().__init__(look, column(look, (self.words, 1), foot, gap=2, pad=(18, 14)))
        self.words.setSizePolicy(Policy.Ignored, Policy.Ignored)
        self._page, self._steps, self._lesson = page, steps, lesson
        self.pointer = _Pointer(look)
        self.pointer.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        for widget in (self, self.pointer):
            widget.setParent(page)
            widget.show()
        stage.guard.watch(self)
        for pane in (page, *page.findChildren(Pane)):
            if pane is not self and not self.isAncestorOf(pane):
                pane.installEventFilter(self)
        stage.changed.connect(self._show_step)
        self._show_step()

    def _show_step(self) -> None:
        if step := self._page.isVisible() and self._steps.step(self._page, self._lesson):
            words, self.pointer.target = step
            if words != self.words.text():
                announce(self, words)
            self.words.set_text(words)
            self._button.set_label(_("Play a real game") if self._lesson.record.outcome else _("Skip the lesson"))
            self._arrange()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move) and watched is not self.pointer:
            self._arrange()
        return False

    def _arrange(self) -> None:
        self.pointer.setGeometry(self._page.rect())
        self.setGeometry(self._steps.area(self._page))
        self.pointer.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, scale = self.look.theme, self.look.scale
        with painting(self) as painter:
            draw_box(painter, inset(self.box, 2 * scale), 14 * scale, theme.working, pen(theme.ink, 2 * scale))


def add_guide(stage: Stage, steps: Steps, lesson: Lesson, leave: Action, page: Page) -> None:
    """Lays a guide over the page, if the lesson has anything to say there."""
    if steps.step(page, lesson):
        Guide(stage, steps, lesson, leave)
