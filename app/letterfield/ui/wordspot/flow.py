"""From one game of WordSpot to the next."""

from collections.abc import Callable

from letterfield.core.chance import Chance
from letterfield.storage.record import AnyGame, Record
from letterfield.ui.session import Session, WordSpotTable
from letterfield.ui.stage import Action, Stage
from letterfield.ui.wordspot.page import WordSpotPage
from letterfield.wordspot.game import Game
from letterfield.wordspot.match import Match, next_starter
from letterfield.wordspot.tiles import deal


class WordSpotFlow:
    def __init__(
        self, stage: Stage, session: Session, chance: Chance, begin: Callable[[Record[AnyGame]], None], home: Action
    ) -> None:
        self._stage, self._session, self._chance, self._begin, self._home = stage, session, chance, begin, home
        self._table = WordSpotTable(session)

    def resume(self) -> None:
        self._stage.show_page(WordSpotPage(self._stage, self._table, self._next_game, self._home))

    def _next_game(self) -> None:
        record, match = self._session.record, self._table.match
        tiles = deal(self._session.vocabulary.lexicon, self._chance)
        game = Game.start(self._table.view().rules, tiles, next_starter(record.game.first))
        if match and match.over:
            match = Match(match.games)
        self._begin(Record(game, record.players, match=match, open_hands=record.open_hands))
