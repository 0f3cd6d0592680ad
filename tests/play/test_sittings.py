"""Whole sittings, with no window."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from games import STRICT, WORDS, finding, piece, refused, wordspot
from letterfield.core.table import Player
from letterfield.letraplay.dice import starter
from letterfield.letraplay.moves import parse_move
from letterfield.lexicon import DEFAULT_LANGUAGE
from letterfield.play.hiding import hiding_turn
from letterfield.play.letraplay import LetraplayTable
from letterfield.play.wordspot import WordSpotTable
from letterfield.storage.record import Record
from letterfield.storage.settings import PERSON, Settings
from letterfield.wordspot.board import Spot
from letterfield.wordspot.match import Match
from letterfield.wordspot.moves import Mark, Pass

PEOPLE = (Player("Ann"), Player("Bo"))
TWO = Settings("Ann", "Bo", opponent=PERSON)
ZORB, CATS = Mark("ZORB", Spot(0, 4), Spot(3, 4)), Mark("CATS", Spot(0, 3), Spot(3, 3))


def ask(table, *moves):
    for move in moves:
        table.play(parse_move(move, DEFAULT_LANGUAGE))


def test_a_sitting_of_letraplay(sitting):
    session, words = sitting.start("letraplay", TWO), ("ZORB A1 A2 A3 A4", *WORDS[1:])
    for seat in (0, 1):
        turn = hiding_turn(session, sitting.chance)
        assert (turn.seat.number, turn.pieces, turn.hand_in()) == (seat, (), False)
        turn.set_pieces(tuple(map(piece, (*words, "T A10", "B C10"))))
        assert not turn.hand_in()
        assert [fault.refusal.code for fault in turn.faults()] == ["unknown-word"]
        turn.declare_house_word("ZORB")
        assert turn.hand_in()
    table, first = LetraplayTable(session), starter(turn.throws)
    assert (hiding_turn(session, sitting.chance), table.turn) == (None, first)

    ask(table, "letter J10")
    for granted, mover in ((False, 1 - first), (True, first)):
        table.take_back()
        assert table.request.judge == 1 - first
        table.answer(granted)
        assert (table.turn, table.request) == (mover, None)
    ask(table, *finding(*words))
    (result,) = sitting.results()
    assert (table.outcome.winner, result.take_backs, result.words[0]) == (first, 1, "ZORB")
    assert hiding_turn(sitting.play_again(), sitting.chance).pieces == ()


def test_a_sitting_of_wordspot(sitting):
    table = WordSpotTable(sitting.open(Record(wordspot(tokens=(8, 9)), PEOPLE, match=Match(2))))
    with refused("W10", "unknown-word"):
        table.mark(ZORB)
    table.ask_to_allow(ZORB)
    table.answer(True)
    table.play(Pass())
    table.take_back()
    table.answer(True)
    assert (table.turn, table.view().tokens) == (1, (4, 9))
    table.play(Pass())
    table.mark(CATS)
    assert table.match.points == (11, 0)

    table = WordSpotTable(sitting.play_again())
    assert (table.turn, table.match.scores, len(table.view().log)) == (1, ((11, 0),), 0)
    table.resign(1)
    assert (table.match.over, table.match.points) == (True, (19, 0))
    assert [result.outcome for result in sitting.results()] == ["won", "won"]
    assert sitting.autosave.unfinished() == []


@pytest.mark.parametrize(("game", "kind"), [("letraplay", LetraplayTable), ("wordspot", WordSpotTable)])
def test_the_computer_plays_at_a_table_of_its_own(sitting, game, kind):
    session = sitting.start(game, replace(Settings(), words=3))
    if mine := hiding_turn(session, sitting.chance):
        mine.set_pieces(mine.filled())
        assert mine.hand_in()
        theirs = hiding_turn(session, sitting.chance)
        theirs.hand_in(theirs.job()())
    person, computer = kind(session), kind(session, [1])
    while not person.outcome:
        if person.to_move:
            hint = person.hint_job()()
            person.play(*(hint.moves if game == "wordspot" else [hint.move]))
        else:
            computer.play(*computer.move_job()())
    assert [result.opponent for result in sitting.results()] == ["easy"]


@pytest.mark.parametrize("accepted", [True, False])
def test_w10_under_strict_leaving_does_not_dodge_the_question(sitting, accepted):
    table = WordSpotTable(sitting.open(Record(wordspot(referee=STRICT), PEOPLE)))
    table.mark(ZORB)
    sitting.leave()
    table = WordSpotTable(sitting.resume(*sitting.autosave.unfinished()))
    for dodge in (lambda: table.mark(CATS), lambda: table.play(Pass()), table.take_back):
        with refused("", "answer-first"):
            dodge()
    table.answer(accepted)
    assert table.view().tokens == ((22, 25) if accepted else (28, 25))
    sitting.leave()
    assert WordSpotTable(sitting.resume(*sitting.autosave.unfinished())).request is None


def test_none_of_this_imports_qt():
    program = "import sys, pytest; sys.exit(pytest.main(sys.argv[1:]) or 'PySide6' in sys.modules)"
    options = ["-q", "-p", "no:cacheprovider", "-p", "no:pytest-qt", "-W", "ignore", "-k", "test_a_sitting"]
    run = subprocess.run([sys.executable, "-c", program, *options, Path(__file__)], capture_output=True, text=True)
    assert (run.returncode, "2 passed" in run.stdout) == (0, True), run.stdout
