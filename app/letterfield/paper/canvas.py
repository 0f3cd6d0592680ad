"""One page while it is being drawn: the room that is left, and the furniture that all pages share."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPen

from letterfield.core.i18n import _
from letterfield.drawing.fonts import Face
from letterfield.drawing.shapes import draw_box, inset
from letterfield.paper.ink import FINE, FIRM, HAIRLINE
from letterfield.paper.measures import MARGIN, MM, size_of
from letterfield.paper.order import Paper
from letterfield.paper.typesetting import ENDLESS, Style, set_text, set_to_fit

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
GUTTER = 5 * MM
HEAD_HEIGHT = 19 * MM
FOOT_HEIGHT = 6 * MM
# A very long title takes a second line.
_TITLE_LINE = 3 * MM


def type_area(size: QSizeF) -> QRectF:
    """The area to draw in: a little inside the margins, because a stroke reaches beyond the shape it outlines."""
    return inset(QRectF(QPointF(), size), MARGIN + 0.3 * MM)


def room_on(paper: Paper, *, landscape: bool = False) -> QRectF:
    """The least room that a page has between its head and its foot."""
    return type_area(size_of(paper, landscape=landscape)).adjusted(0, HEAD_HEIGHT + _TITLE_LINE, 0, -FOOT_HEIGHT)


def columns(box: QRectF, count: int, gutter: float = GUTTER) -> list[QRectF]:
    width = (box.width() - gutter * (count - 1)) / count
    return [QRectF(box.x() + index * (width + gutter), box.y(), width, box.height()) for index in range(count)]


def rows(box: QRectF, count: int, gutter: float = 0) -> list[QRectF]:
    height = (box.height() - gutter * (count - 1)) / count
    return [QRectF(box.x(), box.y() + index * (height + gutter), box.width(), height) for index in range(count)]


def below(box: QRectF, by: float) -> QRectF:
    return box.adjusted(0, by, 0, 0)


class Canvas:
    def __init__(
        self, painter: QPainter, room: QRectF, title: str, large: bool, lower_case: bool, smallest: float
    ) -> None:
        self.painter, self.room, self.large = painter, room, large
        self.lower_case, self.smallest = lower_case, smallest
        self.body = Style(13 if large else 9.5)
        self.small = Style(12 if large else max(8, smallest))
        self.subhead = Style(15 if large else 12, Face.DISPLAY)
        self._title = title

    def letters(self, capitals: str) -> str:
        """A grid's letters, in the case that the pages are printed in."""
        return capitals.lower() if self.lower_case else capitals

    def take(self, height: float) -> QRectF:
        """Takes a strip from the top of the room."""
        strip = QRectF(self.room.x(), self.room.y(), self.room.width(), height)
        self.room = below(self.room, height)
        return strip

    def take_bottom(self, height: float, gap: float = 0) -> QRectF:
        strip = below(self.room, self.room.height() - height)
        self.room = self.room.adjusted(0, 0, 0, -height - gap)
        return strip

    def text(
        self, x: float, baseline: float, text: str, style: Style, align: float = LEFT, width: float = ENDLESS
    ) -> float:
        """Draws one line, and returns its width."""
        block = set_to_fit(text, style, width, smallest=self.smallest)
        block.draw(self.painter, x - align * block.width, baseline)
        return block.width

    def label(self, box: QRectF, text: str, style: Style, align: float = LEFT) -> None:
        """Draws one line, halfway down the box."""
        baseline = box.center().y() + style.capitals / 2
        self.text(box.x() + align * box.width(), baseline, text, style, align, box.width())

    def paragraph(self, box: QRectF, text: str, style: Style | None = None) -> float:
        """Draws a paragraph from the top of the box, and returns its height."""
        style = style or self.body
        block = set_to_fit(text, style, box.width(), box.height(), self.smallest)
        block.draw(self.painter, box.x(), box.y() + style.capitals)
        return block.height

    def centred(self, box: QRectF, text: str, style: Style) -> None:
        """Draws a paragraph, halfway down the box."""
        block = set_to_fit(text, style, box.width(), box.height(), self.smallest)
        lower_lines = (block.layout.lineCount() - 1) * block.style.leading
        block.draw(self.painter, box.x(), box.center().y() + (block.style.capitals - lower_lines) / 2)

    def rule(self, left: float, right: float, y: float, stroke: QPen = HAIRLINE) -> None:
        self.line(QPointF(left, y), QPointF(right, y), stroke)

    def line(self, start: QPointF, end: QPointF, stroke: QPen = HAIRLINE) -> None:
        self.painter.setPen(stroke)
        self.painter.drawLine(QLineF(start, end))

    def blank(self, left: float, right: float, baseline: float, label: str, filled: str = "") -> None:
        """Draws a label, and a line to write on."""
        left += self.text(left, baseline, label, self.small) + 2 * MM
        self.rule(left, right, baseline + 0.8 * MM, FINE)
        if filled:
            self.text(left + MM, baseline - 0.3 * MM, filled, self.body.bold, width=right - left - MM)

    def section(self, box: QRectF, heading: str) -> QRectF:
        """Draws a subheading with a rule after it. Returns the room under it."""
        baseline = box.y() + self.subhead.capitals
        left = box.x() + self.text(box.x(), baseline, heading, self.subhead, width=box.width()) + 2.5 * MM
        if left < box.right():
            self.rule(left, box.right(), baseline - self.subhead.capitals * 0.35)
        return below(box, self.subhead.capitals + 3.4 * MM)

    def head(self, heading: str, about: Sequence[str], *, tag: str = "", name: str | None = None) -> None:
        """Draws the page's head. `name` adds a line for the name; if empty, the pupil fills it in, with the date."""
        box = self.take(HEAD_HEIGHT)
        top, baseline = box.y() + self.small.capitals + 0.9 * MM, box.y() + 13.6 * MM
        used = self.text(box.x(), top, "  ·  ".join(about), self.small, width=box.width() * 0.5)
        if self._title:
            title = set_to_fit(self._title, self.body.bold, box.width() - used - GUTTER, smallest=self.smallest)
            title.draw(self.painter, box.right() - title.width, top)
            baseline += self.take((title.layout.lineCount() - 1) * title.style.leading).height()
        left = box.x() + self.text(box.x(), baseline, heading, Style(24, Face.DISPLAY), width=box.width() * 0.7)
        if tag:
            style = Style(max(10, self.small.points), Face.BOLD)
            pill = QRectF(left + 3.5 * MM, baseline - 6.2 * MM, set_text(tag, style).width + 6 * MM, 6.6 * MM)
            draw_box(self.painter, pill, pill.height() / 2, None, FIRM)
            self.label(pill, tag, style, CENTRE)
            left = pill.right()
        left = max(left + GUTTER, box.right() - 125 * MM)
        if name:
            self.blank(left, box.right(), baseline, _("Name"), name)
        elif name is not None:
            date = box.right() - (box.right() - left) * 0.36
            self.blank(left, date - 4 * MM, baseline, _("Name"))
            self.blank(date, box.right(), baseline, _("Date"))

    def introduce(self, text: str) -> None:
        self.take(self.paragraph(self.room, text) + 4 * MM)

    def foot(self, left: str, right: str) -> None:
        box, style = self.take_bottom(FOOT_HEIGHT), Style(max(7, self.smallest))
        self.text(box.x(), box.bottom() - 0.7 * MM, left, style)
        self.text(box.right(), box.bottom() - 0.7 * MM, right, style, RIGHT)
