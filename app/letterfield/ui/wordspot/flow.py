"""Which WordSpot screen follows which."""

from letterfield.play.wordspot import WordSpotTable
from letterfield.ui.game.flow import Flow
from letterfield.ui.wordspot.page import Exits, WordSpotPage
from letterfield.ui.wordspot.review import WordSpotReviewBoard


class WordSpotFlow(Flow):
    def resume(self) -> None:
        exits = Exits(self.celebrate, self.play_again, self.review, self.home)
        page = WordSpotPage(self.stage, WordSpotTable(self.session), exits)
        self.show_play(page)
        page.find_par()

    def review(self) -> None:
        table = WordSpotTable(self.session)
        self.show_review(table, WordSpotReviewBoard(self.stage, table))
