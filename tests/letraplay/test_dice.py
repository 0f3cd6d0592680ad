from letterfield.core.chance import Chance
from letterfield.letraplay.dice import starter, throw_dice


def test_l6_the_higher_throw_starts():
    assert (starter(((6, 1),)), starter(((6, 6), (2, 3)))) == (0, 1)


def test_l6_a_tie_is_thrown_again():
    games = [throw_dice(Chance(seed)) for seed in range(200)]
    for *ties, last in games:
        assert all(first == second for first, second in ties)
        assert last[0] != last[1]
    assert any(len(throws) > 1 for throws in games)
    assert {die for throws in games for die in throws[-1]} == {1, 2, 3, 4, 5, 6}
