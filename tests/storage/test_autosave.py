import os
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from games import sheet, wordspot
from letterfield.core.table import Player
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.rules import Rules
from letterfield.storage import game_file
from letterfield.storage.autosave import Autosave
from letterfield.storage.game_file import load, save
from letterfield.storage.profile import Profile
from letterfield.storage.record import Record, default_players
from letterfield.wordspot.match import Match


class Killed(BaseException):
    pass


def record(*moves, **notes):
    return Record(wordspot(*moves, pile=["SETA"] * 9), default_players(), **{"id": "one"} | notes)


def start(warn=None):
    return Autosave(Profile(warn or pytest.fail))


def kept(autosave, game, slot=None):
    slot = slot or autosave.new_slot()
    autosave.keep(game, slot)
    autosave.safe()
    return slot


def offered(autosave=None):
    return [game.record for game in (autosave or start()).unfinished()]


def counted():
    return sorted(result.id for result in start().results.all())


def test_every_unfinished_game_is_offered_newest_first():
    autosave = start()
    games = [record("pass"), Record(Hiding(Rules(), (sheet(), sheet([], []))), default_players(), id="two")]
    for age, game in enumerate(games):
        os.utime(kept(autosave, game), (0, 1_000_000 - age))
    assert offered() == games


def test_names_shape_no_path(home):
    autosave = start()
    for game in (record(id="one"), record("resign", id="two")):
        slot = kept(autosave, replace(game, players=(Player("../x"), Player("C:\\x"))))
    assert slot.parent == home / "games"
    assert [path for path in home.rglob("*") if "x" in path.name] == []
    assert start().results.get("two").names == ("../x", "C:\\x")


@pytest.mark.parametrize("match", [None, Match(2)])
def test_a_result_counts_once_whichever_step_a_crash_comes_at(match, tmp_path, monkeypatch):
    before, after = record("pass", match=match), record("pass", "resign", match=match)
    seen = set()
    for last_step in count():
        monkeypatch.setenv("LETTERFIELD_HOME", str(tmp_path / str(last_step)))
        autosave, steps = start(), count()
        slot = kept(autosave, before)

        def mortal(step, steps=steps, last_step=last_step):
            def call(*arguments, **options):
                if next(steps) >= last_step:
                    raise Killed
                return step(*arguments, **options)

            return call

        with monkeypatch.context() as patch:
            for owner, name in [(os, "fsync"), *((Path, name) for name in ("open", "replace", "rename", "unlink"))]:
                patch.setattr(owner, name, mortal(getattr(owner, name)))
            try:
                kept(autosave, after, slot)
                break
            except Killed:
                pass
        games = offered()
        assert (games, counted()) in [([before], []), ([after] if match else [], ["one"])]
        seen.add(len(counted()))
        kept(start(), after)
        assert (offered(), counted()) == ([after] if match else [], ["one"])
    assert seen == {0, 1}


def test_the_first_result_stands_after_a_take_back_or_a_reopening():
    for moves in (["resign 1"], ["pass"], ["resign 0"]):
        kept(start(), record(*moves))
    assert [result.outcome for result in start().results.all()] == ["won"]


def test_finished_files_without_ids_count_once_each(home):
    (home / "games").mkdir()
    for name, first in (("a", 0), ("b", 0), ("c", 1)):
        save(Record(wordspot("resign", first=first), default_players()), home / f"games/{name}.letterfield")
    assert (offered(), len(counted())) == ([], 2)


def test_a_match_is_kept_between_its_games_and_goes_after_the_last():
    autosave, first = start(), record("resign", match=Match(2))
    slot = kept(autosave, first)
    assert (offered(), counted()) == ([first], ["one"])
    kept(autosave, record("resign", id="two", match=Match(2, ((0, 26),))), slot)
    assert (offered(), counted()) == ([], ["one", "two"])


def test_a_match_game_that_could_not_be_counted_outlasts_the_next_game(failing, home):
    warnings = []
    autosave, second = start(warnings.append), record(id="two", match=Match(2, ((0, 26),)))
    with failing("read-only", home / "results"):
        kept(autosave, second, kept(autosave, record("resign", match=Match(2))))
    assert (offered(), counted(), len(warnings)) == ([second], ["one"], 1)


def test_a_saved_file_played_on_replaces_its_autosave_but_another_line_of_play_does_not():
    autosave, games = start(), [record("pass"), record("accept ZORB"), record("pass", "pass")]
    for game in games:
        kept(autosave, game)
    assert offered() == games[:0:-1]
    kept(autosave, record("pass", "pass", "resign"))
    assert offered() == [games[1]]


def test_a_game_that_two_copies_continue_goes_on_in_two_slots():
    one, other = start(), start()
    slot = kept(one, record("pass"))
    (game,) = other.unfinished()
    kept(other, record("pass", "accept ZORB"), other.claim(game.slot))
    kept(one, record("pass", "pass"), slot)
    assert sorted(str(game.game.moves[-1]) for game in offered()) == ["accept ZORB", "pass"]


def test_continuing_from_an_old_list_keeps_what_another_copy_has_played_since():
    one, other = start(), start()
    slot = kept(one, record("pass"))
    (game,) = other.unfinished()
    kept(one, record("pass", "pass"), slot)
    kept(other, record("pass", "accept ZORB"), other.claim(game.slot))
    assert sorted(str(game.game.moves[-1]) for game in offered()) == ["accept ZORB", "pass"]


def test_two_processes_keep_all_their_games_and_results(copies):
    example = str(Path(__file__).parent / "format1/letraplay.letterfield")
    copies(f"""
from dataclasses import replace
from pathlib import Path
from letterfield.core.table import Resign
from letterfield.storage.autosave import Autosave
from letterfield.storage.game_file import load
from letterfield.storage.profile import Profile
autosave, record = Autosave(Profile(print)), load(Path({example!r}))
over = replace(record, game=record.game.play(Resign(1)))
ready()
for number in range(4):
    autosave.keep(replace(record, id=f"open-{{me}}-{{number}}"), autosave.new_slot())
    autosave.keep(replace(over, id=f"over-{{me}}-{{number}}"), autosave.new_slot())
    autosave.keep(replace(over, id=f"both-{{number}}"), autosave.new_slot())
    autosave.unfinished()
""")
    assert (len(offered()), len(counted())) == (8, 12)


@pytest.mark.parametrize("how", ["full", "read-only"])
def test_a_failing_disk_warns_once_a_spell_and_saving_resumes(failing, how):
    warnings = []
    profile = Profile(warnings.append)
    autosave = Autosave(profile)
    spare, slot = kept(autosave, record(id="spare")), kept(autosave, record("pass"))
    with failing(how):
        kept(autosave, record("pass", "pass"), slot)
        profile.settings.change(level=2)
        autosave.discard(spare)
        kept(autosave, record("resign", id="over"))
        kept(autosave, record("pass", id="left"))
        kept(autosave, record("pass", "pass", "pass"), slot)
        assert (autosave.safe(), load(slot), len(warnings)) == (False, record("pass"), 1)
    for _move in range(2):
        kept(autosave, record(*["pass"] * 4), slot)
    assert (autosave.safe(), len(load(slot).game.log), counted()) == (True, 4, ["over"])
    assert record("pass", id="left") in offered()
    assert Profile(pytest.fail).settings.value.level == 2
    with failing(how):
        kept(autosave, record(), slot)
    assert len(warnings) == 2


def test_a_game_that_outgrows_the_limit_keeps_its_last_good_file(monkeypatch):
    monkeypatch.setattr(game_file, "MAX_MOVES", 1)
    warnings = []
    autosave = start(warnings.append)
    kept(autosave, record("pass", "pass"), kept(autosave, record("pass")))
    for _move in range(2):
        kept(autosave, record(id="two"))
    assert record("pass") in offered()
    assert ["limit" in warning for warning in warnings] == [True]


@pytest.mark.parametrize("damage", [lambda text: "", lambda text: text[:99], lambda text: text.replace("SETA", "S")])
def test_a_damaged_autosave_is_set_aside(damage):
    slot, warnings = kept(start(), record("pass")), []
    text = damage(slot.read_text(encoding="utf-8"))
    slot.write_text(text)
    assert (offered(start(warnings.append)), offered(), len(warnings)) == ([], [], 1)
    assert slot.with_suffix(".damaged-1").read_text(encoding="utf-8") == text


def test_an_autosave_from_a_newer_version_is_left_untouched():
    slot, warnings = kept(start(), record()), []
    slot.write_text('{"format": 2}')
    autosave = start(warnings.append)
    assert (offered(autosave), offered(autosave), slot.read_text(encoding="utf-8")) == ([], [], '{"format": 2}')
    assert ["newer version" in warning for warning in warnings] == [True]


def test_autosaves_that_cannot_be_read_for_now_are_not_called_damaged(failing):
    warnings = []
    autosave = start(warnings.append)
    for name in ("one", "two"):
        kept(autosave, record(id=name))
    with failing("unreadable"):
        assert offered(autosave) == []
    assert (len(offered(autosave)), ["left as it is" in warning for warning in warnings]) == (2, [True])


def test_only_old_litter_is_cleared(home):
    old, new = (home / f".letterfield-{name}.tmp" for name in ("old", "new"))
    old.touch()
    new.touch()
    os.utime(old, (0, 1_000_000))
    assert (offered(), old.exists(), new.exists()) == ([], False, True)
