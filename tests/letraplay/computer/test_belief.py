from collections import Counter

import pytest

from games import WORDS, finding, letraplay, resolving, sheet, square, squares
from letterfield.core.strength import Strength
from letterfield.letraplay.computer import habits
from letterfield.letraplay.computer.belief import Belief
from letterfield.letraplay.computer.clearance import Clearance
from letterfield.letraplay.computer.evidence import Evidence
from letterfield.letraplay.computer.paths import GRID, all_paths, bits_of, clusters, path_of, squares_of, zone_of
from letterfield.letraplay.computer.skill import skill_of
from letterfield.letraplay.computer.slots import open_paths, open_share, room
from letterfield.letraplay.computer.tally import PiecesLeft, tally
from letterfield.letraplay.squares import DOWN, RIGHT, SQUARES, bends, border, steps


def belief_after(*moves, **rules):
    game = letraplay(*moves, sheets=(sheet(),), **rules)
    return Belief(Evidence.of(game.view(0), 0), skill_of(Strength.EXPERT))


def at(name):
    return square(name).number


def test_l4_a_zone_is_the_squares_and_their_border():
    assert all(set(squares_of(zone_of(bits_of([one])))) == {one, *border([one])} for one in SQUARES)
    assert zone_of(GRID) == GRID
    assert list(map(squares_of, clusters(bits_of(squares("J1 A2 B3"))))) == [squares("J1"), squares("A2 B3")]


@pytest.mark.parametrize("level", [1, 2])
def test_l3_paths_step_right_or_down_and_know_their_bends(level):
    paths = all_paths(level)
    assert len({path.bits for path in paths}) == len(paths)
    for path in paths[::7]:
        route = squares_of(path.bits)
        assert set(steps(route)) <= {RIGHT, DOWN}
        assert path.form[:2] == (len(route), bends(route))
    assert max(path.form[1] for path in paths) == (1 if level == 1 else 6)


def test_zigzags_do_not_change_how_likely_a_length_is():
    shares = {level: Counter() for level in (1, 2)}
    for level, share in shares.items():
        for path in all_paths(level):
            share[path.form[0]] += habits.forms(level, ())[path.form]
    assert [shares[2][length] for length in range(3, 9)] == pytest.approx([shares[1][length] for length in range(3, 9)])


@pytest.mark.parametrize("level", [1, 2])
def test_l2_l4_an_unseen_word_avoids_empty_squares_and_borders_and_is_not_a_second_short_one(level):
    layout = belief_after(*finding(WORDS[4]), "letter H3", "letter G8", level=level).evidence.layout
    closed = zone_of(bits_of(squares("C6 C7 D7 H3"))) | bits_of(squares("G8"))
    paths = [path for path in all_paths(level) if not path.bits & closed and len(path.squares) > 3]
    assert open_paths(layout) == paths
    assert open_share(layout, ()) == pytest.approx(sum(habits.forms(level, ())[path.form] for path in paths))
    assert set(squares_of(room(layout))) == {one for path in paths for one in squares_of(path.bits)}


def test_l2_with_one_trap_left_one_of_two_lone_letters_is_a_word():
    roles = {(1, False): 1.0, (1, True): 1.0, (2, False): 3.0, (2, True): 1.0}
    chances = tally(roles, 2, words=PiecesLeft(1, 0.5), traps=PiecesLeft(1, 0.5))
    assert chances == pytest.approx({(1, False): 0.25, (1, True): 0.75, (2, False): 0.75, (2, True): 0.25})


def test_l2_once_both_traps_are_cornered_a_lone_letter_is_in_a_word():
    cornered = [f"letter {name}" for name in ("A10", "A9", "B10", "C10", "C9", "D10")]
    assert 0.5 < belief_after("letter H4").in_word(at("H4")) < 0.99
    belief = belief_after(*cornered, "letter H4")
    assert belief.in_word(at("H4")) == pytest.approx(1)
    assert belief.in_word(at("A10")) == 0


def test_l2_the_last_word_cannot_be_in_two_places():
    belief = belief_after(*finding(*WORDS[:3], WORDS[4]), "letter H2", "letter H3")
    assert not any(belief.unseen)


def test_letters_in_hand_suggest_the_rest_of_the_word():
    belief = belief_after(*resolving("CATTL H1 H2 H3 H4 H5"), "letter H6")
    assert belief.holds(at("H6"), "E") > 0.99


def test_l15_a_revealed_word_runs_only_onwards():
    belief = belief_after(revealed=(True, False))
    assert belief.continuing[at("G1")] == 0
    assert belief.continuing[at("H2")] + belief.continuing[at("I1")] == pytest.approx(1, abs=0.01)


def test_it_learns_a_liking_for_straight_words_on_the_rim():
    fresh, taught = habits.forms(1, ()), habits.forms(1, ((0, True),) * 3)
    assert taught[5, 0, True] > 2 * fresh[5, 0, True]
    assert taught[5, 1, False] < fresh[5, 1, False] / 2


def test_l4_a_path_is_clear_of_a_word_as_often_as_the_word_lies_elsewhere():
    def path(names):
        return path_of(bits_of(squares(names)))

    clearance = Clearance([(path("A1 B1 C1"), 0.75), (path("A1 A2 A3"), 0.25)])
    assert clearance.of(path("D2 E2 F2")) == pytest.approx(0.25)
    assert clearance.of(path("B4 C4 D4")) == pytest.approx(0.75)
    assert clearance.of(path("F6 G6 H6")) == 1
    assert 0 < clearance.of(path("B2 C2 D2")) < 0.01


def test_l4_no_word_is_expected_beside_a_square_that_another_is_sure_to_take():
    # The word in H1 and H2 can only go on to H3. G4 touches H3, but no letter that has been hit.
    cornered = [f"letter {name}" for name in ("H1", "H2", "G1", "I2")]
    alone, crowded = belief_after("letter E4"), belief_after(*cornered, "letter E4")
    assert alone.continuing[at("G4")] > 0.05
    assert crowded.continuing[at("G4")] < 0.001
    assert alone.unseen[at("I4")] > 0.05
    assert crowded.unseen[at("I4")] < 0.001
