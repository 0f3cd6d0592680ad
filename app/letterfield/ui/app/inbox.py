"""Takes in codes, from the clipboard or a file, and leads to the game or the table that they call for."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication

from letterfield.core.errors import Refusal
from letterfield.core.i18n import _
from letterfield.core.text import printable
from letterfield.core.work import Work
from letterfield.play.homework import Marksheet
from letterfield.play.messages import is_homework_result
from letterfield.play.session import Session
from letterfield.play.sitting import Sitting
from letterfield.storage.game_file import from_codes
from letterfield.storage.record import AnyGame, Record
from letterfield.ui.app.documents import Documents
from letterfield.ui.app.waiting import wait_for
from letterfield.ui.messages.marksheet_panel import MarksheetPanel
from letterfield.ui.messages.panels import InvitationPanel
from letterfield.ui.shell.stage import Stage

_MOST_CODES = 2000
Arrival = Record[AnyGame] | Exception


class Inbox:
    def __init__(self, stage: Stage, sitting: Sitting, documents: Documents, play: Callable[[Session], None]) -> None:
        self._stage, self._sitting, self._documents, self._play = stage, sitting, documents, play

    def paste(self) -> None:
        self.read(QGuiApplication.clipboard().text())

    def read(self, text: str) -> None:
        def reading() -> Work[list[Arrival]]:
            arrivals: list[Arrival] = []
            for count, arrival in zip(range(_MOST_CODES), from_codes(text), strict=False):
                arrivals.append(arrival)
                yield count / (count + 30)
            return arrivals

        wait_for(self._stage, _("Reading the codes…"), reading(), self._sort)

    def take(self, record: Record[AnyGame]) -> None:
        """Opens one game that came as a code."""
        if is_homework_result(record):
            self._sort([record])
        elif record.message and record.message.arriving and self._sitting.is_invitation(record):
            name = self._sitting.profile.settings.value.first_name
            self._stage.open_panel(InvitationPanel(self._stage, record, name, partial(self._accept, record)))
        else:
            self._open(record)

    def _sort(self, arrivals: list[Arrival]) -> None:
        records = [each for each in arrivals if isinstance(each, Record)]
        if results := [record for record in records if is_homework_result(record)]:
            self._mark(results, len(arrivals) - len(records))
        elif records and (len(records) == len(arrivals) or isinstance(arrivals[0], Record)):
            # A mail may quote earlier codes of the same game.
            self.take(max(records, key=lambda record: -1 if record.move_count is None else record.move_count))
        elif arrivals:
            cause = str(next(each for each in arrivals if isinstance(each, Exception)))
            self._stage.tell(_("That code cannot be opened"), printable(cause[0].upper() + cause[1:].rstrip(".") + "."))
        else:
            self._stage.tell(_("There is no code to paste"), _("Copy the whole message first. A code begins with LF1."))

    def _mark(self, results: list[Record[AnyGame]], unread: int) -> None:
        panel = self._stage.panels[-1].findChild(MarksheetPanel) if self._stage.panels else None
        if panel is None:
            self._stage.open_panel(panel := MarksheetPanel(self._stage, Marksheet(), self.paste))
        panel.marksheet.add(results)
        panel.show_rows(unread)

    def _accept(self, record: Record[AnyGame], name: str) -> None:
        if name:
            self._sitting.profile.players.choose(name)
        self._stage.close_panel(partial(self._open, record, name))

    def _open(self, record: Record[AnyGame], name: str = "") -> None:
        def open_it() -> None:
            try:
                self._play(self._sitting.receive(record, name) if record.message else self._sitting.open(record))
            except Refusal as refusal:
                self._stage.tell(_("Nothing has changed"), str(refusal))

        self._documents.before_leaving(self._sitting.session, open_it)
