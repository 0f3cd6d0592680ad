"""The dictionary in the window."""

from PySide6.QtWidgets import QApplication

from games import LEXICON, STRICT, letraplay, wordspot
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.rules import Rules
from letterfield.wordspot.board import Spot
from letterfield.wordspot.game import Game
from person import CTRL, Key
from teacher import cell, enter, pick, rows


def with_words(person, add=(), ban=(), ticks=()):
    person.menu("Word lists")
    for name, words in (("Added words", add), ("Banned words", ban)):
        pick(person, name)
        enter(person, *words)
    for tick in ticks:
        person.click(tick)
    person.click("Close")


def test_look_up_gives_verdicts_meaning_and_suggestions(launch):
    person = launch()
    person.click("Look up")
    person.type(" Eaten")
    assert "No. EATEN is a form of the verb EAT." in person.reads()
    assert f"EATEN, past participle of EAT: {LEXICON.definition('EAT')}" in person.reads()
    person.click("Try EAT")
    assert person.reads().count("Yes.") == 2


def test_look_up_opens_in_the_words_language_and_takes_any_other(launch):
    person = launch()
    person.window.profile.settings.change(language="fr")
    person.click("Look up")
    person.type("eleves")
    assert "ÉLÈVES, plural of ÉLÈVE: pupil" in person.reads()
    person.click("Spanish")
    assert "No. ELEVES is a form of the verb ELEVAR." in person.reads()
    person.click("French")
    person.press(Key.Key_A, modifiers=CTRL)
    person.type("côte")
    assert "CÔTE has the same letters as CÔTÉ. CÔTÉ: " in person.reads()


def test_look_up_ignores_invisible_characters(launch):
    person = launch()
    person.click("Look up")
    QApplication.clipboard().setText("\ufeffis\xadland\u200b \u200e")
    person.press(Key.Key_V, modifiers=CTRL)
    assert f"ISLAND: {LEXICON.definition('ISLAND')}" in person.reads()


def test_l14_strict_allows_no_look_up_until_the_end(launch):
    person = launch(letraplay(referee=STRICT))
    person.press(Key.Key_L, modifiers=CTRL)
    assert "Not until the game ends" in person.reads()
    person = launch(letraplay("resign", referee=STRICT))
    person.press(Key.Key_L, modifiers=CTRL)
    assert "Look up a word" in person.reads()


def test_l14_a_personal_word_is_a_house_word_whatever_its_class(launch):
    with_words(launch(), add=["went", "ice-cream"])
    person = launch(Hiding(Rules(referee=STRICT)))
    person.click("I am Ann")
    for word in ("went", "icecream"):
        person.type(word)
        person.press(Key.Key_Return)
    person.click("Fill the rest")
    person.click("Done")
    assert "WENT" in person.game.sheets[0].house_words
    assert (person.game.seat, person.game.sheets[0].unknown) == (1, set())


def test_fill_the_rest_can_use_the_personal_list(launch):
    person = launch()
    person.window.profile.settings.change(word_list="personal")
    with_words(person, add=["went", "zorble", "plum"])
    for label in ("Letraplay", "Quick", "Start", "I am", "Fill the rest"):
        person.click(label)
    assert {word.text for word in person.game.sheets[0].words} == {"WENT", "ZORBLE", "PLUM"}


def test_w10_personal_words_count_and_banned_ones_do_not(launch):
    person = launch(wordspot(referee=STRICT))
    with_words(person, add=["paris"], ban=["game"])
    person.drag(person.letter(Spot(0, 0)), person.letter(Spot(3, 0)))
    assert "GAME is on your list of banned words" in person.reads()
    person.drag(person.letter(Spot(0, 5)), person.letter(Spot(4, 5)))
    assert person.moves == ["accept PARIS", "mark PARIS 0,5 4,5"]


def test_rude_words_are_refused_until_the_setting_is_off(launch):
    game = wordspot()
    person = launch(Game.start(game.rules, ("SHXX", "ITXX", *game.tiles[2:])))
    person.drag(person.letter(Spot(0, 0)), person.letter(Spot(3, 0)))
    assert "not for a family game" in person.reads()
    assert person.moves == []
    with_words(person, ticks=["Refuse rude words"])
    person.drag(person.letter(Spot(0, 0)), person.letter(Spot(3, 0)))
    assert len(person.moves) == 1
    assert person.page.log.list.items[0].text == ""


def test_a_list_is_imported_with_its_meanings_and_a_word_removed(launch, tmp_path):
    path = tmp_path / "liste é.csv"
    path.write_bytes("Word;Meaning\r\nfromage;cheese\r\nété;summer\r\npomme de terre;potato\r\n".encode("cp1252"))
    person = launch()
    person.click("Word lists")
    pick(person, "Added words")
    person.answer_file_dialog(path, lambda: person.click("Load"))
    person.wait_for(lambda: "3 words were read" in person.reads())
    person.click("Add to “Added words”")
    assert "3 words were added" in person.reads()
    assert rows(person)[2][:2] == ("pomme de terre", "potato")
    person.click(cell(person, 1, 0))
    person.click("Remove")
    assert launch().window.profile.words.value.added == {"FROMAGE": "cheese", "POMMEDETERRE": "potato"}


def test_a_bad_list_or_word_gets_a_message(launch, tmp_path):
    (tmp_path / "picture.txt").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0")
    person = launch()
    person.click("Word lists")
    pick(person, "Added words")
    enter(person, "r2d2")
    assert "“r2d2” has a digit in it" in rows(person)[0][2]
    person.answer_file_dialog(tmp_path / "picture.txt", lambda: person.click("Load"))
    person.wait_for(lambda: "picture.txt: this is not a text file" in person.reads())
    person.click("OK")
    person.press(Key.Key_Escape)
    assert "were not added or banned: r2d2" in person.reads()
