"""The guided games, played by someone who does no more than follow the pointer."""

import pytest

from letterfield.ui.lessons.guide import Guide
from person import Key


@pytest.fixture
def newcomer(launch, home):
    (home / "settings.json").unlink()
    return launch()


def pointed_at(person):
    guide = person.page.findChild(Guide)
    return [person.at(person.page, place.center()) for place in guide.pointer.places()]


def test_letraplay_is_offered_once_and_won_by_following_the_pointer(newcomer, home):
    newcomer.click("Letraplay")
    newcomer.click("Show me how")
    newcomer.click(pointed_at(newcomer)[0])
    newcomer.type("frog")
    newcomer.click(pointed_at(newcomer)[0])
    for _step in range(9):
        newcomer.wait_for(lambda: newcomer.game.turn == 0)
        newcomer.click(pointed_at(newcomer)[0])
    assert "You win!" in newcomer.reads()
    newcomer.click("Play a real game")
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


def test_wordspot_is_won_by_following_the_pointer(newcomer):
    newcomer.click("WordSpot")
    newcomer.click("Show me how")
    for step in range(4):
        newcomer.wait_for(lambda: newcomer.game.turn == 0)
        if step == 2:
            newcomer.drag(*reversed(pointed_at(newcomer)))
        else:
            newcomer.drag(*pointed_at(newcomer))
    assert "You win!" in newcomer.reads()


def test_a_move_off_the_lesson_costs_nothing_and_the_lesson_can_be_skipped(newcomer):
    newcomer.menu("Learn WordSpot")
    newcomer.press(Key.Key_P)
    assert "Follow the yellow ring" in newcomer.reads()
    assert newcomer.moves == []
    newcomer.choose("Skip the lesson")
    assert "The rules" in newcomer.reads()
