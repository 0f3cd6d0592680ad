"""Open, Save, Continue, and what happens when the disk or the app fails."""

import errno
import json
import os
import sys
from functools import partial

import pytest
from PySide6.QtCore import QMetaObject, QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMessageBox

from games import letraplay, wordspot, wordspot_document
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.rules import Rules
from letterfield.storage.game_file import load
from letterfield.ui.app.crash_report import reporting_errors
from letterfield.ui.kit.progress import Progress
from letterfield.ui.shell.curtain import Curtain
from letterfield.wordspot.board import Spot
from letterfield.wordspot.match import Match
from person import CTRL, LEFT, Key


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
    saved = json.loads(path.read_text(encoding="utf-8"))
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
    person.menu("Progress")
    assert "1 game\n" in person.reads()
    assert person.window.profile.autosaves() == []


def test_a_full_disk_gives_one_warning_and_saving_resumes(launch, monkeypatch):
    def kept():
        person.window.navigator.sitting.autosave.safe()
        return len(load(person.window.session.slot).game.log)

    person = launch(wordspot(pile=["SETA"] * 9))
    person.click("Pass")
    assert kept() == 1
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", disk_full)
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
    assert "ZeroDivisionError" in (home / "logs/letterfield.log").read_text(encoding="utf-8")
    assert sys.excepthook is hook


def test_an_error_in_an_event_handler_is_reported_and_is_no_crash(launch, qtbot, monkeypatch):
    person = launch(letraplay())
    monkeypatch.setattr(person.page, "press", lambda *_where: ()[0])
    with qtbot.captureExceptions() as caught:
        person.click(person.square("A1"))
    assert [kind for kind, _error, _trace in caught] == [IndexError]


def disk_full(_descriptor):
    raise OSError(errno.ENOSPC, "No space left on device")


@pytest.mark.parametrize("how", ["Quit", "New game", "Play again"])
def test_leaving_a_finished_game_asks_while_its_result_cannot_be_kept(launch, monkeypatch, how):
    person = launch(wordspot(tokens=(5, 9)))
    leave = partial(person.click if how == "Play again" else person.menu, how)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", disk_full)
        person.drag(person.letter(Spot(0, 6)), person.letter(Spot(4, 6)))
        person.wait_for(lambda: "No space left" in person.reads())
        person.click("OK")
        leave()
        assert "Its result could not be kept" in person.reads()
        person.click("Cancel")
    leave()
    assert not person.window.stage.panels
    assert len(person.window.navigator.sitting.results()) == 1


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        ("Mrs. Hill week 3", "Mrs. Hill week 3.letterfield"),
        ("Year 4.2", "Year 4.2.letterfield"),
        ("etc.", "etc.letterfield"),
        ("A.B.LETTERFIELD", "A.B.LETTERFIELD"),
    ],
)
def test_a_name_with_dots_gets_the_suffix(launch, tmp_path, typed, saved):
    person = launch(wordspot())
    person.answer_file_dialog(tmp_path / typed, lambda: person.menu("Save as"))
    assert [path.name for path in tmp_path.iterdir()] == [saved]


@pytest.mark.parametrize("answer", ["Replace", "Choose another name"])
def test_the_added_suffix_replaces_no_file_unasked(launch, tmp_path, answer):
    def reply():
        box = QApplication.activeModalWidget()
        if isinstance(box, QMessageBox):
            asked.append(box.text())
            QTest.mouseClick(next(button for button in box.buttons() if button.text() == answer), LEFT)
        elif box and asked:
            box.reject()

    path, asked, person = tmp_path / "Year 4.2.letterfield", [], launch(wordspot())
    path.write_text("last week")
    timer = QTimer(interval=10, timeout=reply)
    timer.start()
    person.answer_file_dialog(tmp_path / "Year 4.2", lambda: person.menu("Save as"))
    timer.stop()
    assert [path.name in text for text in asked] == [True]
    assert (path.read_text(encoding="utf-8") == "last week") == (answer != "Replace")


@pytest.fixture
def slow_reading(monkeypatch):
    monkeypatch.setattr("letterfield.ui.app.waiting._UNNOTICED_SECONDS", -1)


def test_a_long_first_reading_shows_progress_and_can_be_cancelled(launch, slow_reading, monkeypatch):
    def endless():
        while True:
            yield 0.5

    person = launch()
    with monkeypatch.context() as patch:
        patch.setattr(person.window.navigator.sitting, "reading_results", endless)
        person.click("Progress")
        person.wait_for(lambda: person.visible(Progress)[0].value() == 50)
        person.click("Cancel")
    assert not person.window.stage.panels


def test_news_of_a_damaged_file_outlasts_a_long_reading(launch, home, slow_reading):
    person = launch(wordspot())
    person.click("Pass")
    person.menu("New game")
    (home / "games/a.letterfield").write_text("{")
    person.click("Continue")
    person.wait_for(lambda: "set aside" in person.reads())
    person.click("OK")
    person.wait_for(lambda: "Unfinished games" in person.reads())
    person.click("Continue this game")
    assert person.moves == ["pass"]


def test_a_listed_game_that_another_window_has_taken_is_listed_afresh(launch):
    person = launch(wordspot())
    person.click("Pass")
    person.menu("New game")
    person.click("Continue")
    (slot,) = person.window.profile.autosaves()
    slot.rename(slot.with_stem("taken"))
    person.click("Continue this game")
    assert "Another window" in person.reads()
    person.click("Continue this game")
    assert person.moves == ["pass"]


def test_a_shutdown_that_never_leaves_the_event_loop_leaves_no_crash_trace(launch, home, qapp, monkeypatch):
    monkeypatch.setattr("faulthandler.enable", lambda _file: None)
    monkeypatch.setattr("faulthandler.disable", lambda: None)
    with reporting_errors(launch().window):
        assert list(home.glob("logs/crash-*"))
        QMetaObject.invokeMethod(qapp, "aboutToQuit")
        assert not list(home.glob("logs/crash-*"))


@pytest.mark.parametrize(
    "words", [["Z" * 490_000], ["Z" * length for length in range(900, 1900)]], ids=["long", "many"]
)
def test_endless_house_words_are_shortened_on_screen_and_kept_whole(launch, words):
    person = launch(wordspot(*(f"accept {word}" for word in words)))
    person.click("Pass")
    person.window.stage.notify(f"{words[0] * 2} is a house word.")
    assert person.reads().endswith("Z… is a house word.")
    assert max(map(len, person.every_string().split("\n"))) <= 1000
    assert person.game.view(None).house_words == set(words)
