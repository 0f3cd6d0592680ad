"""Matched: the computer at the step that a player should beat about half the time."""

import math
from collections.abc import Sequence

from letterfield.core.strength import STEPS
from letterfield.storage.results import DRAWN, WON

# A step beats the one below about 70% of the time, which is this much in log odds.
_ODDS_A_STEP = 0.85
# A player may be weaker than every step, or stronger.
_LEVELS = range(STEPS[0] - 3, STEPS[-1] + 4)
# Each game counts for this share of the one after it, so that Matched follows a player who learns.
_FADING = 0.93
_REMEMBERED = 40
# Matched is never more than this far above the best step that the player has beaten.
_LARGEST_RISE = 3


def matched_step(games: Sequence[tuple[int, str]]) -> int:
    """The step to play next, from the step and the player's outcome in each game against the computer, oldest first."""
    recent = games[-_REMEMBERED:]
    likelihoods = {level: math.exp(_log_likelihood(level, recent)) for level in _LEVELS}
    estimate = sum(level * likelihood for level, likelihood in likelihoods.items()) / sum(likelihoods.values())
    ceiling = max((step + _LARGEST_RISE for step, outcome in recent if outcome == WON), default=STEPS[0])
    return max(STEPS[0], min(round(estimate), ceiling, STEPS[-1]))


def _log_likelihood(level: int, games: Sequence[tuple[int, str]]) -> float:
    """How well the games fit a player who is as good as the step `level`."""
    total = 0.0
    for step, outcome in games:
        wins = 1 / (1 + math.exp(_ODDS_A_STEP * (step - level)))
        score = {WON: 1, DRAWN: 0.5}.get(outcome, 0)
        total = _FADING * total + score * math.log(wins) + (1 - score) * math.log1p(-wins)
    return total
