"""Refereeing a hidden sheet."""

import pytest

from games import LEXICON, MISSPELT, STRICT, TRAPS, WORDS, assert_sentence, refused, sheet, square
from letterfield.core.table import Referee
from letterfield.letraplay.faults import faults, layout_faults, require_legal, unknown_words
from letterfield.letraplay.rules import Rules
from letterfield.letraplay.squares import SQUARES

SPACING = ("GAME A1 A2 A3 A4", "GAME C1 D1 E1 F1")
LEVEL_1 = (*SPACING, "GAME C3 D3 E3 E4", "GAME C5 C6 C7 D7")
LEVEL_2 = (*LEVEL_1, "GAME I4 I5 J5 J6", "GAME G8 H8 H9 H10")
PRINTED_TRAPS = ("T A10", "T C10")


def found(hidden, *, finished=False, **rules):
    refusals = [fault.refusal for fault in faults(hidden, Rules(**rules), LEXICON, finished=finished)]
    for refusal in refusals:
        assert_sentence(str(refusal))
    return [f"{refusal.rule} {refusal.code}" for refusal in refusals]


def across(word):
    return " ".join([word, *map(str, SQUARES[: len(word)])])


def test_l1_the_grid_runs_from_a1_to_j10():
    assert {str(at) for at in SQUARES} == {f"{column}{row}" for column in "ABCDEFGHIJ" for row in range(1, 11)}
    assert square("d3") == (3, 2)


@pytest.mark.parametrize("word", ["GAME H1 I1 J1 K1", "GAME J8 J9 J10 J11", "GAME A0 A1 A2 A3"])
def test_l1_a_word_stays_on_the_grid(word):
    assert found(sheet([word], [])) == ["L1 off-grid"]


def test_l2_five_words_and_two_traps_make_a_sheet():
    assert found(sheet(), finished=True) == []


@pytest.mark.parametrize(
    ("words", "traps", "fault"),
    [
        (WORDS[:4], TRAPS, "word-count"),
        ((*WORDS, "ROSE G9 H9 I9 J9"), TRAPS, "word-count"),
        (WORDS, TRAPS[:1], "trap-count"),
        (WORDS, (*TRAPS, "E J10"), "trap-count"),
        (WORDS, ("T A10", "BE C10 D10"), "long-trap"),
        (WORDS, ("T A10", "7 C10"), "not-letters"),
        (("AT A1 A2", *WORDS[1:]), TRAPS, "short-word"),
        (("CAT A1 A2 A3", *WORDS[1:]), TRAPS, "second-short-word"),
        (("GAME A1 A2 A3", *WORDS[1:]), TRAPS, "letters-and-squares"),
    ],
)
def test_l2_counts_and_lengths(words, traps, fault):
    with refused("L2", fault):
        require_legal(sheet(words, traps), Rules(), LEXICON)


def test_l2_a_word_or_a_trap_may_be_used_twice():
    assert found(sheet(SPACING, PRINTED_TRAPS)) == []


def test_l2_a_word_may_have_any_length_that_fits():
    assert found(sheet(["GRANDCHILDREN A1 B1 C1 D1 E1 F1 G1 H1 I1 J1 J2 J3 J4"], [])) == []


@pytest.mark.parametrize("path", ["D1 C1 B1 A1", "A4 A3 A2 A1", "A1 B2 C3 D4", "A1 B1 D1 E1", "A1 A1 A2 A3"])
def test_l3_each_step_is_one_square_right_or_down(path):
    assert found(sheet([f"GAME {path}"], []), level=2) == ["L3 wrong-step"]


@pytest.mark.parametrize(
    ("trap", "fault"), [("T B2", "touch"), ("T A5", "touch"), ("T B5", "touch"), ("G A1", "overlap")]
)
def test_l4_pieces_do_not_touch_even_at_a_corner(trap, fault):
    assert found(sheet(WORDS[:1], [trap])) == [f"L4 {fault}"]


def test_l4_the_edge_counts_as_empty_and_does_not_wrap():
    assert found(sheet(WORDS[:1], ["T J1", "T A10"])) == []


@pytest.mark.parametrize(("words", "level"), [(SPACING, 1), (LEVEL_1, 1), (LEVEL_1, 2), (LEVEL_2, 2)])
def test_l3_l4_the_printed_correct_layouts(words, level):
    assert list(layout_faults(sheet(words, PRINTED_TRAPS), Rules(level=level))) == []


def test_l4_the_printed_forbidden_layout():
    words = ("GAME A1 A2 A3 A4", "GAME B1 B2 B3 B4", "GAME C1 D1 E1 F1", "GAME C2 D2 E2 F2")
    wrong = list(layout_faults(sheet(words, ("T B10", "T C10")), Rules()))
    assert {fault.refusal.rule for fault in wrong} == {"L4"}
    assert {str(fault.piece) for fault in wrong} == {*words[1:], "T C10"}


def test_l3_the_printed_zigzag_is_refused_at_level_1():
    (fault,) = layout_faults(sheet(LEVEL_2, PRINTED_TRAPS), Rules(level=1))
    assert (fault.refusal.rule, fault.refusal.code, str(fault.piece)) == ("L3", "zigzag", "GAME I4 I5 J5 J6")


@pytest.mark.parametrize("referee", Referee)
@pytest.mark.parametrize(
    "word", ["KLEENEX", "FORD", "PERRIER", "AIDS", "UFO", "HURRAH", "WOW", "BANG", "RAN", "EATEN", "LONDON", "THEY"]
)
def test_l5_l14_both_referees_refuse_a_banned_class(word, referee):
    assert found(sheet([across(word)], []), referee=referee) == ["L5 refused-word"]


@pytest.mark.parametrize("word", [across("LOCK-OUT"), "BE-BOP A1 A2 A3 A4 A5"])
def test_l5_a_hyphenated_word_is_refused_whether_or_not_the_hyphen_has_a_square(word):
    assert found(sheet([word], []), referee=STRICT) == ["L5 hyphen"]


@pytest.mark.parametrize("word", ["BUILDING", "SAW", "ROSE", "MINE", "AMAZING", "TIRED", "TREES", "BIGGER"])
def test_l5_one_everyday_reading_is_enough(word):
    assert found(sheet([across(word)], [])) == []


def test_l14_friendly_refuses_an_unknown_word_and_strict_keeps_silent():
    assert found(sheet(MISSPELT)) == ["L5 unknown-word"]
    assert found(sheet(MISSPELT), referee=STRICT) == []
    assert unknown_words(sheet(MISSPELT), LEXICON) == {"GAEM"}


@pytest.mark.parametrize("word", ["GAEM", "FORD", "YO-YO"])
def test_l14_a_house_word_counts_whatever_its_class(word):
    hidden = sheet([f"{word} A1 A2 A3 A4"], [], house=[word])
    assert found(hidden) == []
    assert unknown_words(hidden, LEXICON) == set()


def test_l15_three_words_go_with_one_trap():
    assert found(sheet(WORDS[:3], TRAPS[:1]), finished=True, words=3) == []
    assert found(sheet(), finished=True, words=3) == ["L2 word-count", "L2 trap-count"]
