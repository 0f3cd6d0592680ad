"""What playing looks like in both games: taking back, resigning, and the keys."""

from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from letterfield.core.i18n import _
from letterfield.ui.session import LetraplayTable, WordSpotTable
from letterfield.ui.stage import Option, Page, Stage

T = TypeVar("T", LetraplayTable, WordSpotTable)

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_COMMANDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier


def typed(event: QKeyEvent) -> str:
    """The character of a key press, unless it is part of a shortcut."""
    return "" if event.modifiers() & _COMMANDING else event.text()


class PlayPage(Page, Generic[T]):
    def __init__(self, stage: Stage, table: T) -> None:
        super().__init__(stage.look)
        self.stage = stage
        self.table: T = table

    def last_move_in_words(self) -> str:
        raise NotImplementedError

    def offer_take_back(self) -> None:
        seat, names = self.table.last_mover, self.table.names
        if seat is None:
            return
        if len(names) == 1:
            self._take_back()
            return
        self.stage.ask(
            _("{other}, may {name} take that back?").format(other=names[1 - seat], name=names[seat]),
            self.last_move_in_words(),
            [(_("Yes, take it back"), self._take_back), (_("No, it stands"), None)],
            seat=1 - seat,
        )

    def offer_resign(self) -> None:
        names = self.table.names
        options: list[Option] = [
            (_("{name} gives up").format(name=name), partial(self._resign, seat)) for seat, name in enumerate(names)
        ]
        text = _("The other player wins.") if len(names) > 1 else _("The game ends, and the words are shown.")
        self.stage.ask(_("Give up this game?"), text, [*options, (_("Play on"), None)])

    def _take_back(self) -> None:
        self.table.take_back()
        self.refresh()

    def _resign(self, seat: int) -> None:
        self.table.resign(seat)
        self.refresh()
