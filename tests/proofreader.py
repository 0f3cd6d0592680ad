"""Watches text being painted, on screen and on paper, and notes what is cut, or leaves its place."""

import sys
from itertools import combinations

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QAccessible, QAction, QFontMetricsF, QImage, QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from letterfield.drawing import text as screen_text
from letterfield.paper import typesetting
from letterfield.paper.measures import MARGIN

_SLACK = 1.5


class Proofreader:
    def __init__(self, monkeypatch):
        self.texts, self._faults, self._placed = set(), set(), []
        fitted, draw_text = screen_text._fitted, QPainter.drawText
        set_to_fit, draw_block = typesetting.set_to_fit, typesetting.Block.draw

        def fit(text, *box):
            shown, size = fitted(text, *box)
            self.texts.add(text)
            if shown != text:
                self._faults.add(("cut", text))
            return shown, size

        def draw(painter, place, *rest):
            if isinstance(place, QRectF) and rest[-1]:
                metrics, bounds = QFontMetricsF(painter.font()), painter.boundingRect(place, *rest)
                self._place(
                    painter, bounds.adjusted(0, metrics.ascent() - metrics.capHeight(), 0, -metrics.descent()), rest[-1]
                )
            draw_text(painter, place, *rest)

        def set_on_paper(text, style, width, height=0, *rest, **named):
            block = set_to_fit(text, style, width, height, *rest, **named)
            if block.layout.lineCount() > 1 and block.height > height + _SLACK:
                self._faults.add(("too long for its box", text))
            return block

        def draw_on_paper(block, painter, x, baseline):
            self.texts.add(text := block.layout.text())
            for number in range(block.layout.lineCount()):
                top = baseline + number * block.style.leading - block.style.capitals
                self._place(
                    painter, QRectF(x, top, block.layout.lineAt(number).naturalTextWidth(), block.style.capitals), text
                )
            draw_block(block, painter, x, baseline)

        monkeypatch.setattr(screen_text, "_fitted", fit)
        monkeypatch.setattr(QPainter, "drawText", draw)
        monkeypatch.setattr(typesetting.Block, "draw", draw_on_paper)
        for name, module in list(sys.modules.items()):
            if name.startswith("letterfield.") and vars(module).get("set_to_fit") is set_to_fit:
                monkeypatch.setattr(module, "set_to_fit", set_on_paper)

    def read_screen(self, person):
        """The faults of the screen on show, as pairs of a kind and a text."""
        person.settle()
        self._placed.clear()
        window, stage = person.window, person.window.stage
        window.grab()
        for layer in filter(None, (person.top, stage.notice, stage.footer)):
            boxes = []
            for widget, box, text in self._placed:
                if isinstance(widget, QWidget) and layer.isAncestorOf(widget):
                    boxes.append((box.translated(widget.mapTo(window, QPoint())), text))
                    self._keep_inside(_room_of(widget, window), *boxes[-1])
            self._keep_apart(boxes)
        for field in person.visible(QLineEdit):
            self.texts.add(hint := field.placeholderText())
            if field.fontMetrics().horizontalAdvance(hint) > field.width() - window.look.px(26):
                self._faults.add(("cut", hint))
        return self._taken()

    def listen(self, person):
        """Adds to `texts` what is not painted: the menus, and all that a screen reader is told."""
        self.texts.update(action.text() for action in person.window.findChildren(QAction))
        self.texts.update(person.every_string().split("\n"))
        for widget in person.visible(QWidget):
            self._hear(QAccessible.queryAccessibleInterface(widget))

    def read_page(self, pack, index):
        self._placed.clear()
        image = QImage(1, 1, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            pack.draw(painter, index)
        room = QRectF(QPoint(), pack.size(index)).adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)
        boxes = [(box, text) for _device, box, text in self._placed]
        for box, text in boxes:
            self._keep_inside(room, box, text)
        self._keep_apart(boxes)
        return self._taken()

    def _place(self, painter, box, text):
        if len(text) > 1:
            self._placed.append((painter.device(), painter.worldTransform().mapRect(box), text))

    def _hear(self, interface):
        """Takes in the parts of a painted board, which only a screen reader has names for."""
        if type(interface).__module__.startswith("letterfield."):
            self.texts.update(map(interface.text, (QAccessible.Text.Name, QAccessible.Text.Description)))
            for index in range(interface.childCount()):
                self._hear(interface.child(index))

    def _keep_inside(self, room, box, text):
        if not room.adjusted(-_SLACK, -_SLACK, _SLACK, _SLACK).contains(box):
            self._faults.add(("out of its place", text))

    def _keep_apart(self, boxes):
        for (one, text), (other, other_text) in combinations(boxes, 2):
            if (
                (one, text) != (other, other_text)
                and one.intersects(other)
                and min((both := one & other).width(), both.height()) > _SLACK
            ):
                self._faults.add(("overlapping", f"{text} / {other_text}"))

    def _taken(self):
        faults, self._faults = self._faults, set()
        return sorted(faults)


def _room_of(widget, window):
    """The part of a widget that its ancestors leave in sight."""
    room = QRectF(QRectF(widget.mapTo(window, QPoint()), widget.size()))
    return room if widget is window else room & _room_of(widget.parentWidget(), window)
