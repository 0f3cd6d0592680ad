"""The fast word finder, against the rules' own slow one."""

import pytest

from games import LEXICON, random_wordspot, wordspot
from letterfield.wordspot.board import Spot
from letterfield.wordspot.computer.index import WordIndex, playable_words
from letterfield.wordspot.computer.position import Position
from letterfield.wordspot.computer.survey import Survey
from letterfield.wordspot.moves import Mark, Place

WORDS = frozenset(LEXICON.computer_words(wordspot=True))
FLAGGED = LEXICON.offensive_words()


def unfinished(count):
    games = (random_wordspot(seed) for seed in range(1000))
    return [game for game, _ in zip((game for game in games if not game.outcome), range(count), strict=False)]


def through(board, words, *slots):
    return [line for line in board.lines_spelling(words) if {spot.slot for spot in line.spots}.issuperset(slots)]


def test_spans_read_either_way_and_lie_inside_longer_words():
    index = WordIndex(["CAT", "CATS", "DOG"])
    assert list(index.spans("XCATSGOD")) == [(1, 4), (1, 5), (5, 8)]
    assert "DOG" in index
    assert "GOD" not in index


def test_no_alphabet_is_assumed():
    fits = WordIndex(["ЛЕС", "ЛИСА"]).fits("Л", 2, "")
    assert [(fit.before, fit.after, fit.fillers) for fit in fits] == [(1, 0, {"ЕС"})]


@pytest.mark.parametrize("game", unfinished(8))
def test_a_position_lists_exactly_the_legal_words(game):
    view = game.view(game.turn)
    lines = [(None, line) for line in through(view.board, WORDS)]
    for tile in () if view.placed else set(view.hand):
        for slot in view.board.open_slots:
            board = view.board.placing(tile, slot)
            if not through(board, FLAGGED, slot):
                lines += [(Place(tile, slot), line) for line in through(board, WORDS, slot)]
    expected = {
        (place, Mark.along(line), line.cost, line.earns_tile and view.pile_size > 0)
        for place, line in lines
        if 0 < line.cost <= view.tokens[game.turn]
    }
    assert {(each.place, each.mark, each.cost, each.earns) for each in Position(view, frozenset()).words} == expected


@pytest.mark.parametrize("slot", [Spot(8, 0), Spot(-2, 4), Spot(2, 8), Spot(0, -2)])
def test_follow_ups_are_the_words_that_need_both_tiles(slot):
    opening, tiles = wordspot().board, ("SETA", "RING", "TOPE")
    survey = Survey(opening, playable_words(LEXICON), tiles)
    first = opening.placing(tiles[0], slot)
    found = survey.follow(survey.placement(tiles[0], slot))
    expected = {
        (tile, survey.placement(tiles[tile], other).number, survey.bits(line.spots), line.cost, line.earns_tile)
        for tile in (1, 2)
        for other in first.open_slots
        for line in through(first.placing(tiles[tile], other), WORDS, slot, other)
    }
    assert expected
    assert {(tile, run[3], run[1], run[0], run[2]) for tile in (1, 2) for run in found.get(tile, [])} == expected
