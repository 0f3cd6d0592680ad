"""Games by message, between sittings that have homes of their own."""

from dataclasses import replace

import pytest

from games import WORDS, code_to_send, finding, letraplay, refused, sheet
from letterfield.core.chance import Chance
from letterfield.core.table import Player
from letterfield.letraplay.guess import Guess
from letterfield.letraplay.moves import parse_move
from letterfield.play.hiding import HidingTable, hiding_turn
from letterfield.play.homework import Marksheet, letraplay_homework
from letterfield.play.letraplay import LetraplayTable
from letterfield.play.messages import is_homework_result
from letterfield.play.sitting import Sitting
from letterfield.play.wordspot import WordSpotTable
from letterfield.storage.game_file import from_codes, load, save_copy, to_code
from letterfield.storage.lists.reader import read_list
from letterfield.storage.profile import Profile
from letterfield.storage.record import Record
from letterfield.storage.settings import AWAY, Settings
from letterfield.wordspot.moves import Pass

BY_MESSAGE = Settings("Ann", opponent=AWAY, starter=0, deal="random")


@pytest.fixture
def at_home(tmp_path, monkeypatch):
    sittings = []

    def at_home(name):
        monkeypatch.setenv("LETTERFIELD_HOME", str(tmp_path / name))
        sittings.append(Sitting(Profile(pytest.fail), Chance(len(sittings))))
        return sittings[-1]

    yield at_home
    for sitting in sittings:
        sitting.leave()


def send(sitting):
    code = code_to_send(sitting.session.record)
    sitting.session.mark_sent()
    return code


def receive(sitting, code, name=""):
    return sitting.receive(*from_codes(code), name)


def hide(sitting):
    turn = hiding_turn(sitting.session, sitting.chance)
    turn.set_pieces(sheet().pieces)
    assert turn.hand_in()


def ask(sitting, *moves):
    table = LetraplayTable(sitting.session)
    for move in moves:
        table.play(parse_move(move, table.view().rules.language))


def test_l16_a_duel_takes_three_messages(at_home):
    ann, bo = at_home("ann"), at_home("bo")
    ann.start("letraplay", BY_MESSAGE)
    assert code_to_send(ann.session.record) is None
    hide(ann)
    assert not isinstance(hiding_turn(ann.session, ann.chance), HidingTable)
    first = send(ann)
    assert len(first) <= 120 + 2 * len("Ann")
    receive(bo, first, "Bo")
    hide(bo)
    table = LetraplayTable(bo.session)
    assert (table.view().sheets[0], bo.session.printing_barred) == (None, True)
    ask(bo, "letter J10", "letter J9")
    assert (table.may_take_back, code_to_send(bo.session.record)) == (None, None)
    with refused("L14", "by-message"):
        table.hint_job()
    ask(bo, *finding(*WORDS))
    with refused("", "not-your-turn"):
        ask(bo, "letter J10")
    second = send(bo)
    receive(ann, second)
    ask(ann, "letter J10", *finding(*WORDS))
    ann.leave()
    (unsent,) = ann.autosave.unfinished()
    ann.resume(unsent)
    third = send(ann)
    receive(bo, third)
    for sitting, outcome, names, misses in ((ann, "won", ("Ann", "Bo"), 1), (bo, "lost", ("Bo", "Ann"), 2)):
        (result,) = sitting.results()
        assert (result.outcome, result.names, result.misses, result.by_message) == (outcome, names, misses, True)
        assert sitting.autosave.unfinished() == []
        for code in (first, second, third):
            with refused("", "code-of-finished-game"):
                receive(sitting, code)
    seats = [game.log.last.seat for game in LetraplayTable(bo.session).history()[1:]]
    assert seats != sorted(seats, reverse=True)
    assert (bo.play_again().names, bo.session.record.away_seat) == (["Bo", "Ann"], 1)


@pytest.fixture
def under_way(at_home):
    """Ann and Bo have each passed once, and Bo's code has not been opened yet."""
    ann, bo = at_home("ann"), at_home("bo")
    WordSpotTable(ann.start("wordspot", BY_MESSAGE)).play(Pass())
    first = send(ann)
    WordSpotTable(receive(bo, first, "Bo")).play(Pass())
    return ann, bo, first, send(bo)


def test_the_others_hand_stays_hidden(under_way):
    _ann, bo, _first, _second = under_way
    table = WordSpotTable(bo.session)
    assert (table.view().hand, table.hand_on_show(0)) == (bo.session.record.game.hands[1], [None])


def test_a_code_that_does_not_continue_the_game_changes_nothing(under_way, at_home):
    ann, bo, first, second = under_way
    reply = bo.session.record

    def forged(game):
        return to_code(replace(reply, game=game))

    other_tiles = replace(reply.opening, tiles=(*reply.game.tiles[:-1], "XXXX")).play(Pass()).play(Pass())
    before = ann.session.record
    for code, why in (
        (first, "own-code"),
        (forged(other_tiles), "code-differs"),
        (forged(reply.game.play(Pass()).play(Pass())), "code-differs"),
    ):
        with refused("", why):
            receive(ann, code)
        assert [game.record for game in ann.autosave.unfinished()] == [before]
    receive(ann, second)
    for sitting, code in ((ann, second), (bo, first)):
        with refused("", "old-code"):
            receive(sitting, code)
    with refused("", "code-of-unknown-game"):
        receive(at_home("cy"), second)
    assert (ann.session.names, ann.session.record.move_count) == (["Ann", "Bo"], 2)


def test_w9_giving_up_while_waiting_ends_a_game_that_has_gone_on(under_way):
    ann, bo, _first, _second = under_way
    WordSpotTable(ann.session).resign(0)
    assert receive(bo, send(ann)).record.outcome.winner == 1


def test_a_saved_copy_shows_no_secret_and_undoes_no_move(under_way, tmp_path):
    ann, _bo, _first, second = under_way
    path = tmp_path / "copy.letterfield"
    save_copy(ann.session.record, path)
    assert path.read_text(encoding="utf-8").startswith("LF1-")
    assert load(path) == ann.session.record
    receive(ann, second)
    assert ann.receive(load(path)).record.move_count == 2


def test_a_challenge_is_the_same_sheet_with_a_score_to_beat(at_home):
    ann, bo = at_home("ann"), at_home("bo")
    ann.open(Record(letraplay(sheets=(sheet(),)), (Player("Ann"),), id="solo"))
    ask(ann, "letter J10", *finding(*WORDS))
    code = send(ann)
    ann.leave()
    with refused("", "own-code"):
        receive(ann, code, "Ann")
    record = receive(bo, code, "Bo").record
    assert (record.message.challenger, record.message.to_beat, record.move_count) == ("Ann", 1, 0)
    assert record.game.sheets == (sheet(),)
    ask(bo, "letter J10")
    assert receive(bo, code, "Bo").record.move_count == 1
    assert receive(bo, code, "Cy").record.move_count == 0


def test_homework_goes_out_as_one_code_and_comes_back_as_a_table(at_home):
    words = read_list("el año - year\nla niña - girl\nel árbol - tree").word_list
    code, mails = to_code(letraplay_homework(words, Chance(1), quick=True)), []
    for name, stumbles in (("Zed", True), ("=Al", False), ("Cy", None)):
        pupil = at_home(name)
        table = LetraplayTable(receive(pupil, code, name))
        assert (table.vocabulary.spelling("AÑO"), table.vocabulary.meaning("AÑO")) == ("el año", "year")
        for word in pupil.session.record.game.sheets[0].words if stumbles is not None else ():
            if stumbles and word.text == "NIÑA":
                ask(pupil, f"letter {word.squares[1]}", f"consonant {word.squares[1]}")
            list(table.try_guess(Guess(word.letters, word.squares)))
        if stumbles is None:
            table.resign(0)
        mails.append(f"Dear teacher, here is mine: {send(pupil)} Bye!")
    results, marksheet = list(from_codes("\n".join([*mails, mails[0]]))), Marksheet()
    assert all(map(is_homework_result, results))
    marksheet.add(results)
    assert [row[1:] for row in marksheet.as_table()[1:]] == [
        ["=Al", "yes", "0", "0", ""],
        ["Cy", "no", "", "0", ""],
        ["Zed", "yes", "1", "0", "la niña"],
    ]
