"""Against the computer, alone, and with the coach."""

import datetime
import os
import signal

import pytest
from PySide6.QtGui import QGuiApplication

from games import STRICT, WORDS, finding, letraplay, play, sheet, wordspot
from letterfield.core.table import Player
from letterfield.letraplay.game import Game
from letterfield.letraplay.moves import Say
from letterfield.letraplay.rules import Rules
from letterfield.ui.shell.curtain import Curtain
from letterfield.ui.shell.stage import Pace
from letterfield.wordspot.board import Spot
from letterfield.wordspot.moves import Mark
from person import CTRL, Key

VERSUS = (Player("Ann"), Player("Computer", "easy"))
DAY = datetime.date(2027, 3, 1)


def until_my_turn(person):
    person.wait_for(lambda: person.game.turn != 1)


def follow_letraplay_hints(person):
    while not person.game.outcome:
        person.press(Key.Key_F3)
        person.wait_for(lambda: person.page.hint)
        move = person.page.hint.move
        person.click("Tell me")
        assert person.page.grid.selected == move.square
        person.press(Key.Key_Return) if isinstance(move, Say) else person.ask_by_keys(move)
        until_my_turn(person)


def test_a_whole_game_of_letraplay_against_the_computer(launch):
    person = launch()
    for label in ("Letraplay", "Computer", "Quick", "Start"):
        person.click(label)
    assert not isinstance(person.page, Curtain)
    person.click("Fill the rest")
    person.click("Done")
    person.wait_for(lambda: "starts" in person.reads())
    person.click("Start asking")
    until_my_turn(person)
    follow_letraplay_hints(person)
    assert "hints" in person.reads()
    won = person.game.outcome.winner == 0
    person.click("Home")
    person.click("Progress")
    assert f"{int(won)} of 1" in person.reads()


def test_a_whole_game_of_wordspot_against_the_computer_and_its_review(launch):
    person = launch()
    for label in ("WordSpot", "Computer", "Medium", "Start"):
        person.click(label)
    until_my_turn(person)
    person.click("Pass")
    until_my_turn(person)
    while not person.game.outcome:
        person.click("Hint")
        person.wait_for(lambda: person.page.hint)
        moves, count = person.page.hint.moves, len(person.moves)
        person.click("Tell me")
        if isinstance(moves[-1], Mark):
            assert moves[-1].word in person.reads()
            person.drag(person.letter(moves[-1].first), person.letter(moves[-1].last))
        else:
            person.click("Pass")
        assert tuple(person.game.moves[count : count + len(moves)]) == moves
        until_my_turn(person)
    person.click("Review")
    person.wait_for(lambda: person.page.remarks is not None)
    remark = person.page.remarks[0]
    assert remark.text in person.reads()
    assert [entry.head for entry in person.page.words.items] == list(remark.missed)
    person.press(Key.Key_End)
    assert f"Move {len(person.moves)} of {len(person.moves)}" in person.reads()
    person.click("‹ Earlier")
    assert f"Move {len(person.moves) - 1} of" in person.reads()


def test_the_computer_waits_its_pace_and_takes_no_move_from_the_person(launch):
    person = launch(letraplay("letter J10"), players=VERSUS, pace=Pace(think=600_000))
    person.wait_for(lambda: not person.window.stage.worker.busy)
    person.click(person.square("J8"))
    assert person.moves == ["letter J10"]
    assert "Wait for your turn" in person.reads()
    person = launch(wordspot("pass"), players=VERSUS, pace=Pace(think=600_000))
    person.press(Key.Key_Return, modifiers=CTRL)
    person.drag(person.letter(Spot(0, 0)), person.letter(Spot(3, 0)))
    assert person.moves == ["pass"]


def test_the_small_sheet_keeps_up_with_the_computers_search(launch):
    person = launch(letraplay(), players=VERSUS)
    for column in "ABCDEFGH":
        person.click(person.square(f"{column}10"))
        until_my_turn(person)
        assert person.unpainted() <= 16
    person.press(Key.Key_Z, modifiers=CTRL)
    assert person.unpainted() <= 16


def test_taking_back_while_it_thinks_gets_one_reply_to_the_new_position(launch):
    person = launch(wordspot("mark GAME 0,0 3,0"), players=VERSUS)
    assert person.window.stage.worker.busy
    person.press(Key.Key_Z, modifiers=CTRL)
    assert person.moves == []
    person.drag(person.letter(Spot(0, 3)), person.letter(Spot(3, 3)))
    until_my_turn(person)
    person.wait_for(lambda: not person.window.stage.worker.busy)
    assert [event.seat for event in person.game.log] == [0, 1]
    assert person.window.session.record.take_backs == 1


def test_taking_back_in_the_middle_of_its_run_undoes_all_of_the_run(launch):
    game = letraplay("letter A1", "letter J10", "letter A1", "consonant A1")
    person = launch(game, players=VERSUS)
    person.click("Take back")
    person.wait_for(lambda: not person.window.stage.worker.busy)
    assert (person.moves, person.game.turn) == (["letter A1"], 0)


def test_the_game_waits_under_a_panel(launch):
    person = launch(wordspot("pass"), players=VERSUS)
    person.press(Key.Key_L, modifiers=CTRL)
    person.wait_for(lambda: not person.window.stage.worker.busy)
    assert person.moves == ["pass"]
    person.press(Key.Key_Escape)
    assert person.game.turn == 0


def test_a_worker_that_dies_is_started_again_and_none_outlives_the_window(launch):
    person = launch(wordspot("pass"), players=VERSUS)
    worker = person.window.stage.worker
    first = worker.process.pid
    os.kill(first, signal.SIGTERM)
    until_my_turn(person)
    second = worker.process._process
    assert second.pid != first
    person.window.close()
    assert not second.is_alive()


def test_the_computers_secrets_stay_off_the_screen_and_ones_own_are_on_it(launch):
    other = sheet((WORDS[0], "WOLF C1 D1 E1 F1", *WORDS[2:]))

    def seen(game):
        return launch(game, players=VERSUS).picture()

    assert seen(letraplay(sheets=(sheet(), sheet()))) == seen(letraplay(sheets=(sheet(), other)))
    assert seen(letraplay(sheets=(sheet(), sheet()))) != seen(letraplay(sheets=(other, sheet())))
    assert seen(wordspot("pass", "pass", pile=["SETA", "RING"])) == seen(
        wordspot("pass", "pass", pile=["SETA", "JJJJ"])
    )


def test_w10_the_computer_accepts_no_unknown_word(launch):
    person = launch(wordspot(), players=VERSUS)
    person.drag(person.letter(Spot(0, 4)), person.letter(Spot(3, 4)))
    assert "Ask to allow" not in person.every_string()
    assert "ZORB is not in the dictionary" in person.reads()


def test_l14_strict_gives_no_hints(launch):
    person = launch(letraplay(referee=STRICT), players=VERSUS)
    assert not person.button("Hint").isEnabled()
    person.press(Key.Key_F3)
    assert "No hints in this game" in person.reads()


def test_a_solo_game_is_scored_against_par(launch):
    game = play(Game.start(Rules(), (sheet(),)), "letter J10", *finding(*WORDS)[:-1])
    person = launch(game, players=VERSUS[:1])
    person.click("Say DOG")
    person.wait_for(lambda: person.page.par is not None)
    assert f"{person.page.par - 1} under par!" in person.reads()
    assert person.window.navigator.sitting.autosave.results.all()[0].par == person.page.par
    person.click("Play again")
    person.wait_for(lambda: "Found 0 of 5" in person.reads())
    assert person.game.sheets != game.sheets


@pytest.fixture
def on_day(launch):
    def on_day(day):
        person = launch()
        person.window.navigator.sitting.today = lambda: day
        return person

    return on_day


def test_the_daily_puzzle_belongs_to_the_day_it_began_and_its_result_spoils_nothing(on_day):
    person = on_day(DAY)
    person.click("Daily puzzle")
    person.click(person.square("J10"))
    begun = person.game
    person.window.close()

    person = on_day(DAY)
    person.click("Daily puzzle")
    assert person.game == begun
    person.window.navigator.sitting.today = lambda: DAY + datetime.timedelta(1)
    follow_letraplay_hints(person)
    person.wait_for(lambda: person.page.par is not None)
    person.click("Copy result")
    copied = QGuiApplication.clipboard().text()
    assert "1 March 2027" in copied or "March 1, 2027" in copied
    assert f"par {person.page.par}" in copied
    assert not [word for word in begun.sheets[0].words if word.text in copied]
    person.click("Home")
    person.click("Daily puzzle")
    assert person.game.sheets != begun.sheets

    person = on_day(DAY)
    person.click("Daily puzzle")
    assert "You have played today’s puzzle" in person.reads()
