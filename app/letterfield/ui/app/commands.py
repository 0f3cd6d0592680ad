"""Every command of the menus. Each loads its code only when it is first run, which keeps the start quick."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import Qt

from letterfield.core.i18n import _
from letterfield.core.text import excerpt
from letterfield.storage.profile import Profile
from letterfield.ui.app.desktop import full_screen_keys
from letterfield.ui.app.menus import Command, MenuItems, Submenu
from letterfield.ui.home.app_language import language_choices
from letterfield.ui.shell.keys import pass_keys
from letterfield.ui.shell.stage import Option, Stage

if TYPE_CHECKING:
    from letterfield.lexicon import Language
    from letterfield.play.session import Session
    from letterfield.ui.app.navigator import Navigator


class Host(Protocol):
    """What the commands need of the window."""

    @property
    def navigator(self) -> "Navigator": ...
    @property
    def session(self) -> "Session | None": ...
    def go_home(self) -> None: ...
    def restyle(self) -> None: ...
    def speak(self, code: str) -> None: ...


class Commands:
    def __init__(self, window: Host, stage: Stage, profile: Profile) -> None:
        self._window, self._stage, self._profile, self._settings = window, stage, profile, profile.settings

    def on_home_screen(self) -> list[Option]:
        window = self._window
        return [
            (_("By message"), lambda: window.navigator.show_messages()),
            (_("Print"), self._print),
            (_("How to play"), self._how_to_play),
            (_("Progress"), lambda: window.navigator.show_results()),
            (_("Look up a word"), lambda: window.navigator.look_up()),
            (_("Word lists"), self.word_lists),
        ]

    def in_menus(self) -> dict[str, Callable[[], MenuItems]]:
        window, frame, free = self._window, self._stage.window(), self._free
        themes = {
            "system": _("As the &system"),
            "light": _("&Light"),
            "dark": _("&Dark"),
            "contrast": _("&High contrast"),
        }
        speeds = {"slow": _("&Slow"), "normal": _("&Normal"), "fast": _("&Fast")}
        return {
            _("&Game"): lambda: [
                Command(_("&New game"), window.go_home, "Ctrl+N"),
                Command(_("&Open…"), lambda: window.navigator.open_file(), "Ctrl+O"),
                Submenu(_("Open &recent"), self._recent),
                Command(_("Open a &code, or play by message…"), lambda: window.navigator.show_messages(), "", free),
                Command(_("&Save"), partial(self._save, elsewhere=False), "Ctrl+S", self._has_game),
                Command(_("Save &as…"), partial(self._save, elsewhere=True), "Ctrl+Shift+S", self._has_game),
                None,
                Command(_("&Print…"), self._print, "Ctrl+P", free),
                Command(_("Progr&ess"), lambda: window.navigator.show_results(), "", free),
                None,
                Command(_("&Quit"), frame.close, "Ctrl+Q"),
            ],
            _("&Play"): lambda: [
                self._on_page(_("&Hint"), "hint", "F3"),
                self._on_page(_("&Take back"), "take-back", "Ctrl+Z"),
                self._on_page(_("Say a &word early…"), "say"),
                self._on_page(_("&Give up…"), "resign"),
                None,
                self._on_page(_("&Pencil"), "pencil", "F2"),
                self._on_page(_("&Shade squares that cannot hold a letter"), "shade")._replace(
                    ticked=lambda: self._settings.value.shade_ruled_out
                ),
                self._on_page(_("Take &up a tile"), "tile", "F4"),
                self._on_page(_("P&ass"), "pass")._replace(keys=pass_keys()),
                None,
                Submenu(_("&Computer’s speed"), partial(self._choices, "speed", speeds)),
            ],
            _("&Words"): lambda: [
                Command(_("&Look up a word…"), lambda: window.navigator.look_up(), "Ctrl+L", free),
                Command(_("&Word lists…"), self.word_lists, "", free),
            ],
            _("&View"): lambda: [
                Submenu(_("L&anguage of the app"), self._languages),
                Submenu(_("&Theme"), partial(self._choices, "theme", themes)),
                self._switch(_("&Larger text"), "larger_text", "plain_squares"),
                self._switch(_("&Plain squares"), "plain_squares"),
                self._switch(_("Less &motion"), "less_motion"),
                self._switch(_("M&ute"), "muted")._replace(keys="Ctrl+Shift+M"),
                None,
                Command(_("&Full screen"), self._toggle_full_screen, full_screen_keys(), ticked=frame.isFullScreen),
            ],
            _("&Help"): lambda: [
                Command(_("&How to play"), self._how_to_play, "F1", free),
                Command(_("&Keys"), partial(self._how_to_play, keys=True), "Shift+F1", free),
                Command(_("Learn &Letraplay"), lambda: window.navigator.learn("letraplay")),
                Command(_("Learn &WordSpot"), lambda: window.navigator.learn("wordspot")),
                None,
                Command(_("&About Letterfield"), self._about, "", free),
            ],
        }

    def _free(self) -> bool:
        return not self._stage.panels

    def _has_game(self) -> bool:
        return bool(self._window.session and self._window.session.autosave)

    def _on_page(self, label: str, name: str, keys: str = "") -> Command:
        stage = self._stage
        return Command(
            label, lambda: stage.page.commands()[name](), keys, lambda: self._free() and name in stage.page.commands()
        )

    def _set(self, key: str, value: object, *also: str) -> None:
        self._settings.change(**dict.fromkeys((key, *also), value))
        self._window.restyle()
        if self._free():
            self._stage.page.refresh()

    def _getter(self, key: str, value: object) -> Callable[[], bool]:
        return lambda: bool(getattr(self._settings.value, key) == value)

    def _switch(self, label: str, key: str, *also: str) -> Command:
        """A setting to turn on or off. Those in `also` follow it, and can then be changed by themselves."""
        on = self._getter(key, True)
        return Command(label, lambda: self._set(key, not on(), *also), ticked=on)

    def _choices(self, key: str, labels: dict[str, str]) -> list[Command]:
        return [
            Command(label, partial(self._set, key, value), ticked=self._getter(key, value))
            for value, label in labels.items()
        ]

    def _languages(self) -> list[Command]:
        """Not while a panel is open, since what has been typed into it would be lost."""
        return [
            Command(label, partial(self._window.speak, code), "", self._free, self._getter("app_language", code))
            for code, label in language_choices().items()
        ]

    def _recent(self) -> list[Command]:
        paths = map(Path, filter(None, self._settings.value.recent.split("\n")))
        commands = [Command(excerpt(path.name, 60).replace("&", "&&"), partial(self._open, path)) for path in paths]
        return commands or [Command(_("No recent games"), lambda: None, available=lambda: False)]

    def _toggle_full_screen(self) -> None:
        frame = self._stage.window()
        frame.setWindowState(frame.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _open(self, path: Path) -> None:
        self._window.navigator.open_file(path)

    def _save(self, *, elsewhere: bool) -> None:
        if session := self._window.session:
            self._window.navigator.documents.save(session, elsewhere=elsewhere)

    def _game_language(self) -> "Language | None":
        session = self._window.session
        return session.record.game.rules.language if session else None

    def _print(self) -> None:
        from letterfield.ui.printing.panel import open_print_panel

        session = self._window.session
        record, barred = (session.record, session.help_barred) if session else (None, False)
        record = None if session and session.printing_barred else record
        open_print_panel(self._stage, self._profile, record, help_barred=barred, language=self._game_language())

    def word_lists(self, path: Path | None = None) -> None:
        from letterfield.ui.words.word_lists import show_word_lists

        session = self._window.session
        barred = bool(session and session.help_barred)
        show_word_lists(self._stage, self._profile, path, help_barred=barred, language=self._game_language())

    def _how_to_play(self, *, keys: bool = False) -> None:
        from letterfield.ui.help.panel import show_help

        session = self._window.session
        game = session.record.name if session else ""
        language = self._game_language() or self._profile.language
        show_help(self._stage, "keys" if keys else game, lambda game: self._window.navigator.learn(game), language)

    def _about(self) -> None:
        from letterfield.ui.home.about import show_about

        show_about(self._stage)
