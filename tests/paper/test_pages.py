"""What each kind of page says."""

import re
from collections import Counter

import pytest

from games import ENGLISH, LEXICON, PILE, WORDS, finding, letraplay, sheet, wordspot
from letterfield.core.table import Player
from letterfield.letraplay.faults import faults
from letterfield.letraplay.game import Game
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.rules import Rules
from letterfield.paper.lesson import plan_lesson
from letterfield.paper.order import Kind, Order, Part, finish
from letterfield.paper.pages.letraplay_rules import example
from letterfield.paper.puzzles import plan_puzzles
from letterfield.storage.record import Record
from letterfield.wordspot.tiles import tile_set
from paper import pdfs
from paper.lists import FRENCH, LONG_WORDS, PHONICS, SPANISH, listed

PLAYERS = (Player("Ann"), Player("Bo"))
OTHER = sheet(("FISH B1 B2 B3 B4", "BIRD D1 E1 F1 G1", "MOON D3 E3 F3 G3", "STAR J1 J2 J3 J4", "OWL C7 D7 E7"))


def texts(path):
    return [page.text for page in pdfs.read(path)]


def test_l3_my_game_shows_the_shapes_of_its_level_and_the_groups(printed):
    one, two = (texts(printed("letraplay", count=3, level=level)[0]) for level in (1, 2))
    assert ["MY GAME" in text for text in one] == [True, False] * 3
    assert ("Zigzag" in one[0], "Zigzag" in two[0]) == (False, True)
    assert all(group in one[0].replace(" ", "") for group in (ENGLISH.vowels, *ENGLISH.groups))


def test_w1_the_tiles_are_the_set(printed):
    path, _warnings = printed("wordspot")
    letters = "".join(char.text for index in (0, 1) for char in pdfs.characters(path, index) if char.points > 26)
    assert Counter(letters) == Counter("".join(tile_set(ENGLISH)))
    assert "Tokens" in texts(path)[2]
    assert "Score sheet" in texts(path)[3]


def test_the_examples_in_the_rules_keep_the_rules(printed):
    pieces = example(ENGLISH)
    assert not list(faults(HiddenSheet(tuple(pieces[:5]), tuple(pieces[5:])), Rules(), LEXICON))
    first, second = texts(printed("rules")[0])
    assert "How to play Letraplay" in first
    assert "STAR took four tokens. STOP then took three." in second
    assert "STARE lies on three tiles" in second


def test_a_printed_card_is_the_planned_one_square_for_square(printed):
    path, _warnings = printed("class", count=2, seed=3)
    found = pdfs.characters(path, 2)
    top = max(char.box[1] for char in found if char.points == 10 and char.text == "J")
    left = min(char.box[0] for char in found if char.points == 10)
    axes = [char for char in found if char.points == 10 and (abs(char.box[1] - top) < 1 or char.box[0] < left + 9)]
    columns = [(char.box[0] + char.box[2]) / 2 for char in axes if char.text.isalpha()]
    rows = sorted({round((char.box[1] + char.box[3]) / 2) for char in axes if char.text.isdigit()}, reverse=True)
    side = (columns[-1] - columns[0]) / 9
    letters = {
        (
            round(((c.box[0] + c.box[2]) / 2 - columns[0]) / side),
            round((rows[0] - (c.box[1] + c.box[3]) / 2) / side),
        ): c.text
        for c in found
        if 15 < c.points < 24
    }
    assert letters == finish(plan_lesson(Order(Kind.CLASS, count=2, seed=3))).groups[0].cards[0].letters


def test_a_class_pack_has_a_bank_two_sheets_each_and_a_key(printed):
    words = listed({"WENT": "did go", "ICE-CREAM": "", "ISLAND": "", "OFFICE": ""})
    _plan, bank, *sheets, key = texts(printed("class", count=3, words=words)[0])
    assert "WENT did go" in bank
    assert f"ISLAND {LEXICON.definition('ISLAND')}" in bank
    assert all("Name" in text and "Date" in text for text in sheets)
    for seat, (name, target) in enumerate([("1A", "1B"), ("1B", "1C"), ("1C", "1A")]):
        assert f"MY GAME {name}" in sheets[2 * seat]
        assert f"on card {target}" in sheets[2 * seat + 1]
        assert "WENT" in sheets[2 * seat + 1]
        assert name in key
    assert key.count("ICE-CREAM") == 3
    assert not any("WENT" in text for text in texts(printed("class", count=3, words=words, word_bank=False)[0])[3::2])


@pytest.mark.parametrize("options", [{}, {"quick": True}, {"large": True}, {"junior": True}])
def test_a_pupils_own_pages_say_who_starts_how_to_go_on_and_how_to_win(printed, options):
    words = listed(LONG_WORDS)
    first, second = (" ".join(texts(printed("class", words=words, pupils={tag}, **options)[0])) for tag in ("2A", "2B"))
    assert ("You play with 2B. You start." in first, "Your partner starts." in second) == (True, True)
    assert all(text in first for text in ("After a no, your turn is over", "words wins", "xample", "Word bank"))
    assert ("a trap" in first) != ("junior" in options)


def test_large_print_keeps_the_meanings(printed):
    card = texts(printed("class", count=2, large=True, words=listed({"tree": "it has leaves"}), pupils={"1A"})[0])[0]
    assert "it has leaves" in card


@pytest.mark.parametrize("count", [3, 4])
@pytest.mark.parametrize(
    "options", [{}, {"large": True}, {"junior": True}, {"parts": {Part.PLAN, Part.SHEETS, Part.KEY}}]
)
def test_on_both_sides_no_sheet_mixes_two_pupils_or_a_pupil_and_the_teacher(printed, count, options):
    def owner(text):
        label = re.search(r"(?:MY GAME|SEARCH|How to play) (\d[ABC])\b", text)
        return label[1] if label else "teacher"

    pages = texts(printed("class", count=count, **options)[0])
    owners = [{owner(text) for text in pages[front : front + 2] if text} for front in range(0, len(pages), 2)]
    assert all(len(sheet) == 1 for sheet in owners)
    assert len(set().union(*owners)) == count + 1
    assert len(texts(printed("class", count=count, single_sided=True, **options)[0])) == len(list(filter(None, pages)))


def test_a_lost_card_is_made_again(printed):
    whole, again = (texts(printed("class", count=8, seed=9, pupils=pupils)[0]) for pupils in (set(), {"3B"}))
    without_number = [re.sub(r"\d+ / \d+", "", text) for text in (*whole[12:14], *again)]
    assert without_number[:2] == without_number[2:]


def test_the_plan_has_the_pairs_and_this_packs_rules(printed):
    plan = texts(printed("class", count=7, junior=True, parts={Part.PLAN})[0])
    assert len(plan) == 1
    assert all(text in plan[0] for text in ("25–30", "2A 2B", "3A 3B 3C", "Group 3 is a three", "all 3 words wins"))
    assert "a trap" not in plan[0]


@pytest.mark.parametrize("options", [{"kind": "class"}, {"kind": "class", "junior": True}, {"kind": "puzzles"}])
def test_a_french_list_is_never_misspelt_outside_a_grid(printed, options):
    pages = " ".join(texts(printed(count=4, words=listed(FRENCH, "fr"), **options)[0]))
    assert all(spelling in pages for spelling in FRENCH)
    assert not re.search("ecole|oeuf|cote", pages)
    assert LEXICON.definition("PAIN") not in pages


def test_l7_a_spanish_list_keeps_its_own_letter_in_grids_squares_and_groups(printed):
    path, _warnings = printed("class", count=2, quick=True, words=listed(SPANISH, "es"))
    card, search = ("".join(char.text for char in pdfs.characters(path, index)) for index in (2, 3))
    assert "Group3NÑPQRS" in card
    assert sum(char.text == "Ñ" and char.points > 15 for char in pdfs.characters(path, 2)) >= 3
    assert search.count("NÑPQRS") == search[: search.index("Isthere")].count("1234") - 1 == 97


@pytest.mark.parametrize("options", [{"kind": "class", "junior": True, "pupils": {"1A"}}, {"kind": "puzzles"}])
def test_lower_case_grids(printed, options):
    path, _warnings = printed(count=2, words=listed(PHONICS.upper()), lower_case=True, **options)
    letters = "".join(char.text for char in pdfs.characters(path, 0) if char.points > 12 and char.points != 24)
    assert letters.islower()


def test_clues_stand_in_for_the_words(printed):
    words = listed({"tree": "a tree has leaves", "lamp": "it gives light", "zorbik": ""})
    path, warnings = printed("puzzles", count=1, words=words, clues=True)
    puzzle, back, key = texts(path)
    assert all(text in puzzle for text in ("it gives light (4 letters)", "a ____ has leaves", "zorbik"))
    assert ("tree" in puzzle, "lamp" in puzzle, back, "1 lamp" in key) == (False, False, "", True)
    assert warnings.endswith("no meaning to be their clue: zorbik")


def test_a_game_from_a_list_shows_its_spellings(printed):
    words = listed({"le cattle": "", "le trée": "", "la gamé": ""}, "fr")
    search, _other, secret, _last = texts(
        printed("game", record=Record(letraplay(*finding(WORDS[1])), PLAYERS, word_list=words))[0]
    )
    assert ("le trée" in search, "cattle" in search, "le cattle" in secret) == (True, False, True)
    record = Record(wordspot("mark GAME 0,0 3,0"), PLAYERS, word_list=words)
    assert "Marked from the list: la gamé." in texts(printed("game", record=record)[0])[0]


def test_a_long_word_bank_runs_over_several_pages(printed):
    words = listed(dict.fromkeys(LEXICON.hideable()[200:260], ""))
    banks = [text for text in texts(printed("class", count=14, words=words)[0]) if "Every hidden word" in text]
    assert len(banks) > 1
    assert {entry.spelling for entry in words.entries} <= set(" ".join(banks).split())


def test_puzzle_keys_come_last_and_list_every_place(printed):
    words = listed({"CAT": "", "CATTLE": "", "LEVEL": ""})
    *puzzles, key = texts(printed("puzzles", count=2, words=words)[0])
    assert all("3 words to find" in text and "places" in text for text in puzzles)
    for puzzle in finish(plan_puzzles(Order(Kind.PUZZLES, count=2, words=words))).puzzles:
        for line in (line for lines in puzzle.answers.values() for line in lines):
            assert "–".join(f"{chr(65 + x)}{y + 1}" for x, y in (line.spots[0], line.spots[-1])) in key


def test_letraplay_public_pages_do_not_depend_on_the_secrets(printed):
    games = [letraplay("letter J10", "letter J9", sheets=pair) for pair in ((sheet(), OTHER), (OTHER, sheet()))]
    one, other = (printed("game", record=Record(game, PLAYERS))[0] for game in games)
    assert [pdfs.pixels(one, index) == pdfs.pixels(other, index) for index in range(4)] == [True, True, False, False]
    first, _second, anns, bos = texts(one)
    assert "Ann is to move. Misses on this sheet: 1." in first
    assert ("SECRET" in first, "SECRET" in anns, "Only Bo may see" in bos) == (False, True, True)
    assert ("CATTLE" in anns, "CATTLE" in bos, "FISH" in anns, "FISH" in bos) == (True, False, False, True)


def test_found_words_and_the_result_are_public(printed):
    first = texts(printed("game", record=Record(letraplay(*finding(WORDS[1]), "resign 1"), PLAYERS))[0])[0]
    assert "TREE" in first
    assert "The game is over: Ann won." in first


def test_wordspot_hands_and_pile_are_on_pages_of_their_own(printed):
    games = [wordspot("pass", "pass", pile=pile) for pile in (PILE, PILE[::-1])]
    one, other = (printed("game", record=Record(game, PLAYERS))[0] for game in games)
    assert pdfs.pixels(one, 0) == pdfs.pixels(other, 0)
    assert ["SECRET" in text for text in texts(one)] == [False, True, True, True]
    tiles = ["".join(char.text for char in pdfs.characters(one, page) if 20 < char.points < 23.9) for page in (1, 2, 3)]
    assert list(map(sorted, tiles)) == [sorted("SETA"), sorted("XXTS"), sorted("RINGBOLD")]
    assert "28 tokens left" in texts(one)[0]


def test_solo_and_half_hidden_games_print(printed):
    search, secret = texts(printed("game", record=Record(Game.start(Rules(), (sheet(),)), PLAYERS[:1]))[0])
    assert ("CATTLE" in search, "CATTLE" in secret, "Ann must not see" in secret) == (False, True, True)
    half = Hiding(Rules(), (sheet(WORDS[:2], ()), HiddenSheet()))
    assert ["TREE" in text for text in texts(printed("game", record=Record(half, PLAYERS))[0])] == [0, 0, 1, 0]


@pytest.mark.parametrize("typed", ["Zoë & <b>Çağla</b>", "{0} %s \\n &amp;", "Office staff fly"])
def test_names_titles_and_meanings_print_as_typed(printed, typed):
    path, warnings = printed("game", record=Record(letraplay(), (Player(typed), Player("Bo"))), title=f"[{typed}]")
    assert not warnings
    assert f"[{typed}]" in texts(path)[0]
    assert f"{typed} is to move" in texts(path)[0]
    assert typed in texts(printed("puzzles", count=1, words=listed({"TREE": typed}))[0])[0]


def test_a_character_that_no_font_has_is_marked_and_named(printed):
    unassigned = "\U000e0fff"
    record = Record(letraplay(), (Player(f"A{unassigned}n"), Player("Bo")))
    for kind, options in (
        ("rules", {"title": f"A{unassigned}n"}),
        ("game", {"record": record}),
        ("class", {"count": 2, "words": listed({"TREE": f"A{unassigned}n"})}),
    ):
        path, warnings = printed(kind, **options)
        assert "U+E0FFF" in warnings
        assert "A[?]n" in texts(path)[kind == "class"]
