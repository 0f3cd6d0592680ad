import pickle
import re
import subprocess
import sys

import pytest

from games import LEXICON, MISSPELT, STRICT, WORDS, assert_sentence, finding, letraplay, resolving, sheet, square
from letterfield.core.strength import Strength
from letterfield.letraplay.computer.coach import hint, par, review
from letterfield.letraplay.computer.player import choose
from letterfield.letraplay.moves import Reject, Say
from letterfield.letraplay.rules import Rules
from letterfield.letraplay.view import Answer

FLAGGED = LEXICON.offensive_words() | LEXICON.sensitive_words()
NEARLY_CATTLE = (*resolving("CATTL H1 H2 H3 H4 H5"), "letter H6")


def solo(*moves, words=WORDS, **rules):
    return letraplay(*moves, sheets=(sheet(words),), **rules)


def named(text):
    return set(re.findall("[A-Z]{3,}", text))


@pytest.mark.parametrize("rules", [{}, {"level": 2, "revealed": (True, False)}])
def test_hints_alone_finish_a_game_in_short_plain_sentences(rules):
    game = solo(**rules)
    while not game.outcome:
        step = hint(game.view(0), 3)
        assert step.move == choose(game.view(0), Strength.EXPERT, 3)
        assert step.move.square in step.squares
        assert str(step.move.square) in step.why or isinstance(step.move, Say)
        assert len(step.why) <= 110
        assert not named(step.where)
        assert not named(step.why) & FLAGGED
        assert_sentence(step.where)
        assert_sentence(step.why)
        game = game.play(step.move)
    assert game.outcome.winner == 0
    assert pickle.loads(pickle.dumps(step)) == step


def test_a_hint_names_the_likely_word_unless_it_is_banned():
    view = solo(*NEARLY_CATTLE).view(0)
    assert hint(view, 0).where == "Look at the letters from H1 to H6."
    assert hint(view, 0).why == "Ask if H6 is a vowel. The word is almost surely CATTLE."
    assert "CATTLE" not in hint(view, 0, frozenset({"CATTLE"})).why


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        # The word could still go on into H7 or I6, or begin in G1.
        (resolving(WORDS[3]), "Say CATTLE. That is almost surely the whole word."),
        ((*resolving(WORDS[3]), "letter H7"), "Say CATTLE. That is almost surely the whole word."),
        (
            (*resolving(WORDS[3]), "letter H7", "letter I6", "letter G1"),
            "Say CATTLE. You have worked out all its letters.",
        ),
    ],
)
def test_l3_a_word_is_called_whole_only_when_it_cannot_be_longer(moves, said):
    assert hint(solo(*moves).view(0), 0).why == said


@pytest.mark.parametrize("level", [1, 2])
def test_a_hint_that_turns_out_wrong_had_promised_nothing(level):
    # House words that begin like everyday ones make the coach's surest guesses wrong.
    begun = ("ELEPHAN A1 A2 A3 A4 A5 A6 A7", "KITCHEN C1 D1 E1 F1 G1 H1 I1", "UMBRELL C9 D9 E9 F9 G9 H9 I9")
    words = (begun[0], "KITCHENQ C1 D1 E1 F1 G1 H1 I1 J1", "UMBRELLZ C9 D9 E9 F9 G9 H9 I9 J9")
    moves = [move for start in begun for move in resolving(start)]
    game = letraplay(*moves, sheets=(sheet(words, ["T E5"]),), level=level, words=3)
    wrong = []
    while not game.outcome:
        step = hint(game.view(0), 0, frozenset({"ELEPHANT", "ELEPHANTS", "UMBRELLA", "UMBRELLAS"}))
        game = game.play(step.move)
        wrong += [step.why] if game.log.last.answer is Answer.NO else []
    assert any("almost surely" in why for why in wrong)
    assert [why for why in wrong if not re.search("almost surely|probably|could|may|looks|checks|likeliest", why)] == []


def test_a_hint_never_spells_a_rude_word():
    rude = min(word for word in LEXICON.sensitive_words() if len(word) == 4 and LEXICON.verdict(word).letraplay)
    game = solo(*finding(*WORDS[1:]), words=(f"{rude} A1 A2 A3 A4", *WORDS[1:]))
    while not game.outcome:
        step = hint(game.view(0), 0)
        assert rude not in named(step.why)
        game = game.play(step.move)
    assert step.why.startswith("Say the word that starts in A1.")


def test_l14_a_hint_explains_a_dispute():
    game = letraplay(*finding(MISSPELT[0]), sheets=(sheet(), sheet(MISSPELT, unknown=["GAEM"])), referee=STRICT)
    assert hint(game.view(0), 0).move == Reject("GAEM")


@pytest.mark.parametrize(
    ("moves", "said"),
    [
        ((*finding(WORDS[0]), "letter B2"), "B2 had to be empty"),
        ((*NEARLY_CATTLE, "consonant H6"), "Hardly any word would have given a yes in H6."),
        ((*NEARLY_CATTLE, "letter E9"), "You tried E9 while you still had letters to follow up."),
        ((*resolving("CATT H1 H2 H3 H4"), "say H1 CAT"), "That was unlikely to be the whole word."),
        (("letter A10", "letter A9", "letter B10", "vowel A10"), "A10 was almost surely a trap"),
    ],
)
def test_the_review_names_the_mistake(moves, said):
    remark = review(solo(*moves, "resign"), 0, 0)[-1]
    assert remark.index == len(moves) - 1
    assert remark.text.startswith(said)


def test_l11_the_review_has_the_early_claim_that_lost_the_game():
    remark = review(solo(*NEARLY_CATTLE, "say H1 CATTLE", referee=STRICT), 0, 0)[-1]
    assert "before you had worked out all its letters" in remark.text
    assert remark.better.square == square("H6")


def test_the_review_does_not_blame_bad_luck(played_out):
    assert [remark.better for remark in review(played_out(solo(), Strength.EXPERT), 0, 0)] == [None]
    assert review(solo("resign"), 0, 0) == ()


def test_the_review_is_a_handful_of_that_seats_moves_with_legal_alternatives(played_out):
    game = played_out(letraplay(), Strength.MEDIUM, Strength.EASY)
    remarks, events = review(game, 1, 0), list(game.log)
    assert 3 <= len(remarks) <= 5
    assert [remark.index for remark in remarks] == sorted({remark.index for remark in remarks})
    for remark in remarks:
        event = events[remark.index]
        assert (event.seat, event.answer) == (1, Answer.NO if remark.better else Answer.YES)
        assert_sentence(remark.text)
        if remark.better:
            assert letraplay(*map(str, game.moves[: remark.index]), str(remark.better)).log.last.move != event.move


def test_par_is_experts_misses_alone(played_out):
    assert par(Rules(), sheet()) == played_out(solo(), Strength.EXPERT).searches[0].misses


def test_l12_par_searches_on_past_an_unknown_word():
    rules = Rules(referee=STRICT)
    assert par(rules, sheet(MISSPELT, unknown=["GAEM"])) == par(rules, sheet(MISSPELT))


def test_after_the_warm_up_a_hit_loads_nothing_at_any_strength():
    views = [solo(*moves).view(0) for moves in (["letter H3"], NEARLY_CATTLE, resolving(WORDS[3]))]
    script = """
import pickle, sys
from letterfield.core.strength import STEPS
from letterfield.letraplay.computer import coach, wordbook
views = pickle.load(sys.stdin.buffer)
coach.warm_up(views[0].rules)
wordbook.familiarities, modules = None, set(sys.modules)
for view in views:
    coach.hint(view, 0), [coach.choose(view, step, 0) for step in STEPS]
print("wordfreq" in modules, set(sys.modules) - modules)
"""
    done = subprocess.run([sys.executable, "-c", script], input=pickle.dumps(views), capture_output=True, check=True)
    assert done.stdout.split() == [b"True", b"set()"]
