"""Open, Save, Continue, and what happens when the disk or the app fails."""

import errno
import json
import os
import sys

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from games import letraplay, wordspot, wordspot_document
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.rules import Rules
from letterfield.storage.game_file import load
from letterfield.ui.app.crash_report import reporting_errors
from letterfield.ui.shell.curtain import Curtain
from letterfield.wordspot.board import Spot
from letterfield.wordspot.match import Match
from person import CTRL, Key


def continued(launch, row=0):
    person = launch()
    person.click("Continue")
    person.press(*[Key.Key_Down] * row, Key.Key_Return)
    return person


def test_a_game_is_saved_and_opened_with_its_pencil_marks(launch, tmp_path):
    person = launch(letraplay("letter A1"))
    person.press(Key.Key_Right, Key.Key_Delete)
    person.answer_file_dialog(tmp_path / "Zoë", lambda: person.press(Key.Key_S, modifiers=CTRL))
    record = person.window.session.record
    assert load(tmp_path / "Zoë.letterfield") == record

    person = launch()
    person.answer_file_dialog(tmp_path / "Zoë.letterfield", lambda: person.menu("Open…"))
    assert person.window.session.record == record
    assert person.page.grid.states[1].pencilled_out
    person = launch()
    person.menu("Open recent", "Zoë")
    assert person.window.windowTitle() == "Zoë – Letterfield"


@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")  # Older Qt has no other constructor.
def test_a_dropped_file_opens_and_keeps_its_unknown_keys(launch, tmp_path):
    path = tmp_path / "game.letterfield"
    path.write_text(json.dumps(wordspot_document("pass", venue="kitchen")))
    person, data = launch(), QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(person.handle, QDragEnterEvent(person.at(person.page), *how))
    QApplication.sendEvent(person.handle, QDropEvent(QPointF(person.at(person.page)), *how))
    person.click("Pass")
    person.press(Key.Key_S, modifiers=CTRL)
    saved = json.loads(path.read_text())
    assert (saved["venue"], saved["moves"]) == ("kitchen", ["pass", "pass"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "not valid JSON"),
        (json.dumps(wordspot_document("mark CAT 0,0 2,0")), "W4"),
        ('{"format": 2}', "newer version"),
    ],
)
def test_a_bad_file_is_explained_and_the_game_goes_on(launch, tmp_path, text, cause):
    (tmp_path / "bad.letterfield").write_text(text)
    person = launch(wordspot("pass"))
    person.answer_file_dialog(tmp_path / "bad.letterfield", lambda: person.menu("Open…"))
    assert cause in person.reads()
    person.click("OK")
    person.click("Pass")
    assert person.moves == ["pass", "pass"]


def test_a_new_game_discards_none_and_each_can_be_continued(launch):
    person = launch(wordspot())
    person.click("Pass")
    person.menu("New game")
    for label in ("Letraplay", "Start", "I am"):
        person.click(label)
    person.type("zorbl")
    person.window.close()

    person = launch()
    person.click("Continue")
    titles = [entry.head for entry in person.top.focusProxy().list.items]
    assert sorted(titles) == ["Letraplay", "WordSpot"]
    assert continued(launch, titles.index("WordSpot")).moves == ["pass"]
    person = continued(launch, titles.index("Letraplay"))
    assert isinstance(person.page, Curtain)
    assert "ZORBL" not in person.every_string()
    person.click("I am")
    assert person.page.grid.editor.pieces[0].text == "ZORBL"


def test_a_game_is_thrown_away_only_when_asked_twice(launch):
    person = launch(wordspot())
    person.click("Pass")
    person.menu("New game")
    for label in ("Continue", "Throw away", "Keep it"):
        person.click(label)
    assert len(person.window.profile.autosaves()) == 1
    person.click("Throw away")
    person.click("Throw it away")
    assert person.window.profile.autosaves() == []
    assert "Continue" not in [button.label for button in person.visible(type(person.button("Print")))]


def test_a_match_is_continued_between_its_games_and_each_game_counts_once(launch):
    person = launch(wordspot(tokens=(5, 9)), match=Match(2))
    person.drag(person.letter(Spot(0, 6)), person.letter(Spot(4, 6)))
    person.window.close()
    person = continued(launch)
    person.click("Next game")
    person.window.close()
    person = continued(launch)
    assert "Game 2 of 2. Points: 9 to 0" in person.reads()
    assert len(person.window.profile.autosaves()) == len(person.window.navigator.sitting.autosave.results.all()) == 1


def test_a_finished_file_counts_once_however_often_it_is_played_out_or_opened(launch, tmp_path):
    path = tmp_path / "game.letterfield"
    path.write_text(json.dumps(wordspot_document(rules={"tokens": [5, 9]})))
    for _time in range(2):
        person = launch()
        person.window.open_file(path)
        person.drag(person.letter(Spot(0, 6)), person.letter(Spot(4, 6)))
    person.press(Key.Key_S, modifiers=CTRL)
    person.window.open_file(path)
    person.menu("Results")
    assert "1 game\n" in person.reads()
    assert person.window.profile.autosaves() == []


def test_a_full_disk_gives_one_warning_and_saving_resumes(launch, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    def kept():
        person.window.navigator.sitting.autosave.safe()
        return len(load(person.window.session.slot).game.log)

    person = launch(wordspot(pile=["SETA"] * 9))
    person.click("Pass")
    assert kept() == 1
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        person.click("Pass")
        person.wait_for(lambda: "No space left" in person.reads())
        person.click("OK")
        person.click("Pass")
        assert kept() == 1
        assert "No space left" not in person.reads()
        assert not person.window.close()
        assert "Save your game of WordSpot first?" in person.reads()
        person.click("Cancel")
    person.click("Pass")
    assert kept() == 4


def test_damaged_files_are_set_aside_and_the_app_starts(launch, home):
    (home / "games").mkdir()
    for name in ("settings.json", "games/a.letterfield"):
        (home / name).write_text('{"format": 1, "ga')
    person = launch()
    assert "set aside as settings.damaged-1" in person.reads()
    person.click("OK")
    person.click("Continue")
    assert "set aside as a.damaged-1" in person.reads()


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_exception_is_logged_and_told_once(launch, home, monkeypatch, capfd):
    person = launch(Hiding(Rules()))
    person.click("I am")
    monkeypatch.setattr("letterfield.letraplay.editor.Editor.typed", lambda *_arguments: 1 / 0)
    monkeypatch.setattr("faulthandler.enable", lambda _file: None)
    monkeypatch.setattr("faulthandler.disable", lambda: None)
    hook = sys.excepthook
    with reporting_errors(person.window):
        person.click("A")
        assert "Your game is safe" in person.reads()
        assert "ZeroDivisionError" not in person.reads() + capfd.readouterr().err
        person.click("OK")
        person.click("E")
        assert "Your game is safe" not in person.reads()
    assert "ZeroDivisionError" in (home / "logs/letterfield.log").read_text()
    assert sys.excepthook is hook


def test_an_error_in_an_event_handler_is_reported_and_is_no_crash(launch, qtbot, monkeypatch):
    person = launch(letraplay())
    monkeypatch.setattr(person.page, "press", lambda *_where: ()[0])
    with qtbot.captureExceptions() as caught:
        person.click(person.square("A1"))
    assert [kind for kind, _error, _trace in caught] == [IndexError]
