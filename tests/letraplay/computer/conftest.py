import pytest

from letterfield.letraplay.computer.player import choose


@pytest.fixture(scope="session")
def played_out():
    def play_out(game, *strengths, seed=0):
        while not game.outcome:
            game = game.play(choose(game.view(game.turn), strengths[game.turn % len(strengths)], seed))
        return game

    return play_out
