import json
from itertools import count

import pytest

from games import MISSPELT, PILE, TILES, TRAPS, WORDS, finding, letraplay_document, wordspot_document
from letterfield.cli import main
from letterfield.storage.game_file import from_document

SOLO = letraplay_document(players=[{"name": "Ann"}], sheets=[{"words": list(WORDS), "traps": list(TRAPS)}])
GAMES = {"letraplay": letraplay_document(), "solo": SOLO, "wordspot": wordspot_document("pass", "pass")}
each_game = pytest.mark.parametrize("document", GAMES.values(), ids=GAMES)


@pytest.fixture
def file(tmp_path):
    numbers = count()

    def write(document):
        path = tmp_path / f"partie é {next(numbers)}.letterfield"
        path.write_text(json.dumps(document))
        return str(path)

    return write


@pytest.fixture
def play(file, capsys):
    def run(document, options=""):
        assert main(["play", file(document), "--computer", "medium", "--seed", "1", *options.split()]) == 0
        out, err = capsys.readouterr()
        assert (len(out.splitlines()), err) == (1, "")
        return json.loads(out)

    return run


def game_of(document):
    return from_document(document, afresh=True).game


@each_game
def test_it_plays_legally_to_the_end_and_no_further(play, document):
    played = play(document)
    assert game_of(played).outcome
    assert play(played) == played


@each_game
def test_a_seed_gives_the_same_game_under_any_name_and_a_move_at_a_time(play, document):
    whole, stepped = play(document, "--moves 8"), document
    for _move in range(8):
        stepped = play(stepped, "--moves 1")
    assert stepped == whole
    assert len(whole["moves"]) == len(document["moves"]) + 8


def test_another_seed_gives_another_game(play):
    assert len({str(play(SOLO, f"--moves 5 --seed {seed}")["moves"]) for seed in range(4)}) > 1


@pytest.mark.parametrize("option", ["--turns 0", "--moves 0"])
def test_a_count_of_nought_plays_nothing(play, option):
    assert play(SOLO, option)["moves"] == []


@pytest.mark.parametrize(("name", "misses"), [("letraplay", [2, 1]), ("solo", [3])])
def test_a_letraplay_turn_ends_with_a_miss(play, name, misses):
    game = game_of(play(GAMES[name], "--turns 3"))
    assert [search.misses for search in game.searches] == misses
    assert game.previous.searches[0].misses == misses[0] - 1


def test_a_wordspot_turn_ends_with_a_mark_or_a_pass(play):
    moves = play(wordspot_document("pass", "pass", "place SETA 8,0"), "--turns 3")["moves"][3:]
    assert sum(not move.startswith("place") for move in moves) == 3
    assert not moves[-1].startswith("place")


def test_each_seat_has_its_own_strength(play):
    def first_move(document, strengths):
        return play(document, f"--computer {strengths} --turns 1")["moves"]

    for first, strength in enumerate(("easy", "hard")):
        document = wordspot_document(first=first)
        assert first_move(document, "easy,Hard") == first_move(document, strength)


@pytest.mark.parametrize("document", [letraplay_document(), wordspot_document()])
def test_a_strength_may_be_given_as_a_step(play, document):
    def moves(strengths):
        return play(document, f"--computer {strengths} --moves 60")["moves"]

    assert moves("3,6") == moves("easy,medium") != moves("2,5")


def test_the_next_move_does_not_depend_on_secrets(play):
    other_words = letraplay_document(words=["MOON J1 J2 J3 J4", *WORDS[1:]])
    assert play(other_words, "--moves 1")["moves"] == play(letraplay_document(), "--moves 1")["moves"]
    piles = (PILE, PILE[:1] + PILE[:0:-1])
    documents = [wordspot_document("pass", "pass", tiles=[*TILES, *pile]) for pile in piles]
    one, other = (play(document, "--turns 1 --computer hard")["moves"] for document in documents)
    assert one == other


def test_l14_a_dispute_is_decided(play):
    document = letraplay_document(*finding(MISSPELT[0]), words=MISSPELT, rules={"referee": "strict"})
    played = play(document, "--moves 1")
    assert played["moves"][-1] in ("accept GAEM", "reject GAEM")
    assert game_of(play(played)).outcome


def test_unknown_keys_and_names_are_kept_and_cannot_steer_the_terminal(file, capsys):
    keys = {"club": {"table": "\x9b2J"}, "players": [{"name": "\x1b[2JZoë\x7f", "age": 9}, {"name": "👩‍💻"}]}
    main(["play", file(wordspot_document(**keys)), "--computer", "easy", "--moves", "1"])
    line = capsys.readouterr().out.removesuffix("\n")
    assert line.isprintable()
    assert {key: json.loads(line)[key] for key in keys} == keys


@pytest.mark.parametrize(
    ("bad", "status", "cause"),
    [
        (wordspot_document("place SETA 8,0"), 1, "W3"),
        (wordspot_document("\x1b[2J"), 2, "newer version"),
        (letraplay_document(phase="hiding"), 2, "still being hidden"),
        (wordspot_document(*["accept ZORB"] * 20_000), 2, "limit of 20,000"),
    ],
    ids=["broken", "newer", "hiding", "longest"],
)
def test_all_files_are_played_in_order_and_left_untouched(file, capsys, tmp_path, home, bad, status, cause):
    paths = [file(SOLO), file(bad), file(wordspot_document())]
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert main(["play", *paths, "--computer", "easy", "--moves", "1"]) == status
    out, err = capsys.readouterr()
    assert [json.loads(line)["game"] for line in out.splitlines()] == ["letraplay", "wordspot"]
    assert (cause in err, paths[1] in err, err[:-1].isprintable()) == (True, True, True)
    assert ({path: path.read_bytes() for path in tmp_path.iterdir()}, list(home.iterdir())) == (before, [])


def test_the_worst_status_is_returned(file):
    broken = file(wordspot_document("place SETA 8,0"))
    assert main(["play", broken, "missing", broken, "--computer", "easy"]) == 2
