"""A SEARCH sheet on the review page."""

from collections.abc import Sequence

from letterfield.core.i18n import _
from letterfield.drawing.square import SquareState
from letterfield.letraplay.computer.coach import Remark
from letterfield.letraplay.game import Game
from letterfield.letraplay.moves import Ask, Question, Say
from letterfield.letraplay.pencil import Pencil
from letterfield.letraplay.squares import SQUARES, Square
from letterfield.play.letraplay import LetraplayTable
from letterfield.ui.kit.accessibility.registry import expose
from letterfield.ui.letraplay.phrases import event_in_words
from letterfield.ui.letraplay.readings import SearchReading
from letterfield.ui.letraplay.search_grid import SearchGrid
from letterfield.ui.shell.stage import Stage


class LetraplayReviewBoard:
    def __init__(self, stage: Stage, table: LetraplayTable) -> None:
        self.widget = SearchGrid(stage, table.view().rules.language, self)
        expose(SearchReading(self.widget))
        self._names, self._vocabulary = table.names, table.vocabulary
        self._seat = 0

    def show_move(self, before: Game, after: Game, remark: Remark | None) -> str:
        event = after.log.last
        assert event
        self._seat = event.seat
        sheet = (before if remark else after).searches[event.seat]
        states = [SquareState.of(square, sheet, event.seat, Pencil()) for square in SQUARES]
        played = event.move.square if isinstance(event.move, Ask | Say) else self.widget.selected
        better = [remark.better.square] if remark and isinstance(remark.better, Ask | Say) else []
        self.widget.show_sheet(states, played, "", better)
        return event_in_words(event, self._names, self._vocabulary)

    def words(self, end: Game, remark: Remark | None) -> tuple[str, Sequence[str]]:
        hidden, found = end.sheets[-1 - self._seat].words, end.searches[self._seat].found
        if missed := [word.text for word in hidden if word not in found]:
            return _("Words that {name} missed").format(name=self._names[self._seat]), missed
        return _("Words that {name} found").format(name=self._names[self._seat]), [word.text for word in found]

    def point_at(self, square: Square | None, part: Question | None = None) -> None:
        """Does nothing: the sheet is only looked at."""

    press = pencil_in = drag_over = point_at
