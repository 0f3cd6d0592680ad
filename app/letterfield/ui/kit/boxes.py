"""Rows, columns and cards whose spacing follows the window's scale."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from letterfield.drawing.shapes import draw_box, draw_raised, inset, painting, pen
from letterfield.ui.kit.errors import ReportsErrors
from letterfield.ui.kit.look import Look

Policy = QSizePolicy.Policy
CARD_RADIUS = 14
GAP = 12

# An item of a row or column: a widget or box, the same with its share of the spare room, or None for empty room.
Child = QWidget | QBoxLayout | tuple[QWidget | QBoxLayout, int] | None


class Box(QBoxLayout):
    def __init__(
        self,
        look: Look,
        direction: QBoxLayout.Direction,
        items: tuple[Child, ...],
        gap: float,
        pad: tuple[float, float],
    ) -> None:
        super().__init__(direction)
        self._look, self._gap, self._pad = look, gap, pad
        for item in items:
            thing, share = item if isinstance(item, tuple) else (item, 0)
            if thing is None:
                self.addStretch(1)
            elif isinstance(thing, QWidget):
                self.addWidget(thing, share)
            else:
                self.addLayout(thing, share)
        self.rescale()

    def rescale(self) -> None:
        across, down = map(self._look.px, self._pad)
        self.setContentsMargins(across, down, across, down)
        self.setSpacing(self._look.px(self._gap))


def row(look: Look, *items: Child, gap: float = GAP, pad: tuple[float, float] = (0, 0)) -> Box:
    return Box(look, QBoxLayout.Direction.LeftToRight, items, gap, pad)


def column(look: Look, *items: Child, gap: float = GAP, pad: tuple[float, float] = (0, 0)) -> Box:
    return Box(look, QBoxLayout.Direction.TopToBottom, items, gap, pad)


class Pane(ReportsErrors, QWidget):
    """A widget with a scaled size. A width or height that is given is kept; one that is not is left to the layout."""

    def __init__(self, look: Look, content: Box | None = None, *, width: float = 0, height: float = 0) -> None:
        super().__init__()
        self.look = look
        self.units = (width, height)
        self.setSizePolicy(Policy.Fixed if width else Policy.Preferred, Policy.Fixed if height else Policy.Preferred)
        if content:
            self.setLayout(content)
        self.rescale()

    def rescale(self) -> None:
        width, height = map(self.look.px, self.units)
        if width:
            self.setFixedWidth(width)
        if height:
            self.setFixedHeight(height)

    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(QSize(0, 0))

    @property
    def box(self) -> QRectF:
        return QRectF(self.rect())


class Card(Pane):
    def paintEvent(self, event: QPaintEvent) -> None:
        look = self.look
        with painting(self) as painter:
            # Most repaints come from a child, well clear of the corners, which are slow to draw.
            if inset(self.box, look.px(CARD_RADIUS / 2)).contains(event.rect()):
                painter.fillRect(event.rect(), look.theme.card)
                return
            draw_raised(painter, self.box, look.px(CARD_RADIUS), look.theme.card, look.theme.shadow, look.px(2))
            if look.theme.outlined:
                draw_box(painter, inset(self.box, 1), look.px(CARD_RADIUS), None, pen(look.theme.border, look.scale))


def rescale_all(root: QWidget) -> None:
    for box in root.findChildren(Box):
        box.rescale()
    for widget in root.findChildren(QWidget):
        if isinstance(widget, Pane):
            widget.rescale()
        widget.updateGeometry()
    root.update()
