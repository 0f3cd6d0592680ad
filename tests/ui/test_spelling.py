"""Spell it, climbing the ladder by one key, the pencil, and plain squares."""

import pytest

from games import STRICT, finding, letraplay, resolving, square
from letterfield.core.table import Player
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.moves import is_letter
from letterfield.letraplay.rules import Rules
from letterfield.storage.game_file import from_document, to_document
from letterfield.ui.shell.stage import Pace
from person import LEFT, RIGHT, SHIFT, Key


def states(person, names):
    return [person.page.grid.states[square(name).number] for name in names.split()]


@pytest.mark.parametrize("rules", [{}, {"referee": STRICT}], ids=["friendly", "strict"])
def test_a_word_is_found_by_its_letters_two_enters_and_its_bend(launch, rules):
    person = launch(letraplay("letter C3", **rules))
    person.press(Key.Key_Return)
    person.type("lam")
    person.press(Key.Key_Down)
    person.type("p")
    assert len(person.moves) == 1
    person.press(Key.Key_Return)
    assert person.moves == finding("LAMP C3 D3 E3 E4")


def test_it_works_by_mouse_alone(launch):
    person = launch(letraplay("letter C3"))
    for target in ("Spell it", "L", "A", "M", person.square("E4"), "P", "Ask LAMP"):
        person.click(target)
    assert "Found 1 of 5" in person.reads()


def test_typing_on_a_resolved_square_spells_a_longer_word(launch):
    person = launch(letraplay(*resolving("CAT H1 H2 H3")))
    person.type("cattle")
    person.press(Key.Key_Return)
    assert person.moves[-1] == "say H1 CATTLE"
    assert person.game.searches[0].misses == 0


def test_it_stops_at_the_first_no_and_leaves_the_rest_in_pencil(launch):
    person = launch(letraplay("letter C1"))
    person.press(Key.Key_Return)
    person.type("trap")
    person.press(Key.Key_Return)
    assert (person.moves[-1], person.game.turn) == ("is E1 A", 1)
    assert not any(state.guess for state in person.page.grid.states)
    person.click(person.square("J10"))
    assert [state.guess for state in states(person, "C1 D1 E1 F1")] == ["", "", "", "P"]
    record = person.window.session.record
    assert from_document(to_document(record)).pencils == record.pencils


def test_escape_costs_nothing_and_a_misfit_is_explained(launch):
    person = launch(letraplay(*resolving("G A1")))
    person.press(Key.Key_Return)
    person.type("t")
    assert "T does not fit your marks" in person.reads()
    person.type("gone")
    person.press(Key.Key_Escape)
    assert len(person.moves) == 4
    assert person.unpainted() <= 16
    assert person.page.grid.spelling is None


def test_the_questions_are_seen_one_by_one_and_escape_stops_them(launch):
    person = launch(letraplay("letter C1"), pace=Pace(spell=600_000))
    person.press(Key.Key_Return)
    person.type("tree")
    person.press(Key.Key_Return)
    person.press(Key.Key_Space)
    assert person.moves == ["letter C1", "consonant C1"]
    person.press(Key.Key_Escape)
    person.click(person.square("J10"))
    assert person.moves[2:] == ["letter J10"]


def test_a_click_hurries_the_rest_and_selects_but_asks_nothing(launch):
    person = launch(letraplay("letter C1"), pace=Pace(spell=600_000))
    person.press(Key.Key_Return)
    person.type("tree")
    person.press(Key.Key_Return)
    person.click(person.square("J10"))
    assert person.moves[-1] == "say C1 TREE"
    person.press(Key.Key_Space)
    assert person.moves[-1] == "letter J10"


def test_with_real_pauses_the_whole_word_is_asked(launch):
    person = launch(letraplay("letter C1"), pace=Pace(spell=1))
    person.press(Key.Key_Return)
    person.type("tree")
    person.press(Key.Key_Return)
    person.wait_for(lambda: "Found 1 of 5" in person.reads())


@pytest.mark.parametrize(("key", "asked"), [("t", resolving("T C1")[1:]), ("b", ["consonant C1", "group C1 1"])])
def test_l8_a_locked_letter_climbs_the_ladder(launch, key, asked):
    person = launch(letraplay("letter C1"))
    person.type(key)
    assert person.moves[1:] == asked


@pytest.mark.parametrize("held", [False, True])
def test_the_pencil_drags_across_squares(launch, held):
    person = launch(letraplay("letter A1"))
    if held:
        person.click("Pencil")
    for crossed in (True, False):
        person.drag(*map(person.square, ("F6", "G6", "H6", "G6")), button=LEFT if held else RIGHT)
        assert [state.pencilled_out for state in states(person, "F6 G6 H6 I6")] == [crossed] * 3 + [False]
    assert person.moves == ["letter A1"]


def test_the_pencil_notes_a_guessed_letter(launch):
    person = launch(letraplay("letter A1"))
    person.click("Pencil")
    person.press(Key.Key_G, modifiers=SHIFT)
    assert states(person, "A1")[0].guess == "G"
    person.click("Note a letter")
    person.click(person.large_part(is_letter("K")))
    assert (states(person, "A1")[0].guess, states(person, "A1")[0].pencilled) == ("K", set())
    person.press(Key.Key_Backspace)
    assert (states(person, "A1")[0].guess, states(person, "A1")[0].pencilled_out) == ("", False)


def test_larger_text_turns_plain_squares_on_and_a_square_opens_when_pointed_at(launch):
    person = launch(letraplay())
    grid = person.page.grid

    def middle_of_h8():
        return grid.grab(grid.grid.box_of(square("H8")).toRect().adjusted(5, 5, -5, -5)).toImage()

    printed = middle_of_h8()
    person.menu("Larger text")
    plain = middle_of_h8()
    person.hover(person.square("H8"))
    assert printed != plain != middle_of_h8()
    person.menu("Plain squares")
    assert not grid.plain


def test_l15_in_quick_the_trap_is_placed_for_the_player(launch):
    person = launch(Hiding(Rules().quick()), players=(Player("Ann"), Player("Bo")))
    person.click("I am")
    for word in ("frog", "tiger", "moon"):
        person.type(word)
        person.press(Key.Key_Return)
    assert "Ready" in person.reads()
    person.click("Done")
    assert (len(person.game.sheets[0].traps), person.game.seat) == (1, 1)


def test_l14_strict_says_that_spelling_is_unchecked(launch):
    person = launch(Hiding(Rules(referee=STRICT)))
    person.click("I am")
    assert "does not check your spelling" in person.reads()


@pytest.mark.parametrize("game", [letraplay("letter A1"), Hiding(Rules())], ids=["asking", "hiding"])
def test_home_is_one_click_away_and_the_game_is_kept(launch, game):
    person = launch(game)
    if isinstance(game, Hiding):
        person.click("I am")
    person.type("g")
    person.click("Home")
    assert person.button("Continue")


def test_the_yes_climbs_through_a_run_and_one_switch_mutes_it(launch, monkeypatch):
    person, heard = launch(letraplay("letter A1")), []
    monkeypatch.setattr(person.window.stage.sounds, "play", lambda sound, run=0: heard.append(sound.file(run).stem))
    person.type("g")
    person.click(person.square("J10"))
    assert heard == ["yes-1", "yes-2", "yes-3", "no"]
    person.menu("Mute")
    assert launch().window.stage.sounds.muted
