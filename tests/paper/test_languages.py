"""Pages in each language of words, without a list."""

import pytest

from letterfield.core.chance import Chance
from letterfield.letraplay.computer.hiding import fill
from letterfield.letraplay.game import Game
from letterfield.letraplay.hidden import HiddenSheet, Piece
from letterfield.letraplay.rules import Rules
from letterfield.lexicon import open_lexicon, unsuitable_words
from letterfield.lexicon.language import FRENCH, SPANISH
from letterfield.paper.lesson import plan_lesson
from letterfield.paper.order import Kind, Order, finish
from letterfield.paper.puzzles import plan_puzzles
from letterfield.storage.record import Record, default_players
from letterfield.wordspot.screening import unsuitable_on
from letterfield.wordspot.tiles import tile_set
from paper import pdfs
from paper.lists import listed

in_each_language = pytest.mark.parametrize("language", [SPANISH, FRENCH], ids=["es", "fr"])


def letters_on(path, index):
    return "".join(char.text for char in pdfs.characters(path, index))


@in_each_language
def test_a_lesson_has_familiar_words_with_their_spellings_and_translations(language):
    lexicon = open_lexicon(language)
    bank = finish(plan_lesson(Order(Kind.CLASS, count=10, language=language, lower_case=True))).bank
    assert {entry.letters for entry in bank} <= set(lexicon.hideable())
    for entry in bank:
        assert entry.spelling == lexicon.spelling(entry.letters)
        assert lexicon.translation(entry.letters).replace("'", "’") in entry.meaning
    assert any(entry.spelling.upper() != entry.letters for entry in bank)


@in_each_language
def test_puzzles_are_filled_with_the_language_s_letters_and_spell_nothing_flagged(language):
    lexicon = open_lexicon(language)
    puzzles = finish(plan_puzzles(Order(Kind.PUZZLES, count=12, language=language))).puzzles
    assert {word for puzzle in puzzles for word in puzzle.answers} <= set(lexicon.hideable())
    assert [seen.word for puzzle in puzzles for seen in unsuitable_on(puzzle.board, lexicon)] == []
    assert {"FUCK", "MERDE" if language is FRENCH else "MIERDA"} <= unsuitable_words(lexicon)


def test_a_letter_of_the_language_s_own_does_not_give_a_word_away():
    puzzles = finish(plan_puzzles(Order(Kind.PUZZLES, count=40, words=listed("gato perro", "es")))).puzzles
    assert any("Ñ" in tile for puzzle in puzzles for tile in puzzle.board.tiles)


@in_each_language
def test_the_set_has_the_language_s_tiles(printed, language):
    path, _warnings = printed("wordspot", language=language)
    text = letters_on(path, 0) + letters_on(path, 1)
    assert all(tile in text for tile in tile_set(language))


@pytest.mark.parametrize(("lower_case", "group"), [(False, "NÑPQRS"), (True, "nñpqrs")])
def test_l7_every_spanish_square_and_reminder_has_its_letter(printed, lower_case, group):
    path, _warnings = printed("class", count=2, language=SPANISH, lower_case=lower_case, pupils={"1A"})
    assert group in letters_on(path, 0)
    assert letters_on(path, 1).count(group) == 100


def test_the_rules_give_the_language_s_examples_and_rulings(printed):
    spanish, french = (pdfs.read(printed("rules", language=language)[0]) for language in (SPANISH, FRENCH))
    assert all(text in spanish[0].text for text in ("COMIÓ", "LAVARSE", "DÁMELO", "Ñ is a letter of its own"))
    assert all(text in french[0].text for text in ("ÉLÈVE is ELEVE", "CŒUR is COEUR", "Feminines"))
    assert "RATAS lies on three tiles" in spanish[1].text
    assert "EATEN" not in spanish[0].text + french[0].text


def test_a_game_s_words_are_listed_with_their_accents(printed):
    rules = Rules(language=FRENCH)
    start = HiddenSheet((Piece.parse("ECOLE A1 B1 C1 D1 E1", FRENCH),))
    game = Game.start(rules, (fill(start, rules, [open_lexicon(FRENCH).hideable()], Chance(1)),), 0)
    search, secret = pdfs.read(printed("game", record=Record(game, default_players(1)))[0])
    assert "ÉCOLE" in secret.text
    assert "COLE" not in search.text


def test_a_clue_does_not_hold_its_word_however_it_is_written(printed):
    words = listed({"l'école": "une École, ou ecole, pour les enfants"}, "fr")
    text = pdfs.read(printed("puzzles", count=1, clues=True, words=words)[0])[0].text
    assert "une ____, ou ____, pour" in text


@pytest.mark.parametrize(("words", "said"), [("chat", [0, 0]), ("élève", [1, 0]), ("cœur", [1, 1])])
def test_l7_a_sheet_says_how_its_own_words_go_on_the_grid(printed, words, said):
    text = pdfs.read(printed("puzzles", count=1, words=listed(words, "fr"))[0])[0].text
    assert [text.count(ruling) for ruling in ("leaves out accents.", "Œ is OE.")] == said


def test_a_word_bank_has_its_own_letter_after_n():
    words = listed("nube ñandú oso nido pato", "es")
    bank = finish(plan_lesson(Order(Kind.CLASS, count=4, quick=True, words=words))).bank
    spellings = [entry.spelling for entry in bank]
    assert spellings.index("nube") < spellings.index("ñandú") < spellings.index("oso")
