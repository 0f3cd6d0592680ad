"""The main window. It starts with no more than the home screen needs."""

from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QMimeData, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from letterfield.core.chance import Chance
from letterfield.core.i18n import _, current_language, set_language
from letterfield.core.text import printable
from letterfield.drawing.fonts import font
from letterfield.drawing.theme import THEMES
from letterfield.storage.profile import Profile
from letterfield.ui.app.commands import Commands
from letterfield.ui.app.desktop import (
    follow_system_theme,
    keep_on_a_screen,
    palette_for,
    system_theme,
    tab_to_every_control,
)
from letterfield.ui.app.menus import Menus
from letterfield.ui.app.qt_language import translate_qt
from letterfield.ui.home.app_language import AppLanguagePicker
from letterfield.ui.home.home_page import HomePage
from letterfield.ui.home.today_row import TodayRow
from letterfield.ui.kit.boxes import rescale_all
from letterfield.ui.kit.errors import ReportsErrors
from letterfield.ui.kit.look import DESIGN_SIZE, SMALLEST_SCALE, Look
from letterfield.ui.shell.stage import Pace, Stage

if TYPE_CHECKING:
    from letterfield.play.daily import Dailies
    from letterfield.play.session import Session
    from letterfield.storage.record import AnyGame, Record
    from letterfield.ui.app.navigator import Navigator

_SHARE_OF_SCREEN = 0.85
# Nearly every first click needs this module, so it is loaded once the home screen has faded in.
NAVIGATOR, _IDLE_MS = "letterfield.ui.app.navigator", 400


class Window(ReportsErrors, QMainWindow):
    # A title and a text. It may come from any thread, and is shown once the work in hand is done.
    news = Signal(str, str)
    # The first frame is out, and the rest of the start is done.
    ready = Signal()

    def __init__(self, chance: Chance, pace: Pace | None = None) -> None:
        super().__init__()
        self._chance = chance
        self.started = self._placed = False
        self.look = Look()
        self.stage = Stage(self.look, pace or Pace())
        self.stage.changed.connect(self._show_state)
        self.stage.room_changed.connect(self._fit)
        self.stage.guard.code_pasted.connect(lambda: self.navigator.inbox.paste())
        self.stage.stuck.connect(self.go_home)
        self.setCentralWidget(self.stage)
        self.news.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        self.profile = Profile(lambda text: self.news.emit(_("Trouble with a file"), text))
        set_language(self.profile.settings.value.app_language)
        translate_qt()
        self.profile.players.switched = self.restyle
        self._commands = Commands(self, self.stage, self.profile)
        self._menus = Menus(self.menuBar(), self._commands.in_menus())
        tab_to_every_control()
        self.setAcceptDrops(True)
        self.setMinimumSize(*(round(side * SMALLEST_SCALE) for side in DESIGN_SIZE))
        self.resize(*DESIGN_SIZE)
        self.restyle()
        self._show_home()

    @cached_property
    def navigator(self) -> "Navigator":
        from letterfield.ui.app.navigator import Navigator

        self._finish_starting()
        return Navigator(self.stage, self.profile, self._chance, self.go_home)

    @property
    def session(self) -> "Session | None":
        return self.navigator.sitting.session if "navigator" in vars(self) else None

    def open_game(self, record: "Record[AnyGame]", path: Path | None = None) -> None:
        self.navigator.open_game(record, path)

    def open_file(self, path: Path) -> None:
        self.navigator.open_file(path)

    def go_home(self) -> None:
        self.navigator.leave(self._show_home)

    def take_place(self) -> None:
        """Puts the window where it was last time, or else over most of the screen."""
        if not self.restoreGeometry(QByteArray.fromBase64(self.profile.settings.value.window.encode(errors="ignore"))):
            room = self.screen().availableSize()
            self.resize(self.size().expandedTo(room * _SHARE_OF_SCREEN).boundedTo(room))
        keep_on_a_screen(self)
        self._placed = True
        self._fit()

    def restyle(self) -> None:
        look, settings = self.look, self.profile.settings.value
        look.theme = THEMES[system_theme() if settings.theme == "system" else settings.theme]
        look.larger_text, look.less_motion = settings.larger_text, settings.less_motion
        self.setPalette(palette_for(look.theme))
        self.menuBar().setFont(font(look.menu_pixels))
        if self.started:
            self.stage.setStyleSheet(look.style_sheet())
            self._menus.set_style_sheet(look.style_sheet())
            self.stage.sounds.muted = settings.muted
        rescale_all(self.stage)

    def speak(self, code: str) -> None:
        """Changes the language of the app, and builds the menus and the screen afresh in it."""
        before = current_language()
        self.profile.settings.change(app_language=code)
        set_language(code)
        if current_language() == before:
            return
        translate_qt()
        self._menus.remove()
        self._menus = Menus(self.menuBar(), self._commands.in_menus())
        self._menus.fill()
        self.restyle()
        old = self.stage.page
        self._show_home() if isinstance(old, HomePage) else self.navigator.show_again()
        if type(self.stage.page) is type(old):
            self.stage.page.take_over(old)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.started:
            QTimer.singleShot(1, self, self._finish_starting)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.WindowStateChange:
            self._menus.refresh()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(_dropped_file(event.mimeData()) is not None)

    def dropEvent(self, event: QDropEvent) -> None:
        from letterfield.storage.game_file import codes_in
        from letterfield.ui.words.word_lists import is_for_word_lists

        if path := _dropped_file(event.mimeData()):
            (
                self._commands.word_lists
                if is_for_word_lists(self.stage, path) and not codes_in(path)
                else self.open_file
            )(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.session and self.session.at_stake:
            event.ignore()
            self.navigator.leave(self.close)
            return
        self.stage.stop()
        if "navigator" in vars(self):
            self.navigator.sitting.autosave.catch_up()
        self.profile.settings.change(window=bytes(self.saveGeometry().toBase64().data()).decode())

    def _finish_starting(self) -> None:
        """Does all that the first frame can do without."""
        if not self.started:
            self.started = True
            if self._placed and self.isVisible():
                keep_on_a_screen(self)
            self._menus.fill()
            self.restyle()
            follow_system_theme(self.restyle)
            self.stage.page.refresh()
            self.ready.emit()
        QTimer.singleShot(_IDLE_MS, self, lambda: import_module(NAVIGATOR))

    def _fit(self) -> None:
        if self.look.fit(self.width(), self.height(), self.stage.footer.units[1] if self.stage.footer else 0):
            self.restyle()

    def _show_home(self) -> None:
        page = HomePage(
            self.stage,
            self.profile,
            lambda game: self.navigator.choose(game),
            lambda: self.navigator.offer_unfinished(),
            TodayRow(
                self.look,
                self._dailies,
                lambda game: self.navigator.daily(game),
                lambda: self.navigator.show_calendar(),
            ),
            self._commands.on_home_screen(),
            0 if self.started else self.stage.pace.motion,
            AppLanguagePicker(self.stage, self.profile, self.speak),
        )
        self.stage.show_page(page)
        if self.started:
            page.refresh()

    def _dailies(self) -> "Dailies":
        from letterfield.play.daily import Dailies

        return self.navigator.sitting.dailies if "navigator" in vars(self) else Dailies(self.profile)

    def _tell(self, title: str, text: str) -> None:
        self.stage.tell(title, "\n".join(map(printable, text.split("\n"))))

    def _show_state(self) -> None:
        session = self.session
        name = session and (printable(session.path.stem) if session.path else session.record.title)
        # Qt takes [*] in a title for its unsaved mark, and a doubled one for the characters themselves.
        self.setWindowTitle(f"{name.replace('[*]', '[*][*]')} – Letterfield" if name else "Letterfield")
        self._menus.refresh()


def _dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
