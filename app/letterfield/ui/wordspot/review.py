"""The board on the review page."""

from collections.abc import Sequence

from letterfield.core.i18n import _
from letterfield.play.wordspot import WordSpotTable
from letterfield.ui.kit.accessibility.registry import expose
from letterfield.ui.shell.stage import Stage
from letterfield.ui.wordspot.board_view import BoardView
from letterfield.ui.wordspot.phrases import event_in_words
from letterfield.ui.wordspot.readings import BoardReading
from letterfield.ui.wordspot.turn import Turn
from letterfield.wordspot.computer.coach import Remark
from letterfield.wordspot.game import Game
from letterfield.wordspot.moves import Mark


class WordSpotReviewBoard:
    def __init__(self, stage: Stage, table: WordSpotTable) -> None:
        self.widget = BoardView(stage, Turn(table.view()), open_hands=True)
        expose(BoardReading(self.widget))
        self._names, self._vocabulary = table.names, table.vocabulary

    def show_move(self, before: Game, after: Game, remark: Remark | None) -> str:
        assert after.log.last
        if remark:
            self.widget.show_turn(Turn(before.view(before.mover), peeking=True, watching=True).trying(remark.better))
        else:
            self.widget.show_turn(Turn(after.view(None), watching=True))
        return event_in_words(after.log.last, self._names, self._vocabulary)

    def words(self, end: Game, remark: Remark | None) -> tuple[str, Sequence[str]]:
        if remark and remark.missed:
            return _("Words that were there"), remark.missed
        return _("Words of this game"), list(dict.fromkeys(move.word for move in end.moves if isinstance(move, Mark)))
