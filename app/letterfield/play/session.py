"""The game in progress. Every change to it goes through here, and so to the disk."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from letterfield.core.errors import Refusal
from letterfield.letraplay.game import Game as Letraplay
from letterfield.letraplay.hiding import Hiding
from letterfield.lexicon.personal import Vocabulary
from letterfield.play.attempts import is_result_of, is_scored
from letterfield.play.requests import Request, saved_request
from letterfield.play.seats import Seat, SeatKind, seats_of
from letterfield.storage.attempts import Attempt
from letterfield.storage.autosave import Autosave
from letterfield.storage.game_file import id_of
from letterfield.storage.profile import Profile
from letterfield.storage.record import AnyGame, Record
from letterfield.storage.results import Result


class Session:
    """One game, with all its secrets. Screens get a `Table` instead. Without an autosave nothing is kept or counted."""

    def __init__(
        self,
        record: Record[AnyGame],
        profile: Profile,
        changed: Callable[[], object],
        autosave: Autosave | None = None,
        *,
        slot: Path | None = None,
        path: Path | None = None,
    ) -> None:
        self.record = replace(record, id=id_of(record))
        self.request: Request | None = saved_request(record)
        self.profile, self.autosave, self.path = profile, autosave, path
        self.slot = slot or (autosave.new_slot() if autosave else None)
        self._changed = changed
        self._unsaved = False
        self.scored = bool(autosave) and is_scored(record)
        first = autosave.results.get(self.record.id) if autosave and self.scored else None
        # The result that stands, if this is a later go at a solo game.
        self.earlier_result: Result | None = first if first and not is_result_of(first, record) else None
        self._attempt = Attempt(profile, self.record.id) if self.scored and not self.earlier_result else None

    @property
    def seats(self) -> tuple[Seat, ...]:
        """Made afresh, since default names follow the app's language."""
        return seats_of(self.record)

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    def seats_of_kind(self, kind: SeatKind) -> list[int]:
        return [seat.number for seat in self.seats if seat.kind is kind]

    @property
    def computer_seats(self) -> list[int]:
        """The seats for which the computer is to think."""
        return self.seats_of_kind(SeatKind.COMPUTER)

    @property
    def at_stake(self) -> bool:
        """Whether leaving now would lose moves or a result, as the autosave is failing. It is tried again first."""
        if not self._unsaved or self.autosave is None or self.autosave.safe():
            return False
        self._keep()
        return not self.autosave.safe()

    @property
    def help_barred(self) -> bool:
        """Whether hints and look-up are refused, as under Strict until the game ends (L14, and so in W10)."""
        return not self.record.game.rules.friendly and not self.record.outcome

    @property
    def printing_barred(self) -> bool:
        """Whether the game's pages would give away secrets that nobody here may know yet."""
        return (self.scored or bool(self.record.message)) and not self.record.outcome

    @property
    def vocabulary(self) -> Vocabulary:
        rules = self.record.game.rules
        return self.profile.vocabulary(rules.language, rules.dictionary, self.record.word_list)

    def update(self, record: Record[AnyGame]) -> None:
        self.record, self._unsaved = record, True
        if self._attempt:
            self._attempt.write(record)
        self._keep()
        self._changed()

    def set_game(self, game: AnyGame, *, take_back: bool = False) -> None:
        """Goes on to this position, which settles any request."""
        self.request = None
        record, message = self.record, self.record.message and replace(self.record.message, sent=False)
        self.update(replace(record, game=game, appeal=None, message=message, take_backs=record.take_backs + take_back))

    def mark_sent(self) -> None:
        if (message := self.record.message) and not message.sent:
            self.update(replace(self.record, message=replace(message, sent=True)))

    def saved_as(self, path: Path) -> None:
        # A saved file keeps the moves, but not the game's place in the results.
        self.path, self._unsaved = path, self._unsaved and bool(self.record.outcome)
        self._changed()

    def check(self, moves: Sequence[object]) -> None:
        """Raises a Refusal if the session does not allow these moves."""
        self.require_latest()

    def require_latest(self) -> None:
        """Raises a Refusal if another window has played on in this solo game."""
        if self._attempt and self._attempt.overtaken:
            raise Refusal("", "played-elsewhere")

    def scripted_start(self, hiding: Hiding) -> Letraplay | None:
        """The position that follows the learner's hiding, if a lesson has fixed it."""
        return None

    def _keep(self) -> None:
        if self.autosave and self.slot:
            self.autosave.keep(self.record, self.slot)
