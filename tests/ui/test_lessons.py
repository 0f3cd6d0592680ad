"""The guided games, played by someone who does no more than follow the pointer."""

import re

import pytest

from letterfield.lexicon import LANGUAGES
from letterfield.ui.kit.label import Label
from person import Key


@pytest.fixture
def newcomer(launch, home):
    (home / "settings.json").unlink()
    return launch()


def pointed_at(person):
    return [person.at(person.page, place.center()) for place in person.window.stage.footer.pointer.places()]


def follow(person, times=1):
    for _time in range(times):
        person.click(pointed_at(person)[0])


def choose_words(person, language):
    person.click("Words")
    person.click(language.name)


def type_as_told(person):
    """Types the capitals that the guide names, with the Down key between them."""
    first, *rest = re.findall(r"(?:type|spell) ([^\W\da-z]+)\b", person.window.stage.footer.words.text())
    person.type(first.lower())
    for end in rest:
        person.press(Key.Key_Down)
        person.type(end.lower())


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_letraplay_is_offered_once_and_won_by_following_the_pointer(newcomer, home, language):
    choose_words(newcomer, language)
    newcomer.click("Letraplay")
    newcomer.click("Show me how")
    assert (newcomer.game.pieces, newcomer.game.rules.language) == ((), language)
    follow(newcomer)
    type_as_told(newcomer)
    follow(newcomer)
    type_as_told(newcomer)
    follow(newcomer, 2)
    newcomer.click("Next")
    follow(newcomer)
    assert ("it ends your turn" in newcomer.reads(), newcomer.window.stage.worker.busy) == (True, False)
    newcomer.press(Key.Key_Return)
    follow(newcomer, 10)
    type_as_told(newcomer)
    newcomer.press(Key.Key_Return)
    follow(newcomer, 2)
    type_as_told(newcomer)
    follow(newcomer)
    assert "You win" in newcomer.reads()
    newcomer.click("Play a real game")
    assert newcomer.window.look.scale == 1
    newcomer.click("Back")
    newcomer.click("Letraplay")
    assert "The rules" in newcomer.reads()
    assert [path.name for path in home.iterdir() if path.name != ".lock"] == ["settings.json"]


def test_the_offer_stands_until_it_is_answered(newcomer):
    newcomer.click("WordSpot")
    newcomer.press(Key.Key_Escape)
    newcomer.click("WordSpot")
    newcomer.click("I know how")
    newcomer.press(Key.Key_Escape)
    newcomer.click("WordSpot")
    assert "The rules" in newcomer.reads()


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_wordspot_is_won_by_following_the_pointer(newcomer, language):
    choose_words(newcomer, language)
    newcomer.click("WordSpot")
    newcomer.click("Show me how")
    for step, readings in enumerate((1, 1, 2, 0)):
        for _reading in range(readings):
            newcomer.click("Next")
        newcomer.drag(*pointed_at(newcomer)[:: -1 if step == 2 else 1])
    assert ("You win!" in newcomer.reads(), newcomer.game.rules.language) == (True, language)


@pytest.mark.parametrize("game", ["Letraplay", "WordSpot"])
def test_every_step_can_be_shown_read_whole_and_gone_back_to(newcomer, game):
    newcomer.menu(f"Learn {game}")
    lesson, guide, seen = newcomer.window.session, newcomer.window.stage.footer, []
    while not newcomer.game.__dict__.get("outcome"):
        seen.append((guide.words.text(), newcomer.game))
        assert all(label.shown_text() == label.text() for label in guide.findChildren(Label))
        assert not guide.geometry().intersects(newcomer.page.geometry())
        newcomer.click("Do it for me" if lesson.step.done else "Next")
    assert (len(seen), newcomer.game.outcome.winner) == (len(lesson.steps) - 1, 0)
    for step in reversed(seen):
        newcomer.click("Back")
        assert (guide.words.text(), newcomer.game) == step


def test_a_move_off_the_lesson_costs_nothing_and_the_lesson_can_be_skipped(newcomer):
    newcomer.menu("Learn WordSpot")
    newcomer.click("Pass")
    assert "then press Next" in newcomer.reads()
    newcomer.click("Next")
    newcomer.click("Pass")
    assert "Follow the yellow ring" in newcomer.reads()
    assert newcomer.moves == []
    newcomer.choose("Skip the lesson")
    assert "The rules" in newcomer.reads()
