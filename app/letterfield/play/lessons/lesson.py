"""A session that allows only the moves of its current step, and can go a step on or back."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from letterfield.core.errors import Refusal
from letterfield.core.resources import resource
from letterfield.core.table import Player
from letterfield.play.seats import people
from letterfield.play.session import Session
from letterfield.storage.game_file import SUFFIX, load
from letterfield.storage.names import COMPUTER_NAME
from letterfield.storage.profile import Profile
from letterfield.storage.record import AnyGame, Record

LEARNER, COMPUTER = 0, 1


class Step(NamedTuple):
    text: str
    # Whether the learner has done what the step asks. A step without this is only read.
    done: Callable[[Any], bool] | None = None
    # The position in which it is done, for a learner who would rather be shown.
    shown: Callable[[Any], AnyGame] | None = None


class Lesson(Session):
    """`whole` is the game of the lesson's file, in the language of the player's words. Nothing is kept or counted."""

    name: str

    def __init__(self, profile: Profile, changed: Callable[[], object]) -> None:
        record = load(resource(profile.language.code, "lessons", self.name + SUFFIX))
        self.whole: Any = record.game
        players = (people(profile.settings.value)[0], Player(COMPUTER_NAME, record.players[COMPUTER].computer))
        super().__init__(Record(self.opening(), players), profile, changed)
        self.steps = self.make_steps()
        # The position at the start of each step so far.
        self._starts = [self.record.game]

    def opening(self) -> AnyGame:
        raise NotImplementedError

    def make_steps(self) -> list[Step]:
        raise NotImplementedError

    def computer_move(self, game: Any) -> object:
        return self.whole.moves[len(game.log)]

    @property
    def index(self) -> int:
        return len(self._starts) - 1

    @property
    def step(self) -> Step:
        return self.steps[self.index]

    @property
    def next_move(self) -> Any:
        """The move that the step wants of the learner now, if any."""
        played = self.record.move_count
        return self.whole.moves[played] if self.step.done and played is not None else None

    @property
    def computer_seats(self) -> list[int]:
        """None: the computer's moves come with the steps, and wait for the learner."""
        return []

    def until(self, count: int, text: str) -> Step:
        """A step in which the learner plays on until the game has so many moves."""

        def played(game: Any) -> Any:
            for move in self.whole.moves[len(game.log) : count]:
                game = game.play(move)
            return game

        return Step(text, lambda game: len(game.log) >= count, played)

    def check(self, moves: Sequence[object]) -> None:
        wanted = self.whole.moves[self.record.move_count :] if self.next_move else []
        if not moves or not wanted or not all(map(self.is_same_move, moves, wanted)):
            raise Refusal("", "not-the-lesson" if self.step.done else "read-first")

    def is_same_move(self, move: object, wanted: object) -> bool:
        return move == wanted

    def set_game(self, game: AnyGame, *, take_back: bool = False) -> None:
        while self.step.done and self.step.done(game):
            self._starts.append(game)
        super().set_game(game)

    def go_on(self) -> None:
        """Goes to the next step, doing this one for the learner or letting the computer move."""
        game: Any = self.record.game
        if self.step.shown:
            game = self.step.shown(game)
        elif self.record.move_count and game.turn == COMPUTER:
            game = game.play(self.computer_move(game))
        self._starts.append(game)
        super().set_game(game)

    def go_back(self) -> None:
        self._starts.pop()
        super().set_game(self._starts[-1])
