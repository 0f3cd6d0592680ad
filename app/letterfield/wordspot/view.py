"""What one seat may know of a game of WordSpot."""

from dataclasses import dataclass

from letterfield.core.errors import Refusal
from letterfield.core.table import Outcome
from letterfield.core.trail import Trail
from letterfield.wordspot.board import SHORTEST_WORD, Board, Line
from letterfield.wordspot.moves import Move
from letterfield.wordspot.rules import Rules


@dataclass(frozen=True)
class Event:
    seat: int
    move: Move
    # The letters that took a token.
    spent: int = 0
    drew: bool = False
    # The word that the Strict referee turned into this pass (W10).
    tried: str | None = None


@dataclass(frozen=True)
class View:
    rules: Rules
    turn: int | None
    outcome: Outcome | None
    board: Board
    tokens: tuple[int, ...]
    hand: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    pile_size: int
    placed: bool
    idle_passes: int
    house_words: frozenset[str]
    log: Trail[Event]
    turns: int = 0

    @property
    def solo(self) -> bool:
        return len(self.tokens) == 1


def line_refusal(line: Line, tokens: int) -> Refusal | None:
    """Why these letters cannot be marked, whatever they spell (W4, W5)."""
    if len(line.spots) < SHORTEST_WORD:
        return Refusal("W4", "line-too-short")
    if not line.cost:
        return Refusal("W4", "all-covered", word=line.letters)
    if line.cost > tokens:
        return Refusal("W5", "few-tokens", word=line.letters, cost=line.cost, tokens=tokens)
    return None
