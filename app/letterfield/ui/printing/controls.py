"""The controls that only this panel needs."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRegularExpression, Qt
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QPlainTextEdit

from letterfield.core.i18n import _
from letterfield.drawing.fonts import css_family
from letterfield.ui.kit.boxes import Pane, Policy, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.inputs import TextField, repeating
from letterfield.ui.kit.look import Look


class TextBox(Pane):
    """Several lines of plain text: to type in, or, as a warning, only to read."""

    def __init__(self, look: Look, name: str, *, placeholder: str = "", warning: bool = False) -> None:
        self.editor = QPlainTextEdit(readOnly=warning, tabChangesFocus=True, placeholderText=placeholder)
        self.editor.setAccessibleName(name)
        self.editor.setSizePolicy(Policy.Ignored, Policy.Ignored)
        for part in (self.editor, self.editor.viewport(), self.editor.verticalScrollBar()):
            repeating(part)
        self._warning = warning
        super().__init__(look, row(look, self.editor))

    def rescale(self) -> None:
        theme, px = self.look.theme, self.look.px
        family = css_family()
        fill, edge = (theme.working, theme.working) if self._warning else (theme.card, theme.border)
        self.editor.setStyleSheet(f"""
            QPlainTextEdit {{
                font-family: {family}; font-size: {px(13 if self._warning else 15)}px; padding: {px(5)}px;
                color: {theme.ink}; background: {fill}; placeholder-text-color: {theme.muted};
                border: {max(1, px(1))}px solid {edge}; border-radius: {px(10)}px;
                selection-background-color: {theme.highlight}; selection-color: {theme.ink};
            }}
            QPlainTextEdit:focus {{ border-color: {theme.ink}; }}
            QScrollBar {{ background: {fill}; width: {px(6)}px; }}
            QScrollBar::handle {{ background: {theme.border}; border-radius: {px(3)}px; min-height: {px(24)}px; }}
            QScrollBar::add-line, QScrollBar::sub-line, QScrollBar::add-page, QScrollBar::sub-page {{
                background: none; height: 0;
            }}
        """)


class Count(Pane):
    """A number to type or to step: a class of 28 should not take 26 clicks."""

    def __init__(self, look: Look, most: int, changed: Callable[[], None]) -> None:
        self._most = most
        self.field = TextField(_("How many"), longest=len(str(most)), placeholder=" ")
        self.field.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]*"), self.field))
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.textEdited.connect(lambda: changed())
        buttons = []
        for sign, name, by in (("−", _("Fewer"), -1), ("+", _("More"), 1)):
            button = Button(look, sign, partial(self._step, by, changed))
            button.setAccessibleName(name)
            button.setAutoRepeat(True)
            repeating(button)
            buttons.append(button)
        super().__init__(look, row(look, buttons[0], (self.field, 1), buttons[1], gap=6), width=180)

    @property
    def value(self) -> int | None:
        typed = int(self.field.text() or 0)
        return typed if 1 <= typed <= self._most else None

    def _step(self, by: int, changed: Callable[[], None]) -> None:
        self.field.setText(str(min(self._most, max(1, int(self.field.text() or 0) + by))))
        changed()
