"""Themes, keyboards, scaling, and players' text."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QRect, QSize, Qt, QVariantAnimation
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QApplication

from games import letraplay, wordspot
from letterfield.core.table import Player
from letterfield.drawing.theme import THEMES, Role, contrast
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.rules import Rules
from letterfield.ui.game.confetti import Confetti
from letterfield.ui.kit.label import Label
from letterfield.ui.shell.stage import Pace
from letterfield.wordspot.board import Spot
from person import CTRL, Key

# Each colour of text that must be read, with the colours that it is written on.
READ_ON = {
    "ink": "desk card working highlight empty table tint0 tint1 warning_tint",
    "muted": "desk card working empty tint0 tint1",
    "warning": "card warning_tint",
    "good": "card",
    "card": "ink",
    "highlight": "ink",
    "tile_ink": "tile tile_back highlight working",
    "on_solid": "solid0 solid1 muted",
    "on_deep": "deep0 deep1",
    "solid0": "card tint0 working highlight",
    "solid1": "card tint1 working highlight",
}


def colours(theme):
    return vars(theme) | {
        f"{role}{seat}": value for seat in (0, 1) for role, value in vars(theme.players[seat]).items()
    }


@pytest.mark.parametrize("name", THEMES)
def test_text_has_a_contrast_of_at_least_four_and_a_half(name):
    roles = colours(THEMES[name])
    ratios = {(ink, on): contrast(roles[ink], roles[on]) for ink, grounds in READ_ON.items() for on in grounds.split()}
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < 4.5} == {}


def test_contrast_is_wcags():
    assert contrast("#000000", "#FFFFFF") == pytest.approx(21)
    assert contrast("#777777", "#FFFFFF") == pytest.approx(4.48, abs=0.01)


@pytest.mark.parametrize("name", THEMES)
def test_every_role_has_its_own_colour(name):
    named = {Role.FIRST_PLAYER: "solid0", Role.SECOND_PLAYER: "solid1"}
    theme = THEMES[name]
    assert {role: theme.colour(role) for role in Role} == {role: colours(theme)[named.get(role, role)] for role in Role}


@pytest.mark.parametrize("game", [letraplay("letter A1"), wordspot("pass")], ids=["letraplay", "wordspot"])
def test_the_theme_follows_the_system_in_mid_game(launch, monkeypatch, game):
    person = launch(game)
    light = person.picture()
    monkeypatch.setattr("letterfield.ui.app.window.system_theme", lambda: "dark")
    QGuiApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Dark)
    assert person.picture() != light
    assert person.picture() == launch(game).picture()


def test_a_chosen_theme_and_larger_text_are_remembered(launch):
    person = launch()
    height = person.visible(Label)[1].height()
    person.menu("Theme", "High contrast")
    person.menu("Larger text")
    person = launch()
    assert person.window.look.theme is THEMES["contrast"]
    assert person.visible(Label)[1].height() > height


@pytest.mark.parametrize("still", [False, True])
def test_a_win_is_celebrated_unless_motion_is_reduced(launch, still):
    person = launch(wordspot(tokens=(5, 9)), pace=Pace(motion=60_000))
    if still:
        person.menu("Less motion")
    person.drag(person.letter(Spot(0, 6)), person.letter(Spot(4, 6)))
    moving = [m for m in person.window.findChildren(QVariantAnimation) if m.state() is QVariantAnimation.State.Running]
    assert (bool(moving), bool(person.visible(Confetti))) == (not still, not still)


def test_azerty_digits_ask_groups_without_shift(launch):
    person = launch(letraplay("letter C1", "consonant C1"))
    person.type("'")
    assert person.moves[-1] == "group C1 4"


@pytest.mark.parametrize("keys", ["é", "ê", "ж", "е", "^", "٣"])
def test_an_accented_or_foreign_letter_never_costs_a_miss(launch, keys):
    person = launch(letraplay("letter A2", "vowel A2"))
    person.type(keys)
    assert len(person.moves) == 2


def test_a_dead_key_never_costs_a_miss(launch):
    person = launch(letraplay())
    person.dead_key()
    person.press(Key.Key_Space)
    assert person.moves == []


@pytest.mark.parametrize("composed", ["e", "ê"])
def test_a_dead_key_types_its_letter(launch, composed):
    person = launch(Hiding(Rules()))
    person.click("I am")
    person.type("cr")
    person.dead_key()
    person.type(composed + "pe")
    assert person.page.grid.editor.selected.text == "CREPE"


@pytest.mark.parametrize("name", ["<b>Al</b> & Bo", "../x", "%1 {name} {0}", "🙂 سلمى", "W" * 40])
@pytest.mark.parametrize("game", [letraplay("letter A1"), wordspot("pass", "pass")], ids=["letraplay", "wordspot"])
def test_a_name_shows_as_typed_and_shapes_no_path(launch, home, name, game):
    person = launch(game, players=(Player(name), Player("Cy")))
    assert f"{name}’s turn" in person.reads()
    assert all(label.textFormat() is Qt.TextFormat.PlainText for label in person.visible(Label))
    assert f"{name}:" in person.every_string()
    person.menu("Give up")
    assert person.button(f"{name} gives up").shortcut().isEmpty()
    person.click(f"{name} gives up")
    person.window.navigator.sitting.autosave.safe()
    assert [path.parent.name for path in home.rglob("game-*")] == ["results"]


def test_the_window_reopens_where_it_was_but_always_on_a_screen(launch):
    room = QGuiApplication.primaryScreen().availableGeometry()
    person = launch(size=(970, 520))
    person.window.move(room.right() + 3000, 40)
    person.window.close()
    window = launch().window
    window.take_place()
    assert window.height() == 520
    assert room.intersects(QRect(window.x(), window.y(), window.width(), 1))


@pytest.mark.parametrize("zoom", ["1.25", "1.5", "2"])
def test_clicks_land_on_the_part_drawn_at_any_zoom(zoom):
    test = f"{Path(__file__).with_name('test_asking.py')}::test_a_click_lands_on_the_part_that_lights_up"
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", test],
        env={**os.environ, "QT_SCALE_FACTOR": zoom},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="the other systems do this themselves")
@pytest.mark.parametrize("letter", "ДΛם")
def test_shortcuts_work_with_no_latin_layout(launch, letter):
    person = launch()
    QApplication.sendEvent(person.handle, QKeyEvent(QEvent.Type.KeyPress, ord(letter), CTRL, 46, 0, 0))
    assert "Look up a word" in person.reads()


def test_tab_reaches_every_button_where_the_system_would_skip_them(launch):
    QGuiApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    launch().tab_to("How to play")


def test_the_first_window_fits_the_screen_with_its_frame(launch):
    window, room = launch().window, QGuiApplication.primaryScreen().availableGeometry()
    window.setMinimumSize(1, 1)
    window.resize(room.size())
    window.take_place()
    assert room.contains(window.frameGeometry())


def test_the_window_shrinks_to_1366x768_at_150_percent(launch):
    person = launch(Hiding(Rules()), size=(906, 430))
    person.click("I am")
    assert person.window.size() == QSize(906, 430)
    assert person.window.rect().contains(person.at(person.button("Done"), person.button("Done").rect().bottomRight()))
