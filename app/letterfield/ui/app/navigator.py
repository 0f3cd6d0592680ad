"""Leads from the home screen and the menus to the games. The first frame does without it."""

import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from letterfield.core.chance import Chance
from letterfield.core.errors import Refusal, Unreadable
from letterfield.core.games import GAME_TITLES
from letterfield.core.i18n import _
from letterfield.play.messages import outgoing
from letterfield.play.session import Session
from letterfield.play.sitting import Sitting
from letterfield.storage.autosave import Listed
from letterfield.storage.profile import Profile
from letterfield.storage.record import AnyGame, BrokenRule, Record
from letterfield.storage.results import Result
from letterfield.storage.settings import AWAY
from letterfield.ui.app.documents import Documents
from letterfield.ui.app.inbox import Inbox
from letterfield.ui.app.waiting import wait_for
from letterfield.ui.daily.calendar import CalendarPanel
from letterfield.ui.game.phrases import copy_result, score_in_words
from letterfield.ui.home.continue_panel import ContinuePanel
from letterfield.ui.lessons.guide import Guide
from letterfield.ui.messages.panels import HomeworkPanel, MessagesPanel
from letterfield.ui.messages.send_bar import SendBar
from letterfield.ui.progress.panel import ProgressPanel
from letterfield.ui.shell.stage import Action, Stage
from letterfield.ui.words.look_up import LookUp

if TYPE_CHECKING:
    from letterfield.ui.app.game_screens import GameScreens
    from letterfield.ui.game.flow import Flow


def _screens(game: str) -> "GameScreens":
    """A game's screens. They load now, since Continue and Progress open sooner without them."""
    from letterfield.ui.app.game_screens import SCREENS

    return SCREENS[game]


class Navigator:
    def __init__(self, stage: Stage, profile: Profile, chance: Chance, home: Action) -> None:
        self._stage, self._settings, self._home = stage, profile.settings, home
        self.sitting = Sitting(profile, chance, stage.changed.emit)
        self.documents = Documents(stage, profile, self.open_game, lambda text: self.inbox.read(text))
        self.inbox: Inbox = Inbox(stage, self.sitting, self.documents, self._play)
        # Builds the page and its footer afresh, as a change of language calls for.
        self.show_again: Action = home
        stage.changed.connect(self._show_send_bar)

    def leave(self, then: Action) -> None:
        """Puts the game away. It asks only if the autosave has failed."""

        def left() -> None:
            self._put_away()
            then()

        self.documents.before_leaving(self.sitting.session, left)

    def choose(self, game: str, then: Action | None = None) -> None:
        """Goes to a game's set-up, or to `then`. The first time, offers its lesson."""
        offered, play = f"{game}_lesson_offered", then or partial(self.set_up, game)
        if getattr(self._settings.value, offered):
            play()
            return

        def decline() -> None:
            self._settings.change(**{offered: True})
            play()

        self._stage.ask(
            _("New to {game}?").format(game=GAME_TITLES[game]),
            _("A short guided game shows you how to play. It is also in the Help menu."),
            [(_("Show me how"), partial(self.learn, game)), (_("I know how to play"), decline)],
        )

    def set_up(self, game: str) -> None:
        def start() -> None:
            try:
                self._play(self.sitting.start(game, self._settings.value))
            except Refusal as refusal:
                self._stage.tell(_("That list will not do"), str(refusal))

        def show(results: list[Result]) -> None:
            self._put_away()
            self.show_again = partial(show, results)
            self._stage.show_page(_screens(game).setup(self._stage, self.sitting.profile, results, start, self._home))

        wait_for(self._stage, _("Reading your results…"), self.sitting.reading_counted(), show)

    def learn(self, game: str) -> None:
        def start() -> None:
            lesson, screens, leave = self.sitting.learn(game), _screens(game), partial(self.set_up, game)
            self._settings.change(**{f"{game}_lesson_offered": True})
            flow = screens.flow(self._stage, lesson, self.sitting.chance, leave, self._home)

            def show(page: Action) -> None:
                lesson.steps = lesson.make_steps()
                self._stage.set_footer(Guide(self._stage, lesson, screens.lesson_targets, flow.resume, leave))
                page()

            self.show_again = partial(show, flow.show_again)
            show(flow.resume)

        self.leave(start)

    def open_game(self, record: Record[AnyGame], path: Path | None = None) -> None:
        if record.message:
            self.inbox.take(record)
        else:
            session = self.sitting.open(record, path)
            self._play(session)
            if session.record.game != record.game:
                self._stage.notify(_("Only your first attempt at a solo game counts, so here it is as you left it."))

    def open_file(self, path: Path | None = None) -> None:
        self.documents.open(self.sitting.session, path)

    def offer_unfinished(self) -> None:
        wait_for(self._stage, _("Reading your games…"), self.sitting.autosave.listing(), self._offer)

    def daily(self, game: str = "letraplay", day: datetime.date | None = None) -> None:
        self.choose(game, partial(self._play_daily, game, day))

    def show_calendar(self) -> None:
        self._stage.open_panel(CalendarPanel(self._stage, self.sitting.dailies, self.daily))

    def show_messages(self) -> None:
        def invite(game: str) -> None:
            self._settings.change(opponent=AWAY)
            self._stage.close_panel(partial(self.leave, partial(self.choose, game)))

        def homework() -> None:
            self._stage.open_panel(HomeworkPanel(self._stage, self.sitting.profile, self.sitting.chance))

        self._stage.open_panel(MessagesPanel(self._stage, self.inbox.paste, self.open_file, invite, homework))

    def show_results(self) -> None:
        def show(results: list[Result]) -> None:
            self._stage.open_panel(ProgressPanel(self._stage, self.sitting.profile, results, self._review))

        wait_for(self._stage, _("Reading your results…"), self.sitting.reading_results(), show)

    def look_up(self) -> None:
        if self.sitting.session and self.sitting.session.help_barred:
            self._stage.tell(_("Not until the game ends"), _("The Strict referee allows no dictionary during a game."))
        else:
            self._stage.open_panel(LookUp(self._stage, self.sitting.vocabulary, self.sitting.profile))

    def _show_send_bar(self) -> None:
        session = self.sitting.session
        if (
            session
            and session.autosave
            and not session.earlier_result
            and not self._stage.footer
            and (session.record.message or outgoing(session.record))
        ):
            self._stage.set_footer(SendBar(self._stage, session, self.inbox.paste))

    def _put_away(self) -> None:
        self.sitting.leave()
        self._stage.set_footer(None)

    def _offer(self, games: list[Listed]) -> None:
        if games:
            self._stage.open_panel(ContinuePanel(self._stage, self.sitting, games, self._resume))
        else:
            self._stage.page.refresh()
            self._stage.notify(_("There is no unfinished game."))

    def _resume(self, listed: Listed) -> None:
        if game := self.sitting.autosave.open(listed.slot):
            self._play(self.sitting.resume(game))
        else:
            self._stage.close_panel(self.offer_unfinished)
            self._stage.notify(_("That game is no longer where it was. Another window may have continued it."))

    def _review(self, result: Result) -> None:
        try:
            record = self.sitting.autosave.results.game_of(result)
        except (Unreadable, BrokenRule) as error:
            self.documents.cannot_open(str(error))
            return
        if record and record.outcome:
            self.leave(lambda: self._flow(self.sitting.reopen(record)).review())
        else:
            text = _("Only its result was kept. Earlier versions of Letterfield did not keep a finished game’s moves.")
            self._stage.tell(_("That game cannot be reviewed"), text)

    def _play_daily(self, game: str, day: datetime.date | None) -> None:
        daily = self.sitting.daily(game, day)
        if isinstance(daily, Session):
            self._play(daily)
            return
        text = _("Your result: {score}. There is a new puzzle tomorrow.").format(score=score_in_words(daily))
        copy = partial(copy_result, self._stage, daily, self.sitting.dailies.picture(daily))
        self._stage.ask(_("You have played today’s puzzle"), text, [(_("Copy result"), copy), (_("Close"), None)])

    def _play(self, session: Session) -> None:
        self._stage.set_footer(None)
        self._flow(session).begin()
        if first := session.earlier_result:
            stands = _("This go is not scored. Your first attempt stands: {score}.")
            self._stage.notify(stands.format(score=score_in_words(first)))

    def _flow(self, session: Session) -> "Flow":
        def play_again() -> None:
            self.documents.before_leaving(session, lambda: self._play(self.sitting.play_again()))

        def show_again() -> None:
            self._stage.set_footer(None)
            flow.show_again()

        flow = _screens(session.record.name).flow(self._stage, session, self.sitting.chance, play_again, self._home)
        self.show_again = show_again
        return flow
