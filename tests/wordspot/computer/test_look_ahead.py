from dataclasses import replace

from games import play
from letterfield.core.chance import Chance
from letterfield.wordspot.computer.guess import Guesser
from letterfield.wordspot.computer.opponent import model_opponent
from letterfield.wordspot.computer.playout import Playouts
from letterfield.wordspot.computer.position import Option, Position
from letterfield.wordspot.game import Game
from letterfield.wordspot.rules import Rules
from wordspot.computer.builders import dealt, laid_out


def position(game):
    return Position(game.view(game.turn), frozenset())


def margins(game, options):
    playouts = Playouts(position(game), options)
    guess = playouts.guess(Chance(1))
    return [playouts.margin(option, guess) for option in range(len(options))]


def test_an_imagined_game_is_scored_as_a_real_one():
    game = laid_out("QUICK", "", "", "", "JUMP", tokens=(20, 20))
    quick = next(option for option in position(game).words if option.mark.word == "QUICK")
    real = play(game, "mark QUICK 0,0 4,0", "mark JUMP 0,4 3,4", *["pass"] * 4)
    assert (real.outcome.winner, real.outcome.score) == (0, 1)
    assert margins(game, [quick, Option()]) == [1, -3]


def test_an_imagined_game_uses_a_word_that_takes_two_tiles():
    game = replace(laid_out("XXXXXXXQ"), tokens=(3, 20), hands=(("UIXX", "CKXX"), ()))
    first = next(place for place in position(game).placements if str(place) == "place UIXX 8,0")
    assert margins(game, [Option(first)]) == [22]


def test_guesses_deal_the_tiles_that_are_not_in_sight():
    game = play(dealt(1), "pass", "pass")
    guesser = Guesser(position(game))
    guess = guesser.guess(Chance(1))
    guessed = [guesser.tiles[tile] for tile in guess.other_hand + guess.pile]
    assert len(guess.other_hand) == 1
    assert sorted(guessed) == sorted((*game.hands[1], *game.tiles[game.dealt :]))


def test_guesses_fill_a_pile_that_the_set_cannot():
    game = Game.start(Rules(), dealt(1).tiles + dealt(2).tiles)
    assert len(Guesser(position(game)).guess(Chance(1)).pile) > 16


def test_a_choice_between_equal_words_shows_who_plays_for_tiles():
    game = play(laid_out("JUMP", "", "", "", "XQUIZ", pile=("XXXX",) * 4), "pass")
    before = model_opponent(position(play(game, "pass"))).plays_for_tiles
    assert model_opponent(position(play(game, "mark QUIZ 1,4 4,4"))).plays_for_tiles > before
    assert model_opponent(position(play(game, "mark JUMP 0,0 3,0"))).plays_for_tiles < before


def test_a_tile_that_stayed_in_hand_is_unlikely_to_have_made_a_word():
    game = play(laid_out("XXXXXXCA", pile=("XXXX",) * 6), *["pass"] * 4)
    older, newer = model_opponent(position(game)).hand
    useful = [tile for tile in position(game).unseen if tile[0] in "TRNP"]
    assert useful
    assert all(older[tile] < 0.5 for tile in useful)
    assert newer == {}
