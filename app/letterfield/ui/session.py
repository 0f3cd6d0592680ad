"""The game in progress, and the narrow windows onto it that the play screens get."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Generic, TypeVar, cast

from letterfield.core.table import Resign
from letterfield.core.text import printable
from letterfield.letraplay import moves as letraplay_moves
from letterfield.letraplay import view as letraplay_view
from letterfield.letraplay.game import Game as Letraplay
from letterfield.letraplay.pencil import Pencil
from letterfield.lexicon.personal import Vocabulary
from letterfield.storage.profile import Profile
from letterfield.storage.record import AnyGame, Record
from letterfield.wordspot import moves as wordspot_moves
from letterfield.wordspot import view as wordspot_view
from letterfield.wordspot.game import Game as WordSpot
from letterfield.wordspot.match import Match

G = TypeVar("G", Letraplay, WordSpot)


class Session:
    def __init__(
        self, record: Record[AnyGame], profile: Profile, path: Path | None, changed: Callable[[], None]
    ) -> None:
        self.record, self.profile, self.path = record, profile, path
        self.unsaved = path is None and bool(record.match and record.match.scores)
        self._changed = changed

    @property
    def names(self) -> list[str]:
        return [printable(player.name) for player in self.record.players]

    @property
    def over(self) -> bool:
        return bool(getattr(self.record.game, "outcome", None))

    @property
    def title(self) -> str:
        return "WordSpot" if isinstance(self.record.game, WordSpot) else "Letraplay"

    @property
    def finished(self) -> bool:
        """Over, with no more games of a match to come."""
        match = self.record.match
        return self.over and (match is None or len(match.scores) + 1 >= match.games)

    @property
    def at_stake(self) -> bool:
        """Whether leaving now would lose something that the players may want."""
        return self.unsaved and not (self.finished and self.path is None)

    @property
    def help_barred(self) -> bool:
        """The Strict referee allows no look-up until the game ends (L14, and so in W10)."""
        return not self.record.game.rules.friendly and not self.over

    @property
    def vocabulary(self) -> Vocabulary:
        rules = self.record.game.rules
        return self.profile.vocabulary(rules.language, rules.dictionary)

    def update(self, record: Record[AnyGame]) -> None:
        self.record, self.unsaved = record, True
        self._changed()

    def saved_as(self, path: Path) -> None:
        self.path, self.unsaved = path, False
        self._changed()

    def set_game(self, game: AnyGame) -> None:
        self.update(replace(self.record, game=game))


class Table(Generic[G]):
    """Screens get this and never the game, so all that they can draw is a view."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.names = session.names

    @property
    def _game(self) -> G:
        return cast(G, self._session.record.game)

    @property
    def profile(self) -> Profile:
        return self._session.profile

    @property
    def vocabulary(self) -> Vocabulary:
        return self._session.vocabulary

    @property
    def turn(self) -> int | None:
        return self._game.turn

    @property
    def last_mover(self) -> int | None:
        last = self._game.log.last
        return last.seat if last else None

    def resign(self, seat: int) -> None:
        self._session.set_game(self._game.play(Resign(seat)))

    def take_back(self) -> None:
        self._session.set_game(self._game.taken_back() or self._game)


class LetraplayTable(Table[Letraplay]):
    def view(self, seat: int | None = None) -> letraplay_view.View:
        return self._game.view(seat)

    def play(self, move: letraplay_moves.Move) -> None:
        self._session.set_game(self._game.play(move))

    def pencil(self, seat: int) -> Pencil:
        return self._session.record.pencils[seat]

    def set_pencil(self, seat: int, pencil: Pencil) -> None:
        first, second = self._session.record.pencils
        self._session.update(replace(self._session.record, pencils=(first, pencil) if seat else (pencil, second)))


class WordSpotTable(Table[WordSpot]):
    def view(self, seat: int | None = None) -> wordspot_view.View:
        return self._game.view(seat)

    def play(self, *moves: wordspot_moves.Move) -> None:
        """All of the moves, or none."""
        game = self._game
        for move in moves:
            game = game.play(move, self.vocabulary.lexicon)
        self._session.set_game(game)

    @property
    def open_hands(self) -> bool:
        return self._session.record.open_hands

    @property
    def match(self) -> Match | None:
        """With this game's score in it, once the game is over."""
        match, outcome = self._session.record.match, self._game.outcome
        return match.after(outcome) if match and outcome else match
