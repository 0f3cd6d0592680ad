"""What the two games have in common: players, referees, resigning, and how a game ends."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from letterfield.core.errors import Refusal
from letterfield.core.strength import Strength
from letterfield.core.text import MAX_NAME as MAX_NAME


@dataclass(frozen=True)
class Player:
    name: str
    computer: str | None = None
    # The computer's step of strength, if it was chosen by step.
    step: int | None = None

    @classmethod
    def computer_at(cls, name: str, strength: Strength | int) -> "Player":
        """The computer at a named strength, or at a step, which is then kept beside the nearest name."""
        return (
            cls(name, Strength.nearest(strength).value, strength)
            if isinstance(strength, int)
            else cls(name, strength.value)
        )

    @property
    def strength(self) -> Strength | None:
        """The computer's strength, or None for a person. One from a later release is played as our best."""
        if not self.computer:
            return None
        return next((known for known in Strength if known == self.computer.strip().lower()), Strength.EXPERT)


class Referee(StrEnum):
    FRIENDLY = "friendly"
    STRICT = "strict"


class Ending(Enum):
    ALL_FOUND = auto()
    EARLY_CLAIM = auto()
    MISSPELT = auto()
    LAST_TOKEN = auto()
    IDLE_PASSES = auto()
    RESIGNED = auto()


@dataclass(frozen=True)
class Outcome:
    winner: int | None
    ending: Ending
    score: int = 0


@dataclass(frozen=True)
class Accept:
    """The move that makes a word a house word."""

    word: str

    def __str__(self) -> str:
        return f"accept {self.word}"


@dataclass(frozen=True)
class Resign:
    """The move that gives up the game. Without a seat, the seat to move resigns."""

    seat: int | None = None

    def __str__(self) -> str:
        return "resign" if self.seat is None else f"resign {self.seat}"

    def by(self, turn: int, seats: int, rule: str) -> int:
        seat = turn if self.seat is None else self.seat
        if not 0 <= seat < seats:
            raise Refusal(rule, "no-such-seat", seat=seat)
        return seat
