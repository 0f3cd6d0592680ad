"""Games as codes."""

import json
import re
import textwrap
import zlib
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import SEEDS, letraplay, random_letraplay, random_wordspot, seeded, sheet, wordspot
from letterfield.cli import main
from letterfield.core.chance import Chance
from letterfield.core.errors import NeedsNewerVersion, Unreadable
from letterfield.core.table import Player
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.rules import Rules
from letterfield.storage.codes import text as code_text
from letterfield.storage.game_file import from_codes, load, save, to_code, to_document
from letterfield.storage.record import BrokenRule, Record, default_players

PLAYERS = (Player("Zoë <b>"), Player("Computer", "easy", 2))


def only(text):
    (found,) = from_codes(text)
    return found


def random_record(seed):
    game = random_wordspot(seed) if seed % 2 else random_letraplay(seed)
    return Record(game, PLAYERS[: len(getattr(game, "sheets", PLAYERS))])


def state(game):
    """All but the words that Strict turned into passes, which no file keeps either."""
    return replace(game, log=None), game.moves


@seeded(80)
@given(SEEDS)
def test_any_legal_game_comes_back_the_same(seed):
    record = random_record(seed)
    back = only(to_code(record))
    assert (state(back.game), back.players) == (state(record.game), record.players)


@pytest.mark.parametrize(
    "game",
    [
        Hiding(Rules(apart=True), (sheet(), HiddenSheet()), seat=1, first=1),
        letraplay(
            "letter A1",
            sheets=(sheet(("YO-YO A1 A2 A3 A4", "ZORB C1 D1 E1 F1", "CAT C3 D3 E3"), ["T A10"], ["YO-YO", "ZORB"]),)
            * 2,
            words=3,
        ),
        wordspot("accept ZORB", "mark ZORB 0,4 3,4", "pass", "resign 1", pile=["SETA"] * 384),
    ],
    ids=["hiding", "house words", "400 tiles"],
)
def test_rare_games_come_back_too(game):
    assert only(to_code(Record(game, default_players()))).game == game


def test_a_code_survives_wrapping_quoting_chat_and_either_case():
    record = random_record(4)
    code = to_code(record)
    quoted = "\r\n".join(f"> > {line}" for line in textwrap.wrap(code.lower(), 23, break_on_hyphens=False))
    assert only(f"Hi! I did half 1 myself:\n{quoted}\nSent from my phone, 25 Dec").game == record.game


def test_a_code_has_no_vowel_and_no_three_letters_together():
    for seed in range(20):
        body = to_code(random_record(seed)).removeprefix("LF1")
        assert re.fullmatch("(-[B-DF-HJ-NP-TV-XZ2-9]{7})+", body)
        assert not re.search("[A-Z]{3}", body)


def test_one_character_changed_dropped_or_added_is_never_another_game():
    record = Record(letraplay("letter A1", sheets=(sheet(),)), default_players(1))
    code, chance, opened = to_code(record), Chance(1), 0
    for at in range(len(code)):
        signs = [chance.choice("ABCDFGHJKLMNPQRSTVWXZ0123456789-") for _slip in range(12)]
        slips = [code[:at] + code[at + 1 :], code[:at]]
        slips += [code[:at] + sign + code[at + skip :] for sign in signs for skip in (0, 1)]
        for slip in slips:
            for found in from_codes(slip):
                assert isinstance(found, Unreadable) or found.game == record.game
                opened += isinstance(found, Record)
    assert 0 < opened < len(code) * 5


def test_a_later_version_is_said_to_be_so(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(code_text, "VERSION", 2)
        code = to_code(random_record(1))
    assert isinstance(only(code), NeedsNewerVersion)


@seeded(300)
@given(SEEDS, st.lists(st.integers(0, 5000), max_size=4), st.binary(max_size=60))
def test_any_bits_with_a_sound_check_give_a_game_or_a_clear_error(seed, flips, tail):
    game = wordspot("pass", "mark GAME 0,0 3,0") if seed % 2 else letraplay("letter A1", "vowel A1", "letter J10")
    bits = list(next(code_text.find_codes(to_code(Record(game, PLAYERS)))))
    for flip in flips:
        bits[flip % len(bits)] = "10"[int(bits[flip % len(bits)])]
    cut = Chance(seed).below(len(bits)) if tail else len(bits)
    found = only(code_text.to_text("".join(bits[:cut]) + "".join(f"{byte:08b}" for byte in tail)))
    assert isinstance(found, Record | Unreadable | BrokenRule)


def test_notes_that_unpack_beyond_a_files_limit_are_refused(monkeypatch):
    bomb = zlib.compress(b'{"list": "' + b" " * 6_000_000 + b'"}', 9, -15)
    with monkeypatch.context() as patch:
        patch.setattr(zlib, "compress", lambda *_arguments: bomb)
        code = to_code(Record(wordspot(), default_players(), open_hands=True))
    assert "more than a game file may hold" in str(only(code))


def test_codes_are_short(tmp_path, capsys):
    def length(*new, play=()):
        path = tmp_path / "game.letterfield"
        for command in (["new", *new], ["play", str(path), *play] if play else None, ["code", str(path)]):
            if command:
                assert main(command) == 0
                path.write_text(capsys.readouterr().out)
        assert main(["check", str(path)]) == 0
        assert "legal" in capsys.readouterr().out
        return len(path.read_text(encoding="utf-8").strip())

    assert length("letraplay", "--solo", "--seed", "1") <= 120
    assert length("wordspot", "--seed", "1", play=("--computer", "medium", "--seed", "1")) <= 350
    assert length("letraplay", "--apart", "--seed", "1", play=("--computer", "easy", "--seed", "1")) <= 1000


def test_a_file_with_a_damaged_code_or_two_codes_says_so(tmp_path):
    path, codes = tmp_path / "codes.txt", [to_code(random_record(seed)) for seed in (1, 2)]
    for text, cause in ((codes[0][:-3], "cut short"), (" ".join(codes), "more than one code")):
        path.write_text(text)
        with pytest.raises(Unreadable, match=cause):
            load(path)


def test_a_game_file_with_a_code_in_a_name_is_still_a_game_file(tmp_path):
    record = Record(wordspot(), (Player("LF1-BC2DF3G"), Player("Bo")))
    save(record, tmp_path / "game.letterfield")
    assert load(tmp_path / "game.letterfield") == record


EXAMPLES = json.loads((Path(__file__).parent / "format1" / "codes.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["about"])
def test_codes_of_version_1_open_for_ever(example):
    assert to_document(only(example["code"])) == example["game"]
