"""Who sits where."""

import unicodedata
from dataclasses import dataclass
from enum import Enum, auto

from letterfield.core.i18n import _
from letterfield.core.table import Player
from letterfield.core.text import printable
from letterfield.storage.record import AnyGame, Record, default_players
from letterfield.storage.settings import ALONE, AWAY, PERSON, Settings


class SeatKind(Enum):
    PERSON = auto()
    COMPUTER = auto()
    # A person at another machine, who plays by message.
    AWAY = auto()


@dataclass(frozen=True)
class Seat:
    number: int
    # Safe to show.
    name: str
    kind: SeatKind
    # The computer's step of strength.
    step: int | None = None


def seats_of(record: Record[AnyGame]) -> tuple[Seat, ...]:
    def kind(number: int, player: Player) -> SeatKind:
        return (
            SeatKind.COMPUTER if player.strength else SeatKind.AWAY if number == record.away_seat else SeatKind.PERSON
        )

    def step(player: Player) -> int | None:
        return (player.step or player.strength.step) if player.strength else None

    return tuple(
        Seat(number, printable(player.name), kind(number, player), step(player))
        for number, player in enumerate(record.players)
    )


def people(settings: Settings) -> tuple[Player, ...]:
    """The two people named at set-up, with a default name for one left blank."""
    names = (unicodedata.normalize("NFC", name).strip() for name in (settings.first_name, settings.second_name))
    return tuple(Player(name) if name else default for name, default in zip(names, default_players(), strict=True))


def chosen_players(settings: Settings, strength: str) -> tuple[Player, ...]:
    first, second = people(settings)
    if settings.opponent == ALONE:
        return (first,)
    return first, second if settings.opponent in (PERSON, AWAY) else Player(_("Computer"), strength)
