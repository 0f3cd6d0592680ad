"""Print: what to print, its options, a preview, and sending it to a printer or a PDF."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices, QHideEvent, QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from letterfield.core.errors import Unreadable
from letterfield.core.i18n import N_, _, ngettext
from letterfield.core.text import printable
from letterfield.drawing.theme import Role
from letterfield.lexicon import Language
from letterfield.paper.order import LESSONS, Kind, Work
from letterfield.paper.output import saving
from letterfield.paper.pack import BLANK_BACK, Pack
from letterfield.paper.planning import plan
from letterfield.storage.files import file_trouble
from letterfield.storage.profile import Profile
from letterfield.storage.record import AnyGame, Record
from letterfield.ui.kit.boxes import Card, Pane, column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.label import Label, heading
from letterfield.ui.kit.progress import Progress
from letterfield.ui.kit.runner import Runner
from letterfield.ui.printing.controls import TextBox
from letterfield.ui.printing.options import Options
from letterfield.ui.printing.preview import Preview
from letterfield.ui.printing.printer import (
    choose_printer,
    chosen_file,
    chosen_pages,
    is_for_preview,
    needs_a_printer,
    printing,
)
from letterfield.ui.shell.file_dialogs import choose_file, documents_folder
from letterfield.ui.shell.stage import Stage

_NAMES = {
    Kind.GAME: N_("This game"),
    Kind.LETRAPLAY: N_("Letraplay sheets"),
    Kind.WORDSPOT: N_("WordSpot set"),
    Kind.RULES: N_("Rules"),
    Kind.CLASS: N_("Class pack"),
    Kind.PUZZLES: N_("Word puzzles"),
}
_TYPING_PAUSE_MILLISECONDS = 150
_MOST_NOTES = 200
_TURNS = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}


def open_print_panel(
    stage: Stage,
    profile: Profile,
    record: Record[AnyGame] | None,
    *,
    help_barred: bool = False,
    language: Language | None = None,
) -> None:
    stage.open_panel(PrintPanel(stage, profile, record, help_barred=help_barred, language=language))


class PrintPanel(Card):
    def __init__(
        self,
        stage: Stage,
        profile: Profile,
        record: Record[AnyGame] | None,
        *,
        help_barred: bool = False,
        language: Language | None = None,
    ) -> None:
        look = stage.look
        self._stage, self._folder = stage, documents_folder()
        # Pages that are made from words give their meanings, and say which of them the dictionary has.
        self._barred = LESSONS if help_barred else frozenset()
        self._kinds = {
            kind: Button(look, _(name), partial(self._choose, kind))
            for kind, name in _NAMES.items()
            if record or kind is not Kind.GAME
        }
        self.notes = TextBox(look, _("Notes on these pages"), warning=True)
        self.preview = Preview(look)
        language = record.game.rules.language if record else language
        self.options = Options(stage, profile, record, self._changed, self.preview.show_answers, language)
        self._kind = Kind.GAME if record else self.options.last_kind
        self.status, self.progress = Label(look, size=14, lines=2), Progress(look)
        self._cancel = Button(look, _("Cancel"), self._stop, height=44)
        self._save = Button(look, _("Save as PDF…"), partial(self._when_ready, self._choose_file), height=44)
        self._open = Button(look, _("Open"), self._open_saved, height=44)
        self._open.setAccessibleName(_("Open the saved PDF"))
        solid = Role.FIRST_PLAYER
        self._print = Button(look, _("Print…"), partial(self._when_ready, self._choose_printer), fill=solid, height=44)
        close = Button(look, _("Close"), stage.close_panel, height=44)
        kinds = column(look, *self._kinds.values(), gap=6)
        side = column(look, heading(look, _("Print"), size=24), kinds, (Pane(look, row(look, self.notes)), 1))
        self._form = Pane(look, row(look, Pane(look, side, width=240), self.options, gap=24))
        foot = row(
            look, (self.status, 2), (self.progress, 3), self._cancel, self._open, close, self._save, self._print, gap=8
        )
        left = Pane(look, column(look, (self._form, 1), foot), width=704)
        super().__init__(look, row(look, left, (self.preview, 1), gap=24, pad=(24, 20)), width=1200, height=604)
        self._planner = Runner(self, lambda share: None, self._failed)
        self._sender = Runner(self, self.progress.show_share, self._failed)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._plan)
        self._saved = Path()
        # What the player asked for while the pages were still being planned.
        self._waiting: Callable[[Pack], None] | None = None
        self._target, self._cancelled = "", ""
        for button in self._kinds.values():
            button.setCheckable(True)
        _tab_in_reading_order(self)
        self._show_sending(False)
        self._choose(self._kind)

    @property
    def busy(self) -> bool:
        waiting = self._pause.isActive() or self.options.words.loader.isActive()
        return waiting or self._planner.busy or self._sender.busy

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _TURNS:
            self.preview.turn(_TURNS[key])
        elif key is Qt.Key.Key_Escape and self._sender.busy:
            self._stop()
        else:
            super().keyPressEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        # A window that is merely minimised goes on printing.
        if not event.spontaneous():
            self._pause.stop()
            self._planner.stop()
            self.options.words.loader.stop()
            self._sender.stop()
        self.options.remember()

    def _choose(self, kind: Kind) -> None:
        if kind in self._barred:
            self._kinds[kind].setChecked(False)
            why = _("These pages show what words mean, and the Strict referee allows no dictionary during a game.")
            self._stage.tell(_("Not until the game ends"), why)
            return
        self._kind, self.preview.index = kind, 0
        for other, button in self._kinds.items():
            button.setChecked(other is kind)
        self.setFocusProxy(self._kinds[kind])
        self._kinds[kind].setFocus()
        self.options.show_kind(kind)
        self._plan()

    def _changed(self) -> None:
        self._waiting = None
        self._planner.stop()
        self._pause.start()
        self._open.hide()

    def _plan(self) -> None:
        self._pause.stop()
        self.status.set_text(_("Laying out the pages…"), Role.MUTED)
        self._planner.start(self._planning(), lambda planned: self._show_pack(*planned))

    def _planning(self) -> Work[tuple[Pack | None, str]]:
        """The pages, if there can be any, and what to say about them."""
        try:
            pack = yield from plan(self.options.order())
        except Unreadable as error:
            return None, _("Nothing to print: {cause}.").format(cause=error)
        count, blank = len(pack.pages), pack.pages.count(BLANK_BACK)
        if not pack.two_sided:
            status = ngettext("{count} page", "{count} pages, single-sided", count)
        elif blank:
            status = ngettext(
                "{count} pages, with {blank} blank back", "{count} pages, with {blank} blank backs", blank
            )
        else:
            status = ngettext("{count} page", "{count} pages, single- or double-sided", count)
        return pack, status.format(count=count, blank=blank)

    def _show_pack(self, pack: Pack | None, status: str) -> None:
        self.preview.show_pack(pack)
        notes = list(pack.warnings) if pack else []
        if len(notes) > _MOST_NOTES:
            count = len(notes) - _MOST_NOTES
            more = ngettext("There is {count} more note like these.", "There are {count} more notes like these.", count)
            notes[_MOST_NOTES // 2 : -_MOST_NOTES // 2] = [more.format(count=count)]
        self.notes.editor.setPlainText("\n\n".join(notes))
        self.notes.setVisible(bool(notes))
        self.status.set_text(printable(status), Role.MUTED if pack else Role.WARNING)
        for button in (self._save, self._print):
            button.setEnabled(pack is not None)
        waiting, self._waiting = self._waiting, None
        if pack and waiting:
            waiting(pack)

    def _when_ready(self, action: Callable[[Pack], None]) -> None:
        if self.busy:
            self._waiting = action
        elif self.preview.pack:
            action(self.preview.pack)

    def _choose_file(self, pack: Pack) -> None:
        start = self._folder / f"{_(_NAMES[self._kind])}.pdf"
        if path := choose_file(self._stage, _("Save as PDF"), start, _("PDF files (*.pdf)"), suffix="pdf"):
            self._folder = path.parent
            self._save_as(pack, path, None)

    def _choose_printer(self, pack: Pack) -> None:
        printer = choose_printer(self.window(), pack)
        if printer is None:
            if needs_a_printer():
                self.status.set_text(_("No printer is installed. Use Save as PDF."), Role.WARNING)
            return
        indices = chosen_pages(printer, pack)
        if not indices:
            self.status.set_text(_("There are no pages in that range."), Role.WARNING)
        elif path := chosen_file(printer):
            # WORKAROUND (Qt 6 on macOS): Preview is started on the next pass of the event loop, file or no file.
            self._save_as(pack, path, indices, at_once=is_for_preview(path))
        else:
            cancelled = _("Cancelled. Pages that were already sent may still print.")
            self._send(printing(pack, printer, indices), printer.printerName(), _("Sent to the printer."), cancelled)

    def _save_as(self, pack: Pack, path: Path, indices: list[int] | None, *, at_once: bool = False) -> None:
        done, self._saved = _("Saved as {file}").format(file=path.name), path
        self._send(saving(pack, path, indices), str(path), done, _("Cancelled. Nothing was saved."), openable=True)
        if at_once:
            self._sender.finish()

    def _send(self, work: Work[None], target: str, done: str, cancelled: str, *, openable: bool = False) -> None:
        self.options.remember()
        self._target, self._cancelled = target, cancelled
        self.progress.show_share(0)
        self.status.set_text(_("Drawing the pages…"), Role.MUTED)
        self._show_sending(True)
        self._cancel.setFocus()
        self._sender.start(work, lambda _nothing: self._ended(done, Role.GOOD, openable=openable))

    def _open_saved(self) -> None:
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(str(self._saved))):
            why = _("No program on this computer offered to open it. It is saved as {file}.").format(file=self._saved)
            self._stage.tell(_("The PDF could not be opened"), printable(why))

    def _stop(self) -> None:
        self._sender.stop()
        self._ended(self._cancelled, Role.MUTED)

    def _failed(self, error: OSError) -> None:
        self._ended("", Role.MUTED)
        self._stage.tell(_("The pages could not be written"), file_trouble(self._target, error))

    def _ended(self, status: str, colour: Role, *, openable: bool = False) -> None:
        self.status.set_text(printable(status), colour)
        self._show_sending(False)
        self._open.setVisible(openable)
        self.setFocus()

    def _show_sending(self, sending: bool) -> None:
        self._form.setEnabled(not sending)
        self._open.hide()
        for widget in (self.progress, self._cancel):
            widget.setVisible(sending)
        for button in (self._save, self._print):
            button.setVisible(not sending)


def _tab_in_reading_order(root: QWidget) -> None:
    """Makes Tab follow the layout. Qt's own order is that in which the widgets were given parents."""

    def stops(layout: QLayout | None) -> list[QWidget]:
        found = []
        for item in filter(None, map(layout.itemAt, range(layout.count()))) if layout else ():
            widget = item.widget()
            if widget and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
                found.append(widget)
            else:
                found += stops(widget.layout() if widget else item.layout())
        return found

    for before, after in pairwise(stops(root.layout())):
        QWidget.setTabOrder(before, after)
