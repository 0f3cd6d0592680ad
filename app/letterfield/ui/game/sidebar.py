"""The layout of a screen with a square board on the left, and the rest beside it."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from letterfield.core.i18n import _
from letterfield.drawing.fonts import Face
from letterfield.drawing.text import text_width
from letterfield.lexicon.personal import Vocabulary
from letterfield.ui.game.word_bank import word_bank_option
from letterfield.ui.kit.banner import Banner
from letterfield.ui.kit.boxes import GAP, Box, Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.look import Look
from letterfield.ui.shell.stage import Action, Stage

_SIDE_WIDTHS = (580, 680)
_SIDE_HEIGHT = 612
_WIDEST_BUTTON = 140


class BoardWithSidebar(Pane):
    def __init__(self, look: Look, board: QWidget, side: Box) -> None:
        super().__init__(look)
        self._board, self.side = board, Pane(look, side)
        self._board.setParent(self)
        self.side.setParent(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        px = self.look.px
        room, gap = self.rect().adjusted(px(12), px(6), -px(12), -px(10)), px(GAP)
        square = min(room.height(), room.width() - gap - px(_SIDE_WIDTHS[0]))
        width = min(room.width() - gap - square, px(_SIDE_WIDTHS[1]))
        height = min(room.height(), max(square, px(_SIDE_HEIGHT)))
        left, top = room.x() + (room.width() - square - gap - width) // 2, room.y() + (room.height() - height) // 2
        self._board.setGeometry(QRect(left, top, square, height))
        self.side.setGeometry(QRect(left + square + gap, top, width, height))


def with_home_button(stage: Stage, banner: Banner, home: Action, vocabulary: Vocabulary) -> Box:
    """The top of a sidebar during play: the banner, the way home, and the word bank of a game from a list."""
    look, options = stage.look, [(_("Home"), home)]
    if vocabulary.word_list:
        options.append(word_bank_option(stage, vocabulary))
    height = (banner.units[1] + 4) / len(options) - 4
    buttons = column(look, *(Button(look, *option, height=height, size=14) for option in options), gap=4)
    widest = max(text_width(label, 14, Face.BOLD) for label, _action in options) + 16
    width = min(max(widest, 100 if vocabulary.word_list else 76), _WIDEST_BUTTON)
    return row(look, (banner, 1), Pane(look, buttons, width=width), gap=8)
