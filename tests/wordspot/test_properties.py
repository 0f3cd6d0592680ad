from functools import reduce

from hypothesis import given

from games import SEEDS, random_wordspot, seeded
from letterfield.wordspot.game import Game
from letterfield.wordspot.moves import Pass


def replayed(game, tiles):
    return reduce(Game.play, game.moves, Game.start(game.rules, tiles, game.first))


@seeded(40)
@given(SEEDS)
def test_w5_w7_no_token_or_tile_is_ever_lost(seed):
    game = random_wordspot(seed)
    on_board = sum(game.board.token(spot) is not None for spot in game.board)
    assert on_board + sum(game.tokens) == sum(game.rules.tokens) + 2 * game.moves.count(Pass())
    everywhere = (*game.board.tiles, *game.hands[0], *game.hands[1], *game.tiles[game.dealt :])
    assert sorted(everywhere) == sorted(game.tiles)


@seeded(40)
@given(SEEDS)
def test_w6_a_view_is_the_same_whatever_the_pile_and_the_other_hand_hold(seed):
    game = random_wordspot(seed)
    game = replayed(game, game.tiles)
    for seat in (0, 1):
        seen = {*game.board.tiles, *game.hands[seat]}
        other = replayed(game, tuple(tile if tile in seen else "QQQQ" for tile in game.tiles))
        assert other.view(seat) == game.view(seat)
        assert other.view(None) == game.view(None)
