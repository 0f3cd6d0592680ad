"""Saying a word, and the ways in which a game ends."""

import pytest

from games import MISSPELT, STRICT, WORDS, finding, letraplay, play, refused, resolving, sheet, square
from letterfield.core.table import Ending, Outcome, Referee
from letterfield.letraplay.moves import Say

GAME, CATTLE = WORDS[0], WORDS[3]
SOUND, FAULTY = sheet(), sheet(MISSPELT, unknown=["GAEM"])


def strict(*moves, sheets=(SOUND, SOUND)):
    return letraplay(*moves, sheets=sheets, referee=STRICT)


@pytest.mark.parametrize("at", ["A1", "A3", "A4"])
def test_l11_a_resolved_word_is_found_from_any_of_its_squares(at):
    game = letraplay(*resolving(GAME), f"say {at} GAME")
    assert ([str(word) for word in game.searches[0].found], game.turn) == ([GAME], 0)


@pytest.mark.parametrize("referee", Referee)
def test_l11_part_of_a_longer_word_is_a_miss(referee):
    game = letraplay(*resolving("CAT H1 H2 H3"), "say H1 CAT", referee=referee)
    assert (game.searches[0].found, game.searches[0].misses, game.turn) == ((), 1, 1)


@pytest.mark.parametrize("at", ["A10", "C1"])
def test_l11_a_claim_is_judged_against_the_piece_on_its_square(at):
    game = strict(f"letter {at}", f"say {at} GAME")
    assert (game.outcome, game.searches[0].misses, game.turn) == (None, 1, 1)


@pytest.mark.parametrize("referee", Referee)
@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("say C1 TREE", "claim-needs-letter"),
        ("say H1 CA", "claim-too-short"),
        ("say H1 C4T", "not-letters"),
        ("say A2 GAME", "claim-found"),
    ],
)
def test_l11_claims_that_are_refused_at_no_cost(move, code, referee):
    game = letraplay(*finding(GAME), "letter H1", referee=referee)
    with refused("L11", code):
        play(game, move)


def test_l11_a_word_hidden_twice_is_found_twice():
    words = (GAME, "GAME C1 D1 E1 F1", *WORDS[2:])
    game = letraplay(*finding(*words[:2]), sheets=(SOUND, sheet(words)))
    assert [word.text for word in game.searches[0].found] == ["GAME", "GAME"]


def test_l11_the_sheet_offers_a_claim_only_once_it_spells_one():
    moves, at = finding(GAME), square("A2")
    claims = [letraplay(*moves[:count]).searches[0].claim_at(at) for count in (-2, -1, None)]
    assert claims == [None, Say(at, "GAME"), None]


def test_l11_l14_strict_eliminates_for_an_early_claim_which_is_no_miss():
    game = strict("letter A1", "say A1 GAME")
    assert (game.outcome, game.searches[0].misses) == (Outcome(1, Ending.EARLY_CLAIM), 0)


@pytest.mark.parametrize("move", ["say H1 CATTLE", "say H1 CATS", "say H1 ATT", "say H1 GAME"])
def test_l14_friendly_refuses_what_the_sheet_does_not_spell_there_right_or_wrong(move):
    game = letraplay(*resolving(GAME), *resolving(CATTLE)[:-1])
    with refused("L14", "claim-not-spelt"):
        play(game, move)


def test_l13_finding_every_word_wins_without_the_traps():
    assert letraplay(*finding(*WORDS[:4])).outcome is None
    game = letraplay(*finding(*WORDS), first=1)
    assert (game.outcome, game.turn) == (Outcome(1, Ending.ALL_FOUND), None)


def test_l15_three_words_win_a_short_game():
    short = sheet(WORDS[:3], ["T A10"])
    assert letraplay(*finding(*WORDS[:3]), sheets=(short, short), words=3).outcome.winner == 0


@pytest.mark.parametrize(("move", "winner"), [("resign", 1), ("resign 0", 1), ("resign 1", 0)])
def test_l13_a_player_may_resign_also_out_of_turn(move, winner):
    assert letraplay(move).outcome == Outcome(winner, Ending.RESIGNED)


def test_l13_only_a_player_resigns_and_nothing_follows_the_end():
    with refused("L13", "no-such-seat"):
        letraplay("resign 2")
    with refused("L13", "game-over"):
        letraplay("resign", "letter A1")


@pytest.mark.parametrize(
    ("moves", "winner"), [(["resign"], None), (["letter A1", "say A1 GAME"], None), (finding(*WORDS), 0)]
)
def test_l13_a_solo_game_has_a_winner_only_if_it_is_solved(moves, winner):
    assert strict(*moves, sheets=(SOUND,)).outcome.winner == winner


def test_l12_a_misspelt_word_eliminates_its_hider_once_found_and_rejected():
    game = strict(*finding(MISSPELT[0]), sheets=(SOUND, FAULTY))
    assert (game.turn, game.view(None).disputed) == (0, ("GAEM",))
    assert play(game, "reject GAEM").outcome == Outcome(0, Ending.MISSPELT)


def test_l14_an_accepted_word_counts_and_does_not_come_out_again():
    game = strict(*finding(MISSPELT[0]), "accept GAEM", sheets=(SOUND, FAULTY))
    assert (game.turn, game.outcome, len(game.searches[0].found)) == (0, None, 1)
    assert play(game, "resign").outcome == Outcome(1, Ending.RESIGNED)


def test_l14_a_fault_is_decided_when_it_is_out_and_only_then():
    game = strict(*finding(MISSPELT[0]), sheets=(SOUND, FAULTY))
    with refused("L14", "decide-first"):
        play(game, "letter C1")
    with refused("L14", "nothing-to-decide"):
        play(game, "reject TREE")
    with refused("L14", "nothing-to-decide"):
        strict("reject GAEM", sheets=(SOUND, FAULTY))


@pytest.mark.parametrize(
    ("moves", "ending"),
    [
        (finding(*WORDS), Ending.ALL_FOUND),
        (["resign 1"], Ending.RESIGNED),
        (["letter J10", "letter A1", "say A1 GAEM"], Ending.EARLY_CLAIM),
    ],
)
def test_l12_l14_a_fault_comes_out_when_its_hider_would_win(moves, ending):
    game = strict(*moves, sheets=(FAULTY, SOUND))
    assert (game.outcome, game.turn, game.view(None).disputed) == (None, 1, ("GAEM",))
    assert play(game, "reject GAEM").outcome == Outcome(1, Ending.MISSPELT)
    assert play(game, "accept GAEM").outcome == Outcome(0, ending)


def test_l14_with_both_sheets_faulty_the_first_fault_out_decides():
    game = strict(*finding(*reversed(MISSPELT)), sheets=(FAULTY, FAULTY))
    assert play(game, "reject GAEM").outcome.winner == 0
    assert play(game, "accept GAEM", "reject GAEM").outcome.winner == 1
    assert play(game, "accept GAEM", "accept GAEM").outcome == Outcome(0, Ending.ALL_FOUND)


@pytest.mark.parametrize("seat", [0, 1])
def test_l13_l14_resigning_while_a_fault_is_out_ends_the_game(seat):
    game = strict(*finding(MISSPELT[0]), f"resign {seat}", sheets=(FAULTY, FAULTY))
    assert game.outcome == Outcome(1 - seat, Ending.RESIGNED)


def test_l14_a_house_word_is_announced_but_not_named_and_is_no_fault():
    game = strict(sheets=(SOUND, sheet(MISSPELT, house=["GAEM"], unknown=["GAEM"])))
    assert game.view(0).has_house_word == (False, True)
    assert "GAEM" not in repr(game.view(0))
    assert play(game, *finding(*MISSPELT)).outcome == Outcome(0, Ending.ALL_FOUND)


def test_l14_strict_tells_nobody_of_an_unknown_word_until_the_end():
    game = strict(sheets=(FAULTY, SOUND))
    assert game.view(0).sheets == (sheet(MISSPELT), None)
    assert play(game, "resign 0").view(None).sheets == (FAULTY, SOUND)


def test_taking_back_undoes_one_move():
    assert letraplay("letter A1", "letter J10").taken_back() == letraplay("letter A1")
    assert letraplay().taken_back() is None
