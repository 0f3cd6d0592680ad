import re

import pytest

from letterfield.lexicon import Dictionary, Reason, open_lexicon, unsuitable_words
from lexicon_build.tables import read_tables

EVERYDAY = open_lexicon()
FULL = open_lexicon(dictionary=Dictionary.FULL)


def test_every_word_of_the_table_is_flagged():
    table = read_tables().offensive
    assert set(table.values()) == {"strong", "mild"}
    assert set(table) <= EVERYDAY.offensive_words()


@pytest.mark.parametrize(
    "word", ["shitting", "SHITTIEST", "bitchy", "wankers", "Negroes", "arses", "fuks", "half-assed", "s-h-i-t"]
)
def test_inflections_and_variants_are_flagged_and_get_no_help(word):
    assert EVERYDAY.verdict(word).offensive
    assert EVERYDAY.definition(word) is None
    assert EVERYDAY.suggestions(word) == []


def test_the_flag_leaves_the_rules_verdict_alone():
    verdict = EVERYDAY.verdict("SHIT")
    assert (verdict.reason, verdict.wordspot, verdict.offensive) == (Reason.OK, True, True)


def test_innocent_words_are_not_flagged():
    words = (
        "COCKPIT ASSASSIN CLASS ASSESS SCRAP TITLE SPICES SPICY RACCOON COCKED SNIGGER SHIITAKE MISHIT SCUNTHORPE "
        "ARSENAL THERAPIST CUCUMBER DICKENS SQUAWK RETARDANT PUSSYCAT SPADE PRICK CRACKER BOOBY COCK-A-DOODLE-DOO "
        "COCK-PIT TIT-FOR-TAT SPICK-AND-SPAN"
    )
    assert [word for word in words.split() if FULL.verdict(word).offensive] == []


@pytest.mark.parametrize("lexicon", [EVERYDAY, FULL], ids=["everyday", "full"])
def test_no_list_holds_a_flagged_word(lexicon):
    assert lexicon.offensive_words().isdisjoint(lexicon.wordspot_words() + lexicon.letraplay_words())
    unsuitable = lexicon.offensive_words() | lexicon.sensitive_words()
    assert unsuitable.isdisjoint(lexicon.hideable() + lexicon.computer_words() + lexicon.computer_words(wordspot=True))


def test_grim_words_are_allowed_but_never_offered():
    assert EVERYDAY.verdict("SUICIDE").letraplay
    assert "SUICIDE" not in EVERYDAY.suggestions("suicde")
    assert {"SUICIDE", "RAPED", "PRICKS"} <= EVERYDAY.sensitive_words()


def test_no_definition_or_base_holds_a_flagged_word():
    shown = set()
    for word in FULL.wordspot_words():
        shown.update(re.findall("[A-Z]+", f"{FULL.definition(word) or ''} {FULL.verdict(word).base or ''}".upper()))
    assert shown & FULL.offensive_words() == set()


@pytest.mark.parametrize("lexicon", [EVERYDAY, FULL], ids=["everyday", "full"])
def test_rare_forms_and_coinages_are_flagged(lexicon):
    words = "CUMS CUMMING EFFS MICKS PONCED PONCING WHORISH KANAKAS FUCKHOLE BITCHASS SHIIIT FAAART YOU-FUCK-OFF"
    assert [word for word in words.split() if not lexicon.verdict(word).offensive] == []


def test_names_and_slips_are_not_taken_for_coinages():
    words = "HARSHITA MATSUSHITA SCUNTHORPE SCUNTHORPE-UNITED-FANS MONGOLS ASSSESS GOOOD SHHHH"
    assert [word for word in words.split() if FULL.verdict(word).offensive] == []


def test_a_people_is_a_name_and_not_a_word_to_play():
    assert FULL.verdict("MONGOL").reason is Reason.PROPER_NOUN
    assert not FULL.verdict("MONGOLS").wordspot


def test_no_definition_is_explicit_or_demeaning():
    unfit = re.compile(
        r"\b(intercourse|copulat(e|ion)|masturbat\w+|clitoris|vulva|orgasm|lewd|promiscuous|effeminate|uncivilized"
        r"|mental retardation|subnormal intelligence|insane person|ugly \S* ?old woman)\b"
    )
    assert [word for word in FULL.wordspot_words() if unfit.search(FULL.definition(word) or "")] == []


def test_a_word_whose_meaning_is_withheld_is_never_offered():
    assert FULL.definition("FROTTEURS") is None
    assert {"FROTTEURS", "PHALLISM", "SEXTING", "WILLY"} <= FULL.sensitive_words()


@pytest.mark.parametrize(
    "word", ["BLACKIE", "FAGOTING", "WEEWEE", "LABIUM", "OPIATES", "NOOSE", "PAPOOSE", "HAJJI", "GIPSY", "HEATHEN"]
)
def test_marked_words_are_not_fit(word):
    assert FULL.mark(word)
    assert not FULL.is_fit(word)


@pytest.mark.parametrize("word", ["KKK", "neonazi", "neo-nazis"])
def test_hate_groups_cannot_become_house_words(word):
    assert EVERYDAY.verdict(word).offensive


@pytest.mark.parametrize("word", ["VODKA", "KILLED", "CIGARS"])
def test_an_unfit_word_needs_no_mark_and_does_not_spoil_a_board(word):
    assert EVERYDAY.verdict(word).wordspot
    assert not EVERYDAY.is_fit(word)
    assert word not in unsuitable_words(EVERYDAY)


@pytest.mark.parametrize("lexicon", [EVERYDAY, FULL], ids=["everyday", "full"])
def test_the_computer_uses_only_fit_words_and_keeps_most_short_ones(lexicon):
    played = lexicon.computer_words(wordspot=True)
    assert all(map(lexicon.is_fit, played[::25] + lexicon.hideable()))
    assert set(lexicon.hideable()) <= lexicon.explained_words() <= set(played)
    assert sum(len(word) <= 5 for word in played) > 0.88 * sum(len(word) <= 5 for word in lexicon.wordspot_words())
