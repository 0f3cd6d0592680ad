"""What the screens of either game have in common: how a game is resumed, and where it can lead."""

from collections.abc import Callable
from dataclasses import dataclass

from letterfield.core.chance import Chance
from letterfield.storage.record import AnyGame, Record
from letterfield.ui.confetti import Confetti
from letterfield.ui.review_page import ReviewPage, Stand
from letterfield.ui.session import Session
from letterfield.ui.stage import Action, Stage


@dataclass(frozen=True)
class Flow:
    stage: Stage
    session: Session
    chance: Chance
    begin: Callable[[Record[AnyGame]], None]
    home: Action

    def resume(self) -> None:
        """Shows the screen that the game's state calls for."""
        raise NotImplementedError

    def review_on(self, stand: Stand) -> None:
        page = ReviewPage(self.stage, self.session, stand, self.resume)
        self.stage.show_page(page)
        page.ask_coach(self.stage)

    def celebrate(self) -> None:
        record = self.session.record
        winner = record.outcome.winner if record.outcome else None
        if winner is not None and not record.players[winner].strength:
            Confetti(self.stage, winner)
