"""The move log, newest first, with Take back."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from letterfield.core.i18n import _
from letterfield.ui.kit.boxes import Card, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.label import heading
from letterfield.ui.kit.lists import ItemList, LazyItems, ListItem
from letterfield.ui.kit.look import Look
from letterfield.ui.shell.stage import Action

E = TypeVar("E")


class LogCard(Card):
    def __init__(self, look: Look, take_back: Action, *, head_width: float, row_height: float) -> None:
        self.list = ItemList(look, _("Moves"), head_width=head_width, height=row_height)
        self._take_back = Button(look, _("Take back"), take_back, height=30, size=13)
        top = row(look, (heading(look, _("Moves"), size=16), 1), self._take_back)
        super().__init__(look, column(look, top, (self.list, 1), gap=4, pad=(14, 11)))

    def show_events(self, newest_first: Sequence[E], item: Callable[[E], ListItem], may_take_back: bool) -> None:
        self.list.show_items(LazyItems(newest_first, item))
        self._take_back.setEnabled(may_take_back)
