"""Typed words, deals, solo games and missed words, without a window."""

import pytest

from games import STRICT, refused, wordspot
from letterfield.core.table import Player
from letterfield.play.wordspot import WordSpotTable, minutes_to_play
from letterfield.storage.record import Record
from letterfield.storage.settings import Settings
from letterfield.wordspot.board import Spot
from letterfield.wordspot.moves import Mark, Pass, Place
from letterfield.wordspot.rich_deal import Deal
from wordspot.computer.builders import laid_out

PEOPLE = (Player("Ann"), Player("Bo"))
TWICE = ("JUMP", "", "XJUMP", "", "QQQZ", "", "QQQZ", "XXLEVEL")


@pytest.fixture
def table(sitting):
    return lambda game: WordSpotTable(sitting.open(Record(game, PEOPLE)))


def strict(game):
    return game.start(type(game.rules)(referee=STRICT), game.tiles)


def moves(table):
    return [str(event.move) for event in table.view().log]


def test_a_word_is_found_in_every_place_the_best_first(table):
    at = table(laid_out(*TWICE))
    assert [line.spots[0] for line in at.find("jump").places] == [Spot(1, 2), Spot(0, 0)]
    assert len(at.find("level").places) == 1
    at.play(Pass())
    assert moves(at) == ["pass"]


def test_a_word_may_run_onto_the_tile_that_is_being_placed(table):
    at = table(wordspot("pass", "pass", pile=["XXTS", "XXXX"]))
    assert [line.spots[0] for line in at.find("cats", Place("XXTS", Spot(8, 6))).places] == [Spot(0, 3), Spot(6, 7)]


UNMARKABLE = [("HOUSE", "W4", "not-on-board"), ("GAME", "W4", "all-covered"), ("EATEN", "W5", "few-tokens")]


@pytest.mark.parametrize(("word", "rule", "code"), UNMARKABLE)
def test_without_a_place_friendly_refuses_and_strict_passes(table, word, rule, code):
    before = ("mark GAME 0,0 3,0", "pass")
    at = table(wordspot(*before, tokens=(8, 8)))
    with refused(rule, code):
        at.find(word)
    assert len(moves(at)) == 2
    at = table(wordspot(*before, tokens=(8, 8), referee=STRICT))
    assert at.find(word).why_passed.code == code
    assert moves(at)[2:] == ["pass"]


def test_strict_forgives_only_what_says_nothing_of_the_board(table):
    at = table(wordspot(referee=STRICT))
    with refused("W4", "line-too-short"):
        at.find("GA")
    with refused("W10", "offensive-word"):
        at.find("TURD")
    assert moves(at) == []


def test_strict_holds_the_player_to_the_word_that_was_found(table):
    at = table(strict(laid_out(*TWICE)))
    _best, other = at.find("JUMP").places
    level = Mark("LEVEL", Spot(2, 7), Spot(6, 7))
    for dodge in (lambda: at.find("LEVEL"), lambda: at.play(Pass()), lambda: at.mark(level)):
        with refused("W10", "choose-place"):
            dodge()
    at.mark(Mark.along(other))
    assert at.find("LEVEL").places
    at.resign(0)
    assert moves(at) == ["mark JUMP 0,0 3,0", "resign 0"]


def test_letters_that_are_no_word_get_no_choice_of_places(table):
    at = table(strict(laid_out(*TWICE)))
    (place,) = at.find("QQQZ").places
    at.mark(Mark.along(place))
    at.answer(False)
    assert moves(at) == ["pass"]


@pytest.mark.parametrize("kind", Deal)
@pytest.mark.parametrize("opponent", ["person", "alone"])
def test_play_again_keeps_the_deal_and_the_seats(sitting, kind, opponent):
    first = sitting.start("wordspot", Settings(deal=kind.value, opponent=opponent, games=2)).record
    WordSpotTable(sitting.session).resign(0)
    second = sitting.play_again().record
    assert first.game.tiles != second.game.tiles
    for record in (first, second):
        assert Deal.of(record.game.tiles, record.game.rules.language) is kind
        assert record.game.solo == (opponent == "alone") == (record.match is None)


def test_a_solo_result_is_counted_with_its_par(sitting):
    at = WordSpotTable(sitting.start("wordspot", Settings(opponent="alone", starter_tokens=8)))
    while not at.outcome:
        at.play(*at.hint_job()().moves)
    at.record_par(par := at.par_job()())
    (result,) = sitting.results()
    assert (result.game, result.opponent, result.outcome, result.par) == ("wordspot", "alone", "won", par)


def test_missed_words_are_the_best_that_nobody_marked(table):
    at = table(laid_out("RAINBOW", "", "TIGER", "", "XXTIGER", "", "CAT", "XXXXNOIL"))
    with refused("", "not-over"):
        at.missed_words()
    at.play(Mark("TIGER", Spot(0, 2), Spot(4, 2)))
    at.resign(0)
    words = [line.letters for line in at.missed_words()]
    assert words[:2] == ["RAINBOW", "LION"]
    assert {"TIGER", "RAIN", "BOW"}.isdisjoint(words)


def test_longer_choices_are_said_to_take_longer():
    choices = ({}, {"deal": "random"}, {"opponent": "person"}, {"opponent": "person", "games": 4})
    minutes = [minutes_to_play(Settings(**choice)) for choice in choices]
    assert minutes == sorted(set(minutes))
