"""Files that a release has written. Every later one must open them, so they are never edited."""

import json
import shutil
from pathlib import Path

import pytest

from games import square
from letterfield.core.table import Ending, Outcome
from letterfield.lexicon.personal import PersonalList
from letterfield.storage.autosave import Autosave
from letterfield.storage.game_file import from_codes, load, to_code, to_document
from letterfield.storage.profile import Profile
from letterfield.storage.results import Result
from letterfield.storage.settings import Settings
from letterfield.wordspot.match import Match

FOLDER = Path(__file__).parent / "format1"


def test_letraplay():
    record = load(FOLDER / "letraplay.letterfield")
    game = record.game
    assert [player.name for player in record.players] == ["Zoë", "Bo"]
    assert (game.turn, [search.misses for search in game.searches]) == (1, [2, 1])
    assert [[word.text for word in search.found] for search in game.searches] == [["GAEM"], []]
    assert (record.pencils[0].squares, record.pencils[0].letters) == ({square("B1")}, {square("C1"): set("HJKLM")})


def test_a_half_hidden_sheet():
    hiding = load(FOLDER / "hiding.letterfield").game
    assert (hiding.seat, len(hiding.sheets[0].pieces)) == (1, 7)
    assert list(map(str, hiding.pieces)) == ["ZORB A1 A2 A3 A4", "T A10", "TR C1 D1"]
    assert hiding.sheets[1].house_words == {"ZORB"}


@pytest.mark.parametrize(("code", "verb_form"), [("es", "COMEN"), ("fr", "VIENS")])
def test_a_game_from_before_its_language_had_a_dictionary(code, verb_form):
    record = load(FOLDER / f"listed-{code}.letterfield")
    assert (record.language, record.word_list.language, verb_form in record.words) == (code, code, True)
    assert sum(len(search.found) for search in record.game.searches) == 1
    assert next(from_codes(to_code(record))).game == record.game


def test_wordspot():
    record = load(FOLDER / "wordspot.letterfield")
    assert (record.game.outcome, record.game.tokens) == (Outcome(0, Ending.LAST_TOKEN, 6), (0, 6))
    assert (record.match, record.open_hands) == (Match(4, ((0, 3),)), True)


@pytest.mark.parametrize(
    "name", ["letraplay", "hiding", "wordspot", "listed-es", "listed-fr", "games/5f0c1d2e3a4b6978"]
)
def test_saving_again_loses_nothing(name):
    path = FOLDER / f"{name}.letterfield"
    assert to_document(load(path)) == json.loads(path.read_bytes())


def test_settings_and_the_personal_list(tmp_path, monkeypatch):
    monkeypatch.setenv("LETTERFIELD_HOME", str(shutil.copytree(FOLDER, tmp_path / "copy")))
    profile = Profile(pytest.fail)
    assert profile.settings.value == Settings(
        first_name="Zoë", referee="strict", level=2, other_tokens=24, games=4, language="en"
    )
    assert profile.words.value == PersonalList({"ZORB": "a ball to roll in", "YO-YO": ""}, frozenset({"SPIDER"}))


def test_an_autosave_with_every_note_and_a_result(tmp_path, monkeypatch):
    monkeypatch.setenv("LETTERFIELD_HOME", str(shutil.copytree(FOLDER, tmp_path / "copy")))
    autosave = Autosave(Profile(pytest.fail))
    (record,) = (game.record for game in autosave.unfinished())
    assert (record.id, record.daily, record.seed) == ("daily-2026-03-02", "2026-03-02", 4503599627370497)
    assert (record.hints, record.take_backs, record.pencils[0].squares) == (2, 1, {square("B1")})
    assert (record.game.solo, record.game.searches[0].misses) == (True, 1)
    words = ("GAME", "TREE", "LAMP", "CATTLE", "DOG")
    result = Result(
        "daily-2026-03-01", "letraplay", "2026-03-01", "alone", "won", ("Zoë",), 2, 0, 3, 1, True, words, 21
    )
    assert autosave.results.all() == [result]


def test_every_setting(home):
    path = shutil.copy(FOLDER / "settings-all.json", home / "settings.json")
    stored = json.loads(path.read_bytes())
    del stored["format"]
    assert stored.items() <= vars(Profile(pytest.fail).settings.value).items()
