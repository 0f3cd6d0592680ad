import json
from copy import deepcopy
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import (
    LEXICON,
    MISSPELT,
    SEEDS,
    WORDS,
    finding,
    letraplay,
    letraplay_document,
    piece,
    random_letraplay,
    random_wordspot,
    seeded,
    sheet,
    square,
    wordspot,
    wordspot_document,
)
from letterfield.core.errors import NeedsNewerVersion, Unreadable
from letterfield.core.table import Player, Referee
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.pencil import Pencil
from letterfield.letraplay.rules import Rules
from letterfield.storage.game_file import from_document, load, save, to_document
from letterfield.storage.record import BrokenRule, Record, default_players
from letterfield.wordspot.match import Match

STRICT = {"referee": "strict"}
ZORB = "mark ZORB 0,4 3,4"
PENCIL = Pencil().toggled_square(square("J10")).toggled_letters(square("D3"), "AEIOU")
RECORDS = [
    Record(letraplay("letter A1", "consonant A1"), (Player("Zoë"), Player("Bo", "expert")), pencils=(Pencil(), PENCIL)),
    Record(Hiding(Rules(), (sheet(), sheet(WORDS[:1], [])), 1, (piece("TR C1 D1"),)), default_players()),
    Record(Hiding(Rules(), (sheet(), sheet([], [])), 0), default_players()),
    Record(wordspot("pass", "accept ZORB", ZORB), default_players(), match=Match(4, ((3, 0),)), open_hands=True),
    Record(
        letraplay(sheets=(sheet(),)), default_players(1), id="a-1", seed=7, hints=2, take_backs=1, daily="2026-03-01"
    ),
    Record(
        letraplay(*finding(MISSPELT[0]), sheets=(sheet(MISSPELT, unknown=["GAEM"]),) * 2, referee=Referee.STRICT),
        default_players(),
    ),
]


def through_json(record, **options):
    return from_document(json.loads(json.dumps(to_document(record))), **options)


@seeded(25)
@given(SEEDS)
def test_a_random_letraplay_game_comes_back_from_its_file(seed):
    game = random_letraplay(seed)
    record = Record(game, default_players(len(game.sheets)))
    assert through_json(record) == record


@seeded(40)
@given(SEEDS, st.booleans())
def test_a_random_wordspot_game_comes_back_from_its_file(seed, afresh):
    game = random_wordspot(seed)
    back = through_json(Record(game, default_players()), afresh=afresh).game
    # The word that a Strict pass stood for is not saved.
    assert list(back.log) == [replace(event, tried=None) for event in game.log]
    assert replace(back, log=game.log) == game


@pytest.mark.parametrize("record", RECORDS)
def test_notes_come_back_from_the_file(record, tmp_path):
    save(record, tmp_path / "partie é.letterfield")
    assert load(tmp_path / "partie é.letterfield") == record


@pytest.mark.parametrize("name", ["<b>Al</b> & Bo", "../x", "%1", "👩‍💻", "ليلى", "a\\\ud800", "x" * 40], ids=ascii)
def test_names_are_plain_text(name, tmp_path):
    save(Record(wordspot(), (Player(name), Player("Bo"))), tmp_path / "game")
    assert load(tmp_path / "game").players[0].name == name


def test_names_are_stored_composed_and_a_blank_one_gets_a_default():
    record = from_document(wordspot_document(players=[{"name": "Zoe\u0308"}, {"name": " "}]))
    assert record.players == (Player("Zo\xeb"), Player("Player 2"))


def test_left_out_keys_take_their_defaults():
    assert from_document(letraplay_document()).game == letraplay()
    assert from_document(wordspot_document()).game == wordspot()


def test_case_and_spacing_do_not_matter():
    sloppy = letraplay_document(" LETTER  a1", words=[f" {word.lower()}  " for word in WORDS], game="Letraplay ")
    assert from_document(sloppy, afresh=True).game == letraplay("letter A1")


def test_unknown_keys_are_kept():
    document = letraplay_document(club={"table": 3}, letterfield={"later": [1]})
    document["players"][1]["colour"] = "red"
    document["sheets"][0]["hints"] = 2
    saved = to_document(from_document(deepcopy(document)))
    assert (saved["club"], saved["letterfield"]) == ({"table": 3}, {"later": [1]})
    assert (saved["players"], saved["sheets"]) == (document["players"], document["sheets"])


@pytest.mark.parametrize(
    "keys",
    [
        {"format": 2},
        {"game": "chess"},
        {"language": "de"},
        {"rules": {"timer": 60}},
        {"rules": {"referee": "harsh"}},
        {"moves": ["swap"]},
    ],
)
@pytest.mark.parametrize("document", [letraplay_document, wordspot_document])
def test_what_would_alter_play_needs_a_newer_version(document, keys):
    with pytest.raises(NeedsNewerVersion, match="newer version"):
        from_document(document() | keys)


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        (letraplay_document(format=None), "“format” is missing"),
        (letraplay_document(first=True), "“first” should be a whole number"),
        (letraplay_document(first=2), "“first” should be a seat"),
        (letraplay_document(players=[{}] * 3), "“players” should list two"),
        (letraplay_document(players=[{}]), "one sheet for each player"),
        (letraplay_document(players=[{}, {"name": "x" * 41}]), "“players[1].name” is longer"),
        (letraplay_document(rules={"revealed": [True]}), "rules.revealed"),
        (letraplay_document("letter A1", phase="hiding"), "“moves” should be empty"),
        (letraplay_document("letter A1", "letter 3"), "moves[1]: "),
        (letraplay_document(words=["GAME"]), "sheets[0].words[0]: "),
        (letraplay_document(words=["GAME 1A"]), "“1A” is not a square"),
        (letraplay_document(words=["GAME" + " A1" * 101]), "more squares than the grid"),
        (wordspot_document(players=[{}] * 3), "“players” should list two"),
        (wordspot_document(rules={"tokens": [26]}), "rules.tokens"),
        (wordspot_document(tiles=["SETA"] * 401), "limit of 400"),
        (wordspot_document(tiles=["A" + "\u0301" * 1001]), "“tiles[0]” is too long"),
        (wordspot_document(*["pass"] * 20_001), "limit of 20,000"),
    ],
)
def test_an_unusable_file_names_the_cause_and_the_place(document, cause):
    with pytest.raises(Unreadable) as caught:
        from_document(document)
    assert cause in str(caught.value)


def test_the_longest_game_with_the_most_house_words_opens():
    words = ("".join(chr(ord("A") + int(digit)) for digit in str(number)) for number in range(20_000))
    game = from_document(wordspot_document(*(f"accept {word}" for word in words), tiles=["SETA"] * 400)).game
    assert len(game.view(0).house_words) == 20_000


def test_a_file_near_the_size_limit_is_saved_without_spaces_and_one_beyond_it_not_at_all(tmp_path):
    path = tmp_path / "game"
    record = from_document(wordspot_document(extra=["x" * 4_990_000, [0] * 3000]))
    save(record, path)
    with pytest.raises(OSError, match="limit of 5 MB"):
        save(from_document(wordspot_document(extra="x" * 5_000_000)), path)
    assert load(path).original["extra"] == record.original["extra"]


def test_a_name_that_grows_when_composed_still_opens(tmp_path):
    save(Record(wordspot(), (Player("\u0958" * 40), Player("Bo"))), tmp_path / "game")
    assert load(tmp_path / "game").players[0].name == "\u0915\u093c" * 20


def test_l2_a_sheet_of_thousands_of_words_is_refused():
    sheets = [{"words": ["ZORB A1"] * 10_000, "house_words": list(map(str, range(10_000)))}] * 2
    with pytest.raises(BrokenRule, match="L2"):
        from_document(letraplay_document(sheets=sheets, rules=STRICT), afresh=True)


@pytest.mark.parametrize("document", [letraplay_document(words=MISSPELT), wordspot_document(ZORB)])
def test_only_a_fresh_judgement_asks_todays_dictionary(document):
    assert from_document(document).game.outcome is None
    with pytest.raises(BrokenRule, match="not in the dictionary"):
        from_document(document, afresh=True)


@pytest.mark.parametrize(
    ("words", "unknown", "afresh", "disputed"),
    [
        (MISSPELT, None, False, ("GAEM",)),
        (MISSPELT, [], False, ()),
        (MISSPELT, [], True, ("GAEM",)),
        (WORDS, ["GAME"], False, ("GAME",)),
        (WORDS, ["GAME"], True, ()),
    ],
)
def test_l14_recorded_unknown_words_stand_unless_judged_afresh(words, unknown, afresh, disputed):
    document = letraplay_document(*finding(words[0]), words=words, rules=STRICT)
    document["sheets"][1]["unknown"] = unknown
    assert from_document(document, afresh=afresh).game.view(None).disputed == disputed


def test_l14_a_decided_word_stays_disputed_after_the_dictionary_learns_it():
    document = letraplay_document(*finding(WORDS[0]), "reject GAME", rules=STRICT)
    document["sheets"][1]["unknown"] = ["GAME"]
    assert from_document(document, afresh=True).game.outcome.winner == 0


def test_w10_a_strict_mark_of_a_non_word_is_read_and_saved_as_a_pass():
    assert to_document(from_document(wordspot_document(ZORB, rules=STRICT)))["moves"] == ["pass"]


def test_w10_a_strict_mark_that_was_judged_in_play_stands_and_an_appended_one_is_judged():
    assert not LEXICON.verdict("ZORB").wordspot
    document = wordspot_document(ZORB, "mark XXX 3,1 5,1", rules=STRICT, letterfield={"judged": 1})
    assert to_document(from_document(document))["moves"] == [ZORB, "pass"]


@pytest.mark.parametrize(
    "notes",
    [
        7,
        {"pencils": [{}]},
        {"pencils": [{"squares": ["K11"], "letters": {"Z9": "A", "A1": "7"}}, {}]},
        {"match": {"games": 3}},
        {"id": "../x", "seed": -1, "hints": True, "take_backs": "2", "daily": "today"},
    ],
)
@pytest.mark.parametrize("document", [letraplay_document, wordspot_document])
def test_damaged_notes_are_ignored(document, notes):
    assert from_document(document(letterfield=notes)) == from_document(document())


def test_only_loose_pieces_that_could_have_been_typed_come_back():
    notes = {"hider": 1, "loose": ["AB J1 K1", "AB J2 J1", "ABC J4", "X A1", "AB J8 J9", "X J9"]}
    assert from_document(letraplay_document(phase="hiding", letterfield=notes)).game.loose == (piece("AB J8 J9"),)


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from slots(value[key])


ODD_TEXT = st.sampled_from(["hiding", "strict", "- A1", "A-B A1 A2", "say A1 ---", "resign 9", "mark A 0,0 99999,0"])
ODD_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 50) | st.text(max_size=6) | ODD_TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["words", "name", "A1"]), inner),
    max_leaves=4,
)


@seeded(500)
@given(st.sampled_from(RECORDS), st.lists(st.tuples(SEEDS, ODD_VALUES), min_size=1, max_size=3), st.booleans())
def test_any_damage_gives_a_game_that_saves_or_a_clean_error(record, damage, afresh):
    document = to_document(record)
    for place, value in damage:
        places = list(slots(document))
        holder, key = places[place % len(places)]
        holder[key] = deepcopy(value)
    try:
        opened = from_document(document, afresh=afresh)
    except (Unreadable, BrokenRule) as error:
        assert 0 < len(str(error)) < 400
    else:
        assert through_json(opened) == opened
