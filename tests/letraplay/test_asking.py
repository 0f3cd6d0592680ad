"""The ladder of questions. A1 holds G, A2 holds A, C1 holds T, and J10 is empty."""

import pytest

from games import ENGLISH, letraplay, play, refused, sheet, square

LETTER = ["letter A1"]
CONSONANT = [*LETTER, "consonant A1"]
GROUP = [*CONSONANT, "group A1 1"]
VOWEL = ["letter A2", "vowel A2"]


def solo(*moves):
    return letraplay(*moves, sheets=(sheet(),))


def test_l7_the_vowels_and_the_four_groups():
    assert (ENGLISH.vowels, ENGLISH.groups) == ("AEIOU", ("BCDFG", "HJKLM", "NPQRS", "TVWXYZ"))


@pytest.mark.parametrize(
    ("move", "rule", "code"),
    [
        ("group A1 0", "L7", "no-such-group"),
        ("group A1 5", "L7", "no-such-group"),
        ("is A1 7", "L7", "no-such-letter"),
        ("letter K1", "L1", "off-grid"),
        ("say A11 GAME", "L1", "off-grid"),
    ],
)
def test_l1_l7_a_question_names_a_real_square_group_and_letter(move, rule, code):
    with refused(rule, code):
        solo(*CONSONANT, move)


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        (["vowel A1"], "letter-first"),
        (["is A1 G"], "letter-first"),
        (["letter J10", "consonant J10"], "empty-square"),
        ([*LETTER, "group A1 1"], "class-first"),
        ([*LETTER, "is A1 A"], "class-first"),
        ([*CONSONANT, "is A1 G"], "group-first"),
        ([*CONSONANT, "is A1 A"], "is-a-consonant"),
        ([*GROUP, "is A1 T"], "crossed-out"),
        ([*VOWEL, "group A2 1"], "is-a-vowel"),
    ],
)
def test_l8_no_rung_can_be_skipped(moves, code):
    game = solo(*moves[:-1])
    with refused("L8", code):
        play(game, moves[-1])


def test_l8_a_square_can_be_left_and_taken_up_again():
    assert letraplay(*GROUP, *VOWEL, "is A1 G").searches[0][square("A1")].letter == "G"


def test_l9_yes_keeps_the_turn():
    game = letraplay(*GROUP, first=1)
    assert (game.turn, game.searches[1].misses) == (1, 0)


def test_l9_no_is_a_miss_and_passes_the_turn():
    game = letraplay("letter J10")
    assert (game.turn, [search.misses for search in game.searches]) == (1, [1, 0])
    assert game.searches[1][square("J10")].untouched


def test_l9_a_solo_miss_is_counted_and_the_turn_stays():
    game = solo("letter J10", "letter J9")
    assert (game.turn, game.searches[0].misses) == (0, 2)


def test_l1_each_player_searches_the_other_sheet():
    game = letraplay("letter J10", "letter C10", sheets=(sheet(), sheet(traps=["T A10", "B J10"])))
    assert game.searches[0][square("J10")].holds_letter
    assert game.searches[0][square("C10")].empty


@pytest.mark.parametrize(
    ("moves", "standing"),
    [
        (["letter J10"], ""),
        (LETTER, "AEIOUBCDFGHJKLMNPQRSTVWXYZ"),
        (CONSONANT, "BCDFGHJKLMNPQRSTVWXYZ"),
        ([*LETTER, "vowel A1"], "BCDFGHJKLMNPQRSTVWXYZ"),
        (VOWEL, "AEIOU"),
        (["letter A2", "consonant A2"], "AEIOU"),
        ([*CONSONANT, "group A1 2"], "BCDFGNPQRSTVWXYZ"),
        (GROUP, "BCDFG"),
        ([*GROUP, "is A1 C"], "BDFG"),
        ([*GROUP, "is A1 G"], "G"),
    ],
)
def test_l10_an_answer_crosses_out_all_that_it_excludes(moves, standing):
    marks = solo(*moves).searches[0][square(moves[0].split()[1])]
    assert (marks.standing, marks.holds_letter) == (standing, bool(standing))


def test_l10_the_last_group_and_the_last_letter_are_settled_without_asking():
    game = solo(*CONSONANT, "group A1 2", "group A1 3", "group A1 4")
    assert game.searches[0][square("A1")].group(ENGLISH) == 1
    assert play(game, "is A1 B", "is A1 C", "is A1 D", "is A1 F").searches[0][square("A1")].letter == "G"


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        (["letter J10", "letter J10"], "empty-square"),
        ([*LETTER, "letter A1"], "is-a-letter"),
        ([*CONSONANT, "vowel A1"], "is-a-consonant"),
        ([*VOWEL, "consonant A2"], "is-a-vowel"),
        ([*VOWEL, "is A2 E", "is A2 E"], "crossed-out"),
        ([*GROUP, "group A1 1"], "is-in-group"),
        ([*GROUP, "group A1 2"], "crossed-out"),
        ([*GROUP, "is A1 G", "is A1 G"], "is-resolved"),
    ],
)
def test_l10_a_question_that_the_marks_answer_is_refused(moves, code):
    game = solo(*moves[:-1])
    with refused("L10", code):
        play(game, moves[-1])


def test_l10_a_question_that_only_the_spacing_answers_costs_as_usual():
    assert solo("letter A1", "letter A2", "letter B1").searches[0].misses == 1


def test_l15_revealed_helps_one_searcher():
    helped, unhelped = letraplay(revealed=(True, False)).searches
    assert {str(at): helped[at].letter for at in helped.starts} == {
        "A1": "G",
        "C1": "T",
        "C3": "L",
        "H1": "C",
        "C6": "D",
    }
    assert helped[square("A10")].untouched
    assert all(marks.untouched for marks in unhelped.marks)


def test_l15_quick_is_both_options_and_is_off_by_default():
    usual = letraplay().rules
    assert (usual.words, usual.traps, usual.revealed) == (5, 2, (False, False))
    assert (usual.quick().words, usual.quick().traps, usual.quick().revealed) == (3, 1, (True, True))
