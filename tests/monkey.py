"""Random clicks, keys and resizes."""

import random

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from letterfield.ui.home.app_language import AppLanguagePicker
from letterfield.ui.kit.buttons import Button
from person import CTRL, LEFT, PLAIN, RIGHT, SHIFT, Key

_KEYS = [
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Space, Key.Key_Return) * 4,
    *(Key.Key_Tab, Key.Key_Backtab, Key.Key_Escape, Key.Key_Backspace, Key.Key_Delete, Key.Key_Home, Key.Key_End),
    *(Key.Key_F2, Key.Key_F3, Key.Key_F4),
]
_RARE_KEYS = [(Key.Key_Z, CTRL)] * 6 + [(Key.Key_L, CTRL), (Key.Key_F1, PLAIN), (Key.Key_N, CTRL)]
_SIZES = [(960, 495), (1280, 660), (1100, 900), (1500, 640)]
# These lead to the system's own dialogs, which only a person can answer. They are known by their English labels.
_NATIVE = ("Print", "Save", "Export", "Load", "Open a file")


class Monkey:
    def __init__(self, person, seed):
        self.person, self.random = person, random.Random(seed)
        acts = {
            self.click: 30,
            self.click_button: 12,
            self.drag: 12,
            self.double_click: 2,
            self.half_click: 2,
            self.key: 20,
            self.letter: 20,
            self.rare_key: 1,
            self.resize: 0.6,
        }
        self._acts, self._weights = list(acts), list(acts.values())

    def act(self):
        for button in self.person.window.findChildren(Button):
            if button.label.startswith(_NATIVE) or isinstance(button, AppLanguagePicker):
                button.setEnabled(False)
        self.random.choices(self._acts, self._weights)[0]()

    def point(self):
        stage = self.person.window.stage
        return self.person.at(
            stage, QPoint(self.random.randrange(stage.width()), self.random.randrange(stage.height()))
        )

    def click(self):
        self.person.click(self.point(), self.random.choice([LEFT] * 7 + [RIGHT]))

    def click_button(self):
        if buttons := self.person.visible(Button):
            self.person.click(self.person.at(self.random.choice(buttons)))

    def drag(self):
        start = self.point()
        reach = self.person.window.look.px(self.random.choice([60, 120, 180]))
        end = start + QPoint(self.random.randint(-1, 1), self.random.randint(-1, 1)) * reach
        self.person.drag(start, end if self.person.window.rect().contains(end) else self.point())

    def double_click(self):
        self.person.double_click(self.point())

    def half_click(self):
        """A key, with the button still down."""
        self.person.drag(self.point(), self.point(), release=False)
        self.random.choice([self.key, self.letter, self.rare_key])()
        self.person.let_go(self.point())

    def key(self):
        self.person.press(self.random.choice(_KEYS), modifiers=self.random.choice([PLAIN] * 6 + [SHIFT]))

    def letter(self):
        self.person.type(self.random.choice("aeiouvcvcttpsrnlmd1234é&^ж-"))

    def rare_key(self):
        key, modifiers = self.random.choice(_RARE_KEYS)
        self.person.press(key, modifiers=modifiers)

    def resize(self):
        self.person.window.resize(*self.random.choice(_SIZES))
        QTest.qWait(0)
