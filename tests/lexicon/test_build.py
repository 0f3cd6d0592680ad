"""The build's rules, on sources small enough to read. Nothing here needs SCOWL, WordNet or lemminflect."""

from contextlib import closing

import pytest

from letterfield.lexicon import DEFAULT_LANGUAGE, Dictionary, Lexicon, Reason, open_lexicon
from letterfield.lexicon.schema import Flag
from letterfield.lexicon.store import Store
from lexicon_build.database import write_lexicon
from lexicon_build.english.assemble import assemble
from lexicon_build.english.faults import lost_words
from lexicon_build.english.morphology import s_forms, suffixed
from lexicon_build.english.scowl import read_scowl
from lexicon_build.english.wordnet import Part, Sense, WordNet
from lexicon_build.tables import TableError, read_tables

SCOWL = {
    "english-words.10": "eat eats eating ate tiger tiger's tigers walk walks walked walking café o'clock turd turds",
    "english-words.20": "large cat take food",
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


def built(tmp_path, words, senses=None, british="", **tables):
    """The entries and faults of a small build. A table's name has an underscore for its dot."""
    lists = {"english-words.10": f"{words} large cat for small kill that", "british-words.10": british}
    files = {".".join(name.rsplit("_", 1)): text for name, text in tables.items()}
    assembly = assemble(
        read_scowl(folder_of(lists, tmp_path / "scowl")),
        WordNet({word.upper(): [sense(word, *found)] for word, found in (senses or {}).items()}, []),
        read_tables(folder_of(files, tmp_path / "tables")),
    )
    return {entry.word: entry for entry in assembly.entries}, assembly.faults


@pytest.mark.parametrize(
    "gloss",
    ["of a cat", "a large cat that", "a small tiger", "a cat for tigers", "a large felid", "a cat that can kill"],
)
def test_a_gloss_that_is_cut_off_circular_hard_or_unfit_is_withheld(tmp_path, gloss):
    entries, _faults = built(tmp_path, "tiger tigers can", {"tiger": (Part.NOUN, gloss)})
    assert entries["TIGER"].definition is None


def test_a_word_is_fit_only_if_something_passes_it(tmp_path):
    senses = {
        "tiger": (Part.NOUN, "a large cat"),
        "tipple": (Part.NOUN, "a small whiskey"),
        "yob": (Part.NOUN, "a large cat", 1, 18),
    }
    entries, _faults = built(
        tmp_path,
        "tiger tigers tipple tipples yob zarf zibet zibets mog mogs",
        senses,
        passed_txt="ZIBET MOG TIPPLE",
        unfit_txt="MOG",
    )
    assert {word for word, entry in entries.items() if Flag.FIT in entry.flags} == {
        "TIGER",
        "TIGERS",
        "ZIBET",
        "ZIBETS",
    }


def test_two_spellings_share_a_meaning_and_a_mark(tmp_path):
    entries, faults = built(
        tmp_path, "color odor", british="colour odour", definitions_tsv="COLOUR\ta shade", sensitive_txt="ODOR"
    )
    assert (entries["COLOR"].definition, faults) == ("a shade", [])
    assert Flag.SENSITIVE in entries["ODOUR"].flags


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        ("BRAVERY\tbeing brave", "meaning of BRAVERY: it uses BRAVE"),
        ("COLOR\ta shade\nCOLOUR\ta hue", "meaning of COLOUR: COLOR has one too, and two spellings share a row"),
    ],
)
def test_a_faulty_written_meaning_stops_the_build(tmp_path, rows, fault):
    assert built(tmp_path, "bravery color", british="colour", definitions_tsv=rows)[1] == [fault]


def test_a_form_leaves_everyday_with_its_base(tmp_path):
    entries, faults = built(tmp_path, "tom tom's toms", full_only_txt="TOM", bases_tsv="TOMS\tTOM")
    assert (entries["TOMS"].everyday, entries["TOMS"].full, faults) == (Reason.UNKNOWN, Reason.OK, [])


@pytest.mark.parametrize(
    ("lists", "full_only", "fault"),
    [
        ({"english-words.10": "gibbons", "english-words.70": "gibbon"}, "", "GIBBONS counts but GIBBON does not"),
        (
            {"english-words.10": "gibbon gibbon's gibbons", "english-upper.35": "Gibbons"},
            "GIBBONS",
            "GIBBON counts but GIBBONS is called a name",
        ),
    ],
)
def test_a_split_family_stops_the_build(tmp_path, lists, full_only, fault):
    tables = folder_of({"full_only.txt": full_only, "bases.tsv": "GIBBONS\tGIBBON"}, tmp_path / "tables")
    assembly = assemble(read_scowl(folder_of(lists, tmp_path / "scowl")), WORDNET, read_tables(tables))
    assert assembly.faults == [f"split family in Everyday: {fault}"]


def test_every_source_word_is_found_again_or_dropped_by_a_rule(scowl, assembly):
    assert scowl.dropped == {"possessive": ["tiger's"], "not letters alone": ["o'clock"], "larger than Full": ["aal"]}
    assert lost_words(scowl, assembly.entries) == set()
    assert lost_words(scowl, [entry for entry in assembly.entries if entry.word != "TIGER"]) == {"TIGER"}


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
