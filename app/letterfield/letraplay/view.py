"""What one seat may know of a game of Letraplay."""

from dataclasses import dataclass
from enum import Enum, auto

from letterfield.core.table import Outcome
from letterfield.core.trail import Trail
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.moves import Move
from letterfield.letraplay.rules import Rules
from letterfield.letraplay.search import SearchSheet


class Answer(Enum):
    YES = auto()
    NO = auto()
    TOO_EARLY = auto()


@dataclass(frozen=True)
class Event:
    seat: int
    move: Move
    answer: Answer | None = None


@dataclass(frozen=True)
class View:
    rules: Rules
    turn: int | None
    outcome: Outcome | None
    searches: tuple[SearchSheet, ...]
    log: Trail[Event]
    # Unknown words that have come out, for the seat to move to accept or reject (L14).
    disputed: tuple[str, ...]
    # By sheet: the opponent is told that there is a house word, not which (L14).
    has_house_word: tuple[bool, ...]
    # By sheet: the seat's own, and every sheet once the game is over.
    sheets: tuple[HiddenSheet | None, ...]
