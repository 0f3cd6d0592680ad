"""Typing words, the key for Pass, solo games and the end of a game, in the window."""

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from games import PILE, STRICT, TILES, wordspot
from letterfield.core.table import Player
from letterfield.ui.shell.stage import Pace
from letterfield.wordspot.board import Spot
from letterfield.wordspot.game import Game
from letterfield.wordspot.rich_deal import Deal
from letterfield.wordspot.rules import Rules
from person import CTRL, Key
from wordspot.computer.builders import laid_out

TWICE = laid_out("SPOT", "", "XSPOT").tiles


def enter(person, word):
    person.type(word)
    person.press(Key.Key_Return)


def test_a_typed_word_is_marked_and_p_and_t_are_letters(launch):
    person = launch(wordspot())
    person.type("plaz")
    assert "PLAZ_" in person.reads()
    person.press(Key.Key_Backspace, Key.Key_Space)
    enter(person, "y")
    person.tab_to("Hint")
    enter(person, "cáts")
    assert person.moves == ["mark PLAY 4,0 7,0", "mark CATS 0,3 3,3"]


def test_escape_rubs_out_and_a_word_that_is_not_there_costs_nothing(launch):
    person = launch(wordspot())
    person.type("game")
    person.press(Key.Key_Escape)
    enter(person, "house")
    assert "HOUSE is not on the board." in person.reads()
    assert (person.moves, person.page.board.turn.typed) == ([], "")


def test_a_word_may_be_begun_during_the_computers_turn(launch):
    person = launch(wordspot("pass"), players=(Player("Ann"), Player("Computer", "easy")), pace=Pace(think=200))
    person.type("zo")
    assert person.game.turn == 1
    person.wait_for(lambda: person.game.turn == 0)
    person.type("rb")
    assert "ZORB_" in person.reads()


@pytest.mark.parametrize(("before", "after"), [("cats", ""), ("", "cats")])
def test_a_word_typed_too_late_does_not_start_the_next_game(launch, before, after):
    game = Game.start(Rules((5, 5)), laid_out("HOUSE").tiles, first=1)
    person = launch(game, players=(Player("Ann"), Player("Computer", "expert")))
    person.type(before)
    person.wait_for(lambda: person.game.outcome)
    enter(person, after)
    assert "Computer wins!" in person.reads()


def test_a_typed_word_takes_the_tile_that_was_put_down(launch):
    person = launch(wordspot("mark CATS 0,3 3,3", "pass", "pass", pile=["XXTS", "XXXX"]))
    person.click(person.rack_tile(0))
    person.drag(person.rack_tile(0), person.letter(Spot(8, 6)))
    enter(person, "cats")
    assert person.moves[3:] == ["place XXTS 8,6", "mark CATS 6,7 9,7"]


@pytest.mark.parametrize("way", ["keys", "mouse"])
def test_the_player_chooses_between_two_places(launch, way):
    person = launch(Game.start(Rules(), TWICE))
    enter(person, "spot")
    assert "SPOT: 2 places" in person.reads()
    person.press(Key.Key_Escape)
    enter(person, "spot")
    assert person.moves == []
    person.press(Key.Key_Down, Key.Key_Return) if way == "keys" else person.click(person.letter(Spot(1, 0)))
    assert person.moves == ["mark SPOT 0,0 3,0"]


def test_under_strict_typing_is_no_free_search(launch):
    person = launch(Game.start(Rules(referee=STRICT), (*TWICE, "XXXX")))
    enter(person, "house")
    assert "HOUSE is not on the board. That counts as a pass." in person.reads()
    enter(person, "spot")
    person.press(Key.Key_Escape, Key.Key_F4)
    person.type("top")
    person.click(person.letter(Spot(6, 6)))
    person.click("Pass")
    assert "Choose its place" in person.reads()
    person.press(Key.Key_Return)
    assert person.moves == ["pass", "mark SPOT 1,2 4,2"]


def test_under_strict_hint_looks_disabled(launch):
    person = launch(wordspot(referee=STRICT))
    assert not person.button("Hint").live
    assert set(person.page.commands()) == {"pass", "resign"}


def test_the_key_for_pass_works_from_a_button_and_once_when_held(launch):
    person = launch(wordspot())
    person.tab_to("Hint")
    person.press(Key.Key_Return, modifiers=CTRL)
    assert person.moves == ["pass"]
    for instant in (500, 540, 580):
        for kind, time in ((QEvent.Type.KeyPress, instant), (QEvent.Type.KeyRelease, instant + 40)):
            event = QKeyEvent(kind, Key.Key_Return, CTRL)
            event.setTimestamp(time)
            QApplication.sendEvent(person.handle, event)
    assert person.moves == ["pass", "pass"]


def test_home_leaves_a_game_that_can_be_continued(launch):
    person = launch(wordspot())
    enter(person, "game")
    for label in ("Home", "Continue", "Continue this game"):
        person.click(label)
    assert person.moves == ["mark GAME 0,0 3,0"]


def test_set_up_deals_rich_unless_asked_and_says_how_long(launch):
    person = launch()
    kinds, texts = [], set()
    for clicks in ([], ["Printed"]):
        for label in ("WordSpot", *clicks):
            person.click(label)
        texts |= {line for line in person.reads().splitlines() if "minutes" in line}
        person.click("Start")
        kinds.append(Deal.of(person.game.tiles, person.game.rules.language))
        person.click("Home")
    assert (kinds, len(texts)) == ([Deal.RICH, Deal.RANDOM], 2)


def test_a_solo_game_is_played_against_par_and_ends_with_the_missed_words(launch):
    person = launch(Game.start(Rules((9, 9)), TILES + PILE, solo=True), players=(Player("Ann"),))
    person.wait_for(lambda: person.page.par)
    assert "Par: 2 turns" in person.reads()
    for word in ("eat", "eaten", "cats"):
        enter(person, word)
    assert "Finished, 1 over par" in person.reads()
    assert [result.par for result in person.window.navigator.sitting.results()] == [2]
    words = [line.letters for line in person.page.board.missed]
    assert words[0] == "GAMEPLAY"
    assert [item.head for item in person.page.missed.list.items if item.text] == words
    person.click("Review")
    person.wait_for(lambda: person.page.remarks is not None)
    for label in ("Back", "Play again"):
        person.click(label)
    assert person.game.solo
    assert "Turn 1" in person.reads()
