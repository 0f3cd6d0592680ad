"""The shipped French dictionary."""

from pathlib import Path

import pytest

from letterfield.lexicon import Dictionary, Reason, explain, open_lexicon
from letterfield.lexicon.language import FRENCH
from letterfield.lexicon.spelling import by_ear
from letterfield.lexicon.verdict import Mark

LEXICON = open_lexicon(FRENCH)


def reasons(words):
    return {word: LEXICON.verdict(word).reason for word in words.split()}


def marks(words):
    return {word: LEXICON.mark(word) for word in words.split()}


def assert_all(found, expected):
    assert {word: value for word, value in found.items() if value is not expected} == {}


@pytest.mark.parametrize(
    "words",
    [
        pytest.param("ognon oignon nénufar nénuphar portemonnaie évènement chauvesouris", id="reformed"),
        pytest.param("septante huitante tuque courriel chocolatine chicon débarbouillette", id="regional"),
        pytest.param("fatigué fatiguée fatigués fatiguées cuit cuites", id="participles that are adjectives"),
        pytest.param("porte avions tenue vue jetée sourire", id="nouns that are verb forms too"),
        pytest.param("gramme centimètres kilos litre", id="units"),
        pytest.param("sœur soeur ÉLÈVE eleve", id="with accents or without"),
    ],
)
def test_letraplay_takes(words):
    assert_all(reasons(words), Reason.OK)


def test_a_participle_that_is_no_everyday_adjective_is_a_verb_form_however_it_agrees():
    assert_all(reasons("obtenu obtenue obtenus publiées"), Reason.VERB_FORM)


@pytest.mark.parametrize(
    ("word", "sentence"),
    [
        ("ecrivaient", "ÉCRIVAIENT is a form of the verb ÉCRIRE."),
        ("irons", "IRONS is a form of the verb ALLER."),
        ("sont", "SONT is a form of the verb ÊTRE."),
        ("recevions", "RECEVIONS is a form of the verb RECEVOIR."),
    ],
)
def test_a_refusal_names_the_infinitive(word, sentence):
    assert explain(LEXICON.verdict(word)) == sentence


@pytest.mark.parametrize("word", ["Londres", "Chine", "Cuba", "Martin"])
def test_a_name_is_refused_though_full_has_a_rare_word_with_its_letters(word):
    verdict = LEXICON.verdict(word)
    assert (verdict.reason, verdict.wordspot) == (Reason.PROPER_NOUN, False)
    assert open_lexicon(FRENCH, Dictionary.FULL).verdict(word).wordspot


def test_words_have_their_true_spellings():
    assert [LEXICON.spelling(word) for word in ("GARCON", "COEUR", "FENETRES")] == ["garçon", "cœur", "fenêtres"]
    assert set(LEXICON.spellings("MANGE")) == {"mange", "mangé"}


def test_an_irregular_plural_has_its_singular():
    assert [LEXICON.verdict(word).base for word in ("cieux", "chevaux")] == ["CIEL", "CHEVAL"]


def test_obscenities_are_marked_in_every_form():
    assert_all(marks("merdes emmerdaient connasses enculées niquons chiait putes salopes putaaain"), Mark.OFFENSIVE)


def test_a_word_with_an_innocent_reading_is_only_sensitive():
    assert_all(marks("baiser baisait bâtards nichons chatte"), Mark.SENSITIVE)


def test_innocent_words_that_look_like_rude_ones_are_unmarked():
    assert_all(marks("dispute députés concert culotte salopette pissenlit chiot violon violent bandes fous"), None)


def test_no_known_word_but_an_offensive_one_holds_a_rude_root():
    holding = (word for word in LEXICON.wordspot_words() if any(root in word for root in FRENCH.rude_roots))
    assert list(holding) == []


@pytest.mark.parametrize("pair", ["OISEAU WAZO", "FILLE FIYE", "GENTIL JANTI", "CRAYON CRAILLON", "PAIN PIN"])
def test_spellings_of_one_sound_are_heard_alike(pair):
    right, wrong = pair.split()
    assert by_ear(right, FRENCH) == by_ear(wrong, FRENCH)


@pytest.mark.parametrize("pair", ["POISSON POISON", "VILLE VIE", "BAGUE BAGE"])
def test_different_sounds_are_told_apart(pair):
    one, other = pair.split()
    assert by_ear(one, FRENCH) != by_ear(other, FRENCH)


def test_a_plural_wrongly_made_with_s_is_put_right():
    assert [LEXICON.suggestions(word)[0] for word in ("chevals", "bijous")] == ["CHEVAUX", "BIJOUX"]


def test_the_word_that_a_child_meant_is_suggested():
    lines = Path(__file__).with_name("misspellings_fr.tsv").read_text(encoding="utf-8").splitlines()
    pairs = [line.split("\t") for line in lines if not line.startswith("#")]
    missed = [typed for typed, meant in pairs if FRENCH.fold(meant) not in LEXICON.suggestions(typed)]
    assert len(missed) <= len(pairs) * 0.05, missed


def test_a_common_noun_is_not_explained_as_a_verb_with_its_letters():
    nouns = {"mort": "death; dead", "analyse": "analysis", "nourrisson": "infant", "gouvernement": "government"}
    assert {word: LEXICON.translation(word) for word in nouns} == nouns
    assert not any(map(LEXICON.form, nouns))
