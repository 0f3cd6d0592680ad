"""Which screen follows which. Each game has a Flow, and only a flow holds the session: pages get tables."""

from dataclasses import dataclass
from typing import Any

from letterfield.core.chance import Chance
from letterfield.core.i18n import _
from letterfield.play.opponent import step_gained
from letterfield.play.seats import SeatKind
from letterfield.play.session import Session
from letterfield.play.table import Table
from letterfield.ui.game.computer_turns import ComputerTurns
from letterfield.ui.game.confetti import Confetti
from letterfield.ui.game.play_page import PlayPage
from letterfield.ui.game.review_page import ReviewBoard, ReviewPage
from letterfield.ui.shell.sound import Sound
from letterfield.ui.shell.stage import Action, Stage


@dataclass(frozen=True)
class Flow:
    stage: Stage
    session: Session
    chance: Chance
    play_again: Action
    home: Action

    def begin(self) -> None:
        """Shows the session's first screen."""
        self.resume()

    def resume(self) -> None:
        """Shows the screen that the game's state calls for."""
        raise NotImplementedError

    def review(self) -> None:
        """Shows the review of the finished game."""
        raise NotImplementedError

    def show_again(self) -> None:
        """Builds the screen afresh, in the app's new language. A secret goes back behind its curtain."""
        self.review() if isinstance(self.stage.page, ReviewPage) else self.resume()

    def show_play(self, page: PlayPage[Any, Any]) -> None:
        """Shows a page of play, and seats the computer opposite if it has a seat."""
        if computers := self.session.computer_seats:
            ComputerTurns(page, type(page.table)(self.session, computers))
        self.stage.show_page(page)
        page.refresh()

    def show_review(self, table: Table[Any], board: ReviewBoard) -> None:
        page = ReviewPage(self.stage, table, board, self.resume)
        self.stage.show_page(page)
        self.stage.worker.submit(table.review_job(), page.show_remarks)

    def celebrate(self) -> None:
        outcome = self.session.record.outcome
        if step := step_gained(self.session):
            self.stage.notify(_("You move up! Matched now plays at step {step}.").format(step=step))
        if outcome and outcome.winner is not None and outcome.winner in self.session.seats_of_kind(SeatKind.PERSON):
            self.stage.sounds.play(Sound.VICTORY)
            Confetti(self.stage, outcome.winner)
