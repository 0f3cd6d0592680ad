from contextlib import suppress
from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import SEEDS, piece, refused, seeded, square, squares
from letterfield.core.chance import Chance
from letterfield.core.errors import Refusal
from letterfield.letraplay.editor import Editor
from letterfield.letraplay.faults import layout_faults
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.rules import Rules
from letterfield.letraplay.squares import DOWN, RIGHT, SQUARES

GAME = "GAME A1 B1 C1 D1"


def editor(*pieces, at="A1", level=1):
    return Editor(Rules(level=level), tuple(map(piece, pieces)), square(at))


def keys(editing, text):
    """`>` and `v` are the arrow keys."""
    arrows = {">": RIGHT, "v": DOWN}
    return reduce(lambda now, key: now.arrow(arrows[key]) if key in arrows else now.typed(key), text, editing)


def laid(editing):
    return list(map(str, editing.pieces))


@pytest.mark.parametrize(
    ("text", "path"),
    [("GAME", "A1 B1 C1 D1"), ("GvAME", "A1 A2 A3 A4"), ("GAvME", "A1 B1 B2 B3"), ("GvA>ME", "A1 A2 B2 C2")],
)
def test_l3_arrows_steer_a_word_as_it_is_typed(text, path):
    assert laid(keys(editor(), text)) == [f"GAME {path}"]


def test_l3_a_second_bend_needs_level_2():
    assert laid(keys(editor(level=2), "GAvM>E")) == ["GAME A1 B1 B2 C2"]
    with refused("L3", "second-bend"):
        keys(editor(), "GAvM>")


def test_l1_a_word_turns_at_the_edge_and_stops_in_the_corner():
    assert laid(keys(editor(at="I1"), "GAME")) == ["GAME I1 J1 J2 J3"]
    with refused("L1", "edge"):
        keys(editor(at="I10"), "GAM")


def test_an_arrow_pressed_again_leaves_the_word():
    assert laid(keys(editor(), "T>>>B")) == ["T A1", "B C1"]


def test_the_cursor_stops_at_the_edge():
    assert editor().arrow((-1, 0)).cursor == square("A1")


def test_a_click_beside_the_last_letter_steers_and_one_elsewhere_moves():
    begun = keys(editor(), "GA")
    assert laid(keys(begun.clicked(square("B2")), "ME")) == ["GAME A1 B1 B2 B3"]
    assert laid(keys(begun.clicked(square("E5")), "T")) == ["GA A1 B1", "T E5"]


def test_typing_over_a_word_replaces_letters_and_carries_on():
    assert laid(keys(editor(GAME, at="C1"), "TES")) == ["GATES A1 B1 C1 D1 E1"]


def test_erasing_takes_letters_off_the_end_and_at_last_the_piece():
    assert laid(keys(editor(GAME).erased().erased(), "P")) == ["GAP A1 B1 C1"]
    assert laid(editor("T A1").erased()) == []


def test_removing_takes_only_the_selected_piece():
    assert laid(editor(GAME, "T J9", at="C1").removed()) == ["T J9"]


def test_l4_finishing_goes_to_a_square_with_room():
    assert keys(editor(), "GAMES").finished().cursor == square("A3")


def test_letters_follow_a_drawn_guide_also_after_erasing():
    guided = editor().drawn_to(square("B1")).drawn_to(square("B4"))
    assert laid(keys(guided, "GAME")) == ["GAME A1 B1 B2 B3"]
    assert laid(keys(keys(guided, "GAX").erased(), "ME")) == ["GAME A1 B1 B2 B3"]
    assert guided.drawn_to(square("B2")).guide == squares("A1 B1 B2")


def test_a_closed_piece_takes_no_guide():
    assert laid(keys(editor("T A1").drawn_to(square("A5")), "GAME")) == [GAME]


def test_l1_moving_stops_at_the_edge():
    moved = editor(GAME, at="B1").shifted((9, 2))
    assert (laid(moved), moved.cursor) == (["GAME G3 H3 I3 J3"], square("H3"))


def test_l4_a_piece_may_touch_another_while_editing_but_not_cover_it():
    touching = editor(GAME, "T B3").shifted(DOWN)
    assert laid(touching)[0] == "GAME A2 B2 C2 D2"
    with refused("L4", "in-the-way"):
        touching.shifted(DOWN)


@pytest.mark.parametrize(("at", "path"), [("A1", "A1 A2 A3 A4"), ("B1", "A1 B1 B2 B3"), ("D1", "A1 A2 A3 A4")])
def test_bending_turns_a_word_at_the_cursor_and_back(at, path):
    bent = editor(GAME, at=at).bent()
    assert (laid(bent), laid(bent.bent())) == ([f"GAME {path}"], [GAME])


def test_l3_a_new_bend_replaces_the_old_one_at_level_1():
    assert laid(editor("GAME A1 B1 B2 B3", at="B2").bent()) == ["GAME A1 B1 C1 C2"]
    assert laid(editor("GAME A1 B1 B2 B3", at="B2", level=2).bent()) == ["GAME A1 B1 B2 C2"]


def test_pulling_the_end_makes_an_l():
    assert laid(editor(GAME).end_pulled_to(square("C2"))) == ["GAME A1 B1 C1 C2"]


def test_a_longer_spelling_is_nudged_onto_the_grid():
    editing = editor("GAEM G1 H1 I1 J1")
    assert laid(editing.respelt(editing.pieces[0], "GAMES")) == ["GAMES F1 G1 H1 I1 J1"]


def any_input(editing, chance):
    at = chance.choice(chance.choice([SQUARES, *(one.squares for one in editing.pieces[-1:])]))
    return chance.choice(
        [
            *[lambda: editing.typed(chance.choice("ABC"))] * 4,
            *[lambda: editing.drawn_to(at)] * 2,
            *(editing.erased, editing.removed, editing.reopened, editing.finished, editing.bent),
            lambda: editing.at(at),
            lambda: editing.clicked(at),
            lambda: editing.end_pulled_to(at),
            lambda: editing.arrow(chance.choice([RIGHT, DOWN, (-1, 0), (0, -1)])),
            lambda: editing.shifted((chance.below(19) - 9, chance.below(19) - 9)),
            lambda: editing.respelt(editing.selected, "D" * (1 + chance.below(22))) if editing.selected else editing,
        ]
    )()


@seeded(120)
@given(SEEDS, st.sampled_from([1, 2]))
def test_l1_l3_any_input_keeps_pieces_on_the_grid_in_shape_and_off_each_other(seed, level):
    chance, editing = Chance(seed), editor(level=level)
    for _input in range(60):
        with suppress(Refusal):
            editing = any_input(editing, chance)
        used = [at for one in editing.pieces for at in one.squares]
        assert all(at.on_grid for at in (editing.cursor, *editing.guide, *used))
        assert all(len(one.text) == len(one.squares) for one in editing.pieces)
        assert {fault.refusal.code for fault in layout_faults(HiddenSheet(editing.pieces), editing.rules)} <= {"touch"}
