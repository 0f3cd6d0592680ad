"""A match of several games (W8)."""

from dataclasses import dataclass, replace

from letterfield.core.table import Outcome

MATCH_LENGTHS = (2, 4, 6)


@dataclass(frozen=True)
class Match:
    games: int
    # Each seat's points in each game played so far.
    scores: tuple[tuple[int, int], ...] = ()

    def after(self, outcome: Outcome) -> "Match":
        points = (outcome.score * (outcome.winner == 0), outcome.score * (outcome.winner == 1))
        return replace(self, scores=(*self.scores, points))

    @property
    def points(self) -> tuple[int, int]:
        return (sum(score[0] for score in self.scores), sum(score[1] for score in self.scores))

    @property
    def over(self) -> bool:
        return len(self.scores) >= self.games

    @property
    def leader(self) -> int | None:
        first, second = self.points
        return None if first == second else int(second > first)


def next_starter(first: int) -> int:
    return 1 - first
