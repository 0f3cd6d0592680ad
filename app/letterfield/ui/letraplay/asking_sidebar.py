"""Beside the SEARCH sheet: whose turn it is, the card in use, the words found, the rival and the log."""

from functools import partial

from PySide6.QtWidgets import QWidget

from letterfield.letraplay.squares import Square
from letterfield.play.letraplay import LetraplayTable
from letterfield.ui.game.log_card import LogCard
from letterfield.ui.game.sidebar import with_home_button
from letterfield.ui.kit.banner import Banner
from letterfield.ui.kit.boxes import Box, Pane, column, row
from letterfield.ui.letraplay import phrases
from letterfield.ui.letraplay.side_cards import FoundCard, RivalCard
from letterfield.ui.shell.stage import Action, Stage


class AskingSidebar:
    def __init__(self, stage: Stage, table: LetraplayTable, show_mine: Action, take_back: Action) -> None:
        look, self._stage, self._table = stage.look, stage, table
        self.banner = Banner(look)
        self.found = FoundCard(look, table.view().rules.words)
        self._rival = RivalCard(look, show_mine)
        self.log = LogCard(look, take_back, head_width=34, row_height=23)

    def around(self, cards: tuple[QWidget, ...], home: Action) -> Box:
        """The layout, with a place for these cards, of which one shows at a time."""
        look = self._stage.look
        mine = column(look, *((card, 1) for card in cards), self.found, gap=10)
        theirs = Pane(look, column(look, self._rival, (self.log, 1), gap=10), width=224)
        self._rival.setVisible(len(self._table.names) > 1)
        top = with_home_button(self._stage, self.banner, home, self._table.vocabulary)
        return column(look, top, (row(look, (mine, 1), theirs, gap=10), 1), gap=10)

    def show_search(self, seat: int, cursor: Square, par: int | None) -> None:
        table, view = self._table, self._table.view()
        sheet = view.searches[seat]
        self.banner.set_text(*phrases.turn_in_words(table, seat, par))
        about = sheet.found_at(cursor) or (sheet.found[-1] if sheet.found else None)
        self.found.show_found(table, seat, about.text if about else None)
        self._rival.show_search(view, len(view.searches) - 1 - seat, table.names[-1 - seat], table.vocabulary)
        self.log.show_events(
            list(reversed(view.log)),
            partial(phrases.log_item, names=table.names, vocabulary=table.vocabulary),
            table.may_take_back is not None,
        )
