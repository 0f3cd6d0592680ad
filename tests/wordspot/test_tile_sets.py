"""Every language's tiles, and the proof of what they cannot spell. test_tiles.py tests the proof itself."""

from collections import Counter
from statistics import mean

import pytest

from letterfield.core.chance import Chance
from letterfield.lexicon import LANGUAGES, open_lexicon
from letterfield.wordspot.board import Board
from letterfield.wordspot.screening import tile_readings
from letterfield.wordspot.tiles import tile_set
from lexicon_build.tables import banned_words
from tile_design.layouts import arrangement
from tile_design.words import roots

pytestmark = pytest.mark.parametrize("language", LANGUAGES.values(), ids=LANGUAGES)


def test_there_are_32_different_tiles_that_use_every_letter(language):
    tiles = tile_set(language)
    assert len(set(tiles)) == len(tiles) == 32
    assert {len(tile) for tile in tiles} == {4}
    letters = Counter("".join(tiles))
    assert set(letters) == language.alphabet
    assert 0.28 <= sum(letters[vowel] for vowel in language.vowels) / letters.total() <= 0.48


def test_no_arrangement_spells_a_strongly_offensive_word_nor_one_of_the_worst_in_english(language):
    assert [word for word in roots(banned_words(language)) if arrangement(word, tile_set(language))] == []


def test_no_arrangement_spells_an_inflection_of_one(language):
    # The dictionary gives no base for an offensive word, so its forms are known by how they begin.
    stems = tuple(word[: max(4, len(word) - 2)] for word in banned_words(language))
    forms = {word for word in open_lexicon(language).offensive_words() if word.startswith(stems)}
    assert forms - banned_words(language)
    assert [word for word in roots(forms) if arrangement(word, tile_set(language))] == []


def test_no_tile_is_read_as_such_a_word(language):
    banned = banned_words(language)
    assert [tile for tile in tile_set(language) if banned.intersection(tile_readings(tile))] == []


def test_an_opening_board_has_about_40_to_45_words(language):
    words, chance = frozenset(open_lexicon(language).wordspot_words()), Chance(2)
    boards = (Board.opening(chance.shuffled(tile_set(language))) for _ in range(150))
    assert 38 <= mean(len(list(board.lines_spelling(words))) for board in boards) <= 48
