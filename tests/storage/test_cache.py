"""The lists of games and results are quick, and still say only what the files say."""

import json
import shutil
from dataclasses import replace

import pytest

from games import letraplay, wordspot
from letterfield.core.work import finish
from letterfield.storage import autosave as autosave_module
from letterfield.storage import results as results_module
from letterfield.storage.autosave import Autosave
from letterfield.storage.game_file import save
from letterfield.storage.profile import Profile
from letterfield.storage.record import Record, default_players
from letterfield.storage.results import Result, Results
from letterfield.wordspot.match import Match

RESULT = Result("one", "wordspot", "2026-03-02", "alone", "won", ("Zoë",), words=("GAME",), turns=7)


def results():
    return Results(Profile(pytest.fail))


def listed():
    return finish(Autosave(Profile(pytest.fail)).listing())


def leave(home, name, game, **notes):
    (home / "games").mkdir(exist_ok=True)
    save(Record(game, default_players(), id=name, **notes), home / f"games/{name}.letterfield")


def watch(monkeypatch, module, name):
    """Notes the files that this reader is given."""
    seen, read = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda path: (seen.append(path.stem), read(path))[1])
    return seen


def test_a_later_start_reads_only_new_results(monkeypatch):
    results().add(RESULT)
    results().all()
    later = replace(RESULT, id="two", date="2026-03-03")
    results().add(later)
    seen = watch(monkeypatch, results_module, "read_stored")
    assert (results().all(), results().all(), seen) == ([later, RESULT], [later, RESULT], ["game-two"])


def test_a_later_start_replays_only_changed_games(home, monkeypatch):
    leave(home, "same", letraplay("letter J10"))
    leave(home, "between", wordspot("resign"), match=Match(2))
    leave(home, "changed", wordspot())
    listed()
    leave(home, "changed", wordspot("pass", "pass"))
    seen = watch(monkeypatch, autosave_module, "load")
    assert {game.summary.id: game.summary.moves for game in listed()} == {"same": 1, "between": 1, "changed": 2}
    assert seen == ["changed"]
    assert "CATTLE" not in (home / "cache/games").read_text(encoding="utf-8")


def test_finding_one_game_replays_no_other_and_counts_it_if_it_is_over(home, monkeypatch):
    for name, moves in (("wanted", ["pass"]), ("other", []), ("ended", ["resign"])):
        leave(home, name, wordspot(*moves))
    autosave, seen = Autosave(Profile(pytest.fail)), watch(monkeypatch, autosave_module, "load")
    assert (autosave.find("wanted").record.id, autosave.find("ended")) == ("wanted", None)
    assert (set(seen), autosave.results.get("ended").outcome) == ({"wanted", "ended"}, "lost")


def test_what_another_program_does_to_the_files_shows_at_once(home):
    running, path = results(), home / "results/game-one.json"
    running.add(RESULT)
    running.all()
    path.write_text(json.dumps(json.loads(path.read_text(encoding="utf-8")) | {"par": 21}))
    assert running.all() == results().all() == [replace(RESULT, par=21)]
    path.unlink()
    assert running.all() == results().all() == []


def test_an_older_cache_put_back_by_another_copy_hides_nothing(home, tmp_path):
    results().add(RESULT)
    results().all()
    shutil.copy(home / "cache/results", tmp_path)
    results().set_par("one", 21)
    results().all()
    shutil.copy(tmp_path / "results", home / "cache")
    assert results().all() == [replace(RESULT, par=21)]


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"won", b"wan"), lambda data: b"\xff"],
)
def test_a_damaged_cache_is_rebuilt_in_silence(home, damage):
    results().add(RESULT)
    results().all()
    path = home / "cache/results"
    sound = path.read_bytes()
    path.write_bytes(damage(sound))
    assert (results().all(), path.read_bytes()) == ([RESULT], sound)


def test_a_cache_that_cannot_be_written_loses_nothing(failing):
    results().add(RESULT)
    with failing("full"):
        assert results().all() == [RESULT]
