"""Spell it."""

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given

from games import (
    SEEDS,
    STRICT,
    finding,
    letraplay,
    random_letraplay,
    refused,
    resolving,
    seeded,
    sheet,
    square,
    squares,
)
from letterfield.core.chance import Chance
from letterfield.core.errors import Refusal
from letterfield.core.table import Ending
from letterfield.letraplay.moves import Say
from letterfield.letraplay.spelling import Spelling
from letterfield.letraplay.squares import DOWN, RIGHT, SQUARES, bends, steps
from letterfield.letraplay.view import Answer


def spelt(game, through, keys):
    spelling = Spelling.begin(game.searches[game.asker], game.rules, square(through))
    for key in keys:
        spelling = spelling.steered({">": RIGHT, "v": DOWN}[key]) if key in ">v" else spelling.typed(key)
    return spelling


def tried(game, guess):
    seat = game.asker
    while move := guess.next_move(game.searches[seat], game.rules.language):
        game = game.play(move)
        if game.log.last.answer is not Answer.YES:
            break
    return game


@pytest.mark.parametrize(
    ("moves", "through", "keys", "path"),
    [
        ((), "C1", "TREE", "C1 D1 E1 F1"),
        ((), "A1", "vGAME", "A1 A2 A3 A4"),
        ((), "A1", "GvAME", "A1 A2 A3 A4"),
        ((), "C3", "LAMvP", "C3 D3 E3 E4"),
        ((), "I1", "GAME", "I1 I2 I3 I4"),
        ((), "I9", "CAT", "I9 J9 J10"),
        (("letter F3", "letter J10", "letter C4", "letter J9"), "C3", "LAMP", "C3 D3 E3 E4"),
        (("letter A2",), "A1", "GAME", "A1 A2 A3 A4"),
        (resolving("TL H4 H5"), "H5", "CATTLE", "H1 H2 H3 H4 H5 H6"),
        (resolving("E F1"), "F1", "TREE", "D1 E1 F1 G1"),
    ],
)
def test_the_word_agrees_with_the_marks_and_runs_straight_unless_it_cannot(moves, through, keys, path):
    assert spelt(letraplay(*moves), through, keys).guess().squares == squares(path)


def test_the_player_can_move_the_word_or_say_where_it_starts():
    spelling = spelt(letraplay(*resolving("E F1")), "F1", "TREE")
    assert squares("C1 D1 E1 F1") in spelling.layouts
    assert spelling.moved().path != spelling.path
    assert spelling.clicked(square("C1")).guess().squares == squares("C1 D1 E1 F1")


def test_l15_a_word_starts_on_a_revealed_square():
    game = letraplay(revealed=(True, False))
    assert spelt(game, "E1", "TREE").guess().squares == squares("C1 D1 E1 F1")


def test_what_the_sheet_already_rules_out_is_refused():
    game = letraplay(*finding("TREE C1 D1 E1 F1"), *resolving("CATT H1 H2 H3 H4"))
    with refused("L11", "claim-found"):
        spelt(game, "D1", "")
    with refused("L4", "no-word-here"):
        spelt(game, "D2", "")
    with refused("L10", "does-not-fit"):
        spelt(letraplay(*resolving("G A1")), "A1", "T")
    with refused("L4", "goes-on"):
        spelt(game, "H1", "CAT").guess()
    with refused("L11", "line-too-short"):
        spelt(game, "A5", "GO").guess()
    with refused("L3", "cannot-go-there"):
        spelt(game, "A10", "ABv")


def test_l11_a_word_inside_a_longer_one_is_one_miss():
    game = letraplay(referee=STRICT)
    game = tried(game, spelt(game, "H1", "vCAT").guess())
    assert (game.moves[-1], game.searches[0].misses, game.outcome) == (Say(square("H1"), "CAT"), 1, None)


@seeded(80)
@given(SEEDS)
def test_a_known_word_costs_its_letters_and_a_key_for_its_direction_and_each_bend(seed):
    game = random_letraplay(seed)
    if game.outcome or game.dispute:
        return
    seat = game.asker
    word = Chance(seed).choice([word for word in game.sheets[-1 - seat].words if word not in game.searches[seat].found])
    route = [None, *steps(word.squares)]
    arrows = ["" if step == last else ">v"[step == DOWN] for last, step in pairwise(route)]
    keys = "".join(letter + arrow for letter, arrow in zip(word.letters, [*arrows, ""], strict=True))
    assert len(keys) == len(word.letters) + 1 + bends(word.squares)
    after = tried(game, spelt(game, str(word.squares[0]), keys).guess())
    assert after.searches[seat].found[-1] == word
    assert after.searches[seat].misses == game.searches[seat].misses


@seeded(150)
@given(SEEDS)
def test_any_guess_makes_legal_moves_and_at_most_one_miss_and_sees_no_secret(seed):
    game, chance = random_letraplay(seed), Chance(seed)
    if game.outcome or game.dispute:
        return
    seat, word = game.asker, chance.choice(game.sheets[-1 - game.asker].words)
    through = chance.choice(word.squares if chance.below(4) else SQUARES)
    keys = [
        chance.choice("AEST>v") if not chance.below(8) else letter for letter in word.letters[: 3 + chance.below(9)]
    ]

    def guess_in(game):
        with suppress(Refusal):
            return spelt(game, str(through), keys).guess()

    guess = guess_in(game)
    assert guess == guess_in(replace(game, sheets=(sheet(),) * len(game.sheets)))
    if guess:
        after = tried(game, guess)
        assert game.rules.allows_shape(guess.squares)
        assert len(game.log) < len(after.log)
        assert after.searches[seat].misses - game.searches[seat].misses <= 1
        assert not after.outcome or after.outcome.ending is Ending.ALL_FOUND
