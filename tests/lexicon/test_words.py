"""Definitions, and the lists that computer players draw on."""

import pytest

from letterfield.lexicon import DEFAULT_LANGUAGE, LANGUAGES, familiarity, open_lexicon
from letterfield.lexicon.frequency import familiarities
from lexicon_build.audit import FAMILIAR, familiar_words, undefined

LEXICON = open_lexicon()


@pytest.mark.parametrize("wordspot", [False, True])
def test_familiar_words_are_defined(wordspot):
    familiar = familiar_words(LEXICON, wordspot=wordspot)
    assert len(familiar) == FAMILIAR
    assert len(undefined(LEXICON, familiar)) <= FAMILIAR // 100


@pytest.mark.parametrize(
    ("form", "base"), [("EATEN", "EAT"), ("MICE", "MOUSE"), ("HAPPIEST", "HAPPY"), ("CATS", "CAT")]
)
def test_an_inflection_has_its_bases_definition(form, base):
    assert LEXICON.definition(form) == LEXICON.definition(base) is not None


def test_a_verb_form_is_not_given_the_nouns_definition():
    assert LEXICON.definition("DUCKED").startswith("to ")
    assert not LEXICON.definition("DUCK").startswith("to ")


def test_a_word_outside_the_dictionary_has_no_definition():
    assert [LEXICON.definition(word) for word in ("QWZX", "LONDON", "AARDWOLF")] == [None] * 3


def test_hideable_words():
    words = LEXICON.hideable()
    assert len(words) >= 2000
    assert list(words) == sorted(set(words))
    assert set(words) <= set(LEXICON.computer_words())


def test_lists_agree_with_verdicts():
    assert all(LEXICON.verdict(word).letraplay for word in LEXICON.letraplay_words()[::20])
    assert all(LEXICON.verdict(word).wordspot for word in LEXICON.wordspot_words()[::20])
    assert set(LEXICON.letraplay_words()) < set(LEXICON.wordspot_words())
    assert min(map(len, LEXICON.wordspot_words())) == 3


def test_under_everyday_the_computer_knows_what_its_words_mean():
    assert undefined(LEXICON, LEXICON.computer_words(wordspot=True)) == []


def test_familiarity():
    house, hovel, nonsense = (familiarity(word, DEFAULT_LANGUAGE) for word in ("HOUSE", "HOVEL", "QWZXQ"))
    assert house > hovel > nonsense == 0


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)
def test_many_words_are_rated_as_each_is_alone(language):
    words = open_lexicon(language).letraplay_words()[::97]
    assert familiarities(words, language) == {word: familiarity(word, language) for word in words}


def test_familiarity_goes_by_the_true_spelling():
    assert familiarity("ELEVE", LANGUAGES["fr"]) > 4
