"""The board is games.BOARD, and the pile is SETA, XXTS, RING, BOLD."""

import pytest

from games import BOARD, STRICT, TILES, play, refused, wordspot
from letterfield.core.table import Ending, Outcome, Referee
from letterfield.wordspot.board import Spot
from letterfield.wordspot.game import Game
from letterfield.wordspot.moves import Pass
from letterfield.wordspot.rules import Rules

GAME = "mark GAME 0,0 3,0"
GAMEPLAY = ["accept GAMEPLAY", "mark GAMEPLAY 0,0 7,0"]
BOTH_DRAW = ["pass", "pass"]


def test_w1_sixteen_tiles_fill_the_board_row_by_row():
    game = wordspot()
    assert game.tiles[:2] == ("GAXO", "MEXX")
    assert (str(game.board).split(), game.pile_size, game.hands) == (list(BOARD), 4, ((), ()))


@pytest.mark.parametrize(
    ("tiles", "code"), [(TILES[:15], "few-tiles"), ((*TILES, "SET"), "bad-tile"), ((*TILES, "SET4"), "bad-tile")]
)
def test_w1_there_are_sixteen_tiles_or_more_of_four_letters(tiles, code):
    with refused("W1", code):
        Game.start(Rules(), tiles)


@pytest.mark.parametrize(("first", "tokens"), [(0, (26, 25)), (1, (25, 26))])
def test_w2_the_starter_has_one_token_more(first, tokens):
    game = wordspot(first=first)
    assert (game.turn, game.tokens) == (first, tokens)


def test_w2_other_counts_run_from_5_to_40():
    assert wordspot(tokens=(5, 40), first=1).tokens == (40, 5)
    for tokens in ((4, 25), (26, 41)):
        with refused("W2", "token-count"):
            wordspot(tokens=tokens)


@pytest.mark.parametrize(("x", "y"), [(8, 0), (-2, 4), (2, -2), (6, 8)])
def test_w3_the_board_grows_in_any_direction_and_the_turn_goes_on(x, y):
    game = wordspot(*BOTH_DRAW, f"place SETA {x},{y}")
    assert [game.board.letter(Spot(x + across, y + down)) for down in (0, 1) for across in (0, 1)] == list("SETA")
    assert (game.turn, game.hands[0]) == (0, ())


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("place XXTS 8,0", "not-in-hand"),
        ("place SETA 8,1", "not-lined-up"),
        ("place SETA 6,0", "slot-taken"),
        ("place SETA 8,8", "no-shared-edge"),
        ("place SETA 10,0", "no-shared-edge"),
    ],
)
def test_w3_a_tile_from_the_hand_shares_a_full_edge(move, code):
    with refused("W3", code):
        wordspot(*BOTH_DRAW, move)


def test_w3_one_tile_in_a_turn():
    game = wordspot(*BOTH_DRAW * 2, "place SETA 8,0")
    with refused("W3", "second-tile"):
        play(game, "place RING 8,2")
    assert len(play(game, *BOTH_DRAW, "place RING 8,2").board.tiles) == 18


@pytest.mark.parametrize("move", [GAME, "mark RAP 2,5 0,5", "mark GOD 0,0 2,2", "mark DOG 2,2 0,0", "mark LAY 5,0 7,0"])
def test_w4_w5_a_word_in_a_straight_line_takes_a_token_for_each_letter(move):
    game = wordspot(move)
    assert (game.tokens, game.turn) == ((26 - len(move.split()[1]), 25), 1)


def test_w4_lines_run_in_all_eight_directions():
    board, middle = wordspot().board, Spot(2, 4)
    ends = [Spot(x, y) for x in (0, 2, 4) for y in (2, 4, 6) if (x, y) != middle]
    lines = [board.line(middle, end).letters for end in ends]
    assert lines == ["RAX", "ROZ", "RAE", "RTD", "RRT", "RSX", "RBX", "RIN"]


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("mark GA 0,0 1,0", "line-too-short"),
        ("mark G 0,0 0,0", "line-too-short"),
        ("mark GAME 0,0 3,1", "not-straight"),
        ("mark PLAYS 4,0 8,0", "off-board"),
        ("mark GAME 3,0 0,0", "other-letters"),
    ],
)
@pytest.mark.parametrize("referee", Referee)
def test_w4_lines_that_cannot_be_marked(move, code, referee):
    with refused("W4", code):
        wordspot(move, referee=referee)


def test_w4_a_word_cannot_jump_a_gap():
    game = wordspot(*BOTH_DRAW, "place SETA 8,0", "pass", "place XXTS 8,4")
    with refused("W4", "gap"):
        play(game, "mark STXXX 8,0 8,4")


def test_w4_one_letter_at_least_is_free():
    with refused("W4", "all-covered"):
        wordspot("mark CATS 0,3 3,3", "mark CAT 0,3 2,3")


def test_w4_a_word_may_run_onto_a_new_tile_and_repeat_another():
    assert wordspot("pass", "pass", "mark CAT 0,3 2,3", "place XXTS 8,6", "mark CAT 6,7 8,7").tokens == (25, 24)


def test_w5_covered_letters_are_used_for_nothing_and_keep_their_token():
    game = wordspot("mark CAT 0,3 2,3", "mark CATS 0,3 3,3")
    assert game.tokens == (23, 24)
    assert [game.board.token(Spot(x, 3)) for x in range(5)] == [0, 0, 0, 1, None]


def test_w5_a_word_needs_enough_tokens():
    with refused("W5", "few-tokens"):
        wordspot(*GAMEPLAY, tokens=(7, 7))


def test_w6_three_tiles_earn_a_tile_and_two_do_not():
    assert wordspot("mark EATEN 0,6 4,6").hands == (("SETA",), ())
    assert wordspot(GAME).hands == ((), ())


def test_w6_covered_letters_count_towards_the_tile():
    assert wordspot("mark EAT 0,6 2,6", "mark EATEN 0,6 4,6").hands == ((), ("SETA",))


def test_w6_a_hand_is_secret():
    game = wordspot(*BOTH_DRAW)
    assert [game.view(seat).hand for seat in (0, 1, None)] == [("SETA",), ("XXTS",), ()]
    assert game.view(None).hand_sizes == (1, 1)


def test_w7_a_pass_draws_a_tile_and_takes_two_tokens():
    game = wordspot("pass")
    assert (game.hands, game.tokens, game.turn) == ((("SETA",), ()), (28, 25), 1)


def test_w6_w7_an_empty_pile_gives_no_tile():
    game = wordspot("pass", "mark EATEN 0,6 4,6", pile=[], tokens=(40, 25))
    assert (game.hands, game.tokens) == (((), ()), (42, 20))


def test_w6_w8_the_last_token_wins_at_once_and_draws_no_tile():
    game = wordspot("mark EATEN 0,6 4,6", tokens=(5, 9))
    assert (game.outcome, game.turn, game.hands) == (Outcome(0, Ending.LAST_TOKEN, 9), None, ((), ()))
    with refused("W8", "game-over"):
        play(game, "pass")


@pytest.mark.parametrize(("tokens", "winner", "score"), [((26, 23), 1, 3), ((5, 6), 0, 1), ((9, 9), None, 0)])
def test_w9_four_idle_passes_end_the_game(tokens, winner, score):
    game = wordspot(*["pass"] * 4, pile=[], tokens=tokens)
    assert game.outcome == Outcome(winner, Ending.IDLE_PASSES, score)
    assert game.tokens == (tokens[0] + 4, tokens[1] + 4)


@pytest.mark.parametrize(
    "before",
    [["pass"], [*["pass"] * 4, GAME], [*["pass"] * 4, "place SETA 8,0", "pass"]],
    ids=["draw", "mark", "place"],
)
def test_w9_drawing_marking_or_placing_starts_the_count_again(before):
    game = wordspot(*before, *["pass"] * 3, pile=["SETA"])
    assert game.outcome is None
    assert play(game, "accept ZORB", "pass").outcome.ending is Ending.IDLE_PASSES


@pytest.mark.parametrize(("move", "winner", "score"), [("resign", 1, 26), ("resign 1", 0, 25)])
def test_w9_resigning_gives_away_the_tokens_left(move, winner, score):
    assert wordspot(move).outcome == Outcome(winner, Ending.RESIGNED, score)


def test_w9_only_a_player_resigns_and_nothing_follows_the_end():
    with refused("W9", "no-such-seat"):
        wordspot("resign 2")
    with refused("W9", "game-over"):
        wordspot("resign", "resign")


@pytest.mark.parametrize(
    ("move", "code"), [("mark ZORB 0,4 3,4", "unknown-word"), ("mark PARIS 0,5 4,5", "refused-word")]
)
def test_w10_friendly_refuses_what_does_not_count_and_strict_makes_it_a_pass(move, code):
    with refused("W10", code):
        wordspot(move)
    game = wordspot(move, referee=STRICT)
    assert (game.moves, game.log.last.tried) == ([Pass()], move.split()[1])
    assert (game.tokens, game.hands[0], game.turn) == ((28, 25), ("SETA",), 1)


@pytest.mark.parametrize("referee", Referee)
def test_w10_an_accepted_word_counts_for_both_and_leaves_the_turn(referee):
    game = wordspot("accept ZORB", referee=referee)
    assert (game.turn, game.view(1).house_words) == (0, {"ZORB"})
    assert play(game, GAME, "mark ZORB 0,4 3,4").tokens == (22, 21)


def test_w10_a_house_word_is_letters():
    with refused("W10", "not-letters"):
        wordspot("accept R2D2")


def test_taking_back_undoes_the_whole_turn_but_only_a_resignation():
    placed = wordspot(*BOTH_DRAW, "place SETA 8,0")
    assert play(placed, "accept ZORB", "mark ZORB 0,4 3,4").taken_back() == wordspot(*BOTH_DRAW)
    assert play(placed, "resign").taken_back() == placed
    assert wordspot().taken_back() is None
