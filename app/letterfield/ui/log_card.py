"""The move log, newest first, with Take back."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar, overload

from letterfield.core.i18n import _
from letterfield.ui.kit.boxes import Card, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.entries import Entry, EntryList
from letterfield.ui.kit.label import heading
from letterfield.ui.kit.look import Look
from letterfield.ui.stage import Action

E = TypeVar("E")


class _Lazy(Sequence[Entry], Generic[E]):
    """Puts into words only the rows that are looked at."""

    def __init__(self, events: Sequence[E], entry: Callable[[E], Entry]) -> None:
        self._events, self._entry = events, entry

    def __len__(self) -> int:
        return len(self._events)

    @overload
    def __getitem__(self, index: int) -> Entry: ...
    @overload
    def __getitem__(self, index: slice) -> list[Entry]: ...
    def __getitem__(self, index: int | slice) -> Entry | list[Entry]:
        if isinstance(index, slice):
            return [self._entry(event) for event in self._events[index]]
        return self._entry(self._events[index])


class LogCard(Card):
    def __init__(self, look: Look, take_back: Action, *, head_width: float, row_height: float) -> None:
        self.list = EntryList(look, _("Moves"), head_width=head_width, height=row_height)
        self._take_back = Button(look, _("Take back"), take_back, height=30, size=13)
        top = row(look, (heading(look, _("Moves"), size=16), 1), self._take_back)
        super().__init__(look, column(look, top, (self.list, 1), gap=4, pad=(14, 11)))

    def show_events(self, newest_first: Sequence[E], entry: Callable[[E], Entry]) -> None:
        self.list.show_entries(_Lazy(newest_first, entry))
        self._take_back.setEnabled(bool(newest_first))
