"""Letters with accents, from every kind of keyboard, wherever letters are typed."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QApplication

from letterfield.letraplay.game import Game as Letraplay
from letterfield.letraplay.hidden import HiddenSheet, Piece
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.moves import parse_move
from letterfield.letraplay.rules import Rules
from letterfield.lexicon.language import ENGLISH, FRENCH, SPANISH
from letterfield.ui.shell import keys
from letterfield.wordspot.game import Game as WordSpot
from letterfield.wordspot.rules import Rules as WordSpotRules
from person import CTRL, PLAIN, Key

TILES = ("NIXX", "ÑOXX", *["XXXX"] * 14)


def strike(person, *strokes):
    """A stroke is text, a dead key, or text in a list, which an input method commits."""
    for stroke in strokes:
        if isinstance(stroke, list):
            event = QInputMethodEvent()
            event.setCommitString(stroke[0])
            QApplication.sendEvent(QApplication.focusWidget(), event)
        elif isinstance(stroke, str):
            person.type(stroke)
        else:
            send(person, stroke, PLAIN, "")


def send(person, key, modifiers, text):
    QApplication.sendEvent(person.handle, QKeyEvent(QEvent.Type.KeyPress, key, modifiers, text))
    person.settle()


def asking(launch, language, *moves):
    words = ("NIÑO A1 B1 C1 D1" if language == SPANISH else "OEUF A1 B1 C1 D1", "ECOLE A3 B3 C3 D3 E3", "SAL A5 B5 C5")
    sheet = HiddenSheet(tuple(Piece.parse(word, language) for word in words), (Piece.parse("T J10", language),))
    game = Letraplay.start(Rules(words=3, revealed=(True, True), language=language), (sheet, sheet))
    for move in moves:
        game = game.play(parse_move(move, language))
    return launch(game)


def typist(launch, place, language):
    """Someone at a place where words are typed, and a way to see the letters so far."""
    if place == "hiding":
        person = launch(Hiding(Rules(language=language)))
        person.click("I am")
        return person, lambda: person.page.grid.editor.selected.text
    if place == "spelling":
        person = asking(launch, language)
        return person, lambda: person.page.speller.letters
    tiles = tuple(map(language.fold, TILES))
    person = launch(WordSpot.start(WordSpotRules(language=language), tiles))
    return person, lambda: person.page.board.turn.typed


def rub_out(person, letters):
    person.press(*[Key.Key_Backspace] * (len(letters()) - 1))


@pytest.mark.parametrize("place", ["hiding", "spelling", "wordspot"])
def test_every_way_to_type_spanish(launch, place):
    person, letters = typist(launch, place, SPANISH)
    person.type("n")
    for strokes in (
        ["íño"],
        [Key.Key_Dead_Acute, "i", Key.Key_Dead_Tilde, "no"],
        [Key.Key_Dead_Acute, "í", Key.Key_Dead_Tilde, Key.Key_Shift, "ÑO"],
        ["i", Key.Key_Dead_Tilde, Key.Key_Shift, "NO"],
        [["í"], ["ñ"], "o"],
        [["i\u0301n\u0303o"]],
        ["i\u0301n\u0303o"],
        ["i~no"],
        ["in~o"],
    ):
        strike(person, *strokes)
        assert letters() == "NIÑO", strokes
        rub_out(person, letters)


@pytest.mark.parametrize("place", ["hiding", "spelling", "wordspot"])
def test_l7_a_ligature_takes_two_squares_and_french_has_no_n_with_a_tilde(launch, place):
    person, letters = typist(launch, place, FRENCH)
    strike(person, ["œ"], Key.Key_Dead_Grave, "u", "ñ")
    assert letters() == "OEUN"


def test_altgr_types_but_a_shortcut_does_not(launch):
    person, letters = typist(launch, "wordspot", FRENCH)
    send(person, Key.Key_O, keys._THIRD_LEVEL, "œ")
    send(person, Key.Key_A, keys._THIRD_LEVEL, "a")
    send(person, Key.Key_E, CTRL, "é")
    assert letters() == "OE"


@pytest.mark.parametrize("strokes", [["ñ"], ["~n"], [Key.Key_Dead_Tilde, "n"], [["ñ"]]])
def test_n_with_a_tilde_is_asked_for_and_never_plain_n(launch, strokes):
    person = asking(launch, SPANISH, "letter C1")
    strike(person, *strokes)
    assert person.moves[1:] == ["consonant C1", "group C1 3", "is C1 Ñ"]


def test_n_with_a_tilde_is_pencilled(launch):
    person = asking(launch, SPANISH, "letter C1")
    person.press(Key.Key_F2)
    person.type("~n")
    assert list(person.window.session.record.pencils[0].letters.values()) == [{"Ñ"}]


def test_the_french_key_of_2_is_e_for_a_vowel_and_group_2_for_a_consonant(launch):
    person = asking(launch, FRENCH, "letter B1", "vowel B1")
    person.type("é")
    assert person.moves[-1] == "is B1 E"
    person = asking(launch, FRENCH, "letter D3", "consonant D3")
    person.type("é")
    assert person.moves[-1] == "group D3 2"


def test_a_bare_accent_asks_nothing(launch):
    person = asking(launch, FRENCH, "letter D3", "consonant D3")
    strike(person, ["'"], Key.Key_Dead_Acute, " ", Key.Key_Dead_Acute, "'")
    assert len(person.moves) == 2


@pytest.mark.parametrize(("language", "asked"), [(ENGLISH, False), (FRENCH, True)])
def test_only_a_language_with_accents_asks_for_an_input_method(launch, language, asked):
    typist(launch, "wordspot", language)
    assert QApplication.focusWidget().testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled) is asked


def test_whoever_cannot_find_a_word_is_told_how_to_type_its_letter(launch):
    person, _letters = typist(launch, "wordspot", SPANISH)
    person.type("nino")
    person.press(Key.Key_Return)
    assert "No Ñ key? Type ~ and then N." in person.reads()
