"""A guided game: a game file from resources/, of which the learner plays the last moves."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from letterfield.core.chance import Chance
from letterfield.core.errors import Refusal
from letterfield.core.i18n import _
from letterfield.core.resources import resource
from letterfield.core.table import Player
from letterfield.letraplay.game import Game as Letraplay
from letterfield.letraplay.hiding import Hiding
from letterfield.lexicon import DEFAULT_LANGUAGE
from letterfield.storage.game_file import SUFFIX, load
from letterfield.storage.profile import Profile
from letterfield.storage.record import Record
from letterfield.ui.flow import Flow
from letterfield.ui.lessons import letraplay, wordspot
from letterfield.ui.lessons.guide import Guide
from letterfield.ui.letraplay.flow import LetraplayFlow
from letterfield.ui.new_games import people
from letterfield.ui.session import Session
from letterfield.ui.stage import Action, Stage
from letterfield.ui.wordspot.flow import WordSpotFlow


class Lesson(Session):
    def __init__(self, name: str, stage: Stage, profile: Profile, leave: Action) -> None:
        record = load(resource(DEFAULT_LANGUAGE.code, "lessons", name + SUFFIX))
        self.whole: Any = record.game
        self._teacher: Any = letraplay if isinstance(record.game, Letraplay) else wordspot
        self._stage, self._leave = stage, leave
        self._guide: tuple[object, Guide] | None = None
        players = (people(profile.settings.value)[0], Player(_("Computer"), record.players[1].computer))
        super().__init__(Record(self._teacher.opening(self.whole), players), profile, stage.changed)

    @property
    def _to_come(self) -> list[Any]:
        game = self.record.game
        return [] if isinstance(game, Hiding) else list(self.whole.moves[len(game.log) :])

    def vet(self, moves: Sequence[object]) -> None:
        if not moves or (list(moves) != self._to_come[: len(moves)] and moves != self.scripted()):
            raise Refusal("", "not-the-lesson")

    def scripted(self) -> Sequence[object] | None:
        game: Any = self.record.game
        return self._teacher.reply(game, self._to_come) if game.turn == 1 else None

    def shown(self) -> None:
        page = self._stage.page
        step = self._teacher.step(page, self.record.game, self.whole)
        if step is None:
            return
        if not self._guide or self._guide[0] is not page:
            self._guide = (
                page,
                Guide(self._stage, lambda: self._teacher.area(page)),
            )
        words, target = step
        label = _("Play a real game") if self.record.outcome else _("Skip the lesson")
        self._guide[1].say(words, _("Guided game"), target, (label, self._leave))


class _LetraplayLesson(LetraplayFlow):
    def hidden(self) -> None:
        """No dice, and most of the search is already made."""
        lesson = self.session
        assert isinstance(lesson, Lesson)
        lesson.update(replace(lesson.record, game=letraplay.near_the_end(self._hiding, lesson.whole)))
        self.resume()


def start_lesson(name: str, stage: Stage, profile: Profile, leave: Action, home: Action) -> tuple[Session, Flow]:
    lesson = Lesson(name, stage, profile, leave)
    flow = _LetraplayLesson if isinstance(lesson.whole, Letraplay) else WordSpotFlow

    def play_for_real(_record: object) -> None:
        leave()

    return lesson, flow(stage, lesson, Chance(0), play_for_real, home)
