import pytest

from games import STRICT, wordspot
from letterfield.ui.wordspot.phrases import line_in_words
from letterfield.wordspot.board import Spot
from letterfield.wordspot.match import Match
from person import CTRL, Key


def trace(person, first, last, **options):
    person.drag(person.letter(Spot(*first)), person.letter(Spot(*last)), **options)


def preview(person):
    turn = person.page.board.turn
    return turn.line.letters, line_in_words(turn.line, turn.view)


def test_w6_letters_cost_and_bonus_show_before_the_word_is_played(launch):
    person = launch(wordspot("mark GAME 0,0 3,0"))
    before = person.picture()
    trace(person, (0, 0), (7, 0), release=False)
    assert preview(person) == ("GAMEPLAY", "4 tokens, and earns a tile")
    assert person.picture() != before
    assert len(person.moves) == 1


def test_w4_a_crooked_drag_snaps_to_a_direction(launch):
    person = launch(wordspot())
    trace(person, (4, 0), (7, 1))
    assert person.moves == ["mark PLAY 4,0 7,0"]


@pytest.mark.parametrize("way_out", ["escape", "back", "away"])
def test_a_drag_can_be_called_off(launch, way_out):
    person = launch(wordspot())
    trace(person, (4, 0), (7, 0), release=False)
    end = person.letter({"escape": Spot(7, 0), "back": Spot(4, 0), "away": Spot(10, 0)}[way_out])
    if way_out == "escape":
        person.press(Key.Key_Escape)
    person.hover(end)
    person.let_go(end)
    assert person.moves == []


def test_a_second_click_out_of_line_starts_again(launch):
    person = launch(wordspot())
    for spot in (Spot(5, 5), Spot(0, 3), Spot(3, 3)):
        person.click(person.letter(spot))
    assert person.moves == ["mark CATS 0,3 3,3"]


def test_w5_a_word_that_costs_too_much_is_refused(launch):
    person = launch(wordspot("mark GAME 0,0 3,0", "pass", tokens=(5, 5)))
    trace(person, (0, 3), (3, 3))
    assert "CATS needs 4 tokens, and you have only 1" in person.reads()


def test_w3_a_tile_stays_movable_until_the_word_is_played(launch):
    person = launch(wordspot("pass", "pass", "pass", pile=["XXXX", "XXTS", "RING"]))
    person.click(person.rack_tile(0))
    assert "0 tiles in hand" not in person.every_string()
    person.drag(person.rack_tile(0), person.letter(Spot(-2, 0)))
    assert "0 tiles in hand" in person.every_string()
    board = person.page.board
    person.drag(person.at(board, board.grip().center()), person.letter(Spot(2, 8)))
    assert board.turn.slot == Spot(2, 8)
    person.click(person.letter(Spot(8, 6)))
    assert len(person.moves) == 3
    trace(person, (6, 7), (9, 7))
    assert person.moves[3:] == ["place XXTS 8,6", "mark CATS 6,7 9,7"]
    person.click("Take back")
    person.click("Yes")
    assert len(person.moves) == 3


def test_w10_friendly_refuses_for_free_and_the_opponent_may_accept(launch):
    person = launch(wordspot())
    trace(person, (0, 4), (3, 4))
    assert "ZORB is not in the dictionary" in person.reads()
    assert person.moves == []
    person.choose("Ask to allow it")
    assert "Bo, do you accept ZORB?" in person.reads()
    person.click("Accept it")
    assert person.moves == ["accept ZORB", "mark ZORB 0,4 3,4"]


def test_w10_strict_makes_a_refused_word_a_pass(launch):
    person = launch(wordspot(referee=STRICT))
    trace(person, (0, 4), (3, 4))
    person.click("No")
    trace(person, (0, 5), (4, 5))
    assert person.moves == ["pass", "pass"]
    assert "That counts as a pass" in person.reads()


def test_a_marked_word_shows_its_meaning(launch):
    person = launch(wordspot("mark CATS 0,3 3,3"))
    entry = person.page.log.list.items[0]
    assert (entry.head, entry.text) == (
        "CATS",
        f"plural of CAT: {person.window.session.vocabulary.lexicon.definition('CAT')}",
    )


def test_w8_a_match_keeps_score_and_alternates_the_starter(launch):
    person = launch(wordspot(tokens=(5, 9)), match=Match(2))
    trace(person, (0, 6), (4, 6))
    assert "Game 1 of 2. Points: 9 to 0" in person.reads()
    person.click("Next game")
    assert (person.game.first, person.game.tokens) == (1, (9, 5))
    person.menu("Give up")
    person.click("Bo gives up")
    assert "Ann wins the match!" in person.reads()
    assert "Points: 14 to 0" in person.reads()


def test_w9_four_idle_passes_end_the_game(launch):
    person = launch(wordspot("pass", "pass", "pass", pile=[]))
    assert "One more pass ends the game" in person.reads()
    person.click("Pass")
    assert "Bo wins!" in person.reads()


def test_w2_other_token_counts_are_played_and_remembered(launch):
    person = launch()
    for label in ("WordSpot", "More options", "For experts", "Player 2", "The starter’s tokens: more", "Start"):
        person.click(label)
    assert (person.game.tokens, person.game.turn) == ((23, 27), 1)
    person = launch()
    person.click("WordSpot")
    person.click("Start")
    assert person.game.tokens == (23, 27)


def test_w10_strict_the_question_is_still_waiting_after_leaving(launch):
    person = launch(wordspot("pass", "pass", referee=STRICT))
    person.click(person.rack_tile(0))
    person.drag(person.rack_tile(0), person.letter(Spot(-2, 0)))
    trace(person, (0, 4), (3, 4))
    person.press(Key.Key_N, modifiers=CTRL)
    person.click("Continue")
    person.click("Continue this game")
    person.press(Key.Key_Escape)
    assert "Bo, do you accept ZORB?" in person.reads()
    assert person.page.board.turn.slot == Spot(-2, 0)
    person.click("No: it is a pass")
    assert person.moves[2:] == ["place SETA -2,0", "pass"]


def test_escape_refuses_a_take_back(launch):
    person = launch(wordspot("pass"))
    person.click("Take back")
    person.press(Key.Key_Escape)
    person.click("Pass")
    assert person.moves == ["pass", "pass"]
