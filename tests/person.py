"""Someone at the window. Input enters at the top, as it does from a real mouse and keyboard."""

import time

from PySide6.QtCore import QDeadlineTimer, QEvent, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QWidget

from letterfield.letraplay.moves import ANY_LETTER
from letterfield.letraplay.squares import Square
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.label import Label
from letterfield.ui.kit.lists import ItemList

Key = Qt.Key
LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, SHIFT, CTRL = (
    Qt.KeyboardModifier.NoModifier,
    Qt.KeyboardModifier.ShiftModifier,
    Qt.KeyboardModifier.ControlModifier,
)


class Person:
    def __init__(self, window):
        self.window = window
        self.handle = window.windowHandle()

    @property
    def page(self):
        return self.window.stage.page

    @property
    def top(self):
        return (self.window.stage.panels or [self.page])[-1]

    @property
    def game(self):
        return self.window.session.record.game

    @property
    def moves(self):
        return [str(move) for move in self.game.moves]

    def settle(self):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait(self):
        """Until the pause after a hand-over has run out."""
        while self.window.stage.guard.holding:
            QTest.qWait(10)
        self.settle()

    def wait_for(self, condition):
        """Lets the computer think. The limit only keeps a fault from hanging the run."""
        deadline = QDeadlineTimer(120_000)
        while not condition():
            assert not deadline.hasExpired(), "waited in vain"
            QTest.qWait(1)
            time.sleep(0.004)  # qWait keeps the interpreter to itself, and the worker's answer comes by a thread.
        self.settle()

    # Looking

    def visible(self, kind):
        self.settle()
        layers = [self.top, *filter(None, [self.window.stage.notice, self.window.stage.footer])]
        return [widget for layer in layers for widget in layer.findChildren(kind) if widget.isVisible()]

    def button(self, label):
        """The button with this label, or else the one whose label starts so."""
        buttons = self.visible(Button)
        found = [b for b in buttons if label in (b.label, b.accessibleName())]
        found = found or [b for b in buttons if b.label.startswith(label)]
        assert found, f"no button {label!r} among {[b.label for b in buttons]}"
        return found[0]

    def reads(self):
        return "\n".join(label.text() for label in self.visible(Label))

    def every_string(self):
        """All that the window could show or tell a screen reader, hidden widgets included."""
        self.settle()
        strings = [self.window.windowTitle()]
        for widget in self.window.findChildren(QWidget):
            strings += [widget.toolTip(), widget.accessibleName(), widget.accessibleDescription(), widget.statusTip()]
            strings.append(str(widget.property("text") or ""))
            if isinstance(widget, ItemList):
                strings += [widget.model().index(row, 0).data() for row in range(widget.model().rowCount())]
        return "\n".join(strings)

    def picture(self):
        self.settle()
        return self.window.grab().toImage()

    def unpainted(self):
        """The most by which a colour on the screen differs from a fresh painting. Smoothing alone makes up to 16."""
        self.settle()
        shown = self.window.screen().grabWindow(self.window.winId()).toImage()
        fresh = self.window.grab().toImage()
        with QPainter(fresh) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
            painter.drawImage(0, 0, shown)
        colours = fresh.convertToFormat(fresh.Format.Format_Grayscale8)
        return max(set(bytes(colours.constBits())))

    # The mouse

    def at(self, widget, point=None):
        self.settle()
        point = widget.rect().center() if point is None else point
        return widget.mapTo(self.window, point.toPoint() if isinstance(point, QPointF) else point)

    def place(self, target):
        return self.at(self.button(target)) if isinstance(target, str) else target

    def hover(self, target):
        QTest.mouseMove(self.handle, self.place(target))
        self.settle()

    def click(self, target, button=LEFT):
        point = self.place(target)
        self.hover(point)
        QTest.mouseClick(self.handle, button, PLAIN, point)
        self.settle()

    def double_click(self, target):
        point = self.place(target)
        self.hover(point)
        QTest.mouseDClick(self.handle, LEFT, PLAIN, point)
        self.settle()

    def drag(self, *points, release=True, button=LEFT):
        self.hover(points[0])
        QTest.mousePress(self.handle, button, PLAIN, points[0])
        for point in points[1:]:
            self.hover(point)
        if release:
            self.let_go(points[-1], button)

    def let_go(self, point, button=LEFT):
        QTest.mouseRelease(self.handle, button, PLAIN, point)
        self.settle()

    def square(self, square):
        square = Square.parse(square) if isinstance(square, str) else square
        return self.at(self.page.grid, self.page.grid.grid.box_of(square).center())

    def small_part(self, square, part):
        return self.at(self.page.grid, self.page.grid.point_of(Square.parse(square), part))

    def large_part(self, part):
        parts = self.page.card.large.parts
        area = parts.areas[part]
        # A group or class is pointed at by its label, since its letters are parts of their own.
        label = QPointF(area.x() + area.width() * 0.06, area.y() + 10)
        return self.at(self.page.card.large, area.center() if parts.at(area.center()) == part else label)

    def letter(self, spot):
        return self.at(self.page.board, self.page.board.field.centre(spot))

    def rack_tile(self, index):
        return self.at(self.page.board, self.page.board.rack.tiles[index].center())

    def ask_by_mouse(self, move):
        if move.question == ANY_LETTER or self.page.grid.selected != move.square:
            self.click(self.square(move.square))
        if move.question != ANY_LETTER:
            self.click(self.large_part(move.question))

    # The keyboard

    def press(self, *keys, modifiers=PLAIN):
        for key in keys:
            time.sleep(0.004)  # No finger strikes a key again in the instant that it lets go.
            QTest.keyClick(self.handle, key, modifiers)
            self.settle()

    def type(self, text):
        for char in text:
            self._key(QEvent.Type.KeyPress, ord(char.upper()[0]), char)
            self._key(QEvent.Type.KeyRelease, ord(char.upper()[0]), char)

    def dead_key(self):
        self._key(QEvent.Type.KeyPress, Key.Key_Dead_Circumflex, "^")

    def hold(self, key, text="", between=lambda: None, marked=True):
        """As X11 repeats a key: a release and a press at the same instant, which Qt may or may not mark as a repeat."""
        self._key(QEvent.Type.KeyPress, key, text)
        for instant in range(500, 700, 40):
            between()
            self._key(QEvent.Type.KeyRelease, key, text, marked, instant)
            self._key(QEvent.Type.KeyPress, key, text, marked, instant)
        self._key(QEvent.Type.KeyRelease, key, text)

    def _key(self, kind, key, text, repeat=False, instant=0):
        event = QKeyEvent(kind, key, PLAIN, text, repeat)
        event.setTimestamp(instant)
        QApplication.sendEvent(self.handle, event)
        self.settle()

    def tab_to(self, label):
        wanted = self.button(label)
        for _tab in range(40):
            if wanted.hasFocus():
                return
            self.press(Key.Key_Tab)
        raise AssertionError(f"Tab does not reach {label!r}")

    def choose(self, label):
        self.tab_to(label)
        self.press(Key.Key_Return)

    def steer(self, start, goal, step=1):
        offset = QPoint(goal[0] - start[0], goal[1] - start[1])
        self.press(*[Key.Key_Right if offset.x() > 0 else Key.Key_Left] * (abs(offset.x()) // step))
        self.press(*[Key.Key_Down if offset.y() > 0 else Key.Key_Up] * (abs(offset.y()) // step))

    def ask_by_keys(self, move):
        self.steer(self.page.grid.selected, move.square)
        question = move.question
        self.type({"letter": " ", "vowel": "v", "consonant": "c"}.get(question.rung, question.about.lower()))

    # Files

    def answer_file_dialog(self, path, opening):
        """Runs `opening`, and types the path into the file dialog that it brings up. None cancels."""

        def answer():
            dialog = QApplication.activeModalWidget()
            if dialog is None:
                return
            timer.stop()
            if path is None:
                dialog.reject()
                return
            name = dialog.findChild(QLineEdit, "fileNameEdit")
            name.setText(str(path))
            QTest.keyClick(name, Key.Key_Return)

        timer = QTimer(interval=10, timeout=answer)
        timer.start()
        opening()
        assert not timer.isActive(), "no file dialog came up"
        self.window.activateWindow()
        self.settle()

    def menu(self, *labels):
        """Clicks through the menu bar to a command, or through a submenu to one."""

        def named(menu, label):
            return next((item for item in menu.actions() if item.text().replace("&", "").startswith(label)), None)

        bar = self.window.menuBar()
        menu = next(menu for menu in bar.findChildren(QMenu) if menu.parent() is bar and named(menu, labels[0]))
        QTest.mouseClick(bar, LEFT, PLAIN, bar.actionGeometry(menu.menuAction()).center())
        for label in labels:
            action = named(menu, label)
            assert action.isEnabled(), label
            submenu = next((inner for inner in menu.findChildren(QMenu) if inner.menuAction() == action), None)
            QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())
            if submenu:
                self.wait_for(submenu.isVisible)
            menu = submenu
        self.window.activateWindow()
        self.settle()

    def quit(self):
        if self.window.session:
            self.window.navigator.sitting.autosave.safe()
            self.window.navigator.sitting.session = None
        self.window.close()
        self.window.deleteLater()
        self.settle()
