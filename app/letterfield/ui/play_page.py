"""What playing looks like in both games: the computer's turns, hints, taking back and resigning."""

from functools import partial
from typing import Any, Generic, TypeVar

from letterfield.core.errors import Refusal
from letterfield.core.i18n import _, ngettext
from letterfield.ui.opponent import Opponent
from letterfield.ui.stage import Action, Option, Page, Stage
from letterfield.ui.tables import LetraplayTable, WordSpotTable
from letterfield.ui.worker import Job

T = TypeVar("T", LetraplayTable, WordSpotTable)
H = TypeVar("H")


class PlayPage(Page, Generic[T, H]):
    computer_pause = 1.0

    def __init__(self, stage: Stage, table: T) -> None:
        super().__init__(stage.look)
        self.stage = stage
        self.table: T = table
        computers = len(table.people) < len(table.names)
        self._opponent = Opponent(self, stage, table, self.play, self.computer_pause) if computers else None
        self._hinted: object = None
        self._hint_job: Job | None = None
        self._hint: H | None = None
        self.hint_told = False

    def play(self, *moves: Any) -> None:
        raise NotImplementedError

    def last_move_in_words(self) -> str:
        raise NotImplementedError

    def show_hint(self) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        """Subclasses show the game first."""
        if self.table.position is not self._hinted and self._hint_job:
            self.stage.worker.cancel(self._hint_job)
            self._hinted = self._hint_job = self._hint = None
        self.stage.changed()
        if self._opponent:
            self._opponent.prompt()

    def commands(self) -> dict[str, Action]:
        table = self.table
        offers: dict[str, tuple[bool, Action]] = {
            "take-back": (table.may_take_back is not None, self.offer_take_back),
            "resign": (table.turn is not None and bool(table.people), self.offer_resign),
            "hint": (table.turn in table.people, self.offer_hint),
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
        """First where to look; asked again, what to do and why."""
        from letterfield.computer.jobs import hint

        table = self.table
        if table.turn not in table.people:
            return
        if table.help_barred:
            self.stage.tell(_("No hints in this game"), _("The Strict referee allows no help until the game ends."))
            return
        if table.position is not self._hinted:
            self._hinted, self._hint, self.hint_told = table.position, None, False
            arguments = (table.view(table.turn), table.seed, table.vocabulary.banned)
            self._hint_job = self.stage.worker.submit(hint, arguments, self._hint_came)
        elif self._hint:
            self.hint_told = True
        self.show_hint()

    def offer_take_back(self) -> None:
        seat, names = self.table.may_take_back, self.table.names
        if seat is None:
            return
        if self.table.lone_person is not None:
            self._change(self.table.take_back)
            return
        self.stage.ask(
            _("{other}, may {name} take that back?").format(other=names[1 - seat], name=names[seat]),
            self.last_move_in_words(),
            [(_("Yes, take it back"), partial(self._change, self.table.take_back)), (_("No, it stands"), None)],
            seat=1 - seat,
        )

    def offer_resign(self) -> None:
        names = self.table.names
        options: list[Option] = [
            (_("{name} gives up").format(name=names[seat]), partial(self._change, partial(self.table.resign, seat)))
            for seat in self.table.people
        ]
        text = _("The other player wins.") if len(names) > 1 else _("The game ends, and the words are shown.")
        self.stage.ask(_("Give up this game?"), text, [*options, (_("Play on"), None)])

    def _hint_came(self, hint: H) -> None:
        self._hint = hint
        if self.hint:
            self.table.note_hint()
            self.show_hint()

    def _change(self, change: Action) -> None:
        self.stage.guard.cancel()
        try:
            change()
        except Refusal as refusal:
            self.refresh()
            self.stage.notify(str(refusal))
        else:
            self.refresh()


def aids_in_words(hints: int, take_backs: int) -> str:
    used = [
        ngettext("{count} hint", "{count} hints", hints).format(count=hints) * bool(hints),
        ngettext("{count} take-back", "{count} take-backs", take_backs).format(count=take_backs) * bool(take_backs),
    ]
    return ", ".join(filter(None, used))
