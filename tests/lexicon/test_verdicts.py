import pytest
from hypothesis import given
from hypothesis import strategies as st

from letterfield.lexicon import Dictionary, Reason, explain, open_lexicon

EVERYDAY = open_lexicon()
FULL = open_lexicon(dictionary=Dictionary.FULL)

PRINTED = {
    Reason.BRAND: "KLEENEX FORD PERRIER",
    Reason.HYPHEN: "LOCK-OUT BE-BOP",
    Reason.ABBREVIATION: "AIDS UFO",
    Reason.INTERJECTION: "HURRAH",
    Reason.SOUND: "WOW BANG",
}


@pytest.mark.parametrize("lexicon", [EVERYDAY, FULL], ids=["everyday", "full"])
@pytest.mark.parametrize(("word", "reason"), [(w, reason) for reason, words in PRINTED.items() for w in words.split()])
def test_l5_printed_examples_are_refused_with_their_reasons(lexicon, word, reason):
    assert lexicon.verdict(word).reason is reason


@pytest.mark.parametrize("lexicon", [EVERYDAY, FULL], ids=["everyday", "full"])
@pytest.mark.parametrize(
    ("words", "reason", "wordspot"),
    [
        ("BUILDING SAW ROSE MINE AMAZING TIRED FELT CROSSING STRIPED", Reason.OK, True),
        ("OTTERS GEESE TALLER WORST JUMPS", Reason.OK, True),
        ("COLOUR COLOR ORGANISE ORGANIZE PYJAMAS DONUT", Reason.OK, True),
        ("APP EMOJI PODCAST GAMERS MEERKAT RAINFOREST", Reason.OK, True),
        ("RAN GOES EATEN SINGING SENDING UNVEILED ASKS KNOWS COULD", Reason.VERB_FORM, True),
        ("SHE THEMSELVES NOBODY", Reason.PRONOUN, True),
        ("OOPS YIKES", Reason.INTERJECTION, True),
        ("OINK KABOOM MOOS", Reason.SOUND, True),
        ("LONDON OLIVIA TUESDAY TEXAS", Reason.PROPER_NOUN, False),
        ("NINTENDO TIKTOK IPHONES", Reason.BRAND, False),
        ("NASA LOL DVDS", Reason.ABBREVIATION, False),
        ("DEFINATELY GOED MAISON QWZX", Reason.UNKNOWN, False),
    ],
)
def test_l5_w10_classes(lexicon, words, reason, wordspot):
    verdicts = {word: lexicon.verdict(word) for word in words.split()}
    assert {word: (v.reason, v.wordspot) for word, v in verdicts.items()} == dict.fromkeys(verdicts, (reason, wordspot))


def test_w10_takes_the_printed_examples_that_are_ordinary_words_too():
    taken = {word for words in PRINTED.values() for word in words.split() if EVERYDAY.verdict(word).wordspot}
    assert taken == {"FORD", "AIDS", "HURRAH", "WOW", "BANG"}


def test_full_adds_rare_words_and_takes_none_away():
    assert EVERYDAY.verdict("ZARF").reason is Reason.UNKNOWN
    assert FULL.verdict("ZARF").letraplay
    assert set(EVERYDAY.letraplay_words()) < set(FULL.letraplay_words())
    assert set(EVERYDAY.wordspot_words()) < set(FULL.wordspot_words())


def test_a_name_with_a_rare_lower_case_sense_needs_full():
    assert EVERYDAY.verdict("JAPAN").reason is Reason.PROPER_NOUN
    assert FULL.verdict("JAPAN").letraplay


@pytest.mark.parametrize(
    ("word", "base"),
    [("EATEN", "EAT"), ("WAS", "BE"), ("SINGING", "SING"), ("MICE", "MOUSE"), ("BIGGER", "BIG"), ("NEWS", None)],
)
def test_base(word, base):
    assert EVERYDAY.verdict(word).base == base


@pytest.mark.parametrize("text", ["café", " Cafe\t", "CAFE\u0301", "ｃａｆｅ"])
def test_case_spaces_and_accents_make_no_difference(text):
    assert EVERYDAY.verdict(text) == EVERYDAY.verdict("CAFE")


@pytest.mark.parametrize("text", ["", "  ", "R2D2", "ice cream", "don't", "кот", "CAT\0", "\udcff", "%", "A" * 100_000])
def test_other_text_is_unknown(text):
    assert EVERYDAY.verdict(text).reason is Reason.UNKNOWN
    assert EVERYDAY.definition(text) is None


@given(st.text())
def test_any_text_gets_an_explanation_exactly_when_it_is_refused(text):
    verdict = EVERYDAY.verdict(text)
    assert bool(explain(verdict)) != verdict.letraplay
    assert bool(explain(verdict, wordspot=True)) != verdict.wordspot


def test_explanations():
    assert explain(EVERYDAY.verdict("eaten")) == "EATEN is a form of the verb EAT."
    assert explain(EVERYDAY.verdict("eaten"), wordspot=True) == ""
    assert "only letters" in explain(EVERYDAY.verdict("r2d2"))
    words = ["QWZX", "LONDON", "RAN", "SHE", "KLEENEX", "BE-BOP", "UFO", "HURRAH", "WOW"]
    assert len({explain(EVERYDAY.verdict(word)).removeprefix(word) for word in words}) == len(words)


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("GOOSES WOLFS KNIFES LEAFS MANS MADDENS", Reason.VERB_FORM),
        ("HOOFS ROOFS DWARFS INDEXES GIBBON GIBBONS MADDEN KRAKEN NAN KIP WOOLY PARALYSED", Reason.OK),
        ("HIMS SYMMETRICLY WITHING FAYER", Reason.UNKNOWN),
    ],
)
def test_l5_plurals_families_and_non_words(words, reason):
    assert [word for word in words.split() if EVERYDAY.verdict(word).reason is not reason] == []


@pytest.mark.parametrize("lexicon", [EVERYDAY, FULL], ids=["everyday", "full"])
def test_no_form_counts_without_its_base(lexicon):
    bases = {lexicon.verdict(word).base for word in lexicon.wordspot_words()[::5]} - {None}
    assert [base for base in bases if not lexicon.verdict(base).wordspot] == []
