"""Open and Save."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _
from letterfield.core.text import printable
from letterfield.play.session import Session
from letterfield.storage.files import cause_of, file_trouble
from letterfield.storage.game_file import SUFFIX, codes_in, load, save_copy
from letterfield.storage.profile import Profile
from letterfield.storage.record import AnyGame, BrokenRule, Record
from letterfield.ui.shell.file_dialogs import choose_file, documents_folder
from letterfield.ui.shell.stage import Action, Stage

_RECENT = 8


def _filter() -> str:
    return _("Letterfield games (*{suffix});;All files (*)").format(suffix=SUFFIX)


class Documents:
    def __init__(
        self,
        stage: Stage,
        profile: Profile,
        opened: Callable[[Record[AnyGame], Path], None],
        read_codes: Callable[[str], None],
    ) -> None:
        self._stage, self._profile, self._opened = stage, profile, opened
        self._folder, self._read_codes = documents_folder(), read_codes

    def open(self, session: Session | None, path: Path | None = None) -> None:
        path = path or choose_file(self._stage, _("Open a game"), self._folder, _filter())
        if path is None:
            return
        self._folder = path.parent
        if (text := codes_in(path)) is not None:
            self._read_codes(text)
            return
        # The file is read again after the question, since the answer may have been to save over it.
        if self._read(path):
            self.before_leaving(session, partial(self._open, path))

    def _open(self, path: Path) -> None:
        if record := self._read(path):
            self.remember(path)
            self._opened(record, path)

    def remember(self, path: Path) -> None:
        name, settings = str(path.absolute()), self._profile.settings
        settings.reload()
        if "\n" not in name:
            recent = dict.fromkeys([name, *filter(None, settings.value.recent.split("\n"))])
            settings.change(recent="\n".join(list(recent)[:_RECENT]))

    def _read(self, path: Path) -> Record[AnyGame] | None:
        try:
            return load(path)
        except (Unreadable, BrokenRule) as error:
            self.cannot_open(file_trouble(path.name, error))
            return None

    def cannot_open(self, trouble: str) -> None:
        self._stage.tell(_("That game cannot be opened"), printable(trouble))

    def save(self, session: Session, *, elsewhere: bool = False) -> bool:
        path = session.path
        if elsewhere or path is None:
            start = path or self._folder / f"{session.record.title}{SUFFIX}"
            path = choose_file(self._stage, _("Save the game"), start, _filter(), suffix=SUFFIX)
        if path is None:
            return False
        try:
            save_copy(session.record, path)
        except OSError as error:
            text = _("{file}: {cause}. The game is still open, so you can save it somewhere else.")
            self._stage.tell(_("The game was not saved"), printable(text.format(file=path, cause=cause_of(error))))
            session.path = None
            return False
        self._folder = path.parent
        self.remember(path)
        session.saved_as(path)
        self._stage.notify(_("Saved as {file}").format(file=printable(path.name)))
        return True

    def before_leaving(self, session: Session | None, then: Action) -> None:
        if session is None or not session.at_stake:
            then()
            return
        moves = _("It could not be kept automatically. Unless you save it somewhere, its latest moves are lost.")
        result = _(
            "Its result could not be kept. For the game to count in Progress, cancel and make room on the disk. "
            "You can also save the game itself somewhere else."
        )
        self._stage.ask(
            _("Save your game of {game} first?").format(game=session.record.title),
            result if session.record.outcome else moves,
            [(_("Save"), lambda: self.save(session) and then()), (_("Don’t save"), then), (_("Cancel"), None)],
        )
