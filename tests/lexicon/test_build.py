"""The build's rules, on sources small enough to read. Nothing here needs SCOWL, WordNet or lemminflect."""

from contextlib import closing

import pytest

from letterfield.lexicon import DEFAULT_LANGUAGE, Dictionary, Lexicon, Reason, open_lexicon
from letterfield.lexicon.store import Store
from lexicon_build.assemble import assemble
from lexicon_build.audit import lost_words
from lexicon_build.database import write_lexicon
from lexicon_build.morphology import s_forms, suffixed
from lexicon_build.scowl import read_scowl
from lexicon_build.tables import TableError, read_tables
from lexicon_build.wordnet import Part, Sense, WordNet

SCOWL = {
    "english-words.10": "eat eats eating ate tiger tiger's tigers walk walks walked walking café o'clock turd turds",
    "english-words.70": "zarf",
    "english-words.95": "aal",
    "english-upper.35": "London NATO",
}
TABLES = {
    "offensive.tsv": "# A comment\nTURD\tmild",
    "added.txt": "VLOG/V",
    "hideable.tsv": "WALK\tto go on foot\nATE\thad food\nTURD\tdung\nZARF\ta cup holder",
}


def sense(word, part, gloss, number=1, topic=0, count=0):
    return Sense(part, word, number, count, topic, gloss, frozenset())


WORDNET = WordNet(
    {
        "EAT": [sense("eat", Part.VERB, 'take in food (by mouth); "she ate a pear"')],
        "WALK": [sense("walk", Part.NOUN, "a stroll"), sense("walk", Part.VERB, "use one's feet")],
        "TIGER": [
            sense("tiger", Part.NOUN, "a fierce person", topic=18, count=1),
            sense("tiger", Part.NOUN, "a large cat", number=2, topic=5),
        ],
    },
    irregular=[("ATE", "EAT", Part.VERB)],
)


def folder_of(files, folder):
    folder.mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.fixture
def scowl(tmp_path):
    return read_scowl(folder_of(SCOWL, tmp_path / "scowl"))


@pytest.fixture
def assembly(scowl, tmp_path):
    return assemble(scowl, WORDNET, read_tables(folder_of(TABLES, tmp_path / "tables")))


@pytest.fixture
def lexicon(assembly, tmp_path):
    path = tmp_path / "built" / "lexicon.sqlite"
    write_lexicon(assembly.entries, assembly.corrections, path)
    with closing(Store(path)) as store:
        yield Lexicon(DEFAULT_LANGUAGE, Dictionary.EVERYDAY, store)


def test_classes_follow_from_the_sources(lexicon):
    expected = {
        "WALKS": Reason.OK,
        "CAFE": Reason.OK,
        "VLOG": Reason.OK,
        "EATS": Reason.VERB_FORM,
        "ATE": Reason.VERB_FORM,
        "VLOGGED": Reason.VERB_FORM,
        "LONDON": Reason.PROPER_NOUN,
        "NATO": Reason.ABBREVIATION,
        "ZARF": Reason.UNKNOWN,
    }
    assert {word: lexicon.verdict(word).reason for word in expected} == expected
    assert lexicon.verdict("TURDS").offensive
    assert lexicon.suggestions("EATED", wordspot=True)[0] == "ATE"


def test_definitions_are_short_concrete_and_inherited(lexicon):
    assert lexicon.definition("TIGERS") == "a large cat"
    assert lexicon.definition("ATE") == "had food"
    assert lexicon.definition("EATS") == "to take in food"
    assert lexicon.definition("WALKED") == "to go on foot"


def test_unfit_hideable_words_are_dropped_and_named(assembly, lexicon):
    assert lexicon.hideable() == ("WALK",)
    assert assembly.refused == ["hideable ATE: verb-form", "hideable TURD: offensive", "hideable ZARF: unknown"]


def test_every_source_word_is_found_again_or_dropped_by_a_rule(scowl, assembly, tmp_path):
    assert scowl.dropped == {"possessive": ["tiger's"], "not letters alone": ["o'clock"], "larger than Full": ["aal"]}
    path = tmp_path / "lexicon.sqlite"
    write_lexicon(assembly.entries, {}, path)
    assert lost_words(scowl, path) == set()
    write_lexicon([entry for entry in assembly.entries if entry.word != "TIGER"], {}, path)
    assert lost_words(scowl, path) == {"TIGER"}


@pytest.mark.parametrize("files", [{"hideable.tsv": "CAT a pet"}, {"brands.txt": "COCA-COLA"}])
def test_a_faulty_table_is_named(files, tmp_path):
    with pytest.raises(TableError, match=next(iter(files))):
        read_tables(folder_of(files, tmp_path / "tables"))


@pytest.mark.parametrize(
    ("base", "forms"),
    [
        ("HOP", "HOPS HOPPED HOPPING"),
        ("HOPE", "HOPES HOPED HOPING"),
        ("CRY", "CRIES CRIED CRYING"),
        ("TIE", "TIES TIED TYING"),
        ("AGREE", "AGREES AGREED AGREEING"),
        ("WISH", "WISHES WISHED WISHING"),
    ],
)
def test_regular_forms(base, forms):
    assert s_forms(base) + suffixed(base, "ED") + suffixed(base, "ING") == forms.split()


def test_the_shipped_file_agrees_with_the_tables():
    tables, lexicon = read_tables(), open_lexicon()
    assert tables.own_right.isdisjoint(tables.verb_forms)
    expected = (
        dict.fromkeys(tables.own_right, Reason.OK)
        | dict.fromkeys(tables.verb_forms, Reason.VERB_FORM)
        | tables.classes
        | tables.printed
    )
    assert {word: lexicon.verdict(word).reason for word in expected} == expected
