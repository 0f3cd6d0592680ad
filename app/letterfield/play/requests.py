"""What one player has asked, and the other has still to answer."""

from dataclasses import dataclass

from letterfield.storage.record import AnyGame, Record
from letterfield.wordspot.moves import Mark, Place


@dataclass(frozen=True)
class Request:
    asker: int

    @property
    def judge(self) -> int:
        return 1 - self.asker


@dataclass(frozen=True)
class TakeBackRequest(Request):
    pass


@dataclass(frozen=True)
class HouseWordRequest(Request):
    """Asks that an unknown word may count (W10). Under Strict a no costs the turn, so the request is saved."""

    mark: Mark
    placement: Place | None


def saved_request(record: Record[AnyGame]) -> Request | None:
    appeal = record.appeal
    return HouseWordRequest(appeal.seat, appeal.mark, appeal.placement) if appeal else None
