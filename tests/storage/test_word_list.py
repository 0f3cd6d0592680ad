import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import ENGLISH, seeded
from letterfield.core.errors import Unreadable
from letterfield.storage.word_list import MAX_LINES, as_word, parse_word_list, read_word_list

PLAIN = {"CAT": "", "DOG": "", "FISH": ""}
TRANSLATED = {"CAT": "chat", "DOG": "chien", "FISH": "poisson"}


def parse(text):
    return parse_word_list(text, ENGLISH)


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog\nfish",
        "\ufeff Cat \r\n\r\nDOG\r\ncat\r\nfish.\r\n",
        "cat\rdog\rfish",
        "cat dog fish",
        "cat, dog, fish",
        "cat;dog;fish",
        "cat\tdog\tfish",
        'cat,\n"dog",\nfish',
        "# pets\ncat\ndog\nfish",
        "Week 3 spellings\n\n1. cat\n2) dog\n3 - fish",
        "Animals\n1. cat\n2. dog\n3. fish",
        "Animals:\n- cat\n• dog\n* fish",
        "a) cat\nb) dog\nc) fish",
        "1. cat 2. dog 3. fish",
        "1. cat\t2. dog\n3. fish",
        "Word\ncat\ndog\nfish",
        "#,Word\n1,cat\n2,dog\n3,fish",
        "No.;Word\n1;cat\n2;dog\n3;fish",
        "Week 1,Week 2\ncat,dog\nfish,",
        "Week 1: cat, dog\nWeek 2: fish, cat, dog",
        "Week 1: animals\ncat\ndog\nfish",
        "Spellings, week 3\ncat, dog, fish",
        "cat (n.)\ndog [noun]\nfish",
    ],
)
def test_a_plain_list_however_it_was_typed(text):
    assert list(parse(text).words.items()) == list(PLAIN.items())


@pytest.mark.parametrize(
    "text",
    [
        "cat,chat\ndog,chien\nfish,poisson",
        "sep=;\ncat;chat\ndog;chien\nfish;poisson\n;\n",
        "1\tcat\tchat\n2\tdog\tchien\n3\tfish\tpoisson",
        "1. cat - chat\n2. dog = chien\n3. fish: poisson",
        "cat    chat\ndog    chien\nfish   poisson",
        "cat,chat\ndog,chien,toutou\nfish,poisson",
        "Class 4,,\nWord,Translation,\ncat,chat,\ndog,chien,\nfish,poisson,",
        "French;English\nchat;cat\nchien;dog\npoisson;fish",
        "No,Word,Kind,Meaning\n1,cat,noun,chat\n2,dog,,chien\n3,fish,verb,poisson",
        "Pets,\nTranslation,Word\nchat,cat\nchien,dog\npoisson,fish",
    ],
)
def test_a_list_with_translations_however_it_was_saved(text):
    result = parse(text)
    assert result.words == TRANSLATED
    assert result.notes


def test_meanings_keep_their_numbers_and_punctuation():
    words = parse('cat,a pet; furry\ndog,"4 legs, one tail"\nfish,"swims\nall day"\nhen,lays: eggs').words
    assert words == {"CAT": "a pet; furry", "DOG": "4 legs, one tail", "FISH": "swims all day", "HEN": "lays: eggs"}


def test_words_that_could_name_a_column_are_words_within_a_list():
    assert list(parse("cat\nword\nlevel").words) == ["CAT", "WORD", "LEVEL"]
    assert list(parse("cat, word, level\ndog, hen, cow").words) == ["CAT", "WORD", "LEVEL", "DOG", "HEN", "COW"]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("cat\n\nice cream\ndog", "Line 3: “ice cream” was left out"),
        ("cat,chat\n,chien\nfish,poisson", "Line 2: “chien” was left out"),
        ("Week 3\ncat\ndog", "Line 1: “Week 3” was read as a heading"),
        ("cat,chat,noun\ndog,chien,noun", "Every column was read as words"),
    ],
)
def test_what_was_left_out_or_guessed_is_named(text, note):
    assert any(one.startswith(note) for one in parse(text).notes)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_in_any_usual_encoding(tmp_path, encoding):
    path = tmp_path / "liste é.csv"
    path.write_bytes("café;bistro\r\nice-cream;crème glacée\r\n".encode(encoding))
    assert read_word_list(path, ENGLISH).words == {"CAFE": "bistro", "ICE-CREAM": "crème glacée"}


@pytest.mark.parametrize("text", ["", "1\n2", "Word,Translation", "кот\nпёс"])
def test_a_list_without_words_is_refused(text):
    with pytest.raises(Unreadable, match="no words"):
        parse(text)


def test_the_line_limit_is_exact():
    assert parse("\n" * (MAX_LINES - 1) + "cat").words == {"CAT": ""}
    with pytest.raises(Unreadable, match="200,000"):
        parse("\n" * MAX_LINES + "cat")


def test_one_enormous_line_does_not_spoil_the_rest():
    assert parse("cat\ndog\nfish\na" + " " * 300_000 + "b c d," + "e" * 300_000).words == PLAIN


PIECES = st.sampled_from(["cat", "Word", "Meaning", "é", "1.", "7", " ", "  ", " - ", *'\n\n\n,,;\t":#()\0'])


@seeded(500)
@given(st.text() | st.lists(PIECES, max_size=30).map("".join))
def test_any_text_gives_words_or_a_clean_error(text):
    try:
        result = parse(text)
    except Unreadable as error:
        assert "no words" in str(error)
    else:
        assert result.words
        assert all(as_word(word, ENGLISH) == word for word in result.words)
        assert "\0" not in "".join([*result.words.values(), *result.notes])


def test_the_accents_that_folding_drops_are_remembered():
    listed = parse_word_list("1. e\u0301le\u0300ve (m)\n2. cœur\n3. ice\u2011cream\n4. cafe\n5. café", ENGLISH)
    assert listed.accented == {"ELEVE": "ÉLÈVE", "COEUR": "CŒUR", "CAFE": "CAFÉ"}


@pytest.mark.parametrize("heading", ["word,:", "word;...", ".\tword"])
def test_a_column_may_be_headed_by_punctuation(heading):
    row = heading.replace("word", "tree")
    assert list(parse(f"{heading}\n{row}").words) == ["TREE"]
