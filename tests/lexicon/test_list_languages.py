"""What a word list gets from its own language's dictionary."""

import pytest

from letterfield.core.chance import Chance
from letterfield.core.i18n import set_language
from letterfield.lexicon import LANGUAGES
from letterfield.lexicon.conventions import CONVENTIONS
from letterfield.lexicon.entry import ListLanguage, make_entry
from letterfield.lexicon.word_list import WordList, find_slip
from letterfield.storage.lists.reader import read_list
from letterfield.storage.lists.store import themed_lists

_EN, ES, FR, OTHER = map(ListLanguage, ("en", "es", "fr", "other"))


def listed(language, *spellings):
    return WordList("", language, tuple(make_entry(spelling, "", language) for spelling in spellings))


def test_every_playing_language_can_be_a_list_s():
    assert list(ListLanguage) == [*LANGUAGES, "other"]
    assert set(CONVENTIONS) == set(ListLanguage)


def test_a_word_gets_the_dictionary_s_meaning_but_never_that_of_another_with_its_letters():
    french = listed(FR, "l'école", "ECOLE", "le côté", "la côte")
    school, in_capitals, side, coast = map(french.meaning, french.entries)
    assert school == in_capitals
    assert ("school" in school, "side" in side, coast) == (True, True, "")
    assert french.meaning(make_entry("l'école", "my own", FR)) == "my own"
    other = listed(OTHER, "chat")
    assert other.meaning(other.entries[0]) == ""


@pytest.mark.parametrize(
    ("language", "written", "mended"),
    [
        (ES, "la ventanna", "la ventana"),
        (ES, "Arbol", "Árbol"),
        (FR, "l'ecole", "l'école"),
        (FR, "un élèphant", "un éléphant"),
        (FR, "ECOLE", None),
        (FR, "la côte", None),
        (ES, "papa", None),
        (ES, "papá", None),
        (ES, "comieron", None),
        (OTHER, "beleive", None),
    ],
)
def test_a_slip_is_offered_its_true_spelling(language, written, mended):
    slip = find_slip(make_entry(written, "", language), language)
    assert (slip and slip.mended) == mended


def test_a_built_in_list_has_english_translations_only_while_the_app_is_in_english():
    def first_meaning():
        animals = themed_lists()["es/animals"]
        return animals.meaning(animals.entries[0])

    assert first_meaning() == "dog"
    set_language("es")
    try:
        assert first_meaning() == ES.lexicon().definition("PERRO")
    finally:
        set_language("")


def test_the_computer_is_not_given_what_is_offensive_or_banned_in_the_list_s_language():
    words = listed(ES, "mierda", "el gato", "el perro")
    assert [entry.spelling for entry in words.for_game(frozenset({"GATO"}), Chance(1)).entries] == ["el perro"]


@pytest.mark.parametrize(
    "heading",
    ["palabra,significado", "mot,sens", "Mot,Définition", "Vocabulario", "Vocabulaire", "Lista de la semana"],
)
def test_a_heading_is_known_in_any_language(heading):
    entries = read_list(f"{heading}\nperro,dog\ngato,cat").word_list.entries
    assert [(entry.spelling, entry.meaning) for entry in entries] == [("perro", "dog"), ("gato", "cat")]


@pytest.mark.parametrize("heading", ["Nº;Palabra;Significado", "N°;Mot;Traduction"])
def test_numbered_columns_are_known_in_any_language(heading):
    entries = read_list(f"{heading}\n1;perro;dog\n2;gato;cat").word_list.entries
    assert [(entry.spelling, entry.meaning) for entry in entries] == [("perro", "dog"), ("gato", "cat")]
