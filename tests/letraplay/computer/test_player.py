import os
import pickle
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise

import pytest

from games import (
    LEXICON,
    MISSPELT,
    STRICT,
    TRAPS,
    WORDS,
    finding,
    letraplay,
    play,
    random_letraplay,
    refused,
    resolving,
    sheet,
)
from letterfield.core.chance import Chance
from letterfield.core.strength import STEPS, Strength
from letterfield.core.table import Ending
from letterfield.letraplay.computer.hiding import fill
from letterfield.letraplay.computer.player import choose
from letterfield.letraplay.deduction import ruled_out
from letterfield.letraplay.game import Game
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.moves import ANY_LETTER, Ask, Reject, Say
from letterfield.letraplay.rules import Rules
from letterfield.lexicon import Dictionary

EXPERT = Strength.EXPERT
STAIRCASE = "QZXJKVWQZXJKVWQZXJK A1 B1 B2 C2 C3 D3 D4 E4 E5 F5 F6 G6 G7 H7 H8 I8 I9 J9 J10"


def random_sheet(rules, seed):
    return fill(HiddenSheet(), rules, [LEXICON.hideable()], Chance(seed))


def solo(*moves, words=WORDS, house=(), **rules):
    return letraplay(*moves, sheets=(sheet(words, TRAPS, house),), **rules)


def test_each_strength_misses_less_than_the_one_below(played_out):
    games = [Game.start(Rules(), (random_sheet(Rules(), seed),)) for seed in range(8)]
    misses = [sum(played_out(game, strength).searches[0].misses for game in games) / 8 for strength in Strength]
    assert all(weaker > stronger + 5 for weaker, stronger in pairwise(misses))
    assert misses[0] > 97
    assert misses[-1] < 42


def test_each_step_misses_less_than_the_step_three_below(played_out):
    # Neighbours are too close to tell apart in a few games; the benchmark does that.
    rules = Rules(words=3)
    games = [Game.start(rules, (random_sheet(rules, seed),)) for seed in range(5)]
    misses = [sum(played_out(game, step).searches[0].misses for game in games) for step in STEPS]
    assert all(weaker > stronger for weaker, stronger in zip(misses, misses[3:], strict=False))


@pytest.mark.parametrize("strength", Strength)
def test_a_name_plays_as_its_step(played_out, strength):
    game = solo(*finding(*WORDS[:3]))
    assert played_out(game, strength).moves == played_out(game, strength.step).moves


@pytest.mark.parametrize("step", [0, 13, -1])
def test_there_are_only_twelve_steps(step):
    with pytest.raises(ValueError, match=f"from 1 to 12, not {step}"):
        choose(solo().view(0), step, 0)


def test_step_1_plods_through_the_printed_order_where_step_6_sees_the_word(played_out):
    game = solo(*finding(*WORDS[:3], WORDS[4]), *resolving("CATT H1 H2 H3 H4"), "letter H5")
    asked = played_out(game, 1).moves[len(game.moves) :]
    assert list(map(str, asked[:7])) == ["vowel H5", "group H5 1", "group H5 2", *(f"is H5 {one}" for one in "HJKL")]
    assert str(choose(game.view(0), 6, 0)) == "consonant H5"


@pytest.mark.parametrize("step", STEPS)
def test_l4_only_the_low_steps_forget_that_words_cannot_touch(step):
    game = solo(*finding(*WORDS[:3]))
    hopeless = ruled_out(game.searches[0], game.rules)
    assert any(choose(game.view(0), step, seed).square in hopeless for seed in range(20)) == (step < 6)


@pytest.mark.parametrize("step", [step for step in STEPS if step % 3])
def test_l11_the_unnamed_steps_finish_any_game_too(played_out, step):
    game = random_letraplay(step)
    while game.outcome or game.dispute:
        game = game.previous
    assert played_out(game, step).outcome.ending in (Ending.ALL_FOUND, Ending.MISSPELT)


@pytest.mark.parametrize("seed", range(8))
def test_l11_it_finishes_any_game_and_is_never_eliminated(played_out, seed):
    game = random_letraplay(seed)
    while game.outcome or game.dispute:
        game = game.previous
    assert played_out(game, list(Strength)[seed % 4]).outcome.ending in (Ending.ALL_FOUND, Ending.MISSPELT)


@pytest.mark.parametrize("strength", [1, 10, *Strength])
@pytest.mark.parametrize("revealed", [False, True])
def test_l3_it_finds_a_zigzag_from_corner_to_corner_that_is_no_word(played_out, strength, revealed):
    hidden = sheet([STAIRCASE, "ZORB G1 H1 I1 J1", "CAT A8 A9 A10"], ["E J5"], house=["ZORB", STAIRCASE.split()[0]])
    game = letraplay(sheets=(hidden,), level=2, words=3, referee=STRICT, revealed=(revealed, False))
    assert played_out(game, strength).outcome.ending is Ending.ALL_FOUND


@pytest.mark.parametrize("level", [1, 2])
def test_it_joins_up_scattered_hits(played_out, level):
    rules = Rules(level=level)
    hidden = random_sheet(rules, 3)
    game = play(Game.start(rules, (hidden,)), *(f"letter {square}" for square in hidden.letters if sum(square) % 2))
    assert played_out(game, EXPERT).searches[0].misses < 40


def test_it_knows_the_words_of_the_full_dictionary(played_out):
    words = ("ZUGZWANG A1 A2 A3 A4 A5 A6 A7 A8", *WORDS[1:])
    misses = {
        dictionary: played_out(solo(*finding(*words[1:]), words=words, dictionary=dictionary), EXPERT)
        .searches[0]
        .misses
        for dictionary in Dictionary
    }
    assert misses[Dictionary.FULL] < misses[Dictionary.EVERYDAY]


@pytest.mark.parametrize("strength", Strength)
def test_l14_it_rejects_an_unknown_word(strength):
    game = letraplay(*finding(MISSPELT[0]), sheets=(sheet(), sheet(MISSPELT, unknown=["GAEM"])), referee=STRICT)
    assert choose(game.view(0), strength, 0) == Reject("GAEM")


def test_l11_a_wrong_claim_is_not_made_again(played_out):
    game = played_out(solo(*resolving("CAT H1 H2 H3"), "say H2 CAT", referee=STRICT), EXPERT)
    assert [move.word for move in game.moves if isinstance(move, Say)].count("CAT") == 1


@pytest.mark.parametrize("strength", [1, 10, *Strength])
def test_it_never_guesses_a_rude_word(played_out, strength):
    words = (*WORDS[:3], "TITLE H1 H2 H3 H4 H5", "DOGS C6 C7 D7 E7")
    game = played_out(solo(*resolving("TIT H1 H2 H3"), words=words), strength)
    assert "TIT" in LEXICON.offensive_words() | LEXICON.sensitive_words()
    assert "TIT" not in {move.word for move in game.moves if isinstance(move, Say)}


def test_it_says_a_rude_word_only_when_nothing_else_is_possible(played_out):
    rude = min(word for word in LEXICON.offensive_words() if len(word) == 4 and word.isalpha())
    words = (f"{rude} A1 A2 A3 A4", *WORDS[1:])
    game = played_out(solo(*finding(*words[1:]), *resolving(words[0]), words=words), EXPERT)
    assert list(map(str, game.moves[-2:])) == ["letter A5", f"say A1 {rude}"]
    assert game.searches[0].misses == 1


@pytest.mark.parametrize("strength", [Strength.MEDIUM, Strength.HARD, EXPERT])
def test_l4_it_asks_nothing_that_spacing_has_ruled_out(played_out, strength):
    game = played_out(solo(), strength)
    while before := game.previous:
        assert game.log.last.move.square not in ruled_out(before.searches[0], before.rules)
        game = before


def test_expert_opens_in_different_places():
    openings = {choose(solo().view(0), EXPERT, seed) for seed in range(30)}
    assert len(openings) > 3
    assert {move.question for move in openings} == {ANY_LETTER}


def test_l13_there_is_no_move_once_the_game_is_over():
    with refused("L13", "game-over"):
        choose(solo("resign").view(0), EXPERT, 0)


def twin_of(game, seed):
    """The same questions and answers, on sheets that differ wherever nothing has been asked."""
    sheets = []
    for hidden, search in zip(game.sheets, reversed(game.searches), strict=True):
        chance = Chance(seed)

        def respelt(piece, search=search, chance=chance):
            return replace(piece, text="".join(chance.choice(search[square].standing) for square in piece.squares))

        def unseen(piece, search=search):
            return all(search[square].untouched for square in piece.squares)

        words, traps = (tuple(respelt(one) for one in some if not unseen(one)) for some in (hidden.words, hidden.traps))
        twin = HiddenSheet(tuple(map(respelt, hidden.words)), tuple(map(respelt, hidden.traps)))
        for _try in range(50):
            moved = fill(HiddenSheet(words, traps), game.rules, [LEXICON.hideable()], chance)
            if all(
                search[square].untouched
                for piece in moved.pieces
                if piece not in words + traps
                for square in piece.squares
            ):
                twin = moved
                break
        sheets.append(twin)
    return play(Game.start(game.rules, tuple(sheets), game.first), *map(str, game.moves))


@pytest.mark.parametrize("strength", Strength)
def test_games_that_differ_only_in_what_the_seat_cannot_see_get_the_same_move(played_out, strength):
    game = played_out(Game.start(Rules(), (random_sheet(Rules(), 1), random_sheet(Rules(), 2))), strength)
    compared = 0
    while game := game.previous:
        if len(game.log) % 23 == 0:
            twin = twin_of(game, len(game.log))
            assert twin.log == game.log
            compared += twin.sheets[1 - game.turn] != game.sheets[1 - game.turn]
            assert choose(twin.view(twin.turn), strength, 5) == choose(game.view(game.turn), strength, 5)
    assert compared >= 8


def test_a_fresh_process_makes_the_same_moves(played_out):
    game = played_out(Game.start(Rules(), (random_sheet(Rules(), 4),)), EXPERT, seed=9)
    positions = []
    while game.previous:
        positions.append((game.previous.view(0), game.log.last.move))
        game = game.previous
    views, moves = zip(*positions[::7], strict=True)
    script = (
        "import pickle, sys; from letterfield.letraplay.computer.player import choose;"
        "sys.stdout.buffer.write(pickle.dumps([choose(view, 'expert', 9) for view in pickle.load(sys.stdin.buffer)]))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "77"}
    done = subprocess.run(
        [sys.executable, "-c", script], input=pickle.dumps(views), capture_output=True, env=environment, check=True
    )
    assert pickle.loads(done.stdout) == list(moves)
    assert {type(move) for move in moves} == {Ask, Say}
