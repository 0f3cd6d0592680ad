"""The self-test's whole games: a person's clicks and keys, against the computer."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from typing import Any

from PySide6.QtCore import QEvent, QEventLoop, QPointF, Qt
from PySide6.QtGui import QImage, QInputEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from letterfield.core.chance import Chance
from letterfield.core.strength import Strength
from letterfield.core.table import Player
from letterfield.letraplay import game as letraplay
from letterfield.letraplay.computer.hiding import hide
from letterfield.letraplay.rules import Rules as LetraplayRules
from letterfield.letraplay.squares import SQUARES, Square
from letterfield.lexicon import Language, open_lexicon
from letterfield.storage.record import AnyGame, Record
from letterfield.ui.app.window import Window
from letterfield.ui.shell.stage import Pace
from letterfield.wordspot.dealing import deal_game
from letterfield.wordspot.moves import Mark
from letterfield.wordspot.rules import Rules as WordSpotRules

WaitUntil = Callable[[Callable[[], object]], None]
_TOKENS = (14, 13)
# Far enough apart that no two clicks count as a double click.
_timestamps = count(10_000, 10_000)


class Failed(Exception):
    pass


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Failed(otherwise)


@contextmanager
def whole_letraplay(language: Language, wait_until: WaitUntil) -> Iterator[Window]:
    """The person misses once, to let the computer ask, and then knows where the words are."""
    rules = LetraplayRules(words=3, language=language)
    sheets = tuple(hide(rules, Strength.EASY, seed) for seed in (1, 2))
    with _window(letraplay.Game.start(rules, sheets, 0), wait_until) as window:
        person = _Person(window, wait_until)
        grid, letters = window.stage.page.grid, sheets[1].letters

        def click(square: Square) -> None:
            person.move(lambda: _click(grid, grid.grid.box_of(square).center()))

        click(min(set(SQUARES) - letters.keys()))
        for word in sheets[1].words:
            for square in word.squares:
                click(square)
                while not person.game.searches[0][square].letter:
                    person.move(partial(_press, grid, Qt.Key.Key_unknown, letters[square]))
            person.move(partial(_press, grid, Qt.Key.Key_Return))
        yield window


@contextmanager
def whole_wordspot(language: Language, wait_until: WaitUntil) -> Iterator[Window]:
    """The person marks the word that spends most, or else passes."""
    words = frozenset(open_lexicon(language).computer_words(wordspot=True))
    with _window(deal_game(WordSpotRules(_TOKENS, language=language), Chance(1)), wait_until) as window:
        person, board = _Person(window, wait_until), window.stage.page.board

        def mark_best() -> None:
            game = person.game
            lines = [line for line in game.board.lines_spelling(words) if 0 < line.cost <= game.view(0).tokens[0]]
            if not lines:
                window.stage.page.commands()["pass"]()
                return
            move = Mark.along(max(lines, key=lambda line: line.cost))
            for spot in (move.first, move.last):
                _click(board, board.field.centre(spot))

        while not person.game.outcome:
            person.move(mark_best)
        yield window


class _Person:
    def __init__(self, window: Any, wait_until: WaitUntil) -> None:
        self._window, self._wait_until = window, wait_until

    @property
    def game(self) -> Any:
        return self._window.session.record.game

    def move(self, act: Callable[[], None]) -> None:
        """Acts, and waits until it is the person's turn again or the game is over."""
        before = self.game
        act()
        require(self.game is not before, "a click or a key played no move")
        self._wait_until(lambda: self.game.outcome or self.game.turn == 0)
        _settle()


@contextmanager
def _window(game: AnyGame, wait_until: WaitUntil) -> Iterator[Any]:
    window: Any = Window(Chance(1), Pace.instant())
    try:
        window.show()
        wait_until(window.windowHandle().isExposed)
        window.open_game(Record(game, (Player("Ann"), Player.computer_at("Bo", Strength.HARD))))
        before = _picture(window)
        yield window
        require(window.session.record.game.outcome, "the game did not end")
        require(_picture(window) != before, "the window does not show the moves")
    finally:
        window.close()
        window.hide()
        window.deleteLater()
        _settle()


def _picture(window: QWidget) -> QImage:
    _settle()
    return window.grab().toImage()


def _click(widget: QWidget, point: QPointF) -> None:
    window, left, none = widget.window(), Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
    place = widget.mapTo(window, point)
    for kind, held in ((QEvent.Type.MouseButtonPress, left), (QEvent.Type.MouseButtonRelease, none)):
        _send(
            window,
            QMouseEvent(kind, place, place, window.mapToGlobal(place), left, held, Qt.KeyboardModifier.NoModifier),
        )
    _settle()


def _press(widget: QWidget, key: Qt.Key, text: str = "") -> None:
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        _send(widget.window(), QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, text))
    _settle()


def _send(window: QWidget, event: QInputEvent) -> None:
    """The event enters at the top, as a real one does."""
    event.setTimestamp(next(_timestamps))
    QApplication.sendEvent(window.windowHandle(), event)


def _settle() -> None:
    for _round in range(3):
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
