import pytest
from PySide6.QtCore import QRect
from PySide6.QtGui import QAction, QKeySequence

from letterfield.core.chance import Chance
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.rules import Rules as LetraplayRules
from letterfield.lexicon import open_lexicon
from letterfield.lexicon.language import SPANISH
from letterfield.ui.help.pages import Illustration
from letterfield.ui.help.panel import HelpCard, show_help
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.label import Label
from letterfield.wordspot.game import Game
from letterfield.wordspot.rules import Rules
from letterfield.wordspot.tiles import deal
from person import SHIFT, Key


def card(person):
    return person.top.findChild(HelpCard)


def every_page(person):
    for _page in card(person).pages:
        yield card(person).page
        person.press(Key.Key_Right)


def test_f1_opens_the_rules_of_the_game_in_play_and_shift_f1_the_keys(launch):
    person = launch(Game.start(Rules(), deal(open_lexicon(), Chance(1))))
    person.press(Key.Key_F1)
    assert "Get rid of your tokens" in person.reads()
    person.press(Key.Key_Escape)
    person.press(Key.Key_F1, modifiers=SHIFT)
    assert card(person).topic == "keys"
    person.click("Close")
    assert not person.window.stage.panels


def test_the_examples_and_rulings_are_those_of_the_game_s_language(launch):
    person = launch(Hiding(LetraplayRules(language=SPANISH)))
    person.click("I am Ann")
    person.press(Key.Key_F1)
    text = " ".join(person.reads() for _page in every_page(person))
    assert all(part in text for part in ("COMER is fine", "LAVARSE", "3\xa0NÑPQRS", "ÁRBOL is ARBOL", "No Ñ key?"))
    assert "EAT" not in text


def test_the_keyboard_reaches_every_tab_and_page(launch):
    person = launch()
    person.press(Key.Key_F1)
    assert len({person.reads() for _page in every_page(person)}) == len(card(person).pages)
    person.choose("WordSpot")
    person.choose("Choices")
    assert "The two referees" in person.reads()
    person.press(Key.Key_PageDown)
    assert person.button("Letraplay").isVisible()
    assert card(person).topic == "keys"
    assert person.window.focusWidget().isVisible()
    person.press(Key.Key_PageUp, Key.Key_Left)
    assert "Play a match" in person.reads()


@pytest.mark.parametrize("topic", ["letraplay", "wordspot"])
def test_learn_by_playing_starts_the_lesson_of_the_open_tab(launch, topic):
    person, started = launch(), []
    show_help(person.window.stage, topic, started.append)
    person.click("Learn by playing")
    assert started == [topic]
    assert not person.window.stage.panels


@pytest.mark.parametrize(("theme", "larger"), [("light", False), ("dark", True)])
def test_every_page_fits_the_smallest_window(launch, theme, larger):
    person = launch()
    person.press(Key.Key_F1)
    person.window.profile.settings.change(theme=theme, larger_text=larger)
    person.window.restyle()
    person.settle()
    look = person.window.look
    assert person.window.stage.rect().contains(card(person).geometry())
    for page in every_page(person):
        for label in page.findChildren(Label):
            assert label.shown_text() == label.text()
            assert page.rect().contains(QRect(label.mapTo(page, label.rect().topLeft()), label.size()))
        for button in person.visible(Button):
            assert button.width() >= button.sizeHint().width()
        for picture in page.findChildren(Illustration):
            image = picture.grab().toImage()
            assert image.pixelColor(picture.width() // 2, 3).name().upper() in (look.theme.desk, look.theme.table)
            assert len({image.pixel(x, y) for x in range(0, image.width(), 5) for y in range(0, 200, 5)}) > 10


def test_every_shortcut_of_the_menus_is_listed(launch):
    person = launch()
    person.press(Key.Key_F1, modifiers=SHIFT)
    person.click("Menus")
    shortcuts = {
        action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        for action in person.window.findChildren(QAction)
    } - {""}
    assert len(shortcuts) > 10
    assert shortcuts <= set(person.reads().splitlines())
