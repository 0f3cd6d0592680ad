import datetime
import json
import os
import shutil
from dataclasses import replace

import pytest

from games import WORDS, finding, letraplay, sheet, wordspot
from letterfield.core.table import Player
from letterfield.storage.profile import Profile
from letterfield.storage.record import Record, default_players
from letterfield.storage.results import Result, Results, result_of

TODAY = datetime.date(2026, 3, 2)
RESULT = Result("one", "wordspot", "2026-03-02", "easy", "won", ("Ann", "Robot"), score=3, words=("GAME",))
ANN, ROBOT = Player("Ann"), Player("Robot", "hard")


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def results(warnings):
    return Results(Profile(warnings.append))


@pytest.mark.parametrize(
    ("game", "players", "expected"),
    [
        (wordspot("resign 0"), (ROBOT, ANN), ("hard", "won", 0)),
        (wordspot(*["pass"] * 4, pile=[], tokens=(9, 9)), (ANN, ANN), ("person", "drawn", 0)),
        (letraplay("letter J10", "resign 0"), (ANN, ROBOT), ("hard", "lost", 1)),
        (letraplay("letter J10", *finding(*WORDS), sheets=(sheet(),)), (ANN,), ("alone", "won", 1)),
        (letraplay("resign", sheets=(sheet(),)), (ANN,), ("alone", "lost", 0)),
    ],
)
def test_a_result_is_the_first_persons(game, players, expected):
    result = result_of(Record(game, players), TODAY)
    assert (result.opponent, result.outcome, result.misses) == expected


def test_an_unfinished_game_and_one_between_computers_have_no_result():
    assert result_of(Record(wordspot(), default_players()), TODAY) is None
    assert result_of(Record(wordspot("resign"), (ROBOT, ROBOT)), TODAY) is None


def test_a_daily_puzzle_belongs_to_its_day_and_notes_its_aids():
    record = Record(letraplay("resign", sheets=(sheet(),)), (ANN,), daily="2026-03-01", hints=2, take_backs=1)
    result = result_of(record, TODAY)
    assert (result.date, result.daily, result.hints, result.take_backs) == ("2026-03-01", True, 2, 1)


def test_results_are_listed_newest_first_and_a_copied_file_counts_once(results):
    for age, name in enumerate("bca"):
        results.add(replace(RESULT, id=name))
        os.utime(results.folder / f"game-{name}.json", (0, 1_000_000 - 10 * age))
    results.add(replace(RESULT, id="d", date="2026-03-01"))
    shutil.copy(results.folder / "game-a.json", results.folder / "game-a (copy).json")
    assert [result.id for result in results.all()] == list("bcad")


def test_par_is_added_and_unknown_keys_stay(results):
    results.add(RESULT)
    path = results.folder / "game-one.json"
    path.write_text(json.dumps(json.loads(path.read_text(encoding="utf-8")) | {"stars": 3}))
    results.set_par("one", 0)
    assert (results.get("one").par, json.loads(path.read_text(encoding="utf-8"))["stars"]) == (0, 3)


def test_a_damaged_result_is_set_aside_and_the_game_can_count_again(results, warnings):
    results.folder.mkdir()
    (results.folder / "game-one.json").write_text('{"format": 1}')
    assert (results.add(RESULT), results.all(), len(warnings)) == (True, [RESULT], 1)
    assert (results.folder / "game-one.damaged-1").read_text(encoding="utf-8") == '{"format": 1}'


def test_a_result_from_a_newer_version_is_left_untouched(results, warnings):
    results.folder.mkdir()
    (results.folder / "game-one.json").write_text('{"format": 2}')
    results.add(RESULT)
    results.set_par("one", 3)
    assert (results.all(), (results.folder / "game-one.json").read_text(encoding="utf-8"), len(warnings)) == (
        [],
        '{"format": 2}',
        1,
    )


def test_a_result_that_cannot_be_read_for_now_stays(results, failing):
    results.add(RESULT)
    with failing("unreadable"):
        assert (results.all(), results.add(replace(RESULT, outcome="lost"))) == ([], True)
    assert results.all() == [RESULT]


def test_an_id_cannot_leave_the_folder(results):
    with pytest.raises(ValueError, match="not a game's id"):
        results.add(replace(RESULT, id="/../../x"))
