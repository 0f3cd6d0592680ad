"""Which WordSpot screen follows which."""

from letterfield.storage.record import Record
from letterfield.ui.flow import Flow
from letterfield.ui.tables import WordSpotTable
from letterfield.ui.wordspot.page import Exits, WordSpotPage
from letterfield.ui.wordspot.review import WordSpotStand
from letterfield.wordspot.game import Game
from letterfield.wordspot.match import Match, next_starter
from letterfield.wordspot.tiles import deal


class WordSpotFlow(Flow):
    def resume(self) -> None:
        exits = Exits(self.celebrate, self._next_game, self._review, self.home)
        page = WordSpotPage(self.stage, WordSpotTable(self.session), exits)
        self.stage.show_page(page)
        page.refresh()

    def _review(self) -> None:
        self.review_on(WordSpotStand(self.stage, WordSpotTable(self.session).view(), self.session.names))

    def _next_game(self) -> None:
        record, table = self.session.record, WordSpotTable(self.session)
        match = table.match
        tiles = deal(table.vocabulary.lexicon, self.chance)
        game = Game.start(table.view().rules, tiles, next_starter(record.game.first))
        if match and match.over:
            match = Match(match.games)
        self.begin(Record(game, record.players, match=match, open_hands=record.open_hands))
