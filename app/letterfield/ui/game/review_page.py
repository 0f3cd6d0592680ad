"""Stepping through a finished game, with the coach's remarks."""

from collections.abc import Sequence
from functools import partial
from typing import Any, Protocol

from PySide6.QtCore import QModelIndex, QRect, Qt, QTextBoundaryFinder
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from letterfield.core.i18n import _
from letterfield.drawing.text import TOP
from letterfield.drawing.theme import Role
from letterfield.play.table import Table
from letterfield.ui.game.sidebar import BoardWithSidebar
from letterfield.ui.kit.banner import Banner
from letterfield.ui.kit.boxes import Card, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.inputs import repeating
from letterfield.ui.kit.label import Label, heading
from letterfield.ui.kit.lists import ItemList, ListItem
from letterfield.ui.shell.keys import ARROWS
from letterfield.ui.shell.stage import Action, Page, Stage
from letterfield.ui.words.word_item import word_item


class ReviewBoard(Protocol):
    """One game's board, for looking at."""

    @property
    def widget(self) -> QWidget: ...

    def show_move(self, before: Any, after: Any, remark: Any) -> str:
        """Shows the move made or, with a remark, the better move in its place. Returns the move in words."""

    def words(self, end: Any, remark: Any) -> tuple[str, Sequence[str]]:
        """A heading, and the words whose meanings to give."""


class ReviewPage(Page):
    def __init__(self, stage: Stage, table: Table[Any], board: ReviewBoard, back: Action) -> None:
        super().__init__(stage.look)
        look = stage.look
        self._table, self._board, self._games = table, board, table.history()
        self.index = 0
        self.remarks: list[Any] | None = None

        self.banner = Banner(look)
        self.advice = Label(look, size=15, lines=3, align=TOP)
        self.points = ItemList(look, _("Turning points"), head_width=78, height=28)
        self.points.clicked.connect(self._pick)
        self.points.activated.connect(self._pick)
        self._words_title = heading(look, size=16)
        self.words = ItemList(look, _("Words"), head_width=104, height=26)
        steps = [
            Button(look, label, partial(self._step, by)) for label, by in ((_("‹ Earlier"), -1), (_("Later ›"), 1))
        ]
        for button in steps:
            button.setAutoRepeat(True)
            repeating(button)
        self._next = Button(look, _("Next turning point"), self._next_point, fill=Role.MAIN)
        coach = column(look, heading(look, _("The coach"), size=16), self.advice, (self.points, 1), gap=4, pad=(16, 12))
        side = column(
            look,
            self.banner,
            (Card(look, coach), 3),
            (Card(look, column(look, self._words_title, (self.words, 1), gap=4, pad=(16, 12))), 2),
            row(look, *steps, (self._next, 1), Button(look, _("Back"), back), gap=6),
            gap=10,
        )
        board.widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row(look, BoardWithSidebar(look, board.widget, side)))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._show()

    def take_over(self, old: "ReviewPage") -> None:
        self._step(old.index)

    def notice_area(self) -> QRect:
        return self.area_of(self.words)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROWS:
            self._step(sum(ARROWS[event.key()]))
        elif event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End):
            self._step(len(self._games) * (-1 if event.key() == Qt.Key.Key_Home else 1))
        else:
            super().keyPressEvent(event)

    def show_remarks(self, remarks: list[Any]) -> None:
        self.remarks, respell = remarks, self._table.vocabulary.respell
        self.points.show_items(
            [
                ListItem(
                    self._mover(remark.index),
                    _("Move {number}").format(number=remark.index + 1),
                    _gist(respell(remark.text)),
                )
                for remark in remarks
            ]
        )
        if remarks and self.index == 0:
            self.index = remarks[0].index
        self._show()

    def _mover(self, index: int) -> int:
        return int(self._games[index + 1].log.last.seat)

    def _step(self, by: int) -> None:
        self.index = max(0, min(self.index + by, len(self._games) - 2))
        self._show()

    def _pick(self, at: QModelIndex) -> None:
        self._step((self.remarks or [])[at.row()].index - self.index)

    def _next_point(self) -> None:
        indices = [remark.index for remark in self.remarks or []]
        self._step(next((index for index in indices if index > self.index), indices[0]) - self.index)

    def _show(self) -> None:
        games, index, vocabulary = self._games, self.index, self._table.vocabulary
        remark = next((remark for remark in self.remarks or [] if remark.index == index), None)
        move = self._board.show_move(games[index], games[index + 1], remark)
        title = _("Move {number} of {count}").format(number=index + 1, count=len(games) - 1)
        self.banner.set_text(self._mover(index), title, move)
        if remark:
            self.advice.set_text(vocabulary.respell(remark.text), Role.INK)
        elif self.remarks is None:
            self.advice.set_text(_("The coach is looking through the game…"), Role.MUTED)
        else:
            nothing = (
                _("Nothing to say about this move.") if self.remarks else _("The coach has no remarks on this game.")
            )
            self.advice.set_text(nothing, Role.MUTED)
        self._next.setEnabled(bool(self.remarks))
        title, words = self._board.words(games[-1], remark)
        self._words_title.set_text(title if words else "")
        self.words.show_items([word_item(vocabulary, word) for word in words])


def _gist(text: str) -> str:
    """The first sentence, by Unicode's rules, which hold in every language."""
    return text[: QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Sentence, text).toNextBoundary()].strip()
