"""What the printed MY GAME sheet keeps in sight: the allowed shapes, and the letters in their groups."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent

from letterfield.core.i18n import _
from letterfield.drawing.shapes import painting
from letterfield.drawing.sheet import Grid, draw_piece, example_shapes
from letterfield.letraplay.rules import Rules
from letterfield.lexicon import Language
from letterfield.ui.kit.boxes import Box, Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.inputs import repeating
from letterfield.ui.kit.label import caption
from letterfield.ui.kit.look import Look


class Shapes(Pane):
    def __init__(self, look: Look, rules: Rules, seat: int) -> None:
        super().__init__(look)
        self._pieces = example_shapes(rules)
        self._seat = seat
        self.setAccessibleName(_("The shapes that a word may have"))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = self.look.theme.players[self._seat]
        widths = [piece.squares[-1].column + 1 for piece in self._pieces]
        side = min(self.width() / (sum(widths) + 0.7 * (len(widths) - 1)), self.height() / 4)
        gap, left = (self.width() - side * sum(widths)) / (len(widths) - 1), 0.0
        with painting(self) as painter:
            for piece, width in zip(self._pieces, widths, strict=True):
                box = QRectF(left, 0, width * side, self.height())
                top = box.center().y() - (piece.squares[-1].row + 1) * side / 2
                draw_piece(painter, Grid(QPointF(left, top), side), piece, colours.tint, colours.solid)
                left = box.right() + gap


def letter_keys(look: Look, language: Language, press: Callable[[str], None], erase: Callable[[], None]) -> Box:
    """The letters in their groups, as a keyboard for the mouse or a finger."""

    def key(label: str, action: Callable[[], None]) -> Button:
        button = Button(look, label, action, height=36, size=16)
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        repeating(button)
        return button

    longest = max(map(len, language.groups))
    names = [_("Vowels"), *(_("Group {number}").format(number=n + 1) for n in range(len(language.groups)))]
    rows = []
    for name, letters in zip(names, (language.vowels, *language.groups), strict=True):
        keys: list[Button | Pane] = [key(letter, partial(press, letter)) for letter in letters]
        if letters == language.vowels:
            keys.append(key("«", erase))
            keys[-1].setAccessibleName(_("Rub out"))
        keys += [Pane(look) for _gap in range(longest - len(keys))]
        cells = [Pane(look, row(look, cell), width=37) for cell in keys]
        rows.append(row(look, (caption(look, name, size=13), 1), *cells, gap=3))
    return column(look, *rows, gap=3)
