"""Starting, opening and continuing games. The window loads this only when the first game is wanted."""

import datetime
import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from letterfield.core.chance import Chance
from letterfield.core.i18n import _
from letterfield.letraplay.computer.daily import daily_game
from letterfield.lexicon import DEFAULT_LANGUAGE, Dictionary
from letterfield.lexicon.personal import Vocabulary
from letterfield.storage.autosave import Autosave, Unfinished
from letterfield.storage.profile import Profile
from letterfield.storage.record import AnyGame, Record
from letterfield.storage.settings import Settings
from letterfield.ui import access
from letterfield.ui.continue_panel import ContinuePanel
from letterfield.ui.daily import copy_result, score_in_words
from letterfield.ui.documents import Documents
from letterfield.ui.flow import Flow
from letterfield.ui.lessons.lesson import start_lesson
from letterfield.ui.letraplay.flow import LetraplayFlow
from letterfield.ui.new_games import new_letraplay, new_wordspot, people
from letterfield.ui.results_panel import ResultsPanel
from letterfield.ui.session import Session
from letterfield.ui.setup_pages import LetraplaySetup, WordSpotSetup
from letterfield.ui.stage import Action, Stage
from letterfield.ui.words.look_up import LookUp
from letterfield.ui.wordspot.flow import WordSpotFlow
from letterfield.wordspot.game import Game as WordSpot

_SET_UPS = {"letraplay": (LetraplaySetup, new_letraplay), "wordspot": (WordSpotSetup, new_wordspot)}


class Games:
    def __init__(self, stage: Stage, profile: Profile, chance: Chance, home: Action) -> None:
        self._stage, self._profile, self._chance, self._home = stage, profile, chance, home
        access.install()
        self.session: Session | None = None
        self.autosave = Autosave(profile)
        self.documents = Documents(stage, profile, self.open_game)
        self.today: Callable[[], datetime.date] = datetime.date.today

    @property
    def vocabulary(self) -> Vocabulary:
        if self.session:
            return self.session.vocabulary
        return self._profile.vocabulary(DEFAULT_LANGUAGE, Dictionary(self._profile.settings.value.dictionary))

    def leave(self, then: Action) -> None:
        """Puts the game away. It asks only if the autosave has failed."""

        def left() -> None:
            self.autosave.safe()
            self.session = None
            then()

        self.documents.before_leaving(self.session, left)

    def choose(self, game: str, then: Action | None = None) -> None:
        """The first time, offers the lesson."""
        offered, play = f"{game}_lesson_offered", then or partial(self.set_up, game)
        if getattr(self._profile.settings.value, offered):
            play()
            return

        def decline() -> None:
            self._profile.settings.change(**{offered: True})
            play()

        self._stage.ask(
            _("New to {game}?").format(game=_SET_UPS[game][0].title),
            _("A short guided game shows you how to play. It is also in the Help menu."),
            [(_("Show me how"), partial(self.learn, game)), (_("I know how to play"), decline)],
        )

    def set_up(self, game: str) -> None:
        page, new_game = _SET_UPS[game]
        shown = self._profile.settings.value

        def start(settings: Settings) -> None:
            self._profile.settings.change(
                **{key: value for key, value in vars(settings).items() if value != vars(shown)[key]}
            )
            self.begin(new_game(settings, self._chance))

        self.session = None
        self._stage.show_page(page(self._stage.look, shown, start, self._home))

    def learn(self, game: str) -> None:
        def start() -> None:
            settings = self._profile.settings
            if game == "letraplay" and not settings.value.letraplay_lesson_offered:
                settings.change(words=3, first_revealed=True, second_revealed=True)  # A newcomer's next game is Quick.
            settings.change(**{f"{game}_lesson_offered": True})
            self.session, flow = start_lesson(game, self._stage, self._profile, partial(self.set_up, game), self._home)
            flow.resume()

        self.leave(start)

    def begin(self, record: Record[AnyGame]) -> None:
        """A new game. The next game of a match takes over the last one's slot at once, so the score is never lost."""
        record = replace(record, id=record.id or os.urandom(12).hex(), seed=self._chance.seed())
        going_on = self.session if record.match and record.match.scores else None
        self.open_game(record, going_on.path if going_on else None, going_on.slot if going_on else None)
        if going_on and self.session:
            self.session.update(self.session.record)

    def open_game(self, record: Record[AnyGame], path: Path | None = None, slot: Path | None = None) -> None:
        self.session = Session(record, self._profile, self._stage.changed, self.autosave, slot=slot, path=path)
        flow: type[Flow] = WordSpotFlow if isinstance(record.game, WordSpot) else LetraplayFlow
        flow(self._stage, self.session, self._chance, self.begin, self._home).resume()

    def offer_unfinished(self) -> None:
        games = self.autosave.unfinished()
        if games:
            self._stage.open_panel(ContinuePanel(self._stage, self.autosave, games, self._resume))
        else:
            self._stage.page.refresh()
            self._stage.notify(_("There is no unfinished game."))

    def _resume(self, game: Unfinished) -> None:
        self.open_game(game.record, slot=self.autosave.claim(game.slot))

    def daily(self) -> None:
        """The puzzle carries its date, so one that is finished after midnight belongs to the day it began."""
        today = self.today()
        name, players = f"daily-{today}", people(self._profile.settings.value)[:1]
        begun = next((game for game in self.autosave.unfinished() if game.record.id == name), None)
        if result := self.autosave.results.get(name):
            text = _("Your result: {score}. There is a new puzzle tomorrow.").format(score=score_in_words(result))
            options = [(_("Copy result"), partial(copy_result, self._stage, result)), (_("Close"), None)]
            self._stage.ask(_("You have played today’s puzzle"), text, options)
        elif begun:
            self._resume(begun)
        else:
            self.begin(Record(daily_game(today), players, id=name, daily=today.isoformat()))

    def show_results(self) -> None:
        self.autosave.unfinished()
        self._stage.open_panel(ResultsPanel(self._stage, self.autosave.results.all(), self.vocabulary))

    def look_up(self) -> None:
        if self.session and self.session.help_barred:
            self._stage.tell(_("Not until the game ends"), _("The Strict referee allows no dictionary during a game."))
        else:
            self._stage.open_panel(LookUp(self._stage, self.vocabulary))
