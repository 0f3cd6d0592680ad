"""Solo games (W11), in the rules, the computer, the files and the commands."""

import json

import pytest

from games import LEXICON, PILE, TILES, play, refused, wordspot, wordspot_document
from letterfield.cli import main
from letterfield.core.chance import Chance
from letterfield.core.strength import Strength
from letterfield.core.table import Ending, Outcome
from letterfield.storage.game_file import from_document
from letterfield.wordspot.computer.coach import hint, par, review
from letterfield.wordspot.game import Game
from letterfield.wordspot.rich_deal import rich_deal
from letterfield.wordspot.rules import Rules
from wordspot.computer.builders import finished, laid_out

ANN = [{"name": "Ann"}]


def solo(*moves, tiles=TILES + PILE, **rules):
    return play(Game.start(Rules(**rules), tiles, solo=True), *moves)


def test_one_player_has_the_starters_tokens_and_every_turn():
    game = solo("mark EATEN 0,6 4,6", "place SETA 8,0", "pass", "accept ZORB", tokens=(12, 9))
    assert (game.turn, game.tokens, game.hands, game.turns) == (0, (9,), (("XXTS",),), 2)
    assert game.taken_back().turns == 2
    assert game.taken_back().taken_back().turns == 1


def test_the_last_token_wins_and_scores_nothing():
    game = solo("mark GAME 0,0 3,0", "mark CATS 0,3 3,3", tokens=(8, 9))
    assert (game.outcome, game.turns) == (Outcome(0, Ending.LAST_TOKEN, 0), 2)


def test_resigning_and_four_idle_passes_leave_no_winner():
    assert solo("resign").outcome == Outcome(None, Ending.RESIGNED, 0)
    assert solo(*["pass"] * 4, tiles=TILES).outcome == Outcome(None, Ending.IDLE_PASSES, 0)
    with refused("W9", "no-such-seat"):
        solo("resign 1")


def test_turns_are_counted_between_two_as_well():
    assert wordspot("pass", "pass", "place SETA 8,0", "pass").turns == 3


@pytest.mark.parametrize("strength", Strength)
def test_every_strength_plays_alone(strength):
    assert finished(solo(tiles=rich_deal(LEXICON, Chance(3))), [strength]).outcome.winner == 0


def test_par_looks_ahead_and_is_none_where_the_tokens_cannot_be_spent():
    # Either five first leaves three, which nothing costs. JUMP and QUIZ spend all eight.
    assert par(Rules((8, 8)), laid_out("JUMP", "", "QUIZ", "", "", "", "VODKA").tiles) == 2
    assert par(Rules(), laid_out("JUMP").tiles) is None


def test_the_coach_hints_and_reviews_alone():
    game = solo(tiles=laid_out("QUICK", "", "", "", "CAT").tiles, tokens=(5, 5))
    assert hint(game.view(0), 1).moves[0].word == "QUICK"
    (remark,) = review(play(game, "mark CAT 0,4 2,4", "resign"), 0, 1)
    assert "QUICK" in remark.text


def test_notes_for_two_are_dropped_from_a_solo_file():
    notes = {"match": {"games": 2}, "appeal": {"after": 0, "moves": ["mark ZORB 0,4 3,4"]}}
    record = from_document(wordspot_document(players=ANN, rules={"referee": "strict"}, letterfield=notes))
    assert (record.game.solo, record.match, record.appeal) == (True, None, None)


def test_new_play_check_and_print(tmp_path, capsys, qapp):
    path = tmp_path / "solo.letterfield"

    def run(*arguments, keep=False):
        assert main([*map(str, arguments)]) == 0
        said = capsys.readouterr().out
        if keep:
            path.write_text(said)
        return said

    run("new", "wordspot", "--solo", "--deal", "rich", "--seed", 3, keep=True)
    assert tuple(json.loads(path.read_text(encoding="utf-8"))["tiles"]) == rich_deal(LEXICON, Chance(3))
    start = {"legal": True, "over": False, "turn": 0, "winner": None, "tokens": [26], "hands": [0], "score": None}
    assert json.loads(run("check", "--json", path)) == start | {"turns": 0}
    run("play", path, "--computer", "hard", "--turns", 2, "--seed", 1, keep=True)
    assert json.loads(run("check", "--json", path))["turns"] == 2
    run("print", "game", "--from", path, "-o", tmp_path / "game.pdf")
    assert (tmp_path / "game.pdf").read_bytes().startswith(b"%PDF")
    run("play", path, "--computer", "hard", "--seed", 1, keep=True)
    end = json.loads(run("check", "--json", path))
    assert (end["winner"], end["tokens"]) == (0, [0])
    assert f"won in {end['turns']} turns" in run("check", path)
