"""Choosing the language of the app."""

import json
import os
import re
import subprocess
import sys

import pytest
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QLineEdit, QMenu

from games import WORDS, finding, letraplay, sheet, wordspot
from letterfield.core.i18n import _, available_languages, current_language, own_name, set_language
from letterfield.core.table import Player, Resign
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.rules import Rules
from letterfield.ui.app.qt_language import translate_qt
from letterfield.ui.shell.curtain import Curtain
from person import CTRL, Key, Person
from reader import Reader, catalogue_of


@pytest.fixture(autouse=True)
def english_qt_afterwards(qapp):
    yield
    set_language("")
    translate_qt()


def switch(person, code):
    """Picks the language in the menu. Returns someone who reads it."""
    Person.menu(person, _("L&anguage of the app").replace("&", ""), own_name(code))
    assert current_language() == code
    return Reader(person.window, catalogue_of(code))


def test_the_globe_on_the_home_screen_changes_everything_at_once_and_for_next_time(launch, home):
    person = launch()
    english = person.every_string()
    person.click("English")
    person.click("Français")
    assert _("Two word games, for two players or one") in person.reads()
    assert "Two word games" not in person.every_string()
    titles = [action.text() for action in person.window.menuBar().actions()]
    assert titles == [_(title) for title in ("&Game", "&Play", "&Words", "&View", "&Help")]
    assert json.loads((home / "settings.json").read_text())["app_language"] == "fr"
    set_language("")
    person = launch()
    person.click("Français")
    person.click(_("As the system ({language})").format(language="English"))
    assert person.every_string() == english


def test_the_language_is_chosen_by_keys_alone(launch):
    person = launch()
    person.choose("English")
    person.choose("Español")
    assert current_language() == "es"


def test_qt_follows_and_shortcuts_still_work(launch):
    person = switch(launch(), "fr")
    assert QKeySequence("Shift+F1").toString(QKeySequence.SequenceFormat.NativeText) in ("Maj+F1", "⇧F1")
    field = QLineEdit()
    assert any("Coller" in action.text().replace("&", "") for action in field.createStandardContextMenu().actions())
    person.press(Key.Key_L, modifiers=CTRL)
    assert len(person.window.stage.panels) == 1
    person.press(Key.Key_Escape)
    switch(person, "en")
    assert any("&Paste" in action.text() for action in field.createStandardContextMenu().actions())


@pytest.mark.parametrize("code", available_languages())
def test_no_two_items_of_a_menu_share_a_letter(launch, code):
    bar = switch(launch(), code).window.menuBar()
    for menu in (bar, *bar.findChildren(QMenu)):
        if menu is not bar:
            menu.aboutToShow.emit()
        letters = [found[1].lower() for item in menu.actions() if (found := re.search("&([^&])", item.text()))]
        assert len(set(letters)) == len(letters), [item.text() for item in menu.actions()]


def test_a_game_goes_on_where_it_was(launch):
    person = launch(letraplay(*finding(WORDS[0])))
    before = person.moves
    person = switch(person, "es")
    assert _("{name}’s turn").format(name="Ann") in person.reads()
    assert "Ann’s turn" not in person.reads()
    person.click(person.square("C1"))
    assert person.moves == [*before, "letter C1"]


def test_players_without_a_name_are_renamed(launch):
    person = switch(launch(wordspot(), players=(Player("Player 1"), Player("Computer", "easy"))), "fr")
    assert person.window.session.names == [_("Player {number}").format(number=1), _("Computer")]
    assert "Player 1" not in person.every_string()


def test_words_that_are_being_hidden_go_behind_the_curtain_and_come_back(launch):
    person = launch(Hiding(Rules(), (sheet((), ()), sheet((), ()))))
    person.click("I am Ann")
    person.click(person.square("B2"))
    person.type("camel")
    person = switch(person, "fr")
    assert isinstance(person.page, Curtain)
    assert "CAMEL" not in person.every_string()
    person.click("I am Ann")
    assert "CAMEL" in person.every_string()


def test_the_dice_and_a_review_stay_on_show(launch):
    person = launch(Hiding(Rules(), (sheet(), sheet())))
    for label in ("I am Ann", "Done", "I am Bo", "Done"):
        person.click(label)
    person = switch(person, "fr")
    person.click("Start asking")
    person = launch(letraplay(*finding(WORDS[0])).play(Resign(1)))
    person.click(_("Review"))
    person.wait_for(lambda: person.page.remarks is not None)
    person.press(Key.Key_End, Key.Key_Left)
    index = person.page.index
    person = switch(person, "es")
    person.wait_for(lambda: person.page.remarks is not None)
    assert person.page.index == index > 0


def test_a_hint_is_worded_afresh_and_counted_once_and_typing_is_kept(launch):
    person = launch(wordspot(), players=(Player("Ann"), Player("Computer", "easy")))
    person.click("Hint")
    person.wait_for(lambda: person.page.hint)
    english = person.page.hint.where
    person.type("ga")
    person = switch(person, "fr")
    person.wait_for(lambda: person.page.hint)
    assert person.page.hint.where == _(english) != english
    assert person.window.session.record.hints == 1
    person.type("me")
    person.press(Key.Key_Return)
    assert person.moves[0].startswith("mark GAME")


def test_a_lesson_keeps_its_step(launch):
    person = launch()
    person.menu("Learn WordSpot")
    person.click("Next")
    english = person.window.stage.footer.words.text()
    person = switch(person, "es")
    assert person.window.session.index == 1
    assert person.window.stage.footer.words.text() != english
    person.click("Do it for me")
    assert person.window.session.index == 2


def test_set_up_keeps_what_was_chosen(launch):
    person = launch()
    person.click("Letraplay")
    person.click("Strict")
    person = switch(person, "fr")
    assert person.button("Strict").isChecked()
    assert _("The rules") in person.reads()
    assert "The rules" not in person.reads()


def test_a_word_that_is_half_spelt_stays_where_it_is(launch):
    person = launch(letraplay("letter C1"))
    person.press(Key.Key_Right, Key.Key_Return)
    person.type("tr")
    square, spelling = person.page.grid.selected, person.page.speller.spelling
    switch(person, "es")
    assert (person.page.grid.selected, person.page.speller.spelling, spelling.letters) == (square, spelling, "TR")
    assert person.page.speller.isVisible()


def test_dates_follow_the_app_where_the_system_has_another_languages_months():
    script = "from letterfield.ui.game.phrases import date_in_words; print(date_in_words('2026-01-25'))"
    environment = os.environ | {"LANGUAGE": "fr", "LC_ALL": "C.UTF-8"}
    assert subprocess.check_output([sys.executable, "-c", script], env=environment, text=True) == "25 janvier 2026\n"
