import json

import pytest

from letterfield.cli import main
from letterfield.letraplay.squares import bends
from letterfield.storage.game_file import from_document, load


@pytest.fixture
def new(capsys):
    def run(arguments):
        assert main(["new", *arguments.split()]) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


@pytest.mark.parametrize("arguments", ["letraplay", "letraplay --level 2", "letraplay --quick", "wordspot"])
def test_new_games_are_legal_and_different(new, arguments):
    documents = new(f"{arguments} --seed 1 --count 10")
    assert [from_document(document, afresh=True).game.moves for document in documents] == [[]] * 10
    assert len(set(map(json.dumps, documents))) == 10


@pytest.mark.parametrize("language", ["es", "fr"])
@pytest.mark.parametrize("game", ["letraplay --quick --computer 7", "wordspot", "wordspot --deal rich --solo"])
def test_a_game_in_another_language_needs_no_list_and_goes_through_every_command(new, capsys, tmp_path, game, language):
    (document,) = new(f"{game} --language {language} --seed 1")
    assert document["language"] == language
    path = tmp_path / "game.letterfield"
    path.write_text(json.dumps(document))
    for command in (["play", "--computer", "4", "--seed", "1", "--turns", "3"], ["code"]):
        assert main([*command, str(path)]) == 0
        path.write_text(capsys.readouterr().out, encoding="ascii")
    assert main(["check", "--json", str(path)]) == 0
    assert load(path).game.rules.language.code == language
    assert load(path).game.moves


@pytest.mark.parametrize("game", ["letraplay", "wordspot"])
def test_game_k_uses_seed_n_plus_k(new, game):
    assert new(f"{game} --seed 5 --count 3")[2:] == new(f"{game} --seed 7")
    assert new(game) != new(game)


def test_l3_l6_level_2_has_zigzags_and_either_seat_starts(new):
    games = [from_document(document).game for document in new("letraplay --level 2 --seed 1 --count 20")]
    assert any(bends(word.squares) > 1 for game in games for word in game.sheets[0].words)
    assert {game.first for game in games} == {0, 1}


def test_l15_quick(new):
    (document,) = new("letraplay --quick")
    assert (document["rules"]["words"], document["rules"]["revealed"]) == (3, [True, True])


@pytest.mark.parametrize("options", ["", "--quick", "--level 2 --computer hard"])
def test_solo_has_one_player_and_one_sheet(new, options):
    (document,) = new(f"letraplay --solo --seed 1 {options}")
    assert document["players"] == [{"name": "Player 1"}]
    assert from_document(document, afresh=True).game.solo


@pytest.mark.parametrize("game", ["letraplay", "wordspot"])
def test_the_computer_takes_the_second_seat(new, game):
    documents = new(f"{game} --computer Medium --seed 1 --count 2")
    assert [player.strength for player in from_document(documents[0], afresh=True).players] == [None, "medium"]
    assert documents[1:] == new(f"{game} --computer medium --seed 2")


@pytest.mark.parametrize("game", ["letraplay", "wordspot"])
def test_a_step_is_stored_beside_the_nearest_name(new, game):
    (document,) = new(f"{game} --computer 7 --seed 1")
    assert (document["players"][1]["computer"], document["players"][1]["step"]) == ("medium", 7)
