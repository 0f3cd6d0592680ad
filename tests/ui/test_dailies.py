"""The dailies on the home screen and in the calendar, and the honest score in the window."""

import datetime

import pytest
from PySide6.QtGui import QGuiApplication

from letterfield.letraplay.squares import SQUARES
from letterfield.ui.game.phrases import date_in_words
from letterfield.ui.players.picker import PlayerPicker
from letterfield.wordspot.daily import daily_game, daily_par
from letterfield.wordspot.moves import Mark
from person import CTRL, Key

DAY = datetime.date(2027, 3, 1)


@pytest.fixture
def person(launch):
    person = launch()
    person.window.navigator.sitting.today = lambda: DAY
    person.page.refresh()
    return person


def standing(person, label):
    return person.button(label).accessibleDescription()


def miss(person):
    person.click(person.square(next(square for square in SQUARES if square not in person.game.sheets[0].letters)))


def give_up(person):
    person.menu("Give up")
    person.click("Player 1 gives up")
    person.wait()


def solve_wordspot(person):
    while not person.game.outcome:
        person.click("Hint")
        person.wait_for(lambda: person.page.hint)
        last = person.page.hint.moves[-1]
        person.click("Tell me")
        if isinstance(last, Mark):
            person.drag(person.letter(last.first), person.letter(last.last))
        else:
            person.click("Pass")


def test_the_daily_wordspot_from_home_to_the_result_that_is_shared(person):
    assert (standing(person, "Daily WordSpot"), standing(person, "Calendar")) == ("not played yet", "no streak yet")
    person.click("Daily WordSpot")
    assert person.game == daily_game(DAY)
    assert date_in_words(DAY) in person.reads() and f"Par: {daily_par(DAY)} turns" in person.reads()
    person.click("Pass")
    person.press(Key.Key_Z, modifiers=CTRL)
    person.click("Take back")
    assert person.moves == ["pass"]
    person.click("Home")
    assert standing(person, "Daily WordSpot") == "begun"
    person.click("Daily WordSpot")
    solve_wordspot(person)
    score = f"{person.game.turns} turns, par {daily_par(DAY)}"
    person.click("Copy result")
    words, picture = (copied := QGuiApplication.clipboard().text()).split("\n")
    assert score in words and picture.startswith("⬜") and picture.isprintable() and not any(map(str.isalpha, picture))
    person.click("Home")
    assert score in standing(person, "Daily WordSpot") and standing(person, "Calendar") == "1 day in a row"
    QGuiApplication.clipboard().clear()
    person.click("Daily WordSpot")
    person.click("Copy result")
    assert QGuiApplication.clipboard().text() == copied


def test_the_daily_puzzle_shows_its_par_and_its_date_before_play(person):
    person.click("Daily puzzle")
    person.wait_for(lambda: person.page.par is not None)
    assert f"{date_in_words(DAY)} · par {person.page.par}" in person.reads()
    assert date_in_words(DAY) in ("1 March 2027", "March 1, 2027")
    assert date_in_words("2027-99-99") == "2027-99-99"


def test_a_past_day_is_played_from_the_calendar_and_marked_late(person):
    day = datetime.date(2027, 2, 10)
    person.click("Calendar")
    assert not person.button("Later").isEnabled() and not person.button(date_in_words(DAY.replace(day=2))).isEnabled()
    person.click("Earlier")
    person.click(date_in_words(day))
    assert f"par {daily_par(day)}" in person.reads()
    person.wait_for(lambda: person.reads().count("not played yet, par ") == 2)
    person.click("WordSpot: Play late")
    assert person.game == daily_game(day)
    give_up(person)
    person.click("Home")
    person.choose("Calendar")
    person.press(Key.Key_Right, Key.Key_PageUp, Key.Key_Down, Key.Key_Right, Key.Key_Right)
    assert person.button(date_in_words(day)).hasFocus()
    assert "played late" in standing(person, date_in_words(day))
    person.choose("WordSpot: Copy result")
    assert QGuiApplication.clipboard().text().endswith(f"not solved, par {daily_par(day)}, played late\n❌")


def test_home_says_whose_dailies_it_shows_once_there_are_two_players(person):
    players = person.window.profile.players
    players.choose("Ann")
    person.click("Daily WordSpot")
    person.click("Pass")
    person.click("Home")
    assert not person.visible(PlayerPicker)
    players.choose("Bo")
    person.page.refresh()
    assert person.button("Player: Bo") and standing(person, "Daily WordSpot") == "not played yet"


def test_throwing_the_daily_away_keeps_its_misses(person):
    person.click("Daily puzzle")
    miss(person)
    person.click("Take back")
    person.click("Home")
    person.click("Continue")
    person.wait_for(lambda: person.window.stage.panels)
    person.click("Throw away")
    assert "first attempt" in person.reads()
    person.click("Throw it away")
    person.click("Daily puzzle")
    assert person.game.searches[0].misses == 1


def test_saving_giving_up_and_reopening_copies_the_first_attempt(person, tmp_path):
    person.click("Daily puzzle")
    person.answer_file_dialog(tmp_path / "copy.letterfield", lambda: person.menu("Save as"))
    miss(person)
    give_up(person)
    person.click("Home")
    person.answer_file_dialog(tmp_path / "copy.letterfield", lambda: person.menu("Open…"))
    assert "Only your first attempt" in person.reads()
    person.click("Copy result")
    assert "not solved" in QGuiApplication.clipboard().text()


def test_print_offers_the_game_only_at_its_end(person):
    def offered():
        person.menu("Print")
        found = "This game" in person.every_string()
        person.press(Key.Key_Escape)
        return found

    person.click("Daily puzzle")
    assert not offered()
    give_up(person)
    assert offered()


def test_a_window_that_has_been_left_behind_says_so(person, launch):
    person.click("Daily puzzle")
    other = launch()
    other.window.navigator.sitting.today = lambda: DAY
    other.click("Daily puzzle")
    miss(other)
    person.window.activateWindow()
    miss(person)
    assert "another window" in person.reads() and person.moves == []
