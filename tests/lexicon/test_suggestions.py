import string
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from letterfield.lexicon import Dictionary, open_lexicon

LEXICON = open_lexicon()


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("hosue", "HOUSE"),
        ("rabit", "RABBIT"),
        ("seperate", "SEPARATE"),
        ("tommorow", "TOMORROW"),
        ("elefant", "ELEPHANT"),
        ("nife", "KNIFE"),
        ("jiraf", "GIRAFFE"),
        ("tooths", "TEETH"),
        ("lock-out", "LOCKOUT"),
    ],
)
def test_the_meant_word_comes_first(typed, meant):
    assert LEXICON.suggestions(typed)[0] == meant


def test_letraplay_is_offered_the_infinitive_and_wordspot_the_form():
    assert LEXICON.suggestions("eaten") == ["EAT"]
    for typed, infinitive, form in [("recieved", "RECEIVE", "RECEIVED"), ("runned", "RUN", "RAN")]:
        assert LEXICON.suggestions(typed)[0] == infinitive
        assert LEXICON.suggestions(typed, wordspot=True)[0] == form


@pytest.mark.parametrize("text", ["apple", "", "123", "london", "hurrah", "mooed", "z" * 5000])
def test_nothing_is_suggested_where_nothing_would_help(text):
    assert LEXICON.suggestions(text) == []


def test_limit():
    assert [len(LEXICON.suggestions("bame", limit=limit)) for limit in (-1, 0, 1, 4)] == [0, 0, 1, 4]


@settings(deadline=None)
@given(st.text(string.ascii_lowercase + "-", max_size=8) | st.text(), st.booleans(), st.sampled_from(Dictionary))
def test_suggestions_are_themselves_allowed_and_harmless(text, wordspot, dictionary):
    lexicon = open_lexicon(dictionary=dictionary)
    suggestions = lexicon.suggestions(text, wordspot=wordspot)
    assert len(set(suggestions)) == len(suggestions) <= 3
    for verdict in map(lexicon.verdict, suggestions):
        assert verdict.wordspot if wordspot else verdict.letraplay
        assert not verdict.offensive
    assert lexicon.sensitive_words().isdisjoint(suggestions)
    assert all(map(lexicon.is_fit, suggestions))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("sed", "SAID"), ("wot", "WHAT"), ("shud", "SHOULD"), ("laff", "LAUGH"), ("agen", "AGAIN"), ("oshun", "OCEAN")],
)
def test_common_words_that_are_not_spelt_as_they_sound(typed, meant):
    assert meant in open_lexicon().suggestions(typed, wordspot=True)


@pytest.mark.parametrize(("typed", "meant"), [("anser", "ANSWER"), ("lyon", "LION"), ("fsh", "FISH")])
def test_a_slip_that_is_also_a_name_or_an_abbreviation_gets_suggestions(typed, meant):
    assert meant in LEXICON.suggestions(typed)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("tain", "TRAIN"), ("fower", "FLOWER"), ("cimb", "CLIMB"), ("sping", "SPRING")],
)
def test_a_consonant_dropped_from_a_cluster_is_the_likeliest_slip(typed, meant):
    assert LEXICON.suggestions(typed)[0] == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("ladda", "LADDER"), ("tortus", "TORTOISE"), ("pirit", "PIRATE"), ("kee", "KEY")],
)
def test_a_word_that_children_know_is_not_crowded_out_by_nearer_spellings(typed, meant):
    assert meant in LEXICON.suggestions(typed)


@pytest.mark.parametrize("text", ["qxzjk", "asdfgh", "minecraft"])
def test_text_that_is_near_no_word_gets_no_far_ones(text):
    assert LEXICON.suggestions(text, wordspot=True) == []


def test_a_childs_words_come_first():
    assert LEXICON.suggestions("wich")[0] == "WHICH"
    assert "WITCH" in LEXICON.suggestions("wich")


def test_childrens_misspellings():
    lines = (Path(__file__).parent / "misspellings.tsv").read_text(encoding="utf-8").splitlines()
    pairs = [line.split("\t") for line in lines if not line.startswith("#")]
    missed = [typed for typed, meant in pairs if meant not in LEXICON.suggestions(typed, wordspot=True)]
    assert len(missed) <= len(pairs) / 10, missed
