"""A double click, or a held key, never makes a move for the other player."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from games import letraplay, sheet, wordspot
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.moves import CONSONANT
from letterfield.letraplay.rules import Rules
from letterfield.ui.shell.curtain import Curtain
from letterfield.ui.shell.stage import Pace
from person import CTRL, LEFT, Key

# Without pauses, only the filter stands between the two halves of a double click.
PACES = pytest.mark.parametrize("pace", [Pace.instant(), Pace()], ids=["no pause", "real pauses"])
MARKS = pytest.mark.parametrize("marked", [True, False], ids=["marked as repeats", "unmarked"])


@PACES
def test_a_double_click_on_an_empty_square_is_one_miss(launch, pace):
    person = launch(letraplay(), pace=pace)
    person.double_click(person.square("J10"))
    person.wait()
    assert person.moves == ["letter J10"]
    assert "Bo’s turn" in person.reads()
    person.click(person.square("J10"))
    assert person.moves == ["letter J10", "letter J10"]


def test_a_double_click_on_a_letter_asks_nothing_more(launch):
    person = launch(letraplay())
    person.double_click(person.small_part("A2", CONSONANT))
    assert person.moves == ["letter A2"]


def test_a_no_stays_on_the_askers_sheet_and_takes_no_input(launch):
    person = launch(letraplay(), pace=Pace(miss=60_000))
    person.click(person.square("J10"))
    person.click(person.square("J8"))
    person.press(Key.Key_Up, Key.Key_Space)
    assert person.moves == ["letter J10"]
    assert person.page.grid.states[-1].marks.empty
    assert "No! Bo is next" in person.reads()


@PACES
@MARKS
def test_a_held_space_is_one_miss(launch, pace, marked):
    person = launch(letraplay(), pace=pace)
    person.hold(Key.Key_Space, " ", between=person.wait, marked=marked)
    assert person.moves == ["letter E5"]


@MARKS
def test_a_held_letter_does_not_climb_the_ladder(launch, marked):
    person = launch(letraplay("letter A1", "letter C6"))
    person.hold(Key.Key_C, "c", marked=marked)
    assert person.moves[2:] == ["consonant C6"]


@PACES
def test_a_double_click_on_pass_is_one_pass(launch, pace):
    person = launch(wordspot(), pace=pace)
    person.double_click("Pass")
    person.wait()
    assert person.moves == ["pass"]
    person.click("Pass")
    assert person.moves == ["pass", "pass"]


def test_a_double_click_sent_straight_to_pass_is_one_pass(launch):
    person = launch(wordspot())
    QTest.mouseClick(person.button("Pass"), LEFT)
    QTest.mouseDClick(person.button("Pass"), LEFT)
    assert person.moves == ["pass"]


@PACES
@pytest.mark.parametrize(("key", "text"), [(Key.Key_Return, "\r"), (Key.Key_Space, " ")])
@MARKS
def test_a_held_key_passes_once(launch, pace, key, text, marked):
    person = launch(wordspot(), pace=pace)
    person.tab_to("Pass")
    person.hold(key, text, between=person.wait, marked=marked)
    assert person.moves == ["pass"]
    assert person.page.board.turn.first is None


def test_a_key_struck_twice_passes_once(launch):
    person = launch(wordspot(), pace=Pace(hand_over=60_000))
    person.press(Key.Key_Return, Key.Key_Return, modifiers=CTRL)
    assert person.moves == ["pass"]


def both_hidden():
    return Hiding(Rules(), (sheet(), sheet()))


@PACES
@MARKS
def test_a_held_enter_stops_at_the_curtain(launch, pace, marked):
    person = launch(both_hidden(), pace=pace)
    person.wait()
    person.click("I am Ann")
    person.tab_to("Done")
    person.hold(Key.Key_Return, "\r", between=person.wait, marked=marked)
    assert isinstance(person.page, Curtain)
    assert "Ann, look away" in person.reads()


@PACES
@MARKS
def test_a_held_enter_on_the_curtain_does_not_hand_the_sheet_in(launch, pace, marked):
    person = launch(both_hidden(), pace=pace)
    person.wait()
    person.hold(Key.Key_Return, "\r", between=person.wait, marked=marked)
    assert "Ann, hide your words" in person.reads()


def test_a_double_click_on_the_curtain_does_nothing_behind_it(launch):
    person = launch(both_hidden())
    button = person.button("I am Ann")
    point = person.at(button, button.rect().bottomLeft() + QPoint(12, -12))
    person.double_click(point)
    grid = person.page.grid
    assert grid.geometry().contains(grid.parentWidget().mapFrom(person.window, point))
    assert grid.editor.cursor != grid.grid.square_at(grid.mapFrom(person.window, point.toPointF()))


def test_a_double_click_on_done_leaves_the_curtain_down(launch):
    person = launch(both_hidden())
    person.click("I am Ann")
    person.double_click("Done")
    assert isinstance(person.page, Curtain)


def test_letter_keys_may_be_clicked_twice(launch):
    person = launch(Hiding(Rules()))
    person.click("I am Ann")
    person.double_click("O")
    assert person.page.grid.editor.selected.text == "OO"
