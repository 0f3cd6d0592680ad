"""Which Letraplay screen follows which."""

from dataclasses import replace
from functools import partial

from letterfield.core.i18n import _
from letterfield.core.strength import Strength
from letterfield.drawing.text import CENTRE
from letterfield.letraplay.computer.hiding import hide
from letterfield.letraplay.dice import starter, throw_dice
from letterfield.letraplay.game import Game
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.hiding import Hiding, is_complete
from letterfield.storage.record import Record
from letterfield.ui.curtain import draw_curtain
from letterfield.ui.flow import Flow
from letterfield.ui.kit.boxes import column
from letterfield.ui.kit.label import Label
from letterfield.ui.letraplay.asking_page import AskingPage
from letterfield.ui.letraplay.dice_page import DicePage
from letterfield.ui.letraplay.end_page import EndPage
from letterfield.ui.letraplay.hiding_page import HidingPage
from letterfield.ui.letraplay.review import LetraplayStand
from letterfield.ui.letraplay.sheet_pages import OwnSheetPage
from letterfield.ui.stage import Page
from letterfield.ui.tables import LetraplayTable

_SOLO_HIDER = Strength.MEDIUM


class LetraplayFlow(Flow):
    @property
    def _table(self) -> LetraplayTable:
        return LetraplayTable(self.session)

    @property
    def _hiding(self) -> Hiding:
        game = self.session.record.game
        assert isinstance(game, Hiding)
        return game

    def resume(self) -> None:
        if isinstance(self.session.record.game, Hiding):
            self._resume_hiding()
        elif self.session.record.outcome:
            page = EndPage(self.stage, self.session, self._rematch, self._review, self.home)
            self.stage.show_page(page)
            self.stage.guard.hold(self.stage.pace.hand_over)
            page.find_par()
        else:
            self.stage.show_page(AskingPage(self.stage, self._table, self._show_own_sheet, self._ended))
            self.stage.page.refresh()

    def _ended(self) -> None:
        self.resume()
        self.celebrate()

    def _resume_hiding(self) -> None:
        hiding, table = self._hiding, self._table
        strength = table.strengths[hiding.seat] if len(table.names) > 1 else _SOLO_HIDER
        if strength and is_complete(hiding.sheets[hiding.seat], hiding.rules):
            self.hidden()
        elif strength:
            self._let_computer_hide(strength)
        elif table.lone_person is not None:
            self._hide()
        else:
            purpose = _("{name} is going to hide some words.").format(name=table.names[hiding.seat])
            draw_curtain(self.stage, table.names, hiding.seat, purpose, self._hide)

    def _let_computer_hide(self, strength: Strength) -> None:
        def place(sheet: HiddenSheet) -> None:
            sheets = tuple(sheet if seat == hiding.seat else old for seat, old in enumerate(hiding.sheets))
            self.session.set_game(replace(hiding, sheets=sheets))
            self.hidden()

        look, hiding = self.stage.look, self._hiding
        waiting = Label(look, _("The computer is hiding its words…"), size=24, align=CENTRE)
        self.stage.show_page(Page(look, column(look, waiting)))
        personal, banned = self.session.vocabulary.words_to_hide()[0], self.session.vocabulary.banned
        self.stage.worker.submit(hide, (hiding.rules, strength, self.chance.seed(), personal, banned), place)

    def _hide(self) -> None:
        hiding, session = self._hiding, self.session
        page = HidingPage(
            self.stage,
            session.names[hiding.seat],
            hiding.seat,
            hiding.rules,
            (hiding.pieces, hiding.sheets[hiding.seat].house_words),
            lambda: session.vocabulary,
            self.chance,
            lambda draft: session.set_game(self._hiding.with_draft(draft, session.vocabulary.lexicon)),
            self.hidden,
        )
        self.stage.show_page(page)

    def hidden(self) -> None:
        """One seat has handed in its sheet."""
        hiding, stage, table = self._hiding, self.stage, self._table
        if not hiding.last_to_hide:
            self.session.set_game(hiding.handed_on())
            self.resume()
        elif len(table.names) == 1:
            self.session.set_game(Game.start(hiding.rules, hiding.sheets))
            self.resume()
        else:
            throws = throw_dice(self.chance)
            self.session.set_game(Game.start(hiding.rules, hiding.sheets, starter(throws)))
            notes = [
                _("{name} has hidden a house word.").format(name=name)
                for name, has_one in zip(table.names, table.view().has_house_word, strict=True)
                if has_one
            ]
            stage.show_page(DicePage(stage, table.names, throws, notes, self.resume, len(table.people) > 1))
            stage.guard.hold(stage.pace.hand_over)

    def _show_own_sheet(self, seat: int) -> None:
        table = self._table
        if table.lone_person is not None:
            self._open_own_sheet(table.lone_person)
            return
        purpose = _("{name} wants to look at their own words.").format(name=table.names[seat])
        draw_curtain(self.stage, table.names, seat, purpose, partial(self._open_own_sheet, seat), self.resume)

    def _open_own_sheet(self, seat: int) -> None:
        self.stage.show_page(OwnSheetPage(self.stage, self._table, seat, self.resume))

    def _review(self) -> None:
        self.review_on(LetraplayStand(self.stage, self._table.view().rules.language, self.session.names))

    def _rematch(self) -> None:
        players = self.session.record.players
        self.begin(Record(Hiding(self._table.view().rules, (HiddenSheet(),) * len(players)), players))
