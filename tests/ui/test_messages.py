"""Two windows with homes of their own, and nothing between them but the clipboard."""

import csv
import json

import pytest
from PySide6.QtGui import QGuiApplication

from games import WORDS, finding, letraplay, sheet
from letterfield.core.table import Player
from letterfield.letraplay.squares import DOWN, steps
from person import CTRL, Key


@pytest.fixture
def at_home(launch, home, tmp_path, monkeypatch):
    def at_home(name):
        if not (tmp_path / name).exists():
            (tmp_path / name).mkdir()
            settings = json.loads((home / "settings.json").read_text(encoding="utf-8")) | {
                "first_name": name,
                "starter": 0,
            }
            (tmp_path / name / "settings.json").write_text(
                json.dumps(settings | {"starter_tokens": 5, "other_tokens": 9})
            )
        monkeypatch.setenv("LETTERFIELD_HOME", str(tmp_path / name))
        return launch()

    return at_home


def paste(person):
    person.window.activateWindow()
    person.wait_for(person.window.isActiveWindow)
    person.press(Key.Key_V, modifiers=CTRL)


def spell_every_word(person, hider):
    for word in person.game.sheets[hider].words:
        person.click(person.square(word.squares[0]))
        person.click("Spell it")
        for letter, step in zip(word.letters, [*steps(word.squares), None], strict=True):
            person.type(letter)
            person.press(*[Key.Key_Down if step == DOWN else Key.Key_Right] * bool(step))
        person.press(Key.Key_Return)


def test_l16_a_duel(at_home):
    ann = at_home("Ann")
    for label in ("By message", "Letraplay", "Quick", "Start", "Fill the rest", "Done", "Send"):
        ann.click(label)
    secrets = ann.window.session.record.words
    assert not [word for word in secrets if word in QGuiApplication.clipboard().text()]
    ann.window.close()

    bo = at_home("Bo")
    paste(bo)
    assert "Ann invites you to Letraplay" in bo.reads()
    for label in ("Play", "Fill the rest", "Done"):
        bo.click(label)
    assert not [word for word in secrets if word in bo.every_string()]
    assert [bo.button(label).isEnabled() for label in ("Hint", "Take back")] == [False, False]
    bo.menu("Print")
    assert "This game" not in bo.every_string()
    bo.click("Close")
    empty = next(
        at for at in ("A1", "J1", "A10", "J10", "E5", "F6", "C8") if at not in map(str, bo.game.sheets[0].letters)
    )
    bo.click(bo.square(empty))
    spell_every_word(bo, 0)
    bo.click("Send")

    ann = at_home("Ann")
    ann.click("Continue")
    assert "by message: their move" in ann.every_string()
    paste(ann)
    spell_every_word(ann, 1)
    assert "Ann wins!" in ann.reads()
    ann.click("Send")
    paste(bo)
    assert "0 misses against 1" in bo.reads()
    paste(bo)
    assert "counted already" in bo.reads()
    bo.click("OK")
    bo.click("Review")
    bo.wait_for(lambda: bo.page.remarks is not None)


def test_wordspot_a_code_for_each_turn(at_home):
    ann = at_home("Ann")
    for label in ("By message", "WordSpot", "Start"):
        ann.click(label)
    players = [ann, at_home("Bo")]
    for turn in range(60):
        mover, other = players[turn % 2], players[1 - turn % 2]
        mover.click("Pass")
        assert "computer" not in mover.reads().lower()
        mover.click("Send")
        paste(other)
        if turn == 0:
            other.click("Play")
        if other.game.outcome:
            break
    assert ["Ann wins!" in person.reads() for person in players] == [True, True]


def test_a_damaged_code_and_an_empty_clipboard_are_explained(launch):
    person = launch()
    person.click("By message")
    for text, cause in (("hello", "no code to paste"), ("LF1-BC2DF3G-HJ4", "cut short")):
        QGuiApplication.clipboard().setText(text)
        person.click("Paste it")
        assert cause in person.reads()
        person.click("OK")


def test_a_challenge_from_a_file(launch, at_home, tmp_path):
    ann = launch(letraplay("letter J10", *finding(*WORDS)[:-1], sheets=(sheet(),)), players=(Player("Ann"),))
    ann.click("Say DOG")
    ann.answer_file_dialog(tmp_path / "try this", lambda: ann.click("Save as a file"))
    bo = at_home("Bo")
    bo.window.open_file(tmp_path / "try this.letterfield")
    bo.click("Play")
    assert "Ann’s score to beat: 1 miss" in bo.reads()
    spell_every_word(bo, 0)
    assert "You beat Ann" in bo.reads()


def test_homework_from_a_list_to_a_spreadsheet(at_home, tmp_path):
    teacher, replies = at_home("Teacher"), []
    teacher.window.profile.settings.change(word_list="fr/animals")
    for label in ("By message", "Set homework", "Copy the code"):
        teacher.click(label)
    homework = QGuiApplication.clipboard().text()
    for name in ("Zoe", "=Al"):
        QGuiApplication.clipboard().setText(homework)
        pupil = at_home(name)
        paste(pupil)
        pupil.click("Play")
        spell_every_word(pupil, 0)
        record = pupil.window.session.record
        entries = [entry for entry in record.word_list.entries if entry.letters in record.words]
        assert all(
            entry.spelling in pupil.every_string() and entry.meaning in pupil.every_string() for entry in entries
        )
        pupil.click("Send")
        replies.append(QGuiApplication.clipboard().text())
    QGuiApplication.clipboard().setText(" thanks! ".join([*replies, replies[0][:-20]]))
    paste(teacher)
    assert "2 results" in teacher.reads()
    assert "1 code was damaged" in teacher.reads()
    teacher.answer_file_dialog(tmp_path / "marks.csv", lambda: teacher.click("Export"))
    rows = list(csv.reader((tmp_path / "marks.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [row[1:4] for row in rows[1:]] == [["'=Al", "yes", "0"], ["Zoe", "yes", "0"]]
