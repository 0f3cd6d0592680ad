"""Players and Matched at set-up, and Progress."""

import csv
import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtGui import QAccessible

from games import letraplay, wordspot
from letterfield.lexicon import open_lexicon
from letterfield.lexicon.language import FRENCH
from letterfield.play.wordspot import WordSpotTable
from letterfield.storage.results import Result, Results
from letterfield.ui.game.review_page import ReviewPage
from letterfield.ui.kit.inputs import TextField
from letterfield.ui.kit.lists import ItemList
from letterfield.ui.progress.pictures import Picture
from person import Key

HOUSEHOLD = Path(__file__).parents[1] / "storage/household"
SOLO = Result("solo", "letraplay", "2026-03-02", "alone", "won", ("Player 1",), misses=31, par=24)


@pytest.fixture
def household(launch, home):
    shutil.copytree(HOUSEHOLD, home, dirs_exist_ok=True)
    offered = {"letraplay_lesson_offered": True, "wordspot_lesson_offered": True}
    (home / "settings.json").write_text(json.dumps(json.loads((home / "settings.json").read_bytes()) | offered))
    return launch()


def click(person, *labels):
    for label in labels:
        person.click(label)


def fill(person, text, field=0):
    field = person.visible(TextField)[field]
    person.click(person.at(field))
    field.selectAll()
    person.type(text)


def rows(person):
    return [f"{item.head} {item.text}".strip() for item in person.visible(ItemList)[0].items]


def show_progress(person, *results):
    for result in results:
        Results(person.window.profile).add(result)
    person.click("Progress")


def test_names_typed_at_set_up_become_players(launch):
    person = launch()
    person.click("WordSpot")
    fill(person, "Ann")
    fill(person, "Bo", 1)
    person.click("Start")
    players = person.window.profile.players
    assert (person.window.session.names, players.current.id) == (["Ann", "Bo"], "")
    assert [player.name for player in players.all()] == ["Ann", "Bo"]


def test_a_player_who_is_typed_or_picked_brings_their_preferences(household):
    person = household
    click(person, "Letraplay", "Choose the first player")
    assert [row.capitalize() for row in rows(person)] == ["Bo", "Cy", "Player 1", "Zoë"]
    person.press(Key.Key_Up, Key.Key_Up, Key.Key_Return)
    assert (person.visible(TextField)[0].text(), person.button("Matched").isChecked()) == ("Cy", True)
    person.menu("Theme", "Light")
    light = person.window.look.theme
    fill(person, "zoë")
    assert person.button("Hard").isChecked()
    click(person, "Quick", "Start")
    assert (person.window.session.names[0], person.game.rules.words) == ("Zoë", 3)
    assert person.window.look.theme != light


def test_adding_renaming_and_removing(household):
    person, players = household, household.window.profile.players
    click(person, "Letraplay", "Choose the first player")
    fill(person, "Di")
    person.press(Key.Key_Return)
    click(person, "Choose the first player", "Rename")
    person.type("cy")
    person.press(Key.Key_Return)
    assert "already a player called Cy" in person.reads()
    fill(person, "Dinah")
    click(person, "Rename", "Remove")
    assert "Remove Dinah?\nTheir results are no longer shown, but are not deleted" in person.reads()
    person.press(Key.Key_Escape)
    assert players.current.name == "Dinah"
    person.choose("Remove")
    click(person, "Remove")
    assert "Dinah" not in rows(person)
    person.click("Close")
    assert person.visible(TextField)[0].text() == players.current.name != "Dinah"


def test_the_only_player_cannot_be_removed(launch):
    person = launch()
    click(person, "Letraplay", "Choose the first player")
    assert not person.button("Remove").isEnabled()


def test_a_step_can_be_chosen_by_hand(launch):
    person = launch()
    click(person, "WordSpot", "Computer", "Step: more")
    assert "Step 2 of 12, chosen by hand" in person.reads()
    person.click("Step: more")
    assert (person.button("Easy").isChecked(), person.button("Matched").isChecked()) == (True, False)
    click(person, "Step: more", "Start")
    assert (person.window.session.record.players[1].step, person.window.session.record.matched) == (4, False)


def test_matched_is_the_default_and_says_when_the_player_moves_up(launch):
    person = launch()
    click(person, "WordSpot", "Computer", "More options", "Player 1", "Start")
    WordSpotTable(person.window.session, [1]).resign(1)
    person.page.refresh()
    said = person.reads()
    person.click("Play again")
    step = person.window.session.record.players[1].step
    assert step > 1
    assert f"You move up! Matched now plays at step {step}." in said


def test_the_pictures_are_reached_by_tab_and_say_what_they_show(launch):
    person = launch()
    against = replace(SOLO, id="bo", opponent="person", names=("Bo", "Player 1"))
    show_progress(person, SOLO, against, replace(SOLO, id="easy", opponent="easy", outcome="lost"))
    said = {}
    for _tab in range(12):
        person.press(Key.Key_Tab)
        if isinstance(focus := person.window.focusWidget(), Picture):
            seen = QAccessible.queryAccessibleInterface(focus)
            said[seen.text(QAccessible.Text.Name)] = seen.text(QAccessible.Text.Description)
    assert said.pop("Misses in solo games").endswith("2026: 31, with par 24.")
    assert said == {
        "Steps against the computer": "Step 1 of 12 reached. Step 3: won 0 of 1.",
        "Head to head": "Against Bo: won 0, drawn 0, lost 1.",
    }
    assert "7 over par" in person.reads()


def test_with_no_results_every_tab_opens_and_offers_nothing(launch):
    person = launch()
    click(person, "Progress", "WordSpot")
    assert all(picture.accessibleDescription() for picture in person.visible(Picture))
    for tab, button in (("Games", "Review"), ("Games", "Export"), ("Words", "Make a word list")):
        person.choose(tab)
        assert not person.button(button).isEnabled()


def test_progress_shows_any_player_and_an_old_result_says_that_it_has_no_game(household):
    person = household
    click(person, "Progress", "Games", "Player: Zoë")
    person.press(Key.Key_Home, Key.Key_Return)
    assert sorted(rows(person)) == ["Letraplay Lost to Zoë", "WordSpot Won against the computer at step 6"]
    person.click("Review this game")
    assert "Only its result was kept" in person.reads()
    assert person.window.profile.players.current.name == "Zoë"


@pytest.mark.parametrize("game", [letraplay("letter J10", "letter J9"), wordspot("pass", "pass")])
def test_a_finished_game_is_reopened_for_review_and_a_damaged_one_says_why_not(launch, home, game):
    person = launch(game)
    person.window.profile.players.choose("Bo")
    person.menu("Give up")
    person.click("Ann gives up")
    moves = person.moves
    person.click("Home")
    person = launch()
    click(person, "Progress", "Games")
    assert rows(person)[0].endswith("Won against Ann")
    person.click("Review this game")
    assert (type(person.page), person.moves) == (ReviewPage, moves)
    next((home / "finished").iterdir()).write_text("{")
    click(person, "Back", "Home", "Progress", "Games", "Review this game")
    assert "That game cannot be opened" in person.reads()


def test_a_french_lists_words_have_no_english_meanings_and_become_a_french_list(launch):
    person = launch()
    french = {"words": ("PAIN", "CHAT"), "spellings": ("le pain", "chat"), "meanings": ("bread", "")}
    show_progress(person, replace(SOLO, words=("CHAT",)), replace(SOLO, id="fr", language="fr", **french))
    click(person, "Words", "Words: Français", "English")
    assert rows(person)[0].startswith("CHAT ")
    click(person, "Words: English", "Français")
    assert rows(person) == ["le pain bread", f"chat {open_lexicon(FRENCH).meaning('CHAT')}"]
    person.click("Make a word list")
    (made,) = person.window.profile.lists.all().values()
    assert (made.language, [entry.spelling for entry in made.entries]) == ("fr", ["le pain", "chat"])


def test_the_export_keeps_names_as_text(launch, tmp_path):
    person, path = launch(), tmp_path / "results.csv"
    against = replace(SOLO, id="bo", date="2026-03-03", opponent="person", names=("=1+1", "Player 1"), par=None)
    show_progress(person, replace(SOLO, game="wordspot", misses=0, turns=8, par=6), against)
    person.click("Games")
    person.answer_file_dialog(path, lambda: person.click("Export"))
    solo, lost = csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines())
    assert [solo[key] for key in ("Game", "Misses", "Turns", "Par")] == ["WordSpot", "", "8", "6"]
    assert [lost[key] for key in ("Opponent", "Outcome", "Misses")] == ["'=1+1", "lost", ""]
