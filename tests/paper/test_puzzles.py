import pytest

from games import LEXICON
from letterfield.paper.order import Kind, Order, finish
from letterfield.paper.puzzles import plan_puzzles
from letterfield.storage.word_list import WordList

FLAGGED = LEXICON.offensive_words() | LEXICON.sensitive_words()


def puzzles(words="", count=1):
    return finish(plan_puzzles(Order(Kind.PUZZLES, count=count, words=WordList(dict.fromkeys(words.split(), "")))))


def runs(board):
    """Every straight run of three letters or more, read from the board's text."""
    rows = str(board).splitlines()
    inside = range(len(rows))
    for x, y, across, down in ((x, y, a, d) for x in inside for y in inside for a in (-1, 0, 1) for d in (-1, 0, 1)):
        text = ""
        while (across or down) and x in inside and y in inside:
            text, x, y = text + rows[y][x], x + across, y + down
            if len(text) > 2:
                yield text


@pytest.mark.parametrize("words", ["", "TEA EAT SEAT STATE TOAST", "TREE"])
def test_boards_differ_are_clean_and_their_keys_are_complete(words):
    made = puzzles(words, 60).puzzles
    assert len({str(puzzle.board) for puzzle in made}) == 60
    for puzzle in made:
        found = list(runs(puzzle.board))
        assert len(puzzle.board.tiles) == 16
        assert FLAGGED.isdisjoint(found)
        assert set(words.split()) <= set(puzzle.answers)
        for word, lines in puzzle.answers.items():
            assert len(lines) * (2 if word == word[::-1] else 1) == found.count(word) > 0


def test_a_flagged_word_shows_only_inside_the_teachers_own():
    for puzzle in puzzles("CLASS", 30).puzzles:
        found = list(runs(puzzle.board))
        assert {text for text in found if text in FLAGGED} == {"ASS"}
        assert found.count("ASS") == found.count("CLASS")


def test_the_board_grows_for_a_long_word_and_the_rest_are_named():
    made = puzzles("ENVIRONMENT ICE-CREAM LEVEL OX MISUNDERSTANDINGS")
    (puzzle,) = made.puzzles
    assert (len(puzzle.board.tiles), list(puzzle.answers)) == (36, ["ENVIRONMENT", "ICE-CREAM", "LEVEL"])
    assert [text.split(": ")[1] for text in made.warnings] == ["OX, MISUNDERSTANDINGS", "ICE-CREAM"]


def test_a_long_list_is_spread_over_the_puzzles():
    words = LEXICON.hideable()[100:124]
    assert set(puzzles(" ".join(words), 2).meanings) == set(words)
    one = puzzles(" ".join(words))
    assert set(one.warnings[0].split(": ")[1].split(", ")) == set(words) - set(one.meanings)


def test_familiar_words_stand_in_if_none_fits():
    made = puzzles("OX")
    assert [text.split(": ")[1] for text in made.warnings] == ["OX", ", ".join(made.puzzles[0].answers)]
