import csv
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import seeded
from letterfield.core.errors import Unreadable
from letterfield.core.text import printable
from letterfield.lexicon.entry import ListLanguage, make_entry
from letterfield.lexicon.word_list import MAX_ENTRIES, WordList
from letterfield.storage.lists.export import export_list
from letterfield.storage.lists.layout import Columns
from letterfield.storage.lists.reader import read_list

EN, ES, FR, OTHER = ListLanguage


def shown(source, *choices):
    """The entries as "spelling=meaning | spelling"."""
    entries = read_list(source, *choices).word_list.entries
    return " | ".join("=".join(filter(None, (entry.spelling, entry.meaning))) for entry in entries)


PHRASES = [
    ("rock 'n' roll\njazz", "rock 'n' roll | jazz"),
    ("o apple\no pear", "apple | pear"),
    ("the and said was\nhave like when out", "the | and | said | was | have | like | when | out"),
    ("ice cream\nhot dog\npizza", "ice cream | hot dog | pizza"),
    ("ice cream\nhot dog\napple pie", "ice cream | hot dog | apple pie"),
    ("New York\nLondon\nSan Francisco\nParis", "New York | London | San Francisco | Paris"),
    ("Polar bear\nSea lion\nWalrus", "Polar bear | Sea lion | Walrus"),
    ("great white shark\nseal\nblue whale", "great white shark | seal | blue whale"),
    ("break the ice\npiece of cake\nunder the weather", "break the ice | piece of cake | under the weather"),
    ("ice cream, hot dog, pizza, apple pie", "ice cream | hot dog | pizza | apple pie"),
    ("pizza, hot dog, apple pie", "pizza | hot dog | apple pie"),
    ("le chat, le chien, la souris", "le chat | le chien | la souris"),
    ("la pomme de terre", "la pomme de terre"),
    ("la pomme de terre\nle sac à dos\nla salle de bains", "la pomme de terre | le sac à dos | la salle de bains"),
    ("s'il vous plaît\naujourd'hui\nau revoir", "s'il vous plaît | aujourd'hui | au revoir"),
    ("¿Qué tal?\nbuenos días\nadiós", "¿Qué tal? | buenos días | adiós"),
    ("I'm\nwe're\ngirls'\nit’s", "I'm | we're | girls' | it’s"),
    ("I am\nyou are\nshe is", "I am | you are | she is"),
    ("1. ice cream 2. hot dog 3. pie", "ice cream | hot dog | pie"),
    ("St. Lucia\nCuba\nHaiti", "St. Lucia | Cuba | Haiti"),
    ("food chain\twho eats whom\nprey\tis eaten", "food chain=who eats whom | prey=is eaten"),
    ("Solar System,the Sun's family\nplanet,a world", "Solar System=the Sun's family | planet=a world"),
    ("el/la guía;guide\namigo/a;friend\nel niño;boy", "el/la guía=guide | amigo/a=friend | el niño=boy"),
    ("petit(e) - small\nl'été (m) - summer", "petit(e)=small | l'été=summer"),
    ("le chat - cat\npetit, petite - small\nl'été - summer", "le chat=cat | petit=small | petite=small | l'été=summer"),
    ("eight/eighth\nforward(s)\nto / too / two", "eight | eighth | forward | to | too | two"),
    ("accident(ally)\nactual(ly)\naddress", "accident | actual | address"),
    ("go (went, gone)\nsee (saw, seen)", "go | see"),
]
TITLES = [
    ("```csv\nfox,renard\nowl,hibou\n```", "fox=renard | owl=hibou"),
    ("```text\nfox\nowl\n```", "fox | owl"),
    ("Name: ____ Date: ____\n1. fox ____\n2. owl ____", "fox | owl"),
    ("Farm Animals\n\nCow\nPig", "Cow | Pig"),
    ("New York\n\nRome\n\nOslo", "New York | Rome | Oslo"),
    ("Autumn Animals\nfox\nred deer", "fox | red deer"),
    ("Our sea words\nCrab\nSeal", "Crab | Seal"),
    ("Spring Term\nHarbour\nLantern", "Harbour | Lantern"),
    ("Year 4\nsea lion\ncrab", "sea lion | crab"),
    ("sea animals:\nsea lion\ncrab", "sea lion | crab"),
    ("Les animaux\nle chat\nle chien", "le chat | le chien"),
    ("Oak Class\nLearn these for Friday.\n\nfox\nowl\n\nPlease bring them back.", "fox | owl"),
    ("fox\nowl\n\nHarder Ones\nbadger\nweasel\nExtra:\nstoat", "fox | owl | badger | weasel | stoat"),
    ("Pets\n\ncat,chat\ndog,chien", "cat=chat | dog=chien"),
    ("Question;Answer\nfox;a wild dog\nowl;a bird", "fox=a wild dog | owl=a bird"),
    ("FRONT\tBACK\nfox\trenard\nowl\thibou", "fox=renard | owl=hibou"),
    ("Front,Back,Tags\nfox,renard,zoo\nowl,hibou,zoo", "fox=renard | owl=hibou"),
    ("question,answer\nup,down", "question=answer | up=down"),
    ("Key Term,Definition\nFood chain,Who eats whom\nPrey,Is eaten", "Food chain=Who eats whom | Prey=Is eaten"),
    ("Mot;Traduction\nle chat;cat", "le chat=cat"),
    ("Palabra,Significado\ndoce,12\ntrece,13", "doce=12 | trece=13"),
    ("French,Meaning\nle chat,cat", "le chat=cat"),
    ("Word,Meaning\nfox,a dog\nWord,Meaning\nowl,a bird", "fox=a dog | owl=a bird"),
]
MEANINGS = [
    ("March,a month\nmarch,to walk\nMARCH,", "March=a month | march=to walk"),
    ("fox animal that hunts alone\nowl bird of the night", "fox=animal that hunts alone | owl=bird of the night"),
    (
        "fox - a sly and handsome dog\nseen at night\nowl - a bird",
        "fox=a sly and handsome dog seen at night | owl=a bird",
    ),
    ("a sly wild dog,fox\na night bird,owl", "fox=a sly wild dog | owl=a night bird"),
    ("FOX (n.): a sly dog\nOWL (n.): a night bird", "FOX=a sly dog | OWL=a night bird"),
    ("fox, a small, wild dog\nowl, a wise, old bird", "fox=a small, wild dog | owl=a wise, old bird"),
    ("fox, a small, red, wild dog\nowl, a bird", "fox=a small, red, wild dog | owl=a bird"),
    ("big, large, huge\ntiny, small\nfast, quick", "big=large, huge | tiny=small | fast=quick"),
    ("word,meaning\nfox,a small, wild dog\nmile,about 1,600 m", "fox=a small, wild dog | mile=about 1,600 m"),
    ("word, meaning, level\nfox, a small, wild dog, 2\nowl, a bird, 1", "fox=a small, wild dog | owl=a bird"),
    ('fox,"a small, wild dog",noun\nowl,a bird,noun', "fox=a small, wild dog | owl=a bird"),
    ("fox, a wild dog, noun\nowl, a bird, noun", "fox=a wild dog | owl=a bird"),
    ("fox; a dog; sly\nowl; a bird", "fox=a dog; sly | owl=a bird"),
    ("fox - a wild dog with a\nbushy tail\nowl - a bird", "fox=a wild dog with a bushy tail | owl=a bird"),
    ("fox: a wild dog\n   red, sly\nowl: a bird", "fox=a wild dog red, sly | owl=a bird"),
    ("fox\ta wild dog\nthat hunts at night\nowl\ta bird", "fox=a wild dog that hunts at night | owl=a bird"),
    ("1. fox - a wild\ndog\n2. owl - a bird", "fox=a wild dog | owl=a bird"),
    ("fox, a wild dog that\nhunts alone\nowl, a bird", "fox=a wild dog that hunts alone | owl=a bird"),
    ("fox - a wild dog\nbarn owl\nthe moon\nbat - it flies", "fox=a wild dog | barn owl | the moon | bat=it flies"),
    ("fox A wild dog, red.\nowl Hunts at night.", "fox=A wild dog, red. | owl=Hunts at night."),
    ("FOX sly wild dog\nOWL night bird", "FOX=sly wild dog | OWL=night bird"),
    ("fox a sly wild dog\nowl a bird of the night", "fox=a sly wild dog | owl=a bird of the night"),
    ("Fox A sly dog.\nOwl Hunts at night.\nBat It flies.", "Fox=A sly dog. | Owl=Hunts at night. | Bat=It flies."),
    ("Night Life\nfox A sly dog.\nowl A night bird.", "fox=A sly dog. | owl=A night bird."),
    ("fox,renard;owl,hibou;barn owl,effraie;", "fox=renard | owl=hibou | barn owl=effraie"),
    ("fox\ta dog; sly;owl\ta bird;bat\tit flies", "fox=a dog; sly | owl=a bird | bat=it flies"),
]
ANKI = [
    (
        '#separator:Semicolon\n#html:true\nfox;"a&nbsp;dog &amp; more"\n<i>owl</i>;a bird',
        "fox=a dog & more | owl=a bird",
    ),
    ("#separator:tab\n#guid column:1\n#tags column:4\nx,#9\tfox\ta dog\t\nq!\towl\t\tzoo", "fox=a dog | owl"),
    ('#separator:tab\n#html:true\nfox\t"<div class=""a"">a</div><div>dog</div><img src=""f.png"">"', "fox=a dog"),
    ("#separator:tab\n#html:false\n#columns:Front\tBack\nless\ta < b > c", "less=a < b > c"),
    ("fox\ta<br>dog\n<b>o</b>wl [sound:o.mp3]\ta bird", "fox=a dog | owl=a bird"),
    ('#separator:comma\nfox,"a wild\ndog"\nword,a unit', "fox=a wild dog | word=a unit"),
]
PLAIN = [
    "fox owl bat\nelk hen ram",
    "Week 2\nfox owl bat elk\nhen ram",
    "Fox Owl Bat Elk\nHen Ram",
    "fox  owl  bat\nelk  hen  ram",
    "\uf0a7\tfox\n\uf0d8 owl\n§\tbat\n➢ elk\n■\then\no\tram",
    "•\tfox\n•\towl\n-\tbat\n1.\telk\na.\then\niv.\tram",
    "f\u200box\n\u202aowl\u202c\nb\u2060at\u200d\nelk\u3000\n\u2003hen\ufe0f\nr\xadam",
]


@pytest.mark.parametrize(("text", "expected"), [*PHRASES, *TITLES, *MEANINGS, *ANKI])
def test_a_list_is_read_as_it_was_meant(text, expected):
    assert shown(text) == expected


@pytest.mark.parametrize("text", PLAIN)
def test_six_words_however_they_are_set_out(text):
    assert shown(text).lower() == "fox | owl | bat | elk | hen | ram"


def test_a_spanish_o_is_no_bullet():
    assert shown("y\tand\no\tor\npero\tbut") == "y=and | o=or | pero=but"


def test_columns_can_be_switched():
    assert read_list("hot,cold\nup,down").columns is Columns.WORD_AND_MEANING
    assert shown("hot,cold\nup,down", None, Columns.ALL_WORDS) == "hot | cold | up | down"
    assert read_list("hot,cold,x\nup,down,y").columns is Columns.ALL_WORDS
    assert shown("hot,cold,x\nup,down,y", None, Columns.WORD_AND_MEANING) == "hot=cold | up=down"
    assert read_list("hot\nup").columns is None


def test_the_language_chooses_among_named_columns():
    text = "English,Spanish\nyear,el año\nchild,el niño"
    assert shown(text) == "year=el año | child=el niño"
    assert shown(text, ES) == "el año=year | el niño=child"


def test_repeats_are_merged_and_entries_that_fold_alike_are_kept():
    reading = read_list("côte;coast\ncôté;side\ncôte;rib\nmer\nmer;sea")
    assert [(entry.spelling, entry.meaning) for entry in reading.word_list.entries] == [
        ("côte", "coast"),
        ("côté", "side"),
        ("mer", "sea"),
    ]
    assert "Line 3: “côte” is also on line 1, whose meaning was kept." in reading.notes
    assert "These have the same letters, COTE, so they never share a sheet: côte, côté." in reading.notes


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("fox\nR2D2\nowl", "Line 2 was left out: “R2D2” has a digit"),
        ("кот\nfox\nowl", "Line 1 was left out: “кот” has the letter К"),
        ("fox\nfish & chips\nowl", "has “&” in it"),
        ("fox\n" + "a" * 41, "is too long"),
        ("fox\nbeleive", "Did you mean BELIEVE?"),
        ("fox\nowl", "guessed to be English"),
    ],
)
def test_a_note_gives_the_true_reason(text, note):
    assert any(note in one for one in read_list(text).notes)


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("mac_roman", "café=bistro | élève=pupil"),
        ("mac_roman", "el año=year | el niño=child"),
        ("mac_roman", "schön=nice | Bär=bear | Fuß=foot"),
        ("mac_roman", "don’t=do not | cat=a “pet”"),
        ("mac_roman", "día=day | maíz=maize | árbol=tree"),
        ("cp1252", "don’t=do not – ever | l’eau=water"),
        ("cp1252", "été=summer | œuf=egg | à=to"),
        ("cp1252", "AÑO=year | ÉCOLE=school"),
        ("cp1252", "schön=nice | Größe=size"),
        ("cp1251", "cat=кот | dog=собака"),
        ("cp1251", "hedgehog=Ёж | house=Дом"),
        ("cp1250", "book=książka | turtle=żółw"),
    ],
)
def test_old_encodings_are_told_apart(tmp_path, encoding, text):
    path = tmp_path / "list.csv"
    path.write_bytes(text.replace(" | ", "\n").replace("=", ";").encode(encoding))
    assert shown(path) == text
    assert encoding == "cp1252" or any("save it as UTF-8" in note for note in read_list(path).notes)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.4\ncat\ndog", "is a PDF"),
        (b"\x89PNG\r\n\x1a\n", "a picture"),
        (b"\xff\xd8\xff\xe0\ncat", "a picture"),
        (b"{\\rtf1\ncat\ndog}", "rich text"),
        (b"\x01\x02\x03\ncat", "not a text file"),
    ],
)
def test_other_kinds_of_file_are_named(tmp_path, data, cause):
    (tmp_path / "list.txt").write_bytes(data)
    with pytest.raises(Unreadable, match=cause):
        read_list(tmp_path / "list.txt")


@pytest.mark.parametrize("separator", ["\n", ","])
def test_the_limit_on_entries_is_exact(separator):
    words = [str(number).translate(str.maketrans("0123456789", "bcdfghjklm")) for number in range(MAX_ENTRIES + 1)]
    assert len(read_list(separator.join(words[1:]), OTHER).word_list.entries) == MAX_ENTRIES
    with pytest.raises(Unreadable, match="more entries than the limit of 20,000"):
        read_list(separator.join(words), OTHER)


def test_empty_cells_have_a_limit_too():
    with pytest.raises(Unreadable, match="more cells"):
        read_list(("a" + "," * 600_000 + "\n") * 2)


SPELLINGS = ["=sum", "+plus", "-ing", "@home", "'tis", "word", "Front", "el año", "a. b", "Go away now, ", "Mr.", "O"]


@seeded(60)
@given(
    st.lists(st.tuples(st.sampled_from(SPELLINGS), st.text() | st.text("=+-@' \",;\t1a<b>\xad\u200b")), min_size=1),
    st.data(),
)
def test_any_export_stays_text_and_comes_back_unchanged(tmp_path_factory, pairs, data):
    language, path = data.draw(st.sampled_from(ListLanguage)), tmp_path_factory.getbasetemp() / "Mine.csv"
    entries = tuple(make_entry(spelling.strip(", "), meaning, language) for spelling, meaning in pairs)
    export_list(WordList("Mine", language, entries), path)
    with path.open(encoding="utf-8-sig", newline="") as file:
        assert not any(cell.startswith(tuple("=+-@")) for row in csv.reader(file) for cell in row)
    assert read_list(path).word_list == WordList("Mine", language, entries)


PIECES = st.sampled_from(
    [
        *("cat", "Word", "Meaning", "Front", "Back", "French", "le ", "l'", "é", "ñ", "A big dog.", "the ", "1.", "7"),
        *("#separator:tab\n", "#deck column:1\n", "Word (fr),Meaning\n", "<br>", "&#", "o\t", " - ", "  ", "\u200b"),
        *'\n\n\n\n,,;\t"  :#()/•\0',
    ]
)


@seeded(300)
@given(st.text() | st.lists(PIECES, max_size=40).map("".join), st.none() | st.sampled_from(Columns))
def test_any_text_gives_entries_or_a_clean_error(text, columns):
    try:
        reading = read_list(text, None, columns)
    except Unreadable as error:
        assert "no words" in str(error)
    else:
        language = reading.word_list.language
        assert reading.word_list.entries
        for entry in reading.word_list.entries:
            assert make_entry(entry.spelling, entry.meaning, language) == entry
            assert unicodedata.is_normalized("NFC", entry.spelling)
        assert "\0" not in "".join(reading.notes)


@seeded(100)
@given(st.binary())
def test_any_bytes_give_entries_or_a_clean_error(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "any.txt"
    path.write_bytes(data)
    try:
        assert read_list(path).word_list.entries
    except Unreadable as error:
        assert printable(str(error)) == str(error)


@pytest.mark.parametrize("heading", ["Sens,Mot", "Traduction,Terme", "Significado,Palabra"])
def test_a_foreign_heading_may_put_the_meanings_first(heading):
    entries = read_list(f"{heading}\ncat,le chat\negg,un œuf", None).word_list.entries
    assert [(entry.spelling, entry.meaning) for entry in entries] == [("le chat", "cat"), ("un œuf", "egg")]
