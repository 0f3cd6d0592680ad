"""Which Letraplay screen follows which."""

from collections.abc import Callable
from functools import partial

from letterfield.core.chance import Chance
from letterfield.core.i18n import _
from letterfield.letraplay.dice import starter, throw_dice
from letterfield.letraplay.game import Game
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.hiding import Hiding, filled
from letterfield.storage.record import AnyGame, Record
from letterfield.ui.curtain import draw_curtain
from letterfield.ui.letraplay.asking_page import AskingPage
from letterfield.ui.letraplay.dice_page import DicePage
from letterfield.ui.letraplay.hiding_page import HidingPage
from letterfield.ui.letraplay.sheet_pages import EndPage, OwnSheetPage
from letterfield.ui.session import LetraplayTable, Session
from letterfield.ui.stage import Action, Stage


class LetraplayFlow:
    def __init__(
        self, stage: Stage, session: Session, chance: Chance, begin: Callable[[Record[AnyGame]], None], home: Action
    ) -> None:
        self._stage, self._session, self._chance, self._begin, self._home = stage, session, chance, begin, home
        self._table = LetraplayTable(session)

    def resume(self) -> None:
        stage, game = self._stage, self._session.record.game
        if isinstance(game, Hiding):
            purpose = _("{name} is going to hide some words.").format(name=self._table.names[game.seat])
            draw_curtain(stage, self._table.names, game.seat, purpose, self._hide)
        elif self._session.over:
            stage.show_page(EndPage(stage, self._table, self._rematch, self._home))
            stage.guard.hold(stage.pace.hand_over)
        else:
            page = AskingPage(stage, self._table, self._show_own_sheet, self.resume)
            stage.show_page(page)
            page.refresh()

    @property
    def _hiding(self) -> Hiding:
        game = self._session.record.game
        assert isinstance(game, Hiding)
        return game

    def _hide(self) -> None:
        hiding, session = self._hiding, self._session
        page = HidingPage(
            self._stage,
            session.names[hiding.seat],
            hiding.seat,
            hiding.rules,
            (hiding.pieces, hiding.sheets[hiding.seat].house_words),
            lambda: session.vocabulary,
            self._chance,
            lambda draft: session.set_game(self._hiding.with_draft(draft, session.vocabulary.lexicon)),
            self._hidden,
        )
        self._stage.show_page(page)

    def _hidden(self) -> None:
        hiding, stage, names = self._hiding, self._stage, self._table.names
        if not hiding.last_to_hide:
            self._session.set_game(hiding.handed_on())
            self.resume()
        elif len(names) == 1:
            self._session.set_game(Game.start(hiding.rules, hiding.sheets))
            self.resume()
        else:
            throws = throw_dice(self._chance)
            self._session.set_game(Game.start(hiding.rules, hiding.sheets, starter(throws)))
            notes = [
                _("{name} has hidden a house word.").format(name=name)
                for name, has_one in zip(names, self._table.view().has_house_word, strict=True)
                if has_one
            ]
            stage.show_page(DicePage(stage, names, throws, notes, self.resume))
            stage.guard.hold(stage.pace.hand_over)

    def _show_own_sheet(self, seat: int) -> None:
        purpose = _("{name} wants to look at their own words.").format(name=self._table.names[seat])
        draw_curtain(self._stage, self._table.names, seat, purpose, partial(self._open_own_sheet, seat), self.resume)

    def _open_own_sheet(self, seat: int) -> None:
        self._stage.show_page(OwnSheetPage(self._stage, self._table, seat, self.resume))

    def _rematch(self) -> None:
        rules, players = self._table.view().rules, self._session.record.players
        if len(players) == 1:
            sheet = filled(HiddenSheet(), rules, self._session.vocabulary, self._chance)
            self._begin(Record(Game.start(rules, (sheet,)), players))
        else:
            self._begin(Record(Hiding(rules), players))
