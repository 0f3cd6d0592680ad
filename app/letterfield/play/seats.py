"""Who sits where."""

import unicodedata
from dataclasses import dataclass
from enum import Enum, auto

from letterfield.core.i18n import _
from letterfield.core.strength import Strength
from letterfield.core.table import Player
from letterfield.core.text import printable
from letterfield.storage.record import AnyGame, Record, default_players
from letterfield.storage.settings import ALONE, PERSON, Settings


class SeatKind(Enum):
    PERSON = auto()
    COMPUTER = auto()


@dataclass(frozen=True)
class Seat:
    number: int
    # Safe to show.
    name: str
    kind: SeatKind
    strength: Strength | None = None


def seats_of(record: Record[AnyGame]) -> tuple[Seat, ...]:
    return tuple(
        Seat(number, printable(player.name), SeatKind.COMPUTER if player.strength else SeatKind.PERSON, player.strength)
        for number, player in enumerate(record.players)
    )


def people(settings: Settings) -> tuple[Player, ...]:
    """The two people named at set-up, with a default name for one left blank."""
    names = (unicodedata.normalize("NFC", name).strip() for name in (settings.first_name, settings.second_name))
    return tuple(Player(name) if name else default for name, default in zip(names, default_players(), strict=True))


def chosen_players(settings: Settings, strength: str, *, solo_allowed: bool = True) -> tuple[Player, ...]:
    first, second = people(settings)
    if settings.opponent == ALONE and solo_allowed:
        return (first,)
    return first, second if settings.opponent == PERSON else Player(_("Computer"), strength)
