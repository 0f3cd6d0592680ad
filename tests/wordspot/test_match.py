from letterfield.core.table import Ending, Outcome
from letterfield.wordspot.match import MATCH_LENGTHS, Match, next_starter


def test_w8_most_points_wins_a_match():
    match = Match(4)
    for winner, score in ((0, 2), (1, 9), (0, 3)):
        match = match.after(Outcome(winner, Ending.LAST_TOKEN, score))
    assert not match.over
    match = match.after(Outcome(None, Ending.IDLE_PASSES))
    assert (match.over, match.points, match.leader) == (True, (5, 9), 1)


def test_w8_equal_points_have_no_leader():
    assert Match(2, ((4, 0), (0, 4))).leader is None


def test_w8_each_player_starts_half_of_the_games():
    assert (MATCH_LENGTHS, next_starter(0), next_starter(1)) == ((2, 4, 6), 1, 0)
