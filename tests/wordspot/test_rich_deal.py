"""Rich deals (W1)."""

from dataclasses import replace

import pytest

from games import LEXICON, play
from letterfield.core.chance import Chance
from letterfield.core.strength import Strength
from letterfield.lexicon import Lexicon, familiarity
from letterfield.lexicon.frequency import is_familiar
from letterfield.lexicon.language import ENGLISH
from letterfield.wordspot import planting
from letterfield.wordspot.board import DIRECTIONS, OPENING_TILES, Board
from letterfield.wordspot.computer.player import choose
from letterfield.wordspot.game import Game
from letterfield.wordspot.rich_deal import Deal, rich_deal
from letterfield.wordspot.rules import Rules
from letterfield.wordspot.screening import unsuitable_after_placing, unsuitable_on
from letterfield.wordspot.tiles import deal, tile_set


@pytest.fixture(scope="module")
def deals():
    return [rich_deal(LEXICON, Chance(seed)) for seed in range(20)]


def spelt(tiles, words):
    return {line.letters for line in Board.opening(tiles).lines_spelling(words)}


def test_a_board_holds_long_familiar_words_and_half_read_right_or_down(deals):
    met = []
    for tiles in deals:
        long = {word for word in spelt(tiles, LEXICON.explained_words()) if len(word) >= 5 and familiarity(word) >= 3.5}
        rows = str(Board.opening(tiles)).split()
        forwards = " ".join([*rows, *map("".join, zip(*rows, strict=True))])
        assert len(long) >= 5
        assert max(map(len, long)) >= 7
        assert 2 * sum(word in forwards for word in long) >= len(long)
        met += long
    assert len(set(met)) > 0.8 * len(met)


def test_the_rest_is_ordinary_short_words(deals):
    short = frozenset(word for word in LEXICON.wordspot_words() if len(word) < 5)
    assert min(len(spelt(tiles, short)) for tiles in deals) > 15


def test_the_pile_is_sixteen_of_the_set_and_none_can_add_an_unsuitable_word(deals):
    for tiles in deals:
        pile = tiles[OPENING_TILES:]
        assert len(pile) == len(set(pile) & set(tile_set(ENGLISH))) == 16
        assert list(unsuitable_after_placing(Board.opening(tiles), pile, LEXICON)) == []


def test_the_seed_decides_and_the_tiles_tell_the_kind_of_deal(deals):
    assert rich_deal(LEXICON, Chance(0)) == deals[0] != deals[1]
    assert {Deal.of(tiles, ENGLISH) for tiles in deals} == {Deal.RICH}
    assert Deal.of(deal(LEXICON, Chance(0)), ENGLISH) is Deal.RANDOM


def test_the_short_list_of_frequencies_knows_the_same_familiar_words():
    words = sorted(LEXICON.explained_words())[::10]
    assert list(filter(is_familiar, words)) == [word for word in words if familiarity(word) >= 3.5] != []


def test_no_banned_word_is_planted(deals):
    banned = {word for word in spelt(deals[0], LEXICON.explained_words()) if len(word) >= 5}
    assert spelt(rich_deal(LEXICON, Chance(0), banned=banned), banned) == set()


@pytest.mark.parametrize("seed", range(4))
def test_a_list_is_planted_but_for_what_cannot_fit(seed):
    fitting = {"QUARTZ", "ZORB", "OXYGEN", "JUG", "VOLCANO", "CLASS"}
    tiles = rich_deal(LEXICON, Chance(seed), [*sorted(fitting), "OX", "ENVIRONMENT", "R2D2", "JUG"])
    assert spelt(tiles, fitting) == fitting
    assert {word for word, _spots in unsuitable_on(Board.opening(tiles), LEXICON)} == {"ASS"}
    Game.start(Rules(), tiles)


def test_a_list_that_is_too_much_gives_as_many_as_fit():
    words = [letter * 8 for letter in "BDFHJLMNQRVWXZ"]
    assert 3 <= len(spelt(rich_deal(LEXICON, Chance(1), words), words)) <= 7


def test_the_letters_are_those_of_the_language(monkeypatch):
    language = replace(ENGLISH, groups=(*ENGLISH.groups, "Ñ"))
    monkeypatch.setattr(planting, "tile_set", lambda wanted: ("ÑAÑE",) if wanted is language else ())
    tiles = rich_deal(Lexicon(language, LEXICON.dictionary, LEXICON._store), Chance(1), ["MAÑANA"])
    assert spelt(tiles, {"MAÑANA"})
    assert "".join(tiles).count("Ñ") > 2
    Game.start(Rules(language=language), tiles)


@pytest.mark.parametrize("direction", DIRECTIONS)
def test_a_word_runs_the_way_that_is_asked_and_over_no_other_letter(direction):
    bed = planting.Planting(LEXICON, Chance(1))
    assert bed.plant("MOUNTAIN", [direction])
    assert bed.plant("BIRD")
    lines = {line.letters: line for line in bed.filled().lines_spelling(bed.words)}
    assert {word: frozenset(line.spots) for word, line in lines.items()} == bed.words
    assert lines["MOUNTAIN"].spots[0].moved(direction, 7) == lines["MOUNTAIN"].spots[-1]
    assert not bed.plant("MOUNTAINS")


@pytest.mark.parametrize("strength", Strength)
def test_the_computer_does_not_know_which_tiles_are_in_the_pile(deals, strength):
    tiles = deals[0]
    others = [tile for tile in tile_set(ENGLISH) if tile not in tiles]
    games = (play(Game.start(Rules(), each), "pass", "pass") for each in (tiles, (*tiles[:17], *others[:15])))
    assert len({choose(game.view(0), strength, 1) for game in games}) == 1
