"""Matched picks the step. How often players then win is shown by tests/benchmarks/matched.py."""

import pytest

from letterfield.core.chance import Chance
from letterfield.core.strength import STEPS
from letterfield.play.matched import matched_step


def steps_met(outcome_at, count, games=()):
    games = list(games)
    for _game in range(count):
        step = matched_step(games)
        games.append((step, outcome_at(step)))
    return [step for step, _outcome in games[-count:]]


def test_it_stays_at_the_lowest_step_until_a_game_is_won():
    assert steps_met(lambda _step: "lost", 5) == [1] * 5
    assert matched_step([(12, "lost"), (1, "drawn")]) == 1


def test_one_who_always_wins_soon_meets_expert():
    steps = steps_met(lambda _step: "won", 10)
    assert steps[:4] == [1, 4, 7, 10]
    assert steps == sorted(steps)
    assert steps[-1] == 12


@pytest.mark.parametrize("level", STEPS)
def test_it_settles_where_wins_turn_to_losses(level):
    assert set(steps_met(lambda step: "won" if step <= level else "lost", 20)[8:]) <= {level, level + 1}


def test_it_follows_a_player_who_has_become_better_or_worse():
    even = [(6, "won"), (6, "lost")] * 1000
    assert matched_step(even) == 6
    assert steps_met(lambda _step: "won", 6, even)[-1] > 6
    assert steps_met(lambda _step: "lost", 6, even)[-1] < 6


def test_a_draw_counts_between_a_win_and_a_loss():
    lost, drawn, won = (matched_step([(3, "won"), (6, outcome)]) for outcome in ("lost", "drawn", "won"))
    assert lost < drawn < won


@pytest.mark.parametrize("seed", range(20))
def test_a_win_never_lowers_the_step_and_a_loss_never_raises_it(seed):
    chance, games = Chance(seed), []
    for _game in range(60):
        step, outcome = matched_step(games), chance.choice(("won", "lost"))
        games.append((step, outcome))
        assert matched_step(games) in STEPS
        assert matched_step(games) >= step if outcome == "won" else matched_step(games) <= step
