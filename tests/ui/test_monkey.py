"""Random inputs for each game. Any exception or Qt warning fails the test."""

import os
from dataclasses import replace

import pytest

from games import LEXICON, STRICT, letraplay
from letterfield.core.chance import Chance
from letterfield.core.table import Player
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.rules import Rules
from letterfield.storage.game_file import from_document, to_document
from letterfield.wordspot import rules as wordspot_rules
from letterfield.wordspot.game import Game as WordSpot
from letterfield.wordspot.tiles import deal
from monkey import Monkey

PEOPLE = (Player("Ann"), Player("Bo"))
VERSUS = (Player("Ann"), Player("Computer", "easy"))
SEED = int(os.environ.get("MONKEY_SEED", "0"))
INPUTS, SITTINGS = int(os.environ.get("MONKEY_INPUTS", "1000")), 10


def letraplay_starts():
    strict = Rules(level=2, referee=STRICT).quick()
    games = [Hiding(Rules()), letraplay(), letraplay(referee=STRICT), Hiding(strict), letraplay(revealed=(True, True))]
    return [(game, players) for game in games for players in (PEOPLE, VERSUS)]


def wordspot_starts():
    rules = wordspot_rules.Rules()
    options = [
        rules,
        replace(rules, referee=STRICT),
        replace(rules, tokens=(5, 5)),
        rules,
        replace(rules, referee=STRICT),
    ]
    games = [WordSpot.start(each, deal(LEXICON, Chance(seed)), seed % 2) for seed, each in enumerate(options)]
    return [(game, players) for game in games for players in (PEOPLE, VERSUS)]


@pytest.mark.parametrize("starts", [letraplay_starts, wordspot_starts], ids=["letraplay", "wordspot"])
@pytest.mark.parametrize("sitting", range(SITTINGS))
def test_monkey(launch, starts, sitting):
    game, players = starts()[sitting]
    person = launch(game, players=players, size=(960, 495))
    monkey, checked = Monkey(person, SEED + sitting), set()

    def act(inputs):
        for count in range(inputs):
            monkey.act()
            if (session := person.window.session) and count % 10 == 0:
                document = to_document(session.record)
                assert to_document(from_document(document)) == document
                checked.add(str(document))

    act(INPUTS // SITTINGS)
    # A short run can stray from its game before it has made a move.
    for _round in range(10):
        if len(checked) < 2:
            act(50)
    assert len(checked) > 1, "the monkey changed nothing"
    # The last inputs arrive as the window closes, perhaps on a computer that is thinking.
    assert person.window.close()
    person.window.show()
    person.handle = person.window.windowHandle()
    act(10)
