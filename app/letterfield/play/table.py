"""A session as some of its seats may use it: what they may see, and the moves that they may make."""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Generic, TypeVar, cast

from letterfield.core.errors import Refusal
from letterfield.core.table import Outcome, Resign
from letterfield.letraplay.game import Game as Letraplay
from letterfield.lexicon.personal import Vocabulary
from letterfield.play.daily import picture_of
from letterfield.play.requests import Request, TakeBackRequest
from letterfield.play.seats import SeatKind
from letterfield.play.session import Session
from letterfield.storage.game_file import to_document
from letterfield.storage.results import Result, result_of
from letterfield.wordspot.game import Game as WordSpot
from letterfield.worker import jobs

G = TypeVar("G", Letraplay, WordSpot)
# Work for the computer. It pickles, so it can be run here or in the worker process.
Job = Callable[[], Any]


class Table(Generic[G]):
    """Bound to its `seats`, by default those of the people here. It shows and moves for no other."""

    def __init__(self, session: Session, seats: Sequence[int] | None = None) -> None:
        self._session = session
        self.seats = tuple(session.seats_of_kind(SeatKind.PERSON) if seats is None else seats)
        # The only seat at this table, from which nothing of its own need be hidden.
        self.lone_seat = self.seats[0] if len(self.seats) == 1 else None
        self.names, self.settings = session.names, session.profile.settings

    @property
    def _game(self) -> G:
        return cast(G, self._session.record.game)

    @property
    def vocabulary(self) -> Vocabulary:
        return self._session.vocabulary

    def written(self, word: str) -> str:
        """A word that is still to be played, as it is spelt. Under Strict that would be help with spelling."""
        return word if self.help_barred else self.vocabulary.spelling(word)

    def respelt(self, text: str) -> str:
        """A message, with each word that it names in capitals `written`."""
        return text if self.help_barred else self.vocabulary.respell(text)

    @property
    def turn(self) -> int | None:
        return self._game.turn

    @property
    def outcome(self) -> Outcome | None:
        return self._game.outcome

    @property
    def to_move(self) -> bool:
        return self.turn in self.seats

    @property
    def waiting(self) -> bool:
        """Whether the turn is with a seat that is not at this table."""
        return self.turn is not None and not self.to_move

    @property
    def away_seat(self) -> int | None:
        return self._session.record.away_seat

    @property
    def hints_barred(self) -> bool:
        return self.help_barred

    @property
    def position(self) -> object:
        """A token that stays the same object for as long as no move is made or taken back."""
        return self._game.log

    @property
    def request(self) -> Request | None:
        """The request that waits for an answer from this table."""
        request = self._session.request
        return request if request and request.judge in self.seats else None

    @property
    def help_barred(self) -> bool:
        return self._session.help_barred

    @property
    def aids(self) -> tuple[int, int]:
        """Hints and take-backs used."""
        return self._session.record.hints, self._session.record.take_backs

    @property
    def may_take_back(self) -> int | None:
        """The seat that may take a move back: the last one of this table to have moved."""
        if self._session.scored and self._last_move_scored:
            return None
        movers = (event.seat for event in reversed(self._game.log) if event.seat in self.seats)
        return None if self.outcome or self._session.record.message else next(movers, None)

    @property
    def daily(self) -> str:
        return self._session.record.daily

    def play(self, *moves: Any) -> None:
        """Plays all of the moves, or raises a Refusal and plays none."""
        if not all(isinstance(move, Resign) for move in moves):
            self._require_no_request()
        self._play(moves)

    def resign(self, seat: int) -> None:
        self.play(Resign(seat))

    def take_back(self) -> None:
        """Takes back this table's last move, and all that followed. Between two people it only asks."""
        self._require_no_request()
        self._session.check(())
        if (seat := self.may_take_back) is None:
            raise Refusal("", "nothing-to-take-back")
        if self.lone_seat is not None and self._session.seats_of_kind(SeatKind.PERSON) == [seat]:
            self._take_back(seat)
        else:
            self._session.request = TakeBackRequest(seat)

    def answer(self, yes: bool) -> None:
        """Grants or refuses the waiting request."""
        request = self.request
        if request is None:
            raise Refusal("", "nothing-to-answer")
        self._settle(request, yes)
        self._session.request = None

    def move_job(self) -> Job:
        """The computer's choice of moves, for the seat to move."""
        seat = self._mover()
        step = self._session.seats[seat].step
        assert step
        return partial(jobs.next_moves, self._game.view(seat), step, self._seed, self.vocabulary.banned)

    def hint_job(self) -> Job:
        if self.hints_barred:
            raise Refusal("L14", "no-help" if self.help_barred else "by-message")
        self._session.require_latest()
        return partial(jobs.hint, self._game.view(self._mover()), self._seed, self.vocabulary.banned)

    def count_hint(self) -> None:
        self._session.update(replace(self._session.record, hints=self._session.record.hints + 1))

    def par_job(self) -> Job | None:
        """The working out of a solo game's par. Other games have none."""
        return None

    def record_par(self, par: int) -> None:
        autosave = self._session.autosave
        if autosave and autosave.safe():
            autosave.results.set_par(self._session.record.id, par)

    def result(self) -> Result | None:
        """The result that counts, which for a solo game is the first attempt's."""
        return self._session.earlier_result or result_of(self._session.record, datetime.date.today())

    def picture(self) -> str:
        """How a finished solo game went, in squares. Only the first attempt has one."""
        self._require_over()
        return "" if self._session.earlier_result else picture_of(self._game)

    def history(self) -> list[G]:
        """Every position of a finished game, from the start."""
        self._require_over()
        games = [self._for_review()]
        while earlier := games[-1].previous:
            games.append(earlier)
        return games[::-1]

    def review_job(self) -> Job:
        self._require_over()
        return partial(
            jobs.review,
            to_document(replace(self._session.record, game=self._for_review())),
            list(self.seats),
            self.vocabulary.banned,
        )

    @property
    def _seed(self) -> int:
        return self._session.record.seed

    @property
    def _last_move_scored(self) -> bool:
        """Whether the last move added to a solo game's score."""
        return True

    def _for_review(self) -> G:
        return self._game

    def _mover(self) -> int:
        if self.turn is None or not self.to_move:
            raise Refusal("", "not-your-turn" if self.waiting else "game-over")
        return self.turn

    def _require_no_request(self) -> None:
        if self._session.request:
            raise Refusal("", "answer-first")

    def _require_over(self) -> None:
        if not self.outcome:
            raise Refusal("", "not-over")

    def _play(self, moves: Sequence[Any], seats: Sequence[int] | None = None) -> None:
        self._session.check(moves)
        game = self._game
        for move in moves:
            mover = move.seat if isinstance(move, Resign) and move.seat is not None else game.turn
            if not game.outcome and mover not in (self.seats if seats is None else seats):
                raise Refusal("", "not-your-turn")
            game = self._after(game, move)
        self._session.set_game(game)

    def _after(self, game: G, move: Any) -> G:
        return game.play(move)

    def _settle(self, request: Request, yes: bool) -> None:
        if yes:
            self._take_back(request.asker)

    def _take_back(self, seat: int) -> None:
        game = self._game
        while (last := game.log.last) and (earlier := game.taken_back()):
            game = earlier
            if last.seat == seat:
                break
        self._session.set_game(game, take_back=True)
