import os
import pickle
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import reduce

import pytest

from games import LEXICON, play, random_wordspot
from letterfield.core.chance import Chance
from letterfield.core.strength import STEPS, Strength
from letterfield.core.table import Accept, Ending, Referee
from letterfield.lexicon import Dictionary, familiarity, open_lexicon
from letterfield.wordspot.board import Spot
from letterfield.wordspot.computer import player, search
from letterfield.wordspot.computer.coach import hint
from letterfield.wordspot.computer.player import choose
from letterfield.wordspot.computer.position import is_backwards, is_diagonal
from letterfield.wordspot.game import Game
from letterfield.wordspot.moves import Mark, Pass, Place
from letterfield.wordspot.rich_deal import rich_deal
from letterfield.wordspot.rules import Rules
from wordspot.computer.builders import dealt, finished, laid_out, turns

EVERY_STRENGTH = pytest.mark.parametrize("strength", Strength)


def next_turn(game, strength, banned=(), seed=1):
    return [str(move) for move in choose(game.view(game.turn), strength, seed, frozenset(banned))]


@EVERY_STRENGTH
def test_plays_whole_games_with_suitable_words_that_have_a_meaning(strength):
    game = finished(dealt(3), (strength, strength))
    words = {move.word for move in game.moves if isinstance(move, Mark)}
    assert game.outcome.ending is Ending.LAST_TOKEN
    assert all(map(LEXICON.definition, words))
    assert not words & (LEXICON.offensive_words() | LEXICON.sensitive_words())


@EVERY_STRENGTH
@pytest.mark.parametrize("seed", range(5))
def test_finishes_hand_made_games_from_any_point(strength, seed):
    start = random_wordspot(seed)
    start = start.previous if start.outcome else start
    game = finished(start, (strength, Strength.MEDIUM))
    assert game.outcome.ending is not Ending.RESIGNED
    assert not any(event.tried for event in list(game.log)[len(start.log) :])


@EVERY_STRENGTH
def test_plays_under_the_full_dictionary_and_the_strict_referee(strength):
    game = finished(dealt(5, Rules((9, 9), Referee.STRICT, Dictionary.FULL)), (strength, strength))
    words = {move.word for move in game.moves if isinstance(move, Mark)}
    assert not any(event.tried for event in game.log)
    assert words <= set(open_lexicon(dictionary=Dictionary.FULL).computer_words(wordspot=True))


@EVERY_STRENGTH
def test_copes_with_four_hundred_tiles_and_a_huge_hand(strength):
    chance = Chance(2)
    tiles = tuple("".join(chance.choice("AEIOSTRNLP") for _corner in range(4)) for _tile in range(400))
    game = play(Game.start(Rules(), tiles), *["pass"] * 200)
    after = reduce(lambda game, move: game.play(move, LEXICON), choose(game.view(0), strength, 1), game)
    assert after.tokens[0] < game.tokens[0]


@EVERY_STRENGTH
def test_a_board_without_words_ends_by_w9(strength):
    game = finished(Game.start(Rules(), ("QQQQ",) * 20), (strength, strength))
    assert game.outcome.ending is Ending.IDLE_PASSES


@EVERY_STRENGTH
def test_no_cheating_the_hidden_tiles_never_change_a_turn(strength):
    game, compared = finished(dealt(7), (strength, Strength.HARD)), 0
    for before in turns(game, seat=0):
        seen = {*before.board.tiles, *before.hands[0]}
        hidden = iter(reversed([tile for tile in game.tiles if tile not in seen]))
        for tiles in (
            [tile if tile in seen else next(hidden) for tile in game.tiles],
            [tile if tile in seen else "QQQQ" for tile in game.tiles],
        ):
            twin = reduce(Game.play, before.moves, Game.start(game.rules, tuple(tiles), game.first))
            assert twin.tiles != game.tiles
            assert next_turn(twin, strength) == next_turn(before, strength)
            compared += 1
        if strength is Strength.EXPERT:
            assert hint(twin.view(0), 1) == hint(before.view(0), 1)
    assert compared > 10


@EVERY_STRENGTH
def test_after_its_placement_it_marks_the_word_that_it_planned(strength):
    game = finished(dealt(11), (strength, strength))
    placing = [before for before in turns(game) if isinstance(game.moves[len(before.log)], Place)]
    assert placing
    for before in placing:
        place, last = game.moves[len(before.log) :][:2]
        assert choose(before.play(place).view(before.turn), strength, 1) == (last,)


@EVERY_STRENGTH
def test_carries_on_from_somebody_elses_placement(strength):
    game = play(laid_out("XXXXXXCA", pile=("TXXX", "XXXX")), "pass", "pass", "place TXXX 8,6", "accept ZORB")
    assert next_turn(game, strength) == ["pass"]
    game = play(laid_out("XXXXXXCA", "XXXXXXDO", pile=("TXGX", "XXXX")), "pass", "pass", "place TXGX 8,0")
    assert next_turn(game, strength, {"DOG", "GOD"}) == ["mark CAT 6,0 8,0"]


def test_a_seed_repeats_in_a_fresh_process_whatever_the_hash_order():
    game = list(turns(finished(dealt(2), (Strength.HARD, Strength.HARD))))[5]
    view = game.view(game.turn)
    script = (
        "import pickle, sys; from letterfield.wordspot.computer import player, search;"
        f"player._EXPERT_EFFORT, search._SHORTLIST = {player._EXPERT_EFFORT}, {search._SHORTLIST};"
        "view = pickle.load(sys.stdin.buffer); print([player.choose(view, each, 9) for each in player.Strength])"
    )
    for hash_seed in ("1", "2"):
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        done = subprocess.run(
            [sys.executable, "-c", script], input=pickle.dumps(view), env=environment, capture_output=True, check=True
        )
        assert done.stdout.decode().strip() == str([choose(view, strength, 9) for strength in Strength])


def test_the_seed_varies_the_play():
    assert len({tuple(next_turn(dealt(1), Strength.MEDIUM, seed=seed)) for seed in range(10)}) > 1


@EVERY_STRENGTH
def test_never_plays_a_banned_word_even_to_win(strength):
    game = laid_out("HOUSE", tokens=(5, 9))
    banned = {word for line in game.board.lines_spelling(set(LEXICON.wordspot_words())) for word in [line.letters]}
    assert "HOUSE" in banned
    assert next_turn(game, strength, banned) == ["pass"]


@EVERY_STRENGTH
def test_never_plays_a_flagged_or_sensitive_word(strength):
    allowed = set(LEXICON.wordspot_words())
    flagged = min(word for word in LEXICON.offensive_words() if len(word) == 5 and LEXICON.verdict(word).wordspot)
    sensitive = max((word for word in sorted(LEXICON.sensitive_words() & allowed) if len(word) == 5), key=familiarity)
    game = laid_out(flagged, "", "", sensitive, tokens=(5, 9))
    assert not {flagged, sensitive} & set(" ".join(next_turn(game, strength)).split())


@EVERY_STRENGTH
def test_avoids_a_placement_that_would_spell_a_flagged_word(strength):
    flagged = min(word for word in LEXICON.offensive_words() if len(word) == 4)

    def with_tile(tile):
        return play(laid_out("XXXXXXCA", "XXXXXX" + flagged[:2], pile=(tile, "XXXX")), "pass", "pass")

    banned = set(LEXICON.wordspot_words()) - {"CAT"}
    assert next_turn(with_tile("TXXX"), strength, banned) == ["place TXXX 8,0", "mark CAT 6,0 8,0"]
    assert "8,0" not in next_turn(with_tile("TX" + flagged[2:]), strength, banned)[0]


@EVERY_STRENGTH
def test_a_house_word_is_not_played_since_it_has_no_meaning_to_show(strength):
    assert next_turn(laid_out("ZQXJ").play(Accept("ZQXJ")), strength) == ["pass"]


@EVERY_STRENGTH
def test_w9_makes_the_fourth_idle_pass_only_to_win(strength):
    ahead, behind = (play(laid_out("CAT", tokens=tokens), *["pass"] * 3) for tokens in ((20, 10), (10, 20)))
    assert next_turn(ahead, strength) == ["pass"]
    assert next_turn(behind, strength) == ["mark CAT 0,0 2,0"]


@EVERY_STRENGTH
def test_w9_places_a_tile_to_put_off_a_lost_ending(strength):
    game = play(laid_out(tokens=(20, 10), pile=("XXXX",)), *["pass"] * 4)
    assert game.idle_passes == 3
    place, last = choose(game.view(0), strength, 1)
    assert (place.tile, last) == ("XXXX", Pass())


def test_expert_places_a_tile_to_win_at_once():
    game = replace(play(laid_out("XXXXXHOU", pile=("SEXX", "XXXX")), "pass", "pass"), tokens=(5, 1))
    assert choose(game.view(0), Strength.EXPERT, 1) == (
        Place("SEXX", Spot(8, 0)),
        Mark("HOUSE", Spot(5, 0), Spot(9, 0)),
    )


def test_expert_gives_up_a_longer_word_to_stop_a_win():
    game = replace(laid_out("QUICK", "", "", "", "JUMP"), tokens=(20, 4))
    assert next_turn(game, Strength.EXPERT) == ["mark JUMP 0,4 3,4"]
    assert next_turn(replace(game, tokens=(20, 20)), Strength.EXPERT) == ["mark QUICK 0,0 4,0"]


def test_weaker_players_keep_to_familiar_short_forward_words():
    marks = {
        strength: [choose(dealt(seed).view(0), strength, seed)[-1] for seed in range(60)]
        for strength in (Strength.EASY, Strength.MEDIUM, Strength.HARD)
    }
    for trait in (is_backwards, is_diagonal, lambda mark: len(mark.word), lambda mark: familiarity(mark.word) < 3.9):
        easy, _medium, hard = (sum(map(trait, each)) for each in marks.values())
        assert easy < hard


@pytest.mark.parametrize("pair", [("medium", "easy"), ("hard", "medium"), ("expert", "medium")])
def test_the_stronger_player_wins_most_games(pair):
    games = (finished(dealt(seed, first=seed % 2), tuple(map(Strength, pair))) for seed in range(6))
    assert Counter(game.outcome.winner for game in games)[0] >= 4


@EVERY_STRENGTH
def test_a_named_strength_plays_as_its_step(strength):
    assert all(next_turn(dealt(seed), strength) == next_turn(dealt(seed), strength.step) for seed in range(5))


@pytest.mark.parametrize("step", [0, 13, -1])
def test_a_step_that_does_not_exist_is_refused(step):
    with pytest.raises(ValueError, match="from 1 to 12"):
        next_turn(dealt(1), step)


@pytest.mark.parametrize("step", STEPS)
def test_every_step_finishes_a_game_with_fit_words(step):
    game = finished(dealt(step, Rules((12, 12), Referee.STRICT)), (step, step))
    assert game.outcome.ending is Ending.LAST_TOKEN
    assert all(LEXICON.is_fit(move.word) for move in game.moves if isinstance(move, Mark))


@pytest.mark.parametrize("dictionary", Dictionary)
def test_only_expert_uses_a_word_without_a_meaning_written_for_a_child(dictionary):
    lexicon = open_lexicon(dictionary=dictionary)
    unexplained = [word for word in lexicon.computer_words(wordspot=True) if word not in lexicon.explained_words()]
    word = max((word for word in unexplained if len(word) == 5), key=familiarity)
    game = Game.start(Rules((5, 9), dictionary=dictionary), laid_out(word).tiles)
    # With the shorter words inside it banned, even the lowest step would find it.
    banned = frozenset(word[start:stop] for start in range(3) for stop in range(3, 6)) - {word}
    banned |= {part[::-1] for part in banned}
    assert [step for step in STEPS if word in " ".join(next_turn(game, step, banned))] == [12]
    assert word not in hint(game.view(0), 1, banned).why


def test_higher_steps_find_longer_words_on_a_rich_board():
    views = [Game.start(Rules(), rich_deal(LEXICON, Chance(seed))).view(0) for seed in range(4)]
    letters = [
        sum(len(choose(view, step, seed)[-1].word) for view in views for seed in range(10)) for step in (1, 4, 7, 10)
    ]
    assert letters == sorted(set(letters))


def test_a_finished_game_has_no_turn():
    with pytest.raises(ValueError, match="over"):
        choose(play(dealt(1), "resign").view(0), Strength.EASY, 1)
