"""The build for languages with conjugations, on a dictionary small enough to read."""

from contextlib import closing

import pytest

from letterfield.core.i18n import set_language
from letterfield.lexicon import Dictionary, Lexicon, Reason, explain, unsuitable_words
from letterfield.lexicon.language import FRENCH
from letterfield.lexicon.store import Store
from lexicon_build.database import write_lexicon
from lexicon_build.hunspell.assemble import assemble
from lexicon_build.hunspell.french import French
from lexicon_build.tables import read_tables

AFFIXES = """
FLAG long
SFX S. Y 2
SFX S. 0 0 . is:sg
SFX S. 0 s [^sx] is:pl
SFX F. Y 4
SFX F. 0 0 . is:mas is:sg
SFX F. 0 s . is:mas is:pl
SFX F. 0 e . is:fem is:sg
SFX F. 0 es . is:fem is:pl
SFX a0 Y 4
SFX a0 er er er po:infi
SFX a0 er e er po:ipre
SFX a0 er ons er po:ipre
SFX a0 er èrent er po:ipsi
SFX p+ Y 4
SFX p+ er é er po:ppas is:mas is:sg
SFX p+ er és er po:ppas is:mas is:pl
SFX p+ er ée er po:ppas is:fem is:sg
SFX p+ er ées er po:ppas is:fem is:pl
"""
VERBS = ("fermer", "miauler", "parler", "zuter", "poiler")
NOUNS = ("ferme", "parle", "côte", "côté", "poile", "retard", "gnôle", "nike")
STEMS = ["0", *(f"{verb}/a0p+() po:v1" for verb in VERBS), *(f"{noun}/S.() po:nom" for noun in NOUNS), "Lyon po:npr"]
TABLES = {
    "hideable.tsv": "fermer\tclore\tto close\ncôté\tbord\tside\nretard\tdélai\tdelay\n"
    "kiwi\tfruit\tkiwi\nparlons\tdire\tspeak",
    "own_right.txt": "fermé",
    "verb_forms.txt": "parle",
    "added.txt": "émoji/N",
    "brands.txt": "nike",
    "offensive.tsv": "zuter\tstrong\nflûtasse\tmild",
    "sensitive.txt": "poiler",
    "passed.txt": "poile côte",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("french")
    (folder / "hunspell").mkdir()
    for name, text in (TABLES | {"hunspell/fr.aff": AFFIXES, "hunspell/fr.dic": "\n".join(STEMS)}).items():
        (folder / name).write_text(text, encoding="utf-8")
    assembly = assemble(French(folder), read_tables(folder, FRENCH), ["RETARD", "SHIT"])
    write_lexicon(assembly.entries, {}, folder / "lexicon.sqlite", FRENCH)
    with closing(Store(folder / "lexicon.sqlite")) as store:
        yield assembly, *(Lexicon(FRENCH, dictionary, store) for dictionary in Dictionary)


def test_every_entry_is_read_back_whether_it_was_kept_whole_or_in_parts(built):
    assembly, everyday, full = built
    for entry in assembly.entries:
        assert (everyday.verdict(entry.word).reason, full.verdict(entry.word).reason) == (entry.everyday, entry.full)
        assert everyday.spellings(entry.word) == list(entry.spellings)
    assert {"MIAULERENT", "FERMONS"} < set(everyday.wordspot_words())
    assert [everyday.verdict(text).reason for text in ("MIAUL", "ERENT", "MIAULERENTS")] == [Reason.UNKNOWN] * 3


def test_a_verb_form_is_refused_with_its_accents_and_its_infinitive(built):
    _assembly, everyday, _full = built
    assert explain(everyday.verdict("miaulerent")) == "MIAULÈRENT is a form of the verb MIAULER."
    assert everyday.suggestions("fermèrent") == ["FERMER"]


def test_a_labelled_participle_counts_in_all_four_forms_and_another_in_none(built):
    _assembly, everyday, _full = built
    for ending in ("é", "és", "ée", "ées"):
        assert everyday.verdict("ferm" + ending).letraplay
        assert everyday.verdict("miaul" + ending).reason is Reason.VERB_FORM


def test_a_rare_reading_counts_only_in_full(built):
    _assembly, everyday, full = built
    assert [everyday.verdict(word).reason for word in ("parle", "nike")] == [Reason.VERB_FORM, Reason.BRAND]
    assert full.verdict("parle").letraplay
    assert full.verdict("lyon").reason is Reason.PROPER_NOUN


def test_of_spellings_that_share_their_letters_the_one_with_a_meaning_is_shown(built):
    _assembly, everyday, _full = built
    assert everyday.spellings("COTE") == ["côté", "côte"]
    assert (everyday.translation("cotes"), everyday.form("cotes")) == ("side", "plural of CÔTÉ")


def test_the_translation_shows_only_when_the_app_is_in_english(built):
    _assembly, everyday, _full = built
    assert everyday.meaning("côté") == "side (bord)"
    set_language("fr")
    assert everyday.meaning("côté") == "bord"


def test_a_mark_spreads_over_inflections_but_spares_a_passed_word(built):
    _assembly, everyday, _full = built
    assert {"ZUTER", "ZUTERENT", "ZUTEES", "FLUTASSES"} < everyday.offensive_words()
    assert everyday.verdict("zu-tons").offensive
    assert [everyday.mark(word) for word in ("poilons", "poile")] == ["sensitive", None]


def test_only_passed_words_are_fit(built):
    _assembly, everyday, _full = built
    assert [word for word in ("fermons", "poile", "gnôle", "émojis", "miaulons") if everyday.is_fit(word)] == [
        "fermons",
        "poile",
    ]
    assert everyday.verdict("émojis").letraplay


def test_no_board_may_spell_the_worst_english_words_unless_they_are_everyday_ones(built):
    _assembly, everyday, _full = built
    assert unsuitable_words(everyday) & {"SHIT", "RETARD"} == {"SHIT"}


def test_rows_that_cannot_be_hidden_are_named(built):
    assembly, everyday, _full = built
    assert everyday.hideable() == ("COTE", "FERMER", "RETARD")
    assert assembly.refused == ["hideable kiwi: unknown", "hideable parlons: verb-form"]
