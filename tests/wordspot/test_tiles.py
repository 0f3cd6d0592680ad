"""The shipped tiles, the proof of what they cannot spell, and dealing (W1)."""

from collections import Counter
from itertools import permutations, product
from statistics import mean

import pytest

from letterfield.core.chance import Chance
from letterfield.lexicon import open_lexicon
from letterfield.lexicon.frequency import is_familiar
from letterfield.lexicon.language import ENGLISH
from letterfield.wordspot.board import TILE_SIDE, Board, Spot
from letterfield.wordspot.tiles import deal, tile_set
from lexicon_build.tables import notorious_words
from tile_design.layouts import arrangement, layouts
from tile_design.words import roots

TILES = tile_set(ENGLISH)


class Anything:
    def __contains__(self, text):
        return True


class Listing:
    """A lexicon that lists words which the tiles can spell, as the real one may come to."""

    language = ENGLISH

    def __init__(self, offensive=(), sensitive=()):
        self.offensive_words = lambda: frozenset(offensive)
        self.sensitive_words = lambda: frozenset(sensitive)
        self.rude_english_words = frozenset


def board_of(placed):
    return Board(tuple(placed.values()), {slot: index for index, slot in enumerate(placed)})


def spelt(board, words=None):
    return [line.letters for line in board.lines_spelling(Anything() if words is None else words)]


@pytest.fixture(scope="module")
def openings():
    """The words of each of some opening boards."""
    words, chance = frozenset(open_lexicon().wordspot_words()), Chance(2)
    return [spelt(Board.opening(chance.shuffled(TILES)), words) for _ in range(400)]


def test_there_are_32_different_tiles_of_four_letters():
    assert len(set(TILES)) == len(TILES) == 32
    assert {len(tile) for tile in TILES} == {4}


def test_the_whole_alphabet_is_used_much_as_english_uses_it():
    letters = Counter("".join(TILES))
    assert set(letters) == ENGLISH.alphabet
    assert letters.most_common(1)[0][0] == "E"
    assert 0.3 <= sum(letters[vowel] for vowel in ENGLISH.vowels) / letters.total() <= 0.42
    assert all(letters[rare] == 1 for rare in "JQXZ")


def test_an_opening_board_has_40_to_45_words_however_they_are_counted(openings):
    # A word either way allows for the size of the sample and for small changes to the dictionary.
    assert 39 <= mean(len(set(words)) for words in openings) <= mean(map(len, openings)) <= 46


def test_most_words_are_familiar(openings):
    assert mean(is_familiar(word, ENGLISH) for words in openings for word in words) > 0.6


def test_many_boards_have_a_long_word(openings):
    assert mean(any(len(word) >= 5 for word in words) for words in openings) > 0.4


def test_no_arrangement_spells_a_notorious_word():
    assert {"ASS", "FUCK", "NAZI", "RAPE", "SEX", "TIT"} < notorious_words()
    assert [word for word in sorted(notorious_words()) if arrangement(word, TILES)] == []


def test_no_arrangement_spells_a_flagged_word_but_for_a_few_listed_since_the_design():
    flagged = roots(open_lexicon().offensive_words())
    possible = [word for word in flagged if arrangement(word, TILES)]
    assert len(possible) < len(flagged) / 20, possible


def test_no_tile_is_named_by_a_notorious_word():
    assert [tile for tile in TILES if any(word in tile for word in notorious_words())] == []


def test_the_proof_agrees_with_every_arrangement_of_a_small_set():
    tiles = ("ABCD", "EAFB", "CCGE")
    slots = [Spot(x * TILE_SIDE, y * TILE_SIDE) for x, y in product(range(3), repeat=2)]
    seen = {
        text for chosen in permutations(slots, 3) for text in spelt(board_of(dict(zip(chosen, tiles, strict=True))))
    }
    texts = {"".join(letters) for length in (3, 4) for letters in product("ABCDEFG", repeat=length)}
    assert {text for text in texts if arrangement(text, tiles)} == seen & texts
    assert 0 < len(seen & texts) < len(texts)


def test_the_proof_finds_every_line_of_a_real_board():
    chance = Chance(3)
    tiles = chance.shuffled(TILES)
    board = Board.opening(tiles)
    for tile in tiles[len(board.tiles) :]:
        board = board.placing(tile, chance.choice(sorted(board.open_slots)))
    texts = chance.shuffled(sorted(set(spelt(board))))[:1000]
    assert max(map(len, texts)) > 8
    assert [text for text in texts if not arrangement(text, TILES)] == []


def test_an_arrangement_that_the_proof_finds_does_spell_the_word(openings):
    for word in {word for words in openings[:10] for word in words}:
        placed = arrangement(word, TILES)
        assert len(set(placed.values())) == len(placed)
        assert word in spelt(board_of(placed), {word})


@pytest.mark.parametrize("tiles", [("CXXX", "XXXA", "TXXX"), ("XCXX", "XXAX", "XTXX")])
def test_the_proof_sees_the_diagonals_with_each_letter_on_another_tile(tiles):
    assert set(arrangement("CAT", tiles).values()) == set(tiles)


def test_the_proof_uses_no_tile_twice():
    assert arrangement("POP", ("PXXX", "XXXO")) is None
    assert arrangement("POP", ("PXXX", "XXXO", "PYYY"))


@pytest.mark.parametrize("length", range(3, 10))
def test_the_layouts_add_up_to_the_lines_of_an_opening_board(length):
    lines = sum(len(text) == length for text in spelt(Board.opening(TILES)))
    assert sum(layout.times_on_opening_board for layout in layouts(length)) == lines


def test_a_deal_is_the_whole_set_in_an_order_that_the_seed_decides():
    first, again, other = (deal(open_lexicon(), Chance(seed)) for seed in (1, 1, 2))
    assert sorted(first) == sorted(TILES)
    assert first == again != other


@pytest.mark.parametrize("kind", ["offensive", "sensitive"])
def test_a_board_that_spells_a_listed_word_is_dealt_again(kind):
    playable = frozenset(open_lexicon().wordspot_words())
    for seed in range(10):
        first_board = Board.opening(deal(Listing(), Chance(seed)))
        listed = set(spelt(first_board, playable)[:5])
        tiles = deal(Listing(**{kind: listed}), Chance(seed))
        assert listed
        assert sorted(tiles) == sorted(TILES)
        assert spelt(Board.opening(tiles), listed) == []
