"""One check for every board and tile that the app ships, deals, draws or prints."""

import pytest

from games import LEXICON
from letterfield.core.chance import Chance
from letterfield.core.resources import resource
from letterfield.lexicon import unsuitable_words
from letterfield.lexicon.language import ENGLISH
from letterfield.paper.order import Kind, Order, finish
from letterfield.paper.puzzles import plan_puzzles
from letterfield.storage.game_file import load
from letterfield.wordspot.board import CORNERS, DIRECTIONS, OPENING_TILES, Board, Spot
from letterfield.wordspot.rich_deal import rich_deal
from letterfield.wordspot.screening import unsuitable_after_placing, unsuitable_on
from letterfield.wordspot.tiles import deal, printing_order, tile_set


def seen(board):
    return [sighting.word for sighting in unsuitable_on(board, LEXICON)]


def alone(tile):
    return Board((tile,), {Spot(0, 0): 0})


def written(letters):
    """An opening board of X, but for these letters by their spots."""
    slots = Board.opening(["XXXX"] * OPENING_TILES).slots
    return Board.opening(["".join(letters.get(slot.moved(corner), "X") for corner in CORNERS) for slot in slots])


@pytest.mark.parametrize("direction", DIRECTIONS)
def test_a_line_is_read_in_every_direction(direction):
    board = written({Spot(4, 4).moved(direction, place): letter for place, letter in enumerate("TURD")})
    assert seen(board) == ["TURD"]


@pytest.mark.parametrize("tile", ["TURD", "TRUD", "TUDR", "DTRU", "RDUT", "URTD", "TDUR", "UTRD", "RUDT", "DRTU"])
def test_a_tile_is_read_by_rows_by_columns_and_round_its_ring(tile):
    assert seen(alone(tile)) == ["TURD"]


@pytest.mark.parametrize(("tile", "words"), [("PUOW", ["WOP"]), ("XWOP", ["WOP"]), ("UCNT", ["CUNT"]), ("WORD", [])])
def test_three_corners_of_a_tile_count_too(tile, words):
    assert seen(alone(tile)) == words


def test_what_a_tile_would_add_agrees_with_placing_it():
    chance, total = Chance(1), 0
    for _board in range(3):
        some = ["".join(chance.choice("ASTIUMCO") for _corner in CORNERS) for _tile in range(OPENING_TILES + 2)]
        board, pile = Board.opening(some), some[OPENING_TILES:]
        expected = {
            (line.letters, frozenset(spot for spot in line.spots if spot in board))
            for tile in pile
            for slot in board.open_slots
            for line in board.placing(tile, slot).lines_spelling(unsuitable_words(LEXICON))
            if not all(spot in board for spot in line.spots)
        }
        assert {(word, frozenset(spots)) for word, spots in unsuitable_after_placing(board, pile, LEXICON)} == expected
        total += len(expected)
    assert total


def test_the_set_passes_tile_by_tile_and_as_it_is_printed():
    every = printing_order(LEXICON)
    assert sorted(every) == sorted(tile_set(ENGLISH))
    assert seen(Board.opening(every)) == seen(Board.opening(every[OPENING_TILES:])) == []


def test_the_lesson_passes_wherever_its_tiles_are_put():
    game = load(resource("en", "lessons", "wordspot.letterfield")).game
    opening, pile = Board.opening(game.tiles), game.tiles[OPENING_TILES:]
    assert [word for board in (game.board, *map(alone, pile)) for word in seen(board)] == []
    assert list(unsuitable_after_placing(opening, pile, LEXICON)) == []


@pytest.mark.parametrize("dealer", [deal, rich_deal])
def test_deals_pass(dealer):
    assert [word for seed in range(10) for word in seen(Board.opening(dealer(LEXICON, Chance(seed))))] == []


def test_puzzles_pass():
    made = finish(plan_puzzles(Order(Kind.PUZZLES, count=40)))
    assert [word for puzzle in made.puzzles for word in seen(puzzle.board)] == []
