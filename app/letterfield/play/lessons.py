"""The guided games. Each is a game file from resources/, of which the learner plays the last moves."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from letterfield.core.errors import Refusal
from letterfield.core.i18n import _
from letterfield.core.resources import resource
from letterfield.core.table import Player
from letterfield.letraplay.game import Game as Letraplay
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.moves import ANY_LETTER, Ask
from letterfield.letraplay.squares import SQUARES
from letterfield.lexicon import DEFAULT_LANGUAGE
from letterfield.play.seats import people
from letterfield.play.session import Session
from letterfield.storage.game_file import SUFFIX, load
from letterfield.storage.profile import Profile
from letterfield.storage.record import AnyGame, Record
from letterfield.wordspot.game import Game as WordSpot


class Lesson(Session):
    """A session that allows only the moves of `whole`, and is never kept."""

    name: str

    def __init__(self, profile: Profile, changed: Callable[[], object]) -> None:
        record = load(resource(DEFAULT_LANGUAGE.code, "lessons", self.name + SUFFIX))
        self.whole: Any = record.game
        players = (people(profile.settings.value)[0], Player(_("Computer"), record.players[1].computer))
        super().__init__(Record(self.opening(), players), profile, changed)

    def opening(self) -> AnyGame:
        raise NotImplementedError

    def check(self, moves: Sequence[object]) -> None:
        if isinstance(self.record.game, Hiding) or not moves:
            raise Refusal("", "not-the-lesson")
        if (
            list(moves) != self.whole.moves[len(self.record.game.log) :][: len(moves)]
            and moves != self.scripted_moves()
        ):
            raise Refusal("", "not-the-lesson")


class LetraplayLesson(Lesson):
    """Hide one word, then find the last of three."""

    name = "letraplay"
    moves_played = 10

    def __init__(self, profile: Profile, changed: Callable[[], object]) -> None:
        super().__init__(profile, changed)
        if not profile.settings.value.letraplay_lesson_offered:  # A newcomer's next game is Quick.
            profile.settings.change(words=3, first_revealed=True, second_revealed=True)

    def opening(self) -> Hiding:
        mine, theirs = self.whole.sheets
        return Hiding(self.whole.rules, (replace(mine, words=mine.words[:-1]), theirs))

    def scripted_start(self, hiding: Hiding) -> Letraplay:
        game = Letraplay.start(hiding.rules, hiding.sheets)
        for move in self.whole.moves[: -self.moves_played]:
            game = game.play(move)
        return game

    def scripted_moves(self) -> Sequence[object] | None:
        """A miss, wherever the learner has put their words."""
        game = self.record.game
        if not isinstance(game, Letraplay) or game.turn != 1:
            return None
        empty = [square for square in SQUARES if square not in game.sheets[0].letters]
        return (Ask(empty[len(empty) // 2], ANY_LETTER),)


class WordSpotLesson(Lesson):
    """Three words, one of them through a tile that the second earned."""

    name = "wordspot"

    def opening(self) -> WordSpot:
        return WordSpot.start(self.whole.rules, self.whole.tiles, self.whole.first)

    def scripted_moves(self) -> Sequence[object] | None:
        game = self.record.game
        return (self.whole.moves[len(game.log)],) if isinstance(game, WordSpot) and game.turn == 1 else None


LESSONS = {lesson.name: lesson for lesson in (LetraplayLesson, WordSpotLesson)}
