"""Buttons."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import around, draw_box, draw_path, draw_tick, inset, painting, pen
from letterfield.drawing.text import CENTRE, draw_text, text_width
from letterfield.drawing.theme import Role, contrast
from letterfield.ui.kit.boxes import Policy
from letterfield.ui.kit.errors import ReportsErrors
from letterfield.ui.kit.label import small_lines
from letterfield.ui.kit.look import Look

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Button(ReportsErrors, QAbstractButton):
    """A button; with a `fill`, the thing to do next. A click never takes the focus, so keys stay with the board."""

    def __init__(
        self,
        look: Look,
        label: str = "",
        action: Callable[[], object] | None = None,
        *,
        fill: Role | None = None,
        height: float = 40,
        size: float = 15,
    ) -> None:
        super().__init__()
        self.look, self.fill, self.label = look, fill, ""
        self._height, self._size = height, size
        self.set_label(label)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(Policy.Preferred, Policy.Fixed)
        if action:
            self.clicked.connect(lambda: action())

    def set_label(self, label: str) -> None:
        self.label = label
        self.setText(label.replace("&", "&&"))

    def set_fill(self, fill: Role | None) -> None:
        if fill != self.fill:
            self.fill = fill
            self.update()

    def sizeHint(self) -> QSize:
        width = text_width(self.label, self.look.pixels(self._size), Face.BOLD)
        return QSize(round(width) + self.look.px(self._height * 0.9), self.look.px(self._height))

    def minimumSizeHint(self) -> QSize:
        return QSize(self.look.px(self._height), self.look.px(self._height))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.click()
        else:
            super().keyPressEvent(event)

    @property
    def shows_focus(self) -> bool:
        return self.hasFocus() and self.look.keyboard_in_use

    @property
    def live(self) -> bool:
        """Whether it is drawn as usable. Under a panel the whole page is disabled, but keeps its looks."""
        return not self.testAttribute(Qt.WidgetAttribute.WA_ForceDisabled)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            box = inset(QRectF(self.rect()), self.look.scale)
            self.paint(painter, box)
            if self.shows_focus:
                self.paint_focus(painter, box)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        theme, scale = self.look.theme, self.look.scale
        solid = theme.colour(self.fill) if self.fill and self.live else None
        fill = QColor(solid or (theme.working if self.isChecked() else theme.card))
        if self.isEnabled() and (self.underMouse() or self.isDown()):
            fill = fill.darker(116 if self.isDown() else 108) if solid else QColor(theme.working)
        edge = theme.ink if self.isChecked() else theme.border if self.live else theme.line
        draw_box(painter, box, 10 * scale, fill, None if solid else pen(edge, scale))
        ink = max(theme.ink, theme.on_solid, key=partial(contrast, fill.name())) if self.live else theme.faint
        face = Face.BOLD if solid or self.isChecked() else Face.PLAIN
        two_lines = min(box.height() - 4 * scale, small_lines(2, self.look.pixels(self._size), face))
        text_box = QRectF(0, 0, box.width() - 12 * scale, two_lines)
        text_box.moveCenter(box.center())
        draw_text(painter, text_box, self.label, self.look.pixels(self._size), ink, face, CENTRE)

    def paint_focus(self, painter: QPainter, box: QRectF) -> None:
        theme, scale = self.look.theme, self.look.scale
        draw_box(painter, inset(box, 2.2 * scale), 8 * scale, None, pen(theme.highlight, 2.4 * scale))
        draw_box(painter, box, 10 * scale, None, pen(theme.ink, 2 * scale))


class DropDown(Button):
    """A button that opens a list to choose from."""

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(self.look.px(20 if self.label else 4), 0)

    def paint(self, painter: QPainter, box: QRectF) -> None:
        theme, scale = self.look.theme, self.look.scale
        fill = theme.working if self.isEnabled() and self.underMouse() else theme.card
        draw_box(painter, box, 10 * scale, fill, pen(theme.border if self.live else theme.line, scale))
        ink = theme.ink if self.live else theme.faint
        arrow = around(QPointF(box.right() - 19 * scale, box.center().y()), 11 * scale)
        draw_path(painter, arrow, [(0, 0.25), (0.5, 0.75), (1, 0.25)], pen(ink, 1.8 * scale))
        if self.label:
            self.paint_label(painter, box.adjusted(14 * scale, 0, -36 * scale, 0), ink)

    def paint_label(self, painter: QPainter, box: QRectF, ink: str) -> None:
        draw_text(painter, box, self.label, self.look.pixels(self._size), ink, Face.BOLD)


class Tick(Button):
    """A check box."""

    def __init__(self, look: Look, label: str, ticked: bool, changed: Callable[[bool], object]) -> None:
        super().__init__(look, label, height=32, size=14)
        self.setCheckable(True)
        self.setChecked(ticked)
        self.clicked.connect(lambda: changed(self.isChecked()))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        theme, scale = self.look.theme, self.look.scale
        square = around(QPointF(box.x() + 15 * scale, box.center().y()), 20 * scale)
        draw_box(painter, square, 5 * scale, theme.ink if self.isChecked() else theme.card, pen(theme.muted, scale))
        if self.isChecked():
            draw_tick(painter, square, theme.card)
        draw_text(painter, box.adjusted(34 * scale, 0, 0, 0), self.label, self.look.pixels(self._size), theme.ink)
