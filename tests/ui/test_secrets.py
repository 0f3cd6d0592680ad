"""Two games that differ only in a secret look and read the same, pixel for pixel and word for word."""

import pytest
from PySide6.QtCore import QPoint

from games import WORDS, finding, letraplay, sheet, wordspot
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.rules import Rules

OTHER = sheet((WORDS[0], "WOLF C1 D1 E1 F1", "QUIZ C3 D3 E3 E4", "JUNGLE J1 J2 J3 J4 J5 J6", "FOX C6 C7 D7"))
ASKED = (*finding(WORDS[0]), "letter C1", "letter J10", "letter C3")


def seen(launch, game, *steps):
    person = launch(game)
    for step in steps:
        person.click(step) if isinstance(step, str) else step(person)
    person.hover(QPoint(1, 1))
    result = person.every_string(), person.picture()
    person.window.hide()
    return result


@pytest.mark.parametrize(
    "steps",
    [(), ("Take back",), ("Look at my own",), ("Look at my own", "I am", "Hide them"), ("Spell it", "A", "B")],
    ids=lambda steps: "/".join(steps),
)
def test_asking_shows_neither_sheet(launch, steps):
    one, other = (letraplay(*ASKED, sheets=(hidden, hidden)) for hidden in (sheet(), OTHER))
    assert seen(launch, one, *steps) == seen(launch, other, *steps)


def test_a_player_sees_their_own_sheet_and_not_the_other(launch):
    def bo_looks(ann, bo):
        return seen(launch, letraplay(*ASKED, sheets=(ann, bo)), "Look at my own", "I am Bo")

    assert bo_looks(sheet(), sheet()) == bo_looks(OTHER, sheet())
    strings, picture = bo_looks(sheet(), OTHER)
    assert "JUNGLE" in strings
    assert picture != bo_looks(sheet(), sheet())[1]


@pytest.mark.parametrize(
    "steps",
    [(), ("I am Ann", "Done"), ("I am Ann", "Done", "I am Bo"), ("I am Ann", "Done", "I am Bo", "Done")],
    ids=["first curtain", "second curtain", "second hider", "dice"],
)
def test_the_first_hiders_words_leave_the_screen(launch, steps):
    one, other = (Hiding(Rules(), (hidden, sheet())) for hidden in (sheet(), OTHER))
    assert seen(launch, one, *steps) == seen(launch, other, *steps)


def peek(person):
    person.click(person.rack_tile(0))


@pytest.mark.parametrize("steps", [(), (peek, "Pass"), ("Take back", "Yes")], ids=["at rest", "peeked", "taken back"])
def test_hands_and_pile_are_secret(launch, steps):
    one, other = (wordspot("pass", "pass", pile=pile) for pile in (["SETA", "RING", "BOLD"], ["QQQQ", "JJJJ", "ZZZZ"]))
    assert seen(launch, one, *steps) == seen(launch, other, *steps)


def test_peeking_shows_only_the_movers_tiles(launch):
    def ann_peeks(*pile):
        return seen(launch, wordspot("pass", "pass", pile=pile), peek)

    assert ann_peeks("SETA", "RING") == ann_peeks("SETA", "JJJJ")
    assert ann_peeks("SETA", "RING")[1] != ann_peeks("QQQQ", "RING")[1]


def test_open_hands_are_shown_to_both(launch):
    person = launch(wordspot("pass", "pass", pile=["SETA", "RING", "BOLD"]), open_hands=True)
    assert [tile in person.every_string() for tile in ("SETA", "RING", "BOLD")] == [True, True, False]
