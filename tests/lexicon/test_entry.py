import pytest

from letterfield.core.errors import Unreadable
from letterfield.lexicon import open_lexicon
from letterfield.lexicon.entry import Entry, ListLanguage, make_entry
from letterfield.lexicon.language import SPANISH
from letterfield.lexicon.language_guess import guess_language
from letterfield.lexicon.word_list import WordList, did_you_mean

EN, ES, FR, OTHER = ListLanguage


@pytest.mark.parametrize(
    ("language", "spelling", "letters"),
    [
        (ES, "el año", "AÑO"),
        (ES, "el/la guía", "GUIA"),
        (ES, "¿Qué tal?", "QUETAL"),
        (ES, "niño/a", "NIÑO"),
        (ES, "las", "LAS"),
        (FR, "L’Œil", "OEIL"),
        (FR, "de l'eau", "EAU"),
        (FR, "un(e) ami(e)", "AMI"),
        (FR, "lent", "LENT"),
        (FR, "aujourd'hui", "AUJOURDHUI"),
        (FR, "ex æquo", "EXAEQUO"),
        (OTHER, "die Straße", "STRASSE"),
        (OTHER, "FUẞ", "FUSS"),
        (EN, "the Sun", "SUN"),
        (EN, "a lot", "ALOT"),
        (EN, "die out", "DIEOUT"),
        (EN, "piñata", "PINATA"),
        (EN, "jack-o'-lantern", "JACKOLANTERN"),
    ],
)
def test_the_spelling_is_kept_and_the_letters_are_folded(language, spelling, letters):
    assert make_entry(f" {spelling}\u200b", " a\n b ", language) == Entry(letters, spelling, "a b")


@pytest.mark.parametrize(
    ("text", "cause"),
    [(" ", "Type a word"), ("?", "no letters"), ("b4", "digit"), ("a_b", "“_”"), ("λ", "alphabet"), ("e" * 41, "long")],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(Unreadable, match=cause):
        make_entry(text, "", EN)


def test_spanish_has_its_own_letter_in_group_three():
    assert SPANISH.groups[2] == "NÑPQRS"
    assert SPANISH.fold("n\u0303u\u0301") == "ÑU"


def test_looking_up_ignores_invisible_characters():
    assert open_lexicon().verdict("\u200elan\xadtern\u200b").letraplay


def test_a_change_of_language_changes_letters_and_meanings_but_no_spelling():
    english = WordList("Mine", EN, (make_entry("el año", "", EN), make_entry("pan", "", EN)))
    spanish = english.in_language(ES)
    assert spanish.entries == (Entry("AÑO", "el año"), Entry("PAN", "pan"))
    assert spanish.in_language(EN) == english
    assert english.meaning(english.entries[1]) == open_lexicon().definition("PAN")
    assert spanish.meaning(spanish.entries[1]) == ES.lexicon().meaning("PAN")


@pytest.mark.parametrize(
    ("text", "word"),
    [("freind", "FRIEND"), ("recieved", "RECEIVED"), ("polar baer", "BEAR"), ("went", None), ("don't", None)],
)
def test_a_slip_gets_a_suggestion_and_a_verb_form_does_not(text, word):
    assert did_you_mean(make_entry(text, "", EN), EN) == word
    assert did_you_mean(make_entry(text, "", OTHER), OTHER) is None


@pytest.mark.parametrize(
    ("language", "words"),
    [
        (EN, "table,chair,orange,page"),
        (EN, "café,naïve,piñata,house,window"),
        (EN, "pizza,pasta,taco,banana"),
        (EN, "beleive,freind,seperate,becuase"),
        (EN, "the Sun,a planet,an orbit"),
        (EN, "Olivia,Noah,Amelia,Jack"),
        (EN, "photosynthesis,chloroplast,stomata,xylem"),
        (ES, "perro,gato,casa"),
        (ES, "tenedor,cuchillo,cuchara,servilleta"),
        (ES, "la mesa,la silla"),
        (ES, "canción,árbol,sofá"),
        (FR, "pain,chat,main,maison"),
        (FR, "la table,la porte"),
        (FR, "fourchette,couteau,assiette,serviette"),
        (FR, "été,hôpital,forêt"),
        (OTHER, "Hund,Katze,Maus,Pferd,Vogel"),
        (OTHER, "der Tisch,die Lampe"),
        (OTHER, "il gatto,la casa,il cane"),
        (OTHER, "gatto,ragazzo,formaggio,acqua"),
        (OTHER, "pão,coração,maçã"),
    ],
)
def test_the_language_is_guessed(language, words):
    assert guess_language(words.split(",")) is language
