"""What playing looks like in both games: hints, requests, taking back and resigning."""

from functools import partial
from typing import Any, Generic, Self, TypeVar

from PySide6.QtCore import Signal

from letterfield.core.errors import Refusal
from letterfield.core.i18n import _
from letterfield.play.requests import Request
from letterfield.play.table import Table
from letterfield.ui.shell.stage import Action, Option, Page, Stage
from letterfield.ui.shell.worker import Task

T = TypeVar("T", bound=Table[Any])
H = TypeVar("H")


class PlayPage(Page, Generic[T, H]):
    refreshed = Signal()
    # How long a move of this game takes the computer, against the stage's pace.
    computer_pause = 1.0

    def __init__(self, stage: Stage, table: T) -> None:
        super().__init__(stage.look)
        self.stage = stage
        self.table: T = table
        self._hinted: object = None
        self._hint_task: Task | None = None
        self._hint: H | None = None
        self.hint_told = False

    def moved(self) -> None:
        """Shows the move that has just been made, by either side."""
        raise NotImplementedError

    def last_move_in_words(self) -> str:
        raise NotImplementedError

    def show_hint(self) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        """Drops a stale hint, and puts any waiting request. Subclasses show the game first."""
        if self.table.position is not self._hinted and self._hint_task:
            self.stage.worker.cancel(self._hint_task)
            self._hinted = self._hint_task = self._hint = None
        if self.table.request and not self.stage.panels:
            self.show_request(self.table.request)
        self.stage.changed.emit()
        self.refreshed.emit()

    def take_over(self, old: Self) -> None:
        """A hint that was on show is worded afresh, and is not counted again."""
        if old.hint:
            self._hinted, self.hint_told = self.table.position, old.hint_told
            came = partial(self._hint_came, counted=True)
            self._hint_task = self.stage.worker.submit(self.table.hint_job(), came, self._drop_hint)

    def commands(self) -> dict[str, Action]:
        table = self.table
        offers: dict[str, tuple[bool, Action]] = {
            "take-back": (table.may_take_back is not None, self.offer_take_back),
            "resign": (table.turn is not None and bool(table.seats), self.offer_resign),
            "hint": (table.to_move, self.offer_hint),
        }
        return {name: action for name, (possible, action) in offers.items() if possible}

    @property
    def hint(self) -> H | None:
        return self._hint if self.table.position is self._hinted else None

    @property
    def hint_label(self) -> str:
        if self.table.position is not self._hinted:
            return _("Hint")
        return _("Thinking…") if self._hint is None else _("Hint") if self.hint_told else _("Tell me")

    def offer_hint(self) -> None:
        """Shows where to look; asked again, what to do and why."""
        table = self.table
        if not table.to_move:
            return
        if table.position is not self._hinted:
            try:
                job = table.hint_job()
            except Refusal as refusal:
                self.stage.tell(_("No hints in this game"), str(refusal))
                return
            self._hinted, self._hint, self.hint_told = table.position, None, False
            self._hint_task = self.stage.worker.submit(job, self._hint_came, self._drop_hint)
        elif self._hint:
            self.hint_told = True
        self.show_hint()

    def offer_take_back(self) -> None:
        if self.table.may_take_back is not None:
            self.attempt(self.table.take_back)

    def show_request(self, request: Request) -> None:
        """Asks the other person to allow a take-back."""
        names = self.table.names
        yes, no = (partial(self.attempt, partial(self.table.answer, answer)) for answer in (True, False))
        self.stage.ask(
            _("{other}, may {name} take that back?").format(other=names[request.judge], name=names[request.asker]),
            self.last_move_in_words(),
            [(_("Yes, take it back"), yes), (_("No, it stands"), no)],
            seat=request.judge,
            dismissed=no,
        )

    def offer_resign(self) -> None:
        names = self.table.names
        options: list[Option] = [
            (_("{name} gives up").format(name=names[seat]), partial(self.attempt, partial(self.table.resign, seat)))
            for seat in self.table.seats
        ]
        text = _("The other player wins.") if len(names) > 1 else _("The game ends, and the words are shown.")
        self.stage.ask(_("Give up this game?"), text, [*options, (_("Play on"), None)])

    def attempt(self, change: Action) -> None:
        """Makes a change at the table, and shows the game as it then stands, with the reason if it was refused."""
        self.stage.guard.cancel()
        self.stage.clear_notice()
        try:
            change()
        except Refusal as refusal:
            self.refresh()
            self.stage.notify(str(refusal))
        else:
            self.refresh()

    def _drop_hint(self) -> None:
        self._hinted = None
        self.refresh()

    def _hint_came(self, hint: H, *, counted: bool = False) -> None:
        self._hint = hint
        if self.hint:
            if not counted:
                self.table.count_hint()
            self.show_hint()
