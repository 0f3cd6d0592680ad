"""Who sits where."""

import unicodedata
from dataclasses import dataclass
from enum import Enum, auto

from letterfield.core.strength import STEPS, Strength
from letterfield.core.table import Player
from letterfield.core.text import printable
from letterfield.storage.names import COMPUTER_NAME, shown_name
from letterfield.storage.record import AnyGame, Record, default_players
from letterfield.storage.settings import ALONE, AWAY, MATCHED, PERSON, Settings

_STRENGTH_SETTINGS = {"letraplay": ("strength", "step"), "wordspot": ("wordspot_strength", "wordspot_step")}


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
        Seat(number, printable(shown_name(player.name)), kind(number, player), step(player))
        for number, player in enumerate(record.players)
    )


def people(settings: Settings) -> tuple[Player, ...]:
    """The two people named at set-up, with a default name for one left blank."""
    names = (unicodedata.normalize("NFC", name).strip() for name in (settings.first_name, settings.second_name))
    return tuple(Player(name) if name else default for name, default in zip(names, default_players(), strict=True))


def chosen_players(settings: Settings, game: str) -> tuple[Player, ...]:
    """Who plays, as set up. Matched sits at the lowest step until `against_matched` has looked at the results."""
    first, second = people(settings)
    if settings.opponent == ALONE:
        return (first,)
    if settings.opponent in (PERSON, AWAY):
        return first, second
    return first, Player.computer_at(COMPUTER_NAME, chosen_strength(settings, game) or STEPS[0])


def chosen_strength(settings: Settings, game: str) -> Strength | int | None:
    """The computer's strength or step at this game, or None for Matched."""
    name, step = (getattr(settings, key) for key in _STRENGTH_SETTINGS[game])
    if name == MATCHED:
        return None
    # An older release changes the name, and leaves the step.
    return step if step and Strength.nearest(step) == name else Strength(name)


def strength_settings(game: str, strength: Strength | int | None) -> dict[str, object]:
    """The settings for which `chosen_strength` gives this."""
    values = (
        (Strength.nearest(strength).value, strength) if isinstance(strength, int) else (str(strength or MATCHED), 0)
    )
    return dict(zip(_STRENGTH_SETTINGS[game], values, strict=True))
