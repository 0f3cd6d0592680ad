"""A table serves its own seats, and no other."""

import pytest

from games import STRICT, letraplay, refused, wordspot, wordspot_document
from letterfield.core.chance import Chance
from letterfield.core.table import Player
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.moves import ANY_LETTER, Ask
from letterfield.letraplay.pencil import Pencil
from letterfield.letraplay.squares import SQUARES
from letterfield.play.hiding import hiding_turn
from letterfield.play.letraplay import LetraplayTable
from letterfield.play.wordspot import WordSpotTable
from letterfield.storage.game_file import from_document, to_document
from letterfield.storage.record import Record
from letterfield.wordspot.board import Spot
from letterfield.wordspot.moves import Mark, Pass

PEOPLE, VERSUS = (Player("Ann"), Player("Bo")), (Player("Ann"), Player("Computer", "easy"))


def test_a_table_shows_only_its_own_sheet(sitting):
    def sheets_shown(players, seats=None):
        table = LetraplayTable(sitting.open(Record(letraplay(), players)), seats)
        return [sheet is not None for sheet in table.view().sheets]

    assert sheets_shown(VERSUS) == [True, False]
    assert sheets_shown(PEOPLE) == [False, False]
    assert sheets_shown(PEOPLE, [1]) == [False, True]


def test_a_table_shows_only_its_own_hand(sitting):
    table = WordSpotTable(sitting.open(Record(wordspot("pass", "pass", "pass"), VERSUS)))
    assert (table.turn, table.view().hand, table.hand_on_show(1)) == (1, ("SETA", "RING"), [None])


def test_a_table_does_nothing_for_another_seat(sitting):
    table = LetraplayTable(sitting.open(Record(letraplay("letter J10"), VERSUS)))
    for act in (
        lambda: table.play(Ask(SQUARES[0], ANY_LETTER)),
        lambda: table.resign(1),
        lambda: table.set_pencil(1, Pencil()),
        table.move_job,
        table.hint_job,
    ):
        with refused("", "not-your-turn"):
            act()
    for act in (table.history, table.review_job):
        with refused("", "not-over"):
            act()


def test_a_turn_cannot_run_on_into_the_other_seats(sitting):
    table = WordSpotTable(sitting.open(Record(wordspot(), VERSUS)))
    with refused("", "not-your-turn"):
        table.play(Pass(), Pass())
    assert len(table.view().log) == 0


def test_nobody_grants_their_own_request(sitting):
    session = sitting.open(Record(wordspot(referee=STRICT), PEOPLE))
    asker = WordSpotTable(session, [0])
    asker.mark(Mark("ZORB", Spot(0, 4), Spot(3, 4)))
    with refused("", "nothing-to-answer"):
        asker.answer(True)
    assert WordSpotTable(session, [1]).request.mark.word == "ZORB"


@pytest.mark.parametrize(
    ("appeal", "stands"),
    [
        ({"after": 2, "moves": ["place SETA 8,0", "mark ZORB 0,4 3,4"]}, True),
        ({"after": 1, "moves": ["mark ZORB 0,4 3,4"]}, False),
        ({"after": 2, "moves": ["mark BROZ 0,4 3,4"]}, False),
        ({"after": 2, "moves": ["place RING 8,0", "mark ZORB 0,4 3,4"]}, False),
        ({"after": 2, "moves": ["pass"]}, False),
        ([], False),
    ],
)
def test_a_saved_request_that_no_longer_fits_the_game_is_dropped(appeal, stands):
    document = wordspot_document("pass", "pass", rules={"referee": "strict"}, letterfield={"appeal": appeal})
    assert to_document(from_document(document))["letterfield"].get("appeal") == (appeal if stands else None)


@pytest.mark.parametrize(("computer", "step"), [(Player.computer_at("Computer", 7), 7), (VERSUS[1], 3)])
def test_the_computer_hides_and_moves_at_its_own_step(sitting, computer, step):
    players = (PEOPLE[0], computer)
    for table, game in ((LetraplayTable, letraplay("letter J10")), (WordSpotTable, wordspot("pass"))):
        job = table(sitting.open(Record(game, players)), [1]).move_job()
        assert job.args[1] == step
        assert game.play(job()[0]).log.last.seat == 1
    hiding = Hiding(letraplay().rules, (HiddenSheet(), HiddenSheet()), seat=1)
    assert hiding_turn(sitting.open(Record(hiding, players)), Chance(1)).job().args[1] == step
