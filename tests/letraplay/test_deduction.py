from games import WORDS, finding, letraplay, sheet, squares
from letterfield.letraplay.deduction import ruled_out


def shaded(*moves, **rules):
    game = letraplay(*moves, sheets=(sheet(),), **rules)
    return ruled_out(game.searches[0], game.rules)


def test_nothing_is_shaded_on_a_blank_sheet():
    assert shaded() == set()


def test_l3_no_word_runs_along_the_rising_diagonal():
    assert shaded("letter D3") == set(squares("E2 C4"))


def test_l4_a_found_word_shades_its_whole_border():
    assert shaded(*finding(WORDS[0])) == set(squares("B1 B2 B3 B4 B5 A5"))


def test_l3_a_second_bend_is_ruled_out_only_at_level_1():
    corner, beyond = ["letter D3", "letter E3", "letter E4"], set(squares("F4 D2"))
    assert beyond <= shaded(*corner)
    assert beyond.isdisjoint(shaded(*corner, level=2))


def test_l15_nothing_comes_before_a_revealed_start():
    assert set(squares("B5 C5 B6")) <= shaded(revealed=(True, False))


def test_a_corner_is_out_of_reach_once_both_ways_to_it_are_empty():
    (corner,) = squares("B9")
    assert corner in shaded("letter C10", "letter B10", "letter C9")
    assert corner not in shaded("letter C10", "letter B10")
