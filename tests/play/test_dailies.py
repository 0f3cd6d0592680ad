"""Dailies, the streak, and the honest score of every solo game."""

import datetime
import shutil
from dataclasses import replace

import pytest

from games import WORDS, code_to_send, finding, refused, sheet
from letterfield.core.chance import Chance
from letterfield.core.table import Player
from letterfield.letraplay.game import Game
from letterfield.letraplay.moves import ANY_LETTER, Ask, parse_move
from letterfield.letraplay.rules import Rules
from letterfield.letraplay.squares import SQUARES
from letterfield.lexicon.language import ENGLISH
from letterfield.play.daily import picture_of
from letterfield.play.homework import letraplay_homework
from letterfield.play.letraplay import LetraplayTable
from letterfield.play.sitting import Sitting
from letterfield.play.wordspot import WordSpotTable
from letterfield.storage.game_file import from_codes, load, save, save_copy, to_code
from letterfield.storage.lists.store import themed_lists
from letterfield.storage.profile import Profile
from letterfield.storage.record import Record
from letterfield.storage.results import Result
from letterfield.storage.settings import ALONE, Settings
from letterfield.wordspot.moves import Pass

DAY = datetime.date(2027, 3, 1)
GAMES = ("letraplay", "wordspot")


def ago(days):
    return DAY - datetime.timedelta(days)


@pytest.fixture
def window(tmp_path, monkeypatch):
    """Gives another sitting at the named home."""
    sittings = []

    def window(home="here", day=DAY):
        for sitting in sittings:
            sitting.autosave.safe()
        monkeypatch.setenv("LETTERFIELD_HOME", str(tmp_path / home))
        sittings.append(Sitting(Profile(pytest.fail), Chance(len(sittings))))
        sittings[-1].today = lambda: day
        return sittings[-1]

    yield window
    for sitting in sittings:
        sitting.leave()


def table_of(session):
    return (WordSpotTable if session.record.name == "wordspot" else LetraplayTable)(session)


def question(game, *, hit):
    open_squares = (
        square for square in SQUARES if ANY_LETTER in game.searches[0][square].questions(game.rules.language)
    )
    return Ask(next(square for square in open_squares if (square in game.sheets[0].letters) == hit), ANY_LETTER)


def miss(session):
    game = session.record.game
    table_of(session).play(Pass() if session.record.name == "wordspot" else question(game, hit=False))


def solve(session):
    table = table_of(session)
    while not table.outcome:
        table.play(*getattr(hint := table.hint_job()(), "moves", None) or [hint.move])
    session.autosave.safe()


def challenge_from(sitting, game, day=None):
    sitting.profile.players.choose("Friend")
    session = sitting.daily(game, day) if game in GAMES else sitting.open(game)
    table_of(session).resign(0)
    return code_to_send(session.record)


def ordinary():
    return Record(Game.start(Rules(), (sheet(),)), (Player("Ann"),))


@pytest.fixture(params=[*GAMES, "challenge", "daily challenge", "homework", "file"])
def begin(request, window):
    """Opens one and the same solo game in a sitting, in each of the ways that there are."""
    if request.param in GAMES:
        return lambda sitting: sitting.daily(request.param)
    if request.param == "file":
        return lambda sitting: sitting.open(ordinary())
    friend = window("friend")
    if request.param == "homework":
        animals = friend.profile.word_list(next(key for key in themed_lists() if "animals" in key))
        code = to_code(letraplay_homework(animals, Chance(1), quick=True))
    else:
        code = challenge_from(friend, ordinary() if request.param == "challenge" else "wordspot")
    return lambda sitting: sitting.receive(*from_codes(code), "Bo")


def reopen(sitting, path):
    record = load(path)
    return sitting.receive(record) if record.message else sitting.open(record, path)


def test_take_back_never_undoes_a_miss_or_a_turn(window, begin):
    miss(session := begin(window()))
    assert table_of(session).may_take_back is None
    with refused("", "nothing-to-take-back"):
        table_of(session).take_back()


def test_take_back_undoes_a_yes_and_stops_at_the_miss_before_it(window):
    miss(session := window().daily())
    table = table_of(session)
    table.play(question(session.record.game, hit=True))
    table.take_back()
    assert (session.record.move_count, table.may_take_back) == (1, None)


def test_a_game_that_is_thrown_away_goes_on_when_it_is_opened_again(window, begin):
    miss(first := begin(sitting := window()))
    sitting.leave()
    sitting.throw_away(*sitting.profile.autosaves())
    assert sitting.autosave.unfinished() == []
    assert begin(window()).record.game == first.record.game


def test_an_earlier_copy_opens_as_the_game_stands_with_its_hints(window, begin, tmp_path):
    session = begin(window())
    save_copy(session.record, tmp_path / "copy")
    miss(session)
    table_of(session).count_hint()
    again = reopen(window(), tmp_path / "copy").record
    assert (again.game, again.hints) == (session.record.game, 1)


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_of_a_game_that_was_given_up_opens_at_its_end(window, game, tmp_path):
    session = window().daily(game)
    save_copy(session.record, tmp_path / "copy")
    table_of(session).resign(0)
    table = table_of(reopen(sitting := window(), tmp_path / "copy"))
    assert table.outcome and table.result().outcome == "lost"
    assert [result.outcome for result in sitting.results()] == ["lost"]


def test_a_second_window_cannot_play_on_from_behind_the_first(window, begin):
    one, two = begin(window()), begin(window())
    miss(one)
    for act in (lambda: miss(two), table_of(two).hint_job, lambda: table_of(two).resign(0)):
        with refused("", "played-elsewhere"):
            act()
    table_of(two).count_hint()
    miss(one)
    assert begin(window()).record.game == one.record.game


def test_nothing_is_printed_before_the_end(window, begin):
    session = begin(window())
    assert session.printing_barred
    table_of(session).resign(0)
    assert not session.printing_barred


def test_a_game_that_was_set_up_here_is_scored_too(window):
    miss(session := window().start("wordspot", Settings(opponent=ALONE, deal="random")))
    assert table_of(session).may_take_back is None and session.printing_barred


def test_a_copy_that_was_played_on_elsewhere_is_the_same_attempt(window, tmp_path):
    miss(session := window().daily())
    miss(away := window("away").open(session.record))
    table_of(away).resign(0)
    save(away.record, tmp_path / "copy")
    assert reopen(sitting := window(), tmp_path / "copy").record.game == away.record.game
    assert [result.misses for result in sitting.results()] == [2]


def test_a_copy_without_its_notes_is_still_the_daily(window):
    miss(session := window().daily())
    assert window().open(Record(session.record.opening, (Player("Me"),))).record.game == session.record.game


@pytest.mark.parametrize("game", GAMES)
def test_a_code_or_a_challenge_of_a_game_that_was_begun_here_is_that_game(window, game):
    record = ordinary() if game == "letraplay" else window().start(game, Settings("Ann", opponent=ALONE)).record
    session = window().open(replace(record, id="mine"))
    code = to_code(session.record)
    miss(session)
    assert window().open(*from_codes(code)).record.game == session.record.game
    challenge = challenge_from(window("friend"), replace(record, players=(Player("Friend"),)))
    assert window().receive(*from_codes(challenge), "Ann").record.game == session.record.game
    assert window().receive(*from_codes(challenge), "Bo").record.move_count == 0


def test_games_of_a_release_that_kept_no_attempts_are_first_attempts_too(window, tmp_path):
    def as_released():
        sitting = window()
        shutil.rmtree(sitting.profile.folder / "attempts")
        return sitting

    session = window().daily()
    save(session.record, tmp_path / "copy")
    miss(session)
    assert reopen(as_released(), tmp_path / "copy").record.move_count == 1
    window().throw_away(session.slot)
    table_of(resumed := window().daily()).resign(0)
    assert resumed.record.move_count == 2

    solve(practice := reopen(as_released(), tmp_path / "copy"))
    table = table_of(practice)
    assert (table.result().outcome, table.result().misses, table.picture()) == ("lost", 1, "")


def test_a_damaged_attempt_leaves_the_autosave_to_go_on_with(window):
    miss(session := window().daily())
    next((session.profile.folder / "attempts").iterdir()).write_text('{"form')
    miss(again := window().daily())
    assert again.record.move_count == 2


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("back", [-1, 0, 400])
def test_a_challenge_made_from_a_daily_is_that_daily(window, game, back):
    code = challenge_from(window("friend", ago(back)), game)
    table_of(window().receive(*from_codes(code), "Bo")).resign(0)
    result = window().daily(game, ago(back))
    assert (result.outcome, result.date, result.late) == ("lost", str(ago(back)), back > 0)


def test_a_challenge_finds_the_daily_where_it_was_left(window):
    code = challenge_from(window("friend"), "letraplay")
    miss(window().daily())
    session = (sitting := window()).receive(*from_codes(code), "Bo")
    assert (session.record.move_count, session.record.message.challenger) == (1, "Friend")
    assert len(sitting.autosave.unfinished()) == 1
    table_of(session).resign(0)
    assert window().receive(*from_codes(code), "Cy").record.game == session.record.game


def test_each_player_has_their_own_dailies(window):
    sitting = window()
    sitting.profile.players.choose("Ann")
    solve(first := sitting.daily("wordspot"))
    assert (first.record.id, sitting.daily().record.id) == ("daily-wordspot-2027-03-01", "daily-2027-03-01")
    sitting.profile.players.choose("Bo")
    assert (sitting.dailies.streak(), sitting.daily("wordspot").record.move_count) == (0, 0)
    sitting.profile.players.choose("Ann")
    assert (sitting.dailies.streak(), sitting.daily("wordspot").par) == (1, None)


def test_a_daily_from_before_there_were_players_goes_by_its_name(window):
    sitting = window()
    sitting.autosave.results.add(Result(f"daily-{DAY}", "letraplay", str(DAY), "alone", "won", ("Bo",), daily=True))
    for name, streak in (("Ann", 0), ("Bo", 1), ("Cy", 0)):
        sitting.profile.players.choose(name)
        assert (sitting.dailies.streak(), isinstance(sitting.daily(), Result)) == (streak, bool(streak))


def test_the_streak_counts_days_solved_on_the_day_and_a_late_game_does_not_mend_it(window):
    for back in (4, 2, 1):
        solve(window(day=ago(back)).daily("wordspot"))
    sitting = window()
    assert sitting.dailies.streak() == 2
    miss(sitting.daily("wordspot", ago(3)))
    solve(window().daily("wordspot", ago(3)))
    assert sitting.dailies.result("wordspot", ago(3)).late
    table_of(sitting.daily("wordspot")).resign(0)
    assert sitting.dailies.streak() == 2
    solve(sitting.daily("letraplay"))
    assert [window(day=ago(-ahead)).dailies.streak() for ahead in (0, 1, 2)] == [3, 3, 0]


def test_the_picture_has_a_row_for_each_word_or_a_square_for_each_turn(window):
    session = window().open(ordinary())
    miss(session)
    table_of(session).play(*(parse_move(move, ENGLISH) for move in finding(WORDS[0])))
    for _miss in range(12):
        miss(session)
    table_of(session).resign(0)
    assert picture_of(session.record.game) == "⬜🟩\n⬜⬜⬜⬜⬜⬜⬜⬜⬜⬜+2 ❌"
    miss(session := window().daily("wordspot"))
    solve(session)
    picture = picture_of(session.record.game)
    assert picture[0] + picture[-1] == "⬜🏁" and len(picture) == session.record.game.turns + 1


def test_a_date_that_is_none_gives_no_par(window):
    session = window().daily("wordspot")
    assert table_of(session).fixed_par
    assert table_of(window().open(replace(session.record, daily="2027-99-99"))).fixed_par is None
