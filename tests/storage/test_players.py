"""Players. The folder `household` was written by the release before there were any, and is never edited."""

import json
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import letraplay, seeded, wordspot
from letterfield.core.table import Player
from letterfield.storage.autosave import Autosave
from letterfield.storage.players import NameTaken
from letterfield.storage.profile import Profile
from letterfield.storage.record import Record
from letterfield.storage.results import UNKNOWN, Result, Results

HOUSEHOLD = Path(__file__).parent / "household"
SHARES = {
    "Bo": {"together": "lost", "medium": "won"},
    "Cy": {"second-seat": "lost"},
    "Player 1": {"nameless": "lost"},
    "Zoë": {"daily-2026-03-01": "won", "together": "won"},
}


def start():
    return Profile(pytest.fail)


def shares():
    """Each player's outcomes, as a new run of the app finds them."""
    profile = start()
    players, results = profile.players, Results(profile).all()
    players.add_from(results)
    return {
        one.name.capitalize(): {result.id: result.outcome for result in players.results_of(one, results)}
        for one in players.all()
    }


def finish(profile, game_id, *players, game=None):
    autosave = Autosave(profile)
    record = Record(game or wordspot("resign 1"), tuple(map(Player, players)), id=game_id)
    autosave.keep(record, autosave.new_slot())
    assert autosave.safe()
    return autosave.results.get(game_id)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def household(home):
    return shutil.copytree(HOUSEHOLD, home, dirs_exist_ok=True)


def test_old_results_are_shared_out_by_name_and_no_old_file_changes(household):
    assert shares() == shares() == SHARES
    assert contents(HOUSEHOLD).items() <= contents(household).items()
    profile = start()
    assert (profile.players.current.id, profile.players.current.name) == ("", "Zoë")
    assert (profile.settings.value.strength, profile.settings.value.wordspot_strength) == ("hard", "hard")


def test_an_old_result_has_no_misses_for_the_second_person_and_no_game(household):
    profile = start()
    results = Results(profile)
    (hers,), (his,) = (
        profile.players.results_of(profile.players.playing_as(name), [results.get("together")])
        for name in ("Zoë", "Bo")
    )
    assert (hers.misses, his.misses, his.names) == (1, UNKNOWN, ("Bo", "Zoë"))
    assert results.game_of(hers) is None


def test_being_killed_at_any_write_of_the_first_opening_loses_nothing(tmp_path, monkeypatch):
    script = """
import os, sys
from letterfield.core.chance import Chance
from letterfield.play.sitting import Sitting
from letterfield.storage.profile import Profile
left = int(sys.argv[1])
def flush(descriptor):
    global left
    left -= 1
    if left < 0:
        os._exit(9)
os.fsync = flush
Sitting(Profile(print), Chance(1)).results()
"""
    for flushes in count():
        folder = shutil.copytree(HOUSEHOLD, tmp_path / str(flushes))
        monkeypatch.setenv("LETTERFIELD_HOME", str(folder))
        status = subprocess.run([sys.executable, "-c", script, str(flushes)], check=False).returncode
        assert contents(HOUSEHOLD).items() <= contents(folder).items()
        assert shares() == SHARES
        assert [game.record.id for game in Autosave(start()).unfinished()] == ["unfinished"]
        if status != 9:
            break
    assert status == 0
    assert flushes > 2


def test_the_first_name_given_goes_to_the_first_player_with_their_results():
    profile = start()
    finish(profile, "one", "Player 1", "Player 2")
    profile.players.choose("Ann")
    assert (start().players.current.id, shares()) == ("", {"Ann": {"one": "won"}})


def test_each_has_their_own_preferences_and_a_newcomer_starts_against_matched():
    profile = start()
    profile.players.choose("Ann")
    profile.settings.change(strength="expert", larger_text=True, level=2, second_name="Bo")
    profile.players.choose("Bo")
    settings = profile.settings.value
    assert (settings.strength, settings.level, settings.second_name) == ("matched", 2, "Ann")
    profile.settings.change(larger_text=False, family_safe=False)
    start().players.choose(" ANN ")
    settings = start().settings.value
    assert (settings.first_name, settings.strength, settings.larger_text) == ("Ann", "expert", True)
    assert not settings.family_safe


def test_a_game_between_two_counts_for_both_and_is_kept():
    profile, game = start(), letraplay("letter J10", "letter J10", "letter J9", "resign 0")
    result = finish(profile, "one", "Ann", "Bo", game=game)
    players = profile.players
    sides = [players.results_of(players.playing_as(name), [result])[0] for name in ("Ann", "Bo")]
    assert [(side.outcome, side.misses, players.opponent_in(side)) for side in sides] == [
        ("lost", 2, "Bo"),
        ("won", 1, "Ann"),
    ]
    finish(profile, "one", "Ann", "Bo", game=letraplay("resign 1"))
    assert Results(profile).game_of(result).game.moves == game.moves


def test_the_other_person_in_a_game_by_message_is_not_a_player_here():
    profile = start()
    profile.players.choose("Ann")
    Results(profile).add(Result("one", "wordspot", "2026-03-02", "person", "won", ("Ann", "Bo"), by_message=True))
    assert shares() == {"Ann": {"one": "won"}}


def test_results_follow_a_renamed_player_even_if_another_takes_the_name(household):
    shares()
    profile = start()
    finish(profile, "before", "Zoë", "Cy")
    profile.players.rename(profile.players.current, "Zed")
    profile.players.choose("Zoë")
    finish(profile, "after", "Zoë", "Cy")
    assert (shares()["Zed"], shares()["Zoë"]) == (SHARES["Zoë"] | {"before": "won"}, {"after": "won"})


def test_a_removed_player_comes_back_whole_and_their_name_is_kept_for_them(household):
    shares()
    players = start().players
    with pytest.raises(NameTaken, match="already a player called Cy"):
        players.rename(players.current, "CY")
    players.remove(players.current)
    assert shares() == {name: share for name, share in SHARES.items() if name != "Zoë"}
    with pytest.raises(NameTaken, match="Zoë was removed"):
        players.rename(players.current, "Zoë")
    players.choose("Zoe\u0308")
    assert (shares(), start().players.current.id) == (SHARES, "")


def test_two_copies_keep_each_others_players():
    start().players.choose("Ann")
    one, other = start().players, start().players
    one.add("Bo")
    other.add("Cy")
    assert [player.name for player in start().players.all()] == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize("text", ["{", json.dumps({"format": 1, "players": {"": {"name": 3}}})])
def test_a_damaged_list_is_set_aside_and_made_again_from_the_results(household, text):
    (household / "players.json").write_text(text)
    warnings = []
    Profile(warnings.append)
    assert ["set aside" in warning for warning in warnings] == [True]
    assert shares() == SHARES


def test_a_lost_list_does_not_give_the_first_players_results_to_the_current_one(home):
    profile = start()
    for name in ("Ann", "Bo"):
        profile.players.choose(name)
        finish(profile, name.lower(), name, "Player 2")
    (home / "players.json").unlink()
    assert shares() == {"Ann": {"ann": "won"}, "Bo": {"bo": "won"}}
    assert start().players.current == profile.players.current


NAMES = st.sampled_from(["Ann", "ann", "Bo", "Cy", "Player 2", "../x"])


@seeded(25)
@given(st.lists(st.tuples(st.sampled_from(["choose", "rename", "remove"]), NAMES), max_size=8))
def test_whatever_is_done_to_players_each_result_stays_with_the_one_who_played(tmp_path_factory, steps):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LETTERFIELD_HOME", str(tmp_path_factory.mktemp("home")))
        players, played = start().players, []
        for number, (step, name) in enumerate(steps):
            result = Result(str(number), "letraplay", "2026-03-02", "alone", "won", (players.current.name,))
            played.append((players.current, players.with_ids(result)))
            if step == "choose":
                players.choose(name)
            elif step == "rename" and not players.named(name):
                players.rename(players.current, name)
            elif step == "remove" and len(players.all()) > 1:
                players.remove(players.current)
        again, results = start().players, [result for _player, result in played]
        assert again.all() == players.all()
        assert not again.current.removed
        for player in again.all():
            assert again.results_of(player, results) == [result for who, result in played if who.id == player.id]
