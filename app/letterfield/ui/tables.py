"""The narrow windows onto a session that the play screens get. All that they can draw is a view."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Generic, TypeVar, cast

from letterfield.core.strength import Strength
from letterfield.core.table import Resign
from letterfield.letraplay import view as letraplay_view
from letterfield.letraplay.game import Game as Letraplay
from letterfield.letraplay.pencil import Pencil
from letterfield.lexicon.personal import Vocabulary
from letterfield.ui.session import Session
from letterfield.wordspot import view as wordspot_view
from letterfield.wordspot.game import Game as WordSpot
from letterfield.wordspot.match import Match

G = TypeVar("G", Letraplay, WordSpot)


class Table(Generic[G]):
    def __init__(self, session: Session) -> None:
        self._session = session
        self.profile, self.names, self.seed = session.profile, session.names, session.record.seed
        self.daily = session.record.daily
        self.strengths = [player.strength for player in session.record.players]
        self.people = [seat for seat, strength in enumerate(self.strengths) if not strength]
        # The only person at the table, from whom nothing of their own need be hidden.
        self.lone_person = self.people[0] if len(self.people) == 1 else None

    @property
    def _game(self) -> G:
        return cast(G, self._session.record.game)

    @property
    def vocabulary(self) -> Vocabulary:
        return self._session.vocabulary

    @property
    def turn(self) -> int | None:
        return self._game.turn

    @property
    def position(self) -> object:
        """Stays the same object for as long as no move is made or taken back."""
        return self._game.log

    @property
    def computer_to_move(self) -> Strength | None:
        return None if self.turn is None else self.strengths[self.turn]

    @property
    def help_barred(self) -> bool:
        return self._session.help_barred

    @property
    def aids(self) -> tuple[int, int]:
        """Hints and take-backs used."""
        return self._session.record.hints, self._session.record.take_backs

    @property
    def may_take_back(self) -> int | None:
        """The person who made the last move that any person made."""
        movers = (event.seat for event in reversed(self._game.log) if event.seat in self.people)
        return None if self._game.outcome else next(movers, None)

    def scripted(self) -> Sequence[object] | None:
        return self._session.scripted()

    def play(self, *moves: Any) -> None:
        """All of the moves, or none."""
        self._session.vet(moves)
        game = self._game
        for move in moves:
            game = game.play(move, self.vocabulary.lexicon) if isinstance(game, WordSpot) else game.play(move)
        self._session.set_game(game)

    def resign(self, seat: int) -> None:
        self.play(Resign(seat))

    def take_back(self) -> None:
        """Back to before the last move of a person, through any of the computer's."""
        self._session.vet(())
        game, record = self._game, self._session.record
        while (last := game.log.last) and (earlier := game.taken_back()):
            game = earlier
            if last.seat in self.people:
                break
        self._session.update(replace(record, game=game, take_backs=record.take_backs + 1))

    def note_hint(self) -> None:
        self._session.update(replace(self._session.record, hints=self._session.record.hints + 1))


class LetraplayTable(Table[Letraplay]):
    def view(self, seat: int | None = None) -> letraplay_view.View:
        return self._game.view(seat)

    def pencil(self, seat: int) -> Pencil:
        return self._session.record.pencils[seat]

    def set_pencil(self, seat: int, pencil: Pencil) -> None:
        first, second = self._session.record.pencils
        self._session.update(replace(self._session.record, pencils=(first, pencil) if seat else (pencil, second)))


class WordSpotTable(Table[WordSpot]):
    def view(self, seat: int | None = None) -> wordspot_view.View:
        return self._game.view(seat)

    @property
    def open_hands(self) -> bool:
        return self._session.record.open_hands

    @property
    def match(self) -> Match | None:
        """With this game's score in it, once the game is over."""
        match, outcome = self._session.record.match, self._game.outcome
        return match.after(outcome) if match and outcome else match
