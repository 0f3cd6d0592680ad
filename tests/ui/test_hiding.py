import pytest

from games import STRICT, sheet
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.rules import Rules
from person import CTRL, RIGHT, SHIFT, Key


@pytest.fixture
def hiding(launch):
    def hiding(*typed, **rules):
        person = launch(Hiding(Rules(**rules)))
        person.click("I am Ann")
        for square, word in (text.split() for text in typed):
            person.click(person.square(square))
            person.type(word)
            person.press(Key.Key_Escape)
        return person

    return hiding


def pieces(person):
    return [str(piece) for piece in person.page.grid.editor.pieces]


def type_bending(person, text):
    for char in text:
        person.press({"v": Key.Key_Down, ">": Key.Key_Right}[char]) if char in "v>" else person.type(char)


def test_l3_arrows_bend_a_word_once_at_level_1(hiding):
    person = hiding()
    type_bending(person, "GAvME>")
    assert "may bend only once" in person.reads()
    person.type("s")
    assert pieces(person) == ["GAMES A1 B1 B2 B3 B4"]


def test_l3_level_2_allows_a_zigzag(hiding):
    person = hiding(level=2)
    type_bending(person, "GAvM>EvS")
    assert pieces(person) == ["GAMES A1 B1 B2 C2 C3"]


def test_letters_follow_a_dragged_path(hiding):
    person = hiding()
    person.drag(*map(person.square, ("C3", "C5", "E5")))
    person.type("tiger")
    assert pieces(person) == ["TIGER C3 C4 C5 D5 E5"]


def test_a_word_is_moved_reshaped_removed_and_brought_back(hiding):
    person = hiding("B2 camel")
    person.drag(person.square("C2"), person.square("D5"))
    assert pieces(person) == ["CAMEL C5 D5 E5 F5 G5"]
    person.press(Key.Key_Up, modifiers=SHIFT)
    person.click(person.square("E4"))
    person.click("Bend here")
    assert pieces(person) == ["CAMEL C4 D4 E4 E5 E6"]
    person.drag(person.square("E6"), person.square("C8"))
    assert pieces(person) == ["CAMEL C4 C5 C6 C7 C8"]
    person.click("Remove")
    assert pieces(person) == []
    person.press(Key.Key_Z, modifiers=CTRL)
    assert pieces(person) == ["CAMEL C4 C5 C6 C7 C8"]
    person.click(person.square("C6"), RIGHT)
    assert pieces(person) == []


def test_l4_the_border_is_shaded_as_a_word_is_typed(hiding):
    person = hiding()

    def shade(square):
        point = person.square(square)
        return person.picture().pixelColor(point.x() + 12, point.y() + 12).name().upper()

    theme = person.window.look.theme
    person.type("ca")
    assert (shade("C2"), shade("D2")) == (theme.empty, theme.card)
    person.type("t")
    assert shade("D2") == theme.empty


def test_l4_touching_words_are_named_and_stop_done(hiding):
    person = hiding("A1 game", "E2 tree", "A10 lamp", "J10 t", words=3)
    person.click("Done")
    assert "GAME and TREE touch at E2" in person.reads()
    assert person.game.seat == 0


def test_l2_the_checklist_says_what_is_missing(hiding):
    person = hiding("A1 game", "J10 t")
    person.click("Done")
    assert "you need 4 more words, 1 more trap" in person.reads()


def test_l5_the_reason_shows_while_typing(hiding):
    person = hiding()
    person.type("eaten")
    assert "EATEN is a form of the verb EAT" in person.reads()
    person.press(Key.Key_Return)
    person.click("Try EAT")
    assert pieces(person) == ["EAT A1 B1 C1"]


def test_accents_are_folded_and_signs_refused(hiding):
    person = hiding()
    person.type("café-")
    assert pieces(person) == ["CAFE A1 B1 C1 D1"]
    assert "Only letters" in person.reads()


def test_l14_a_house_word_is_announced_but_not_named(hiding):
    person = hiding("A1 zorble")
    for label in ("Keep as a house word", "Fill the rest", "Done", "I am Bo", "Fill the rest", "Done"):
        person.click(label)
    assert "Ann has hidden a house word" in person.reads()
    assert "ZORBLE" not in person.every_string()
    assert person.game.sheets[0].house_words == {"ZORBLE"}


def test_l14_strict_is_silent_about_spelling_but_refuses_a_banned_class(hiding):
    person = hiding("A1 zorble", "A3 eaten", referee=STRICT)
    assert "dictionary" not in person.reads()
    assert "verb EAT" not in person.reads()
    person.click("Fill the rest")
    person.click("Done")
    assert "EATEN is a form of the verb" in person.reads()
    assert not [button for button in person.visible(type(person.button("Done"))) if button.label.startswith("Try")]
    person.click(person.square("A3"), RIGHT)
    person.click("Fill the rest")
    person.click("Done")
    assert person.game.sheets[0].unknown == {"ZORBLE"}


def test_l6_the_higher_die_starts(launch):
    starters = set()
    for seed in range(6):
        person = launch(Hiding(Rules(), (sheet(), sheet()), seat=1), seed=seed)
        person.click("I am Bo")
        person.click("Done")
        throws = [int(line[-1]) for line in person.every_string().splitlines() if line.startswith("A die showing")]
        assert throws[person.game.first] > throws[1 - person.game.first]
        starters.add(person.game.first)
    assert starters == {0, 1}
