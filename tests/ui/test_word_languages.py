"""Choosing the language of the words, and playing in it, while the app speaks English."""

import datetime
from dataclasses import replace

import pytest
from PySide6.QtGui import QGuiApplication

from letterfield.core.table import Ending
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.rules import Rules as LetraplayRules
from letterfield.letraplay.squares import DOWN, SQUARES, steps
from letterfield.lexicon import open_lexicon
from letterfield.lexicon.language import FRENCH, SPANISH
from letterfield.storage.results import Result
from letterfield.ui.game.phrases import date_in_words
from letterfield.ui.kit.lists import ItemList
from letterfield.wordspot.daily import daily_par
from letterfield.wordspot.game import Game as WordSpot
from letterfield.wordspot.moves import Mark
from letterfield.wordspot.rules import Rules
from person import CTRL, Key

DAY = datetime.date(2027, 3, 1)
each_language = pytest.mark.parametrize("language", [SPANISH, FRENCH], ids=lambda language: language.code)


@pytest.mark.parametrize(("language", "typed", "shown"), [(SPANISH, "muñeca", "MUÑECA"), (FRENCH, "école", "ÉCOLE")])
def test_a_whole_game_of_letraplay(launch, language, typed, shown):
    person, lexicon = launch(), open_lexicon(language)
    for label in ("Letraplay", "Words: English", language.name, "Quick", "Start", "I am Player 1"):
        person.click(label)
    person.type(typed)
    assert f"{shown}: {lexicon.meaning(typed)}" in person.reads()
    for label in ("Fill the rest", "Done", "I am Player 2", "Fill the rest", "Done", "Start asking"):
        person.click(label)
    if person.game.turn == 0:
        person.click(person.square(next(at for at in SQUARES if at not in person.game.sheets[1].letters)))
        person.wait()
    for word in person.game.sheets[0].words:
        person.click(person.square(word.squares[0]))
        spelling = lexicon.spelling(word.text)
        person.type(spelling[0])
        for step, letter in zip(steps(word.squares), word.letters[1:], strict=True):
            person.press(Key.Key_Down if step == DOWN else Key.Key_Right)
            person.type(letter.lower())
        person.press(Key.Key_Return)
    assert (person.game.outcome.ending, person.game.outcome.winner) == (Ending.ALL_FOUND, 1)
    assert shown in person.every_string()
    person.click("Play again")
    assert person.game.rules.language == launch().window.profile.language == language


@each_language
def test_a_whole_game_of_wordspot_against_the_computer(launch, language):
    person, lexicon = launch(), open_lexicon(language)
    person.choose("Words")
    person.choose(language.name)
    for label in ("WordSpot", "Computer", "Start"):
        person.click(label)
    while person.wait_for(lambda: person.game.turn != 1) or not person.game.outcome:
        lines = person.game.board.lines_spelling(lexicon.explained_words())
        if open_ := [line for line in lines if 0 < line.cost <= person.game.tokens[0]]:
            person.type(lexicon.spelling(max(open_, key=lambda line: line.cost).letters))
            person.press(Key.Key_Return)
            if person.page.board.turn.places:
                person.press(Key.Key_Return)
        else:
            person.press(Key.Key_Return, modifiers=CTRL)
    marked = [move.word for move in person.game.moves if isinstance(move, Mark)]
    assert person.game.outcome.ending is Ending.LAST_TOKEN
    assert {item.head for item in person.page.log.list.items} - {""} == set(map(lexicon.capitals, marked))


def test_refused_suggested_and_marked_words_have_their_accents(launch):
    person = launch(Hiding(LetraplayRules(language=SPANISH)))
    person.click("I am")
    person.type("comio")
    person.press(Key.Key_Return)
    assert "COMIÓ is a form of the verb COMER." in person.reads()
    person.click("Start again")
    person.type("arvol")
    person.press(Key.Key_Return)
    person.click("Try ÁRBOL")
    assert person.page.grid.editor.pieces[0].text == "ARBOL"

    person = launch(WordSpot.start(Rules(language=FRENCH), ("ECXX", "OLXX", "EXXX", *["XXXX"] * 13)))
    for told in ("Ann marked ÉCOLE.", "Every letter of ÉCOLE"):
        person.type("ecole")
        person.press(Key.Key_Return)
        assert told in person.reads()


def test_a_list_brings_its_language_and_another_language_lets_go_of_the_list(launch):
    person = launch()
    person.window.profile.settings.change(word_list="fr/animals")
    for label in ("Letraplay", "Words: Français", "Français"):
        person.click(label)
    assert person.page.settings.word_list == "fr/animals"
    for label in ("Words: Français", "Español", "Start"):
        person.click(label)
    assert (person.game.rules.language, person.window.session.record.word_list) == (SPANISH, None)


def test_the_home_screen_and_the_calendar_show_the_dailies_of_one_language(launch):
    person = launch()
    person.window.navigator.sitting.today = lambda: DAY
    for label in ("Calendar", "Words: English", "Français", "WordSpot: Play"):
        person.click(label)
    assert (person.game.rules.language, person.page.par) == (FRENCH, daily_par(DAY, FRENCH))
    person.menu("Give up")
    for label in ("Player 1 gives up", "Copy result", "Home"):
        person.click(label)
    assert QGuiApplication.clipboard().text().startswith(f"Letterfield daily WordSpot (Français), {date_in_words(DAY)}")
    assert person.button("Words").accessibleDescription() == "Français"
    assert person.button("Daily WordSpot").accessibleDescription().startswith("not solved")
    person.click("Words")
    person.click("English")
    assert person.button("Daily WordSpot").accessibleDescription() == "not played yet"


def test_continue_names_a_language_that_is_not_the_chosen_one(launch):
    person = launch(WordSpot.start(Rules(language=SPANISH), ("XXXX",) * 16))
    for label in ("Pass", "Home", "Continue"):
        person.click(label)
    assert "Ann and Bo, Español" in person.every_string()


def test_progress_shows_one_language_at_a_time(launch):
    person = launch()
    results = person.window.navigator.sitting.autosave.results
    for day, language, word in ((1, "en", "SCHOOL"), (2, "fr", "ECOLE")):
        result = Result(language, "wordspot", f"2027-01-0{day}", "hard", "won", ("Player 1",), words=(word,))
        results.add(replace(result, language=language))
    person.click("Progress")
    person.click("Words")
    (item,) = person.visible(ItemList)[0].items
    assert (item.head, item.text) == ("ÉCOLE", open_lexicon(FRENCH).meaning("ECOLE"))
    person.click("Words: Français")
    person.click("English")
    assert [item.head for item in person.visible(ItemList)[0].items] == ["SCHOOL"]
