import os
from unittest.mock import DEFAULT, Mock

import pytest

from letterfield.lexicon import LANGUAGES
from letterfield.ui.app import self_test, self_test_games
from letterfield.ui.shell.sound import Sound
from letterfield.ui.shell.speaker import Report
from letterfield.ui.wordspot import board_view


@pytest.fixture(autouse=True)
def spanish_voice(speech):
    speech.side_effect = lambda name, make, reported: reported(frozenset({"es"})) or DEFAULT


def test_it_passes_and_leaves_the_players_files_alone(only_english, home, capsys):
    """The installers' checks run it in every language."""
    assert self_test.run() == 0, capsys.readouterr().out
    assert os.environ["LETTERFIELD_HOME"] == str(home)
    assert not list(home.iterdir())


@pytest.fixture
def only_english(qapp, monkeypatch):
    monkeypatch.setattr(self_test, "LANGUAGES", {"en": LANGUAGES["en"]})


def failures(capsys):
    assert self_test.run() == 1
    lines = capsys.readouterr().out.splitlines()
    return [line.removeprefix("FAILED: ") for line in lines if line.startswith("FAILED")]


def test_it_fails_on_dead_clicks_a_missing_licence_and_a_broken_pdf(only_english, monkeypatch, capsys):
    monkeypatch.setattr(self_test_games, "_click", lambda widget, point: None)
    monkeypatch.setattr(self_test, "licences", dict)
    monkeypatch.setattr(self_test, "write_pdf", lambda order, path: path.write_bytes(b"%PDF"))
    assert failures(capsys) == [
        "read the fonts, the icon and the licences",
        "play Letraplay (English)",
        "play WordSpot (English)",
        "write a PDF",
    ]


@pytest.mark.qt_no_exception_capture
def test_it_fails_on_a_fault_in_painting_or_in_the_worker(only_english, monkeypatch, capsys):
    monkeypatch.setattr(board_view, "painting", lambda widget: 1 / 0)
    monkeypatch.setattr(self_test, "rank", int)
    assert failures(capsys) == ["play WordSpot (English)", "rank words in the worker process"]


@pytest.fixture
def only_sounds(qapp, monkeypatch):
    monkeypatch.setattr(self_test._Checks, "steps", lambda checks: [("sounds", checks._load_sounds)])
    monkeypatch.setattr(self_test, "Speaker", speaker := Mock())
    return speaker.return_value


@pytest.mark.parametrize(
    ("report", "status", "line"),
    [
        (Report(has_device=True), 0, "ok: sounds"),
        (Report(), 0, "no audio device"),
        (Report(error="libpulse.so.0: cannot open shared object file"), 0, "the system lacks libpulse.so.0"),
        (Report(error="libQt6Network.so.6: cannot open shared object file"), 1, "libQt6Network"),
        (Report(has_device=True, error="Qt cannot play no.wav"), 1, "no.wav"),
    ],
)
def test_silence_is_a_fault_only_if_it_is_ours(only_sounds, capsys, report, status, line):
    only_sounds.report = report
    assert self_test.run() == status
    assert line in capsys.readouterr().out
    assert not only_sounds.play.called


def test_it_fails_on_a_sound_that_is_cut_short(only_sounds, monkeypatch, capsys, tmp_path):
    (tmp_path / "no.wav").write_bytes(Sound.NO.file().read_bytes()[:-100])
    monkeypatch.setattr(self_test, "sound_files", lambda: [tmp_path / "no.wav"])
    assert self_test.run() == 1
    assert "no.wav is cut short" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("error", "status"),
    [(OSError("the process ended"), 0), (ImportError("libpulse.so.0"), 0), (ImportError("libQt6TextToSpeech.so.6"), 1)],
)
def test_having_no_voice_is_a_fault_only_if_it_is_ours(qapp, monkeypatch, speech, error, status):
    monkeypatch.setattr(self_test._Checks, "steps", lambda checks: [("voices", checks._look_for_voices)])
    speech.side_effect = lambda name, make, reported: reported(error) or DEFAULT
    assert self_test.run() == status
