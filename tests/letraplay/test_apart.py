"""L16."""

from dataclasses import replace

from hypothesis import given

from games import ENGLISH, SEEDS, STRICT, WORDS, finding, letraplay, random_sheet, refused, seeded, sheet
from letterfield.core.chance import Chance
from letterfield.core.table import Ending
from letterfield.letraplay.game import Game
from letterfield.letraplay.moves import Ask, Say
from letterfield.letraplay.rules import Rules
from letterfield.letraplay.squares import SQUARES


def next_move(game, seat, seed):
    """A searcher whose move depends on its own sheet alone."""
    search = game.searches[seat]
    chance = Chance(seed + sum(len(marks.standing) for marks in search.marks) + search.misses)
    word = next(word for word in game.sheets[1 - seat].words if word not in search.found)
    for square in [chance.choice(SQUARES)] * (not chance.below(20)) + list(word.squares):
        if questions := search[square].questions(ENGLISH):
            truth = game.sheets[1 - seat].letters.get(square, "")
            right = [question for question in questions if truth and truth in question.letters(ENGLISH)]
            return Ask(square, chance.choice(right if right and chance.below(8) else questions))
    return Say(word.squares[0], word.text)


@seeded(60)
@given(SEEDS)
def test_l16_gives_the_winner_that_taking_turns_gives(seed):
    chance, rules = Chance(seed), Rules(words=3)
    sheets, first = (random_sheet(rules, chance), random_sheet(rules, chance)), chance.below(2)
    games = []
    for apart in (True, False):
        game = Game.start(replace(rules, apart=apart), sheets, first)
        while not game.outcome:
            game = game.play(next_move(game, game.turn, seed))
        games.append(game)
    assert games[0].outcome == games[1].outcome
    assert games[0].turn_about() == games[1]
    assert [event.seat for event in games[0].log] == sorted((event.seat for event in games[0].log), reverse=True)


def test_l16_a_tie_goes_to_the_starter():
    for first in (0, 1):
        assert letraplay(*["letter J10", *finding(*WORDS)] * 2, first=first, apart=True).outcome.winner == first


def test_l16_whoever_resigns_loses():
    game = letraplay(*finding(*WORDS), "letter J10", "resign 1", apart=True)
    assert (game.outcome.winner, game.outcome.ending) == (0, Ending.RESIGNED)
    assert game.turn_about().outcome


def test_l16_takes_two_players_and_the_friendly_referee():
    for options in ({"referee": STRICT}, {"sheets": (sheet(),)}):
        with refused("L16", "not-apart"):
            letraplay(apart=True, **options)
