"""Which Letraplay screen follows which."""

from functools import partial

from PySide6.QtCore import Qt

from letterfield.core.i18n import _
from letterfield.drawing.text import CENTRE
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.play.hiding import ComputerHiding, HidingTable, HidingTurn, hiding_turn
from letterfield.play.letraplay import LetraplayTable, warm_up_job
from letterfield.ui.game.flow import Flow
from letterfield.ui.kit.boxes import column, row
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.label import Label
from letterfield.ui.letraplay.asking_page import AskingPage
from letterfield.ui.letraplay.dice_page import DicePage
from letterfield.ui.letraplay.end_page import EndPage
from letterfield.ui.letraplay.hiding_page import HidingPage
from letterfield.ui.letraplay.review import LetraplayReviewBoard
from letterfield.ui.letraplay.sheet_pages import OwnSheetPage
from letterfield.ui.shell.curtain import draw_curtain
from letterfield.ui.shell.stage import Action, Page


class LetraplayFlow(Flow):
    @property
    def _table(self) -> LetraplayTable:
        return LetraplayTable(self.session)

    def resume(self) -> None:
        turn = hiding_turn(self.session, self.chance)
        if isinstance(turn, ComputerHiding):
            self._let_computer_hide(turn)
        elif isinstance(turn, HidingTable):
            purpose = _("{name} is going to hide some words.")
            self._in_secret(turn.seat.number, purpose, partial(self._hide, turn))
        elif turn:
            hidden = _("Your words are hidden. {name} hides next, and searches for yours.")
            self._wait(hidden.format(name=turn.seat.name), Button(self.stage.look, _("Home"), self.home, height=44))
        elif self.session.record.outcome:
            page = EndPage(self.stage, self._table, self.play_again, self.review, self.home)
            self.stage.show_page(page)
            self.stage.guard.hold(self.stage.pace.hand_over)
            page.find_par()
        else:
            asking = AskingPage(self.stage, self._table, self._show_own_sheet, self._ended, self.home)
            self.show_play(asking)
            asking.find_par()

    def begin(self) -> None:
        super().begin()
        if job := warm_up_job(self.session):
            self.stage.worker.prepare(job)

    def show_again(self) -> None:
        if isinstance(page := self.stage.page, DicePage):
            self.stage.show_page(DicePage(self.stage, self._table, page.throws, self.resume))
        else:
            super().show_again()

    def _in_secret(self, seat: int, purpose: str, show: Action, back: Action | None = None) -> None:
        """Shows a seat's secret, behind a curtain if someone else is at the screen."""
        names = self.session.names
        if self._table.lone_seat is None:
            draw_curtain(self.stage, names, seat, purpose.format(name=names[seat]), show, back)
        else:
            show()

    def _hide(self, table: HidingTable) -> None:
        self.stage.show_page(HidingPage(self.stage, table, partial(self._handed_in, table), self.home))

    def _let_computer_hide(self, turn: ComputerHiding) -> None:
        def hand_in(sheet: HiddenSheet | None) -> None:
            turn.hand_in(sheet)
            self._handed_in(turn)

        if job := turn.job():
            self._wait(_("The computer is hiding its words…"))
            self.stage.worker.submit(job, hand_in)
        else:
            hand_in(None)

    def _wait(self, text: str, *buttons: Button) -> None:
        look = self.stage.look
        content = (Label(look, text, size=24, align=CENTRE), row(look, None, *buttons, None))
        self.stage.show_page(page := Page(look, column(look, None, *content, None, gap=24)))
        page.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def _handed_in(self, turn: HidingTurn) -> None:
        if turn.throws:
            self.stage.show_page(DicePage(self.stage, self._table, turn.throws, self.resume))
            self.stage.guard.hold(self.stage.pace.hand_over)
        else:
            self.resume()

    def _show_own_sheet(self, seat: int) -> None:
        def show() -> None:
            self.stage.show_page(OwnSheetPage(self.stage, LetraplayTable(self.session, [seat]), self.resume))

        if seat in self._table.seats:
            self._in_secret(seat, _("{name} wants to look at their own words."), show, self.resume)

    def _ended(self) -> None:
        self.resume()
        self.celebrate()

    def review(self) -> None:
        table = self._table
        self.show_review(table, LetraplayReviewBoard(self.stage, table))
