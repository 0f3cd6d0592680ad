"""A lesson's words and buttons, in a strip of their own under the page, and its pointer over the page."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from letterfield.core.i18n import _
from letterfield.drawing.shapes import draw_box, inset, painting, pen
from letterfield.drawing.text import CENTRE
from letterfield.drawing.theme import Role
from letterfield.play.lessons.lesson import Lesson
from letterfield.ui.game.play_page import PlayPage
from letterfield.ui.kit.accessibility.announcing import announce
from letterfield.ui.kit.boxes import Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.label import Label, caption
from letterfield.ui.shell.stage import Action, Page, Stage

# Widgets, each with a part of it in its own coordinates.
Places = list[tuple[QWidget, QRectF]]
# What each game's module in this package provides: the places to ring for the lesson's step.
Targets = Callable[[Page, Lesson], Places]
_HEIGHT = 96
# The same in every theme, because the lesson calls it by its colour.
_YELLOW = "#FFD23F"


class _Pointer(Pane):
    def __init__(self, page: Page, targets: Callable[[], Places]) -> None:
        super().__init__(page.look)
        self._page, self._targets = page, targets
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setParent(page)
        self.resize(page.screen().virtualSize().expandedTo(page.window().size()))
        self.show()

    def places(self) -> list[QRectF]:
        """Asked afresh at each painting, since the window may have been resized."""
        return [box.translated(QPointF(widget.mapTo(self._page, QPoint()))) for widget, box in self._targets()]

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
    """Says what to do at each step. `resume` shows the page for the lesson's position, and `leave` ends the lesson."""

    def __init__(self, stage: Stage, lesson: Lesson, targets: Targets, resume: Action, leave: Action) -> None:
        look = stage.look
        self._stage, self._lesson, self._targets, self._resume, self._leave = stage, lesson, targets, resume, leave
        self.words, self._progress = Label(look, size=20, lines=2), caption(look, size=13, align=CENTRE)
        self._back = Button(look, _("Back"), self._go_back, height=46, size=16)
        self._next = Button(look, "", self._go_on, height=46, size=16)
        skip = Button(look, _("Skip the lesson"), leave, height=30, size=13)
        left = Pane(look, column(look, None, self._progress, skip, None, gap=2), width=140)
        right = Pane(look, row(look, self._back, (self._next, 1), gap=6), width=270)
        super().__init__(look, row(look, left, (self.words, 1), right, gap=20, pad=(26, 0)), height=_HEIGHT)
        self.pointer: _Pointer | None = None
        self._page: Page | None = None
        stage.changed.connect(self._show_step)

    def _show_step(self) -> None:
        lesson, page = self._lesson, self._stage.page
        if self._stage.footer is not self:
            return
        if page is not self._page:
            self._page, self.pointer = page, _Pointer(page, lambda: self._targets(page, lesson))
        if self.pointer:
            self.pointer.update()
        last, to_read = lesson.index == len(lesson.steps) - 1, lesson.step.done is None
        self._progress.set_text(_("Step {number} of {count}").format(number=lesson.index + 1, count=len(lesson.steps)))
        self._back.setEnabled(lesson.index > 0)
        self._next.set_label(_("Play a real game") if last else _("Next") if to_read else _("Do it for me"))
        self._next.set_fill(Role.FIRST_PLAYER if to_read else None)
        if lesson.step.text != self.words.text():
            announce(self, lesson.step.text)
            self.words.set_text(lesson.step.text)
        if to_read and not self._stage.panels:
            self._next.setFocus()

    def _go_on(self) -> None:
        lesson, page, before = self._lesson, self._stage.page, self._lesson.record.game
        if lesson.index == len(lesson.steps) - 1:
            self._leave()
            return
        lesson.go_on()
        if not isinstance(page, PlayPage):
            self._resume()
        elif lesson.record.game is not before:
            page.moved()
        if lesson.step.done:
            self._stage.clear_notice()
            self._stage.page.setFocus()

    def _go_back(self) -> None:
        # The page goes first, since the earlier position may belong to another.
        self._stage.show_page(Page(self.look))
        self._lesson.go_back()
        self._resume()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, scale = self.look.theme, self.look.scale
        with painting(self) as painter:
            box = self.box.adjusted(12 * scale, 2 * scale, -12 * scale, -8 * scale)
            draw_box(painter, box, 14 * scale, theme.working, pen(theme.ink, 2 * scale))
