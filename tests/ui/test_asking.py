import pytest
from PySide6.QtGui import QColor

from games import MISSPELT, STRICT, WORDS, finding, letraplay, resolving, sheet, square
from letterfield.core.table import Ending
from letterfield.letraplay.moves import ANY_LETTER, CONSONANT, VOWEL, in_group, is_letter
from letterfield.ui.kit.buttons import Button
from letterfield.ui.kit.motion import Motion
from letterfield.ui.shell.stage import Pace
from person import CTRL, RIGHT, Key


def state(person, name):
    return person.page.grid.states[square(name).number]


def test_l8_each_part_of_the_small_square_asks_its_question(launch):
    person = launch(letraplay())
    for part in (is_letter("Z"), is_letter("Z"), is_letter("B"), is_letter("G")):
        person.click(person.small_part("A1", part))
    assert person.moves == ["letter A1", "consonant A1", "group A1 1", "is A1 G"]
    assert state(person, "A1").marks.letter == "G"


def test_a_click_on_another_lettered_square_only_selects_it(launch):
    person = launch(letraplay("letter A1", "letter A2"))
    person.click(person.small_part("A1", VOWEL))
    assert len(person.moves) == 2
    assert "Square A1" in person.reads()


def test_hovering_names_the_question(launch):
    person = launch(letraplay("letter A1", "consonant A1"))
    person.hover(person.large_part(is_letter("Q")))
    assert "Is A1 in group 3?" in person.reads()
    person.hover(person.square("H9"))
    assert "Is there a letter in H9?" in person.reads()


def test_l8_a_locked_part_explains_the_ladder_for_free(launch):
    person = launch(letraplay())
    person.click(person.large_part(is_letter("E")))
    assert "First ask whether there is a letter in E5" in person.reads()
    assert person.moves == []


def test_l10_an_answered_part_is_refused_for_free(launch):
    person = launch(letraplay("letter A1", "consonant A1", "group A1 3", "letter J10"))
    person.click(person.large_part(in_group(3)))
    assert "already crossed out" in person.reads()
    assert len(person.moves) == 4


@pytest.mark.parametrize(
    ("part", "letters"),
    [(is_letter("K"), "K"), (in_group(4), "TVWXYZ"), (VOWEL, "AEIOU"), (CONSONANT, "BCDFGHJKLMNPQRSTVWXYZ")],
)
def test_any_part_is_crossed_out_and_restored_by_hand(launch, part, letters):
    person = launch(letraplay("letter A1"))
    before = person.picture()
    person.click(person.large_part(part), RIGHT)
    assert state(person, "A1").pencilled == set(letters)
    assert person.picture() != before
    person.click(person.large_part(part), RIGHT)
    assert not state(person, "A1").pencilled
    assert person.moves == ["letter A1"]


def test_pencil_marks_block_nothing_and_belong_to_one_player(launch):
    person = launch(letraplay())
    person.click(person.square("J9"), RIGHT)
    person.click(person.square("J10"), RIGHT)
    assert state(person, "J9").pencilled_out
    person.click(person.large_part(ANY_LETTER))
    assert person.moves == ["letter J10"]
    assert not state(person, "J9").pencilled_out


def test_pencil_mode_takes_clicks_and_keys(launch):
    person = launch(letraplay("letter A1"))
    person.press(Key.Key_F2)
    person.type("5v")
    person.click(person.square("F6"))
    assert (state(person, "A1").pencilled, state(person, "F6").pencilled_out) == (set("AEIOUV"), True)
    assert person.moves == ["letter A1"]


def test_l4_ruled_out_squares_are_shaded_on_request(launch):
    person = launch(letraplay(*finding(WORDS[0])))
    assert not state(person, "B2").shaded
    person.menu("Shade")
    assert [state(person, name).shaded for name in ("B2", "C2")] == [True, False]


def test_l11_a_found_word_shows_its_meaning(launch):
    person = launch(letraplay(*resolving(WORDS[1])))
    person.press(Key.Key_Return)
    assert f"TREE: {person.window.session.vocabulary.meaning('TREE')}" in person.reads()
    assert "Found 1 of 5" in person.reads()


def test_l14_friendly_does_not_let_a_word_be_said_early(launch):
    person = launch(letraplay(*resolving("GAM A1 A2 A3"), "letter A4"))
    assert "Say" not in [button.label[:3] for button in person.visible(Button)]
    person.press(Key.Key_Return, Key.Key_Return)
    assert person.moves[-1] == "letter A4"


def test_l11_strict_puts_out_whoever_says_a_word_early(launch):
    person = launch(letraplay(*resolving("GAM A1 A2 A3"), "letter A4", referee=STRICT))
    person.menu("Say a word early")
    person.type("e")
    person.press(Key.Key_Return)
    assert (person.game.outcome.winner, person.game.outcome.ending) == (1, Ending.EARLY_CLAIM)
    assert "Bo wins!" in person.reads()


@pytest.mark.parametrize(("answer", "shown"), [("Accept", "Found 1 of 5"), ("Reject", "Ann wins!")])
def test_l14_strict_lets_the_finder_judge_an_unknown_word(launch, answer, shown):
    sheets = (sheet(), sheet(MISSPELT, unknown=["GAEM"]))
    person = launch(letraplay(*resolving(MISSPELT[0]), sheets=sheets, referee=STRICT))
    person.click("Say GAEM")
    person.press(Key.Key_Escape)
    assert "GAEM is not in the dictionary" in person.reads()
    person.click(answer)
    assert shown in person.reads()


def test_taking_back_needs_the_opponents_yes(launch):
    person = launch(letraplay("letter J10"))
    person.press(Key.Key_Z, modifiers=CTRL)
    assert "Bo, may Ann take that back?" in person.reads()
    person.press(Key.Key_Return)
    assert person.moves == ["letter J10"]
    person.click("Take back")
    person.click("Yes")
    assert person.moves == []
    assert "Ann’s turn" in person.reads()


def test_l13_a_player_resigns_out_of_turn(launch):
    person = launch(letraplay())
    person.menu("Give up")
    person.click("Bo gives up")
    assert person.moves == ["resign 1"]
    assert "Ann wins!" in person.reads()


def test_the_log_lists_the_newest_move_first(launch):
    person = launch(letraplay("letter A1", "vowel A1", "letter J10"))
    assert [entry[:4] for entry in person.page.log.list.items] == [
        (1, "J10", "a letter?", "No"),
        (0, "A1", "a vowel?", "No"),
        (0, "A1", "a letter?", "Yes"),
    ]


@pytest.mark.parametrize("size", [(1280, 660), (1111, 777)])
def test_a_click_lands_on_the_part_that_lights_up(launch, size):
    for letter in "BCDFG":
        person = launch(letraplay("letter A1", "consonant A1", "group A1 1"), size=size)
        point = person.small_part("A1", is_letter(letter))
        person.hover(point)
        picture, theme = person.picture(), person.window.look.theme
        x, y = (round(at * picture.devicePixelRatio()) for at in (point.x(), point.y()))
        lit = [
            at
            for at in range(max(0, x - 60), x + 60)
            for row in range(y - 4, y + 4)
            if picture.pixelColor(at, row) == QColor(theme.highlight)
        ]
        assert min(lit) < x < max(lit) < min(lit) + 13 * picture.devicePixelRatio()
        person.click(point)
        assert person.moves[-1] == f"is A1 {letter}"


@pytest.mark.parametrize("size", [(960, 520), (1280, 660)])
def test_repainting_only_what_changed_leaves_nothing_behind(launch, size):
    person = launch(letraplay(*resolving(WORDS[0])), pace=Pace(miss=60_000, motion=0), size=size)
    steps = [
        lambda: person.click("Say GAME"),
        lambda: person.hover(person.square("F6")),
        lambda: person.click(person.square("C1")),
        lambda: person.click(person.square("G8"), RIGHT),
        lambda: person.click(person.square("J1")),
        person.window.stage.guard.release,
        lambda: person.press(Key.Key_Left),
        lambda: person.type(" "),
        person.window.stage.guard.release,
    ]
    for step in steps:
        step()
        assert person.unpainted() <= 16


@pytest.mark.parametrize("share", [0.5, 0.97, 0.999])
def test_the_stroke_of_an_answer_stays_inside_its_square(launch, share):
    person = launch(letraplay("letter A1"), pace=Pace(motion=1_000_000))
    person.picture()
    person.type("c")
    grid = person.page.grid
    stroke = next(motion for motion in grid.findChildren(Motion) if motion.running)
    neighbour = grid.grid.box_of(square("B1")).toRect()
    stroke.setCurrentTime(round(stroke.duration() * share))
    during = grid.grab(neighbour).toImage()
    stroke.stop()
    assert during == grid.grab(neighbour).toImage()


def test_a_refusal_goes_with_a_take_back(launch):
    person = launch(letraplay("letter A1"))
    person.type(" ")
    assert "You already know" in person.reads()
    person.click("Take back")
    person.click("Yes")
    assert "You already know" not in person.reads()
