"""The main window: it holds the session, and decides which screen is up."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QCloseEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from letterfield.core.chance import Chance
from letterfield.core.i18n import _
from letterfield.core.text import printable
from letterfield.lexicon import DEFAULT_LANGUAGE, Dictionary
from letterfield.storage.profile import Profile
from letterfield.storage.record import AnyGame, Record
from letterfield.storage.settings import Settings
from letterfield.ui.documents import Documents
from letterfield.ui.help_panels import show_about, show_rules
from letterfield.ui.home_page import HomePage
from letterfield.ui.kit.boxes import rescale_all
from letterfield.ui.kit.look import DESIGN_SIZE, SMALLEST_SCALE, Look
from letterfield.ui.letraplay.asking_page import AskingPage
from letterfield.ui.letraplay.flow import LetraplayFlow
from letterfield.ui.letraplay.hiding_page import HidingPage
from letterfield.ui.menus import Command, Menus
from letterfield.ui.new_games import new_letraplay, new_wordspot
from letterfield.ui.play_page import PlayPage
from letterfield.ui.session import Session
from letterfield.ui.setup_page import LetraplaySetup, SetupPage, WordSpotSetup
from letterfield.ui.stage import Option, Pace, Stage
from letterfield.ui.words.look_up import LookUp
from letterfield.ui.words.my_words import MyWords
from letterfield.ui.wordspot.flow import WordSpotFlow
from letterfield.wordspot.game import Game as WordSpot

Key = QKeySequence.StandardKey
NewGame = Callable[[Settings, Chance], Record[AnyGame]]


class Window(QMainWindow):
    def __init__(self, chance: Chance, pace: Pace = Pace()) -> None:  # noqa: B008  # Pace is frozen.
        super().__init__()
        self._chance = chance
        self.look = Look()
        self.stage = Stage(self.look, pace, self._show_state)
        self.session: Session | None = None
        self._may_close = False
        self._documents = Documents(self.stage, self.open_game)
        self._menus = Menus(self.menuBar(), self._commands())
        self.setCentralWidget(self.stage)
        self.setStyleSheet(self.look.style_sheet())
        self.setMinimumSize(*(round(side * SMALLEST_SCALE) for side in DESIGN_SIZE))
        self.resize(*DESIGN_SIZE)
        self.profile = Profile(self._warn)
        self.go_home()

    def go_home(self) -> None:
        session = self.session
        resume: Option | None = None
        if session and not session.finished:
            resume = (_("Continue {game}").format(game=session.title), self._resume)
        others: list[Option] = [
            (_("How to play"), partial(show_rules, self.stage)),
            (_("Open a game…"), self._open),
            (_("Look up a word"), self._look_up),
            (_("My words"), self._my_words),
        ]
        letraplay = partial(self._set_up, LetraplaySetup, new_letraplay)
        wordspot = partial(self._set_up, WordSpotSetup, new_wordspot)
        self.stage.show_page(HomePage(self.look, letraplay, wordspot, resume, others))

    def open_game(self, record: Record[AnyGame], path: Path | None = None) -> None:
        self.session = Session(record, self.profile, path, self._show_state)
        self._resume()
        if path and any(player.computer for player in record.players):
            self.stage.notify(_("This version has no computer player, so people play every seat."))

    def cannot_open(self, trouble: str) -> None:
        self._documents.cannot_open(trouble)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.look.fit(self.width(), self.height()):
            self.setStyleSheet(self.look.style_sheet())
            rescale_all(self.stage)
        super().resizeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.session and self.session.at_stake and not self._may_close:
            event.ignore()
            self._documents.before_leaving(self.session, self._close_now)

    def _close_now(self) -> None:
        self._may_close = True
        self.close()

    def _warn(self, text: str) -> None:
        QTimer.singleShot(0, self, lambda: self.stage.tell(_("Trouble with a file"), printable(text)))

    def _set_up(self, page: type[SetupPage], new_game: NewGame) -> None:
        def start(settings: Settings) -> None:
            self.profile.settings.set(settings)
            self._documents.before_leaving(self.session, lambda: self.open_game(new_game(settings, self._chance)))

        self.stage.show_page(page(self.look, self.profile.settings.value, start, self.go_home))

    def _resume(self) -> None:
        if self.session:
            flow = WordSpotFlow if isinstance(self.session.record.game, WordSpot) else LetraplayFlow
            flow(self.stage, self.session, self._chance, self.open_game, self.go_home).resume()

    def _open(self) -> None:
        self._documents.open(self.session)

    def _save(self, *, elsewhere: bool = False) -> None:
        if self.session:
            self._documents.save(self.session, elsewhere=elsewhere)

    def _look_up(self) -> None:
        if self.session and self.session.help_barred:
            self.stage.tell(_("Not until the game ends"), _("The Strict referee allows no dictionary during a game."))
            return
        default = self.profile.vocabulary(DEFAULT_LANGUAGE, Dictionary(self.profile.settings.value.dictionary))
        self.stage.open_panel(LookUp(self.stage, self.session.vocabulary if self.session else default))

    def _my_words(self) -> None:
        self.stage.open_panel(MyWords(self.stage, self.profile))

    def _toggle_shading(self) -> None:
        settings = self.profile.settings
        settings.set(replace(settings.value, shade_ruled_out=not settings.value.shade_ruled_out))
        self.stage.page.refresh()

    def _commands(self) -> dict[str, Sequence[Command | None]]:
        stage = self.stage

        def free() -> bool:
            return not stage.panels

        def on(*pages: type) -> Callable[[], bool]:
            return lambda: free() and isinstance(stage.page, pages)

        def on_page(method: str) -> Callable[[], None]:
            return lambda: getattr(stage.page, method)()

        def has_game() -> bool:
            return self.session is not None

        def in_play() -> bool:
            return isinstance(stage.page, PlayPage) and self.session is not None and not self.session.over

        return {
            _("&Game"): [
                Command(_("&New game"), self.go_home, Key.New),
                Command(_("&Open…"), self._open, Key.Open),
                Command(_("&Save"), self._save, Key.Save, has_game),
                Command(_("Save &as…"), partial(self._save, elsewhere=True), "Ctrl+Shift+S", has_game),
                None,
                Command(_("&Quit"), self.close, "Ctrl+Q"),
            ],
            _("&Play"): [
                Command(_("&Take back"), on_page("offer_take_back"), Key.Undo, on(PlayPage, HidingPage)),
                Command(_("&Give up…"), on_page("offer_resign"), "", lambda: free() and in_play()),
                None,
                Command(_("&Pencil"), on_page("toggle_pencil"), "F2", on(AskingPage)),
                Command(
                    _("&Shade squares that cannot hold a letter"),
                    self._toggle_shading,
                    "",
                    on(AskingPage),
                    lambda: self.profile.settings.value.shade_ruled_out,
                ),
            ],
            _("&Words"): [
                Command(_("&Look up a word…"), self._look_up, "Ctrl+L", free),
                Command(_("&My words…"), self._my_words, "", free),
            ],
            _("&Help"): [
                Command(_("&How to play"), partial(show_rules, stage), "F1", free),
                Command(_("&About Letterfield"), partial(show_about, stage), "", free),
            ],
        }

    def _show_state(self) -> None:
        session = self.session
        name = session and (printable(session.path.stem) if session.path else session.title)
        # Qt takes [*] in a title for the unsaved mark, and a doubled one for the characters themselves.
        self.setWindowTitle(f"{name.replace('[*]', '[*][*]')}[*] – Letterfield" if name else "Letterfield[*]")
        self.setWindowModified(bool(session and session.at_stake))
        self._menus.refresh()
