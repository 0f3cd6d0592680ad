import pickle
from dataclasses import replace
from functools import reduce

import pytest

from games import LEXICON, assert_sentence, play, random_wordspot
from letterfield.core.strength import Strength
from letterfield.wordspot.computer.coach import hint, review
from letterfield.wordspot.computer.position import spots_of
from letterfield.wordspot.game import Game
from letterfield.wordspot.moves import Mark, Pass, Place
from wordspot.computer.builders import dealt, finished, laid_out, turns


def refereed(game, moves):
    return reduce(lambda game, move: game.play(move, LEXICON), moves, game)


@pytest.mark.parametrize("seed", range(2))
def test_hints_play_a_whole_game(seed):
    game = dealt(seed)
    while game.turn is not None:
        given = hint(game.view(game.turn), seed)
        assert pickle.loads(pickle.dumps(given)) == given
        assert_sentence(given.where)
        assert len(given.why) <= 110
        assert "{" not in given.why
        if isinstance(mark := given.moves[-1], Mark):
            assert mark.word in given.why
            assert mark.word not in given.where
            assert {spot for spot in spots_of(mark) if spot in game.board} <= given.spots <= set(game.board)
            assert len(given.spots) >= 16
        if isinstance(place := given.moves[0], Place):
            assert hint(game.play(place).view(game.turn), seed).moves == given.moves[1:]
        game = refereed(game, given.moves)


@pytest.mark.parametrize(
    ("rows", "way"),
    [
        (["JUMP"], "across"),
        (["PMUJ"], "backwards"),
        (["J", "U", "M", "P"], "down"),
        (["P", "M", "U", "J"], "upwards"),
        (["J", "XU", "XXM", "XXXP"], "slanting"),
    ],
)
def test_the_first_step_says_which_way_the_word_runs(rows, way):
    given = hint(laid_out(*rows).view(0), 1)
    assert given.moves[0].word == "JUMP"
    assert way in given.where


def test_a_hint_prefers_a_childs_word_unless_a_rare_one_wins():
    game = laid_out("CAT", "", "", "", "NYMPH")
    assert hint(game.view(0), 1).moves[0].word == "CAT"
    winning = hint(replace(game, tokens=(5, 9)).view(0), 1)
    assert winning.moves[0].word == "NYMPH"
    assert "win" in winning.why
    assert hint(game.view(0), 1, frozenset({"CAT"})).moves[0].word == "NYMPH"


def test_a_hint_says_that_a_word_earns_a_tile_only_if_one_is_left():
    assert "new tile" in hint(laid_out("XJUMP", pile=("XXXX",)).view(0), 1).why
    assert "new tile" not in hint(laid_out("XJUMP").view(0), 1).why


def test_a_hint_to_pass_lights_nothing():
    stuck = hint(laid_out(pile=("XXXX",)).view(0), 1)
    assert (stuck.moves, stuck.spots) == ((Pass(),), frozenset())
    assert "win" in hint(play(laid_out("CAT", tokens=(20, 10)), *["pass"] * 3).view(1), 1).why


def test_a_review_offers_legal_better_turns_for_that_seat():
    game = finished(dealt(4), (Strength.EASY, Strength.HARD))
    remarks, starts = review(game, 0, 1), {len(before.log): before for before in turns(game, seat=0)}
    assert 2 <= len(remarks) <= 4
    assert [remark.index for remark in remarks] == sorted({remark.index for remark in remarks})
    assert pickle.loads(pickle.dumps(remarks)) == remarks
    for remark in remarks:
        assert refereed(starts[remark.index], remark.better).tokens[0] < starts[remark.index].tokens[0]
        assert list(remark.better) != game.moves[remark.index :][: len(remark.better)]
        assert remark.better[-1].word in remark.text
        assert_sentence(remark.text)
        assert all(map(LEXICON.definition, remark.missed))


def test_a_review_finds_a_missed_win_but_not_with_a_banned_word():
    game = play(laid_out("QUICK", "", "", "", "CAT", tokens=(5, 5)), "mark CAT 0,4 2,4", "mark QUICK 0,0 4,0")
    (remark,) = review(game, 0, 1)
    assert (remark.index, remark.missed, remark.text) == (0, ("QUICK",), "QUICK would have won the game at once.")
    assert review(game, 0, 1, frozenset({"QUICK"})) == ()
    assert review(game, 1, 1) == ()


def test_a_review_names_a_word_that_was_overlooked_twice_only_once():
    game = laid_out("MOUNTAIN", "", "FIG", "", "JUG", "", "COW")
    game = play(game, "mark FIG 0,2 2,2", "mark JUG 0,4 2,4", "mark COW 0,6 2,6", "resign")
    assert [remark.better[-1].word for remark in review(game, 0, 1)] == ["MOUNTAIN"]


def test_a_review_finds_the_pass_that_would_have_won():
    game = play(laid_out("CAT", tokens=(20, 10)), *["pass"] * 3, "mark CAT 0,0 2,0", "resign 1")
    assert (3, (Pass(),)) in [(remark.index, remark.better) for remark in review(game, 1, 1)]


def test_a_review_does_not_use_tiles_that_the_seat_never_saw():
    game = finished(dealt(6), (Strength.EASY, Strength.HARD))
    seen = {*game.board.tiles, *game.hands[0]}
    tiles = tuple(tile if tile in seen else "QQQQ" for tile in game.tiles)
    assert tiles != game.tiles
    assert review(reduce(Game.play, game.moves, Game.start(game.rules, tiles)), 0, 1) == review(game, 0, 1) != ()


@pytest.mark.parametrize("seed", range(6))
def test_a_review_takes_house_words_idle_placements_and_resignations(seed):
    game = random_wordspot(seed)
    game = game if game.outcome else play(game, "resign")
    for remark in review(game, seed % 2, 1):
        before = reduce(Game.play, game.moves[: remark.index], Game.start(game.rules, game.tiles, game.first))
        assert before.turn == seed % 2
        assert refereed(before, remark.better).mover != before.mover


def test_a_hint_offers_a_good_turn_and_not_the_easiest():
    game = play(laid_out("FIG", "U", "N", "", "XLUGS", "", "HOUSE", pile=("XXXX",) * 4), "mark FUN 0,0 0,2")
    assert hint(game.view(1), 1).moves[0].word == "HOUSE"
    game = play(game, "mark HOUSE 0,6 4,6")
    assert hint(game.view(0), 1).moves[0].word == "LUGS"
    (remark,) = review(play(game, "mark FIG 0,0 2,0", "resign"), 0, 1)[-1:]
    assert remark.text == "LUGS would have used more tokens than FIG (4, not 2) and earned a tile."
