import pytest

from games import LEXICON
from letterfield.lexicon import unsuitable_words
from letterfield.lexicon.entry import ListLanguage
from letterfield.paper.order import Kind, Order, finish
from letterfield.paper.puzzles import plan_puzzles
from paper.lists import FRENCH, LONG_WORDS, PHONICS, SPANISH, listed

FLAGGED = LEXICON.offensive_words() | LEXICON.sensitive_words()


def puzzles(words="", count=1, language="en", **options):
    return finish(plan_puzzles(Order(Kind.PUZZLES, count=count, words=listed(words, language), **options)))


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
    made = puzzles("ENVIRONMENT ICE-CREAM LEVEL OX ANTIDISESTABLISHMENTARIANISM")
    (puzzle,) = made.puzzles
    assert (len(puzzle.board.tiles), list(puzzle.answers)) == (36, ["ENVIRONMENT", "ICECREAM", "LEVEL"])
    assert [text.split(": ")[1] for text in made.warnings] == ["OX, ANTIDISESTABLISHMENTARIANISM", "ICE-CREAM"]


def test_a_long_list_is_spread_over_the_puzzles():
    words = LEXICON.hideable()[100:148]
    assert {word for puzzle in puzzles(" ".join(words), 2).puzzles for word in puzzle.answers} == set(words)
    one = puzzles(" ".join(words))
    assert set(one.warnings[0].split(": ")[1].split(", ")) == set(words) - set(one.puzzles[0].answers)


@pytest.mark.parametrize("forwards", [False, True])
@pytest.mark.parametrize("words", [LONG_WORDS, " ".join(LEXICON.hideable()[300:324])], ids=["long", "familiar"])
def test_every_puzzle_holds_all_of_24_words(words, forwards):
    for puzzle in puzzles(words, 3, forwards=forwards).puzzles:
        assert set(puzzle.answers) == set(words.upper().split())
        assert len(puzzle.board.tiles) <= 100
        assert all(
            any(text in word or text in word[::-1] for word in puzzle.answers)
            for text in FLAGGED.intersection(runs(puzzle.board))
        )


def test_forwards_is_right_and_down_only():
    for puzzle in puzzles(PHONICS, 20, forwards=True).puzzles:
        ends = [(line.spots[0], line.spots[-1]) for lines in puzzle.answers.values() for line in lines]
        assert len(puzzle.answers) == 6
        assert {(last.x - first.x, last.y - first.y) for first, last in ends} <= {(2, 0), (0, 2)}


def test_a_spanish_board_keeps_its_own_letter_and_is_clean_in_both_languages():
    for puzzle in puzzles(SPANISH, 40, "es").puzzles:
        found = set(runs(puzzle.board))
        assert "AÑO" in found
        assert found.isdisjoint(unsuitable_words(ListLanguage.SPANISH.lexicon()) | {"ANO", "CULO", "FUCK", "SHIT"})


def test_entries_with_the_same_letters_take_turns():
    assert [puzzle.entries["COTE"].spelling for puzzle in puzzles(FRENCH, 2, "fr").puzzles] == ["le côté", "la côte"]


def test_familiar_words_stand_in_if_none_fits():
    made = puzzles("OX")
    assert [text.split(": ")[1] for text in made.warnings] == ["OX", ", ".join(made.puzzles[0].answers)]
