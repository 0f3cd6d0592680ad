import array
import multiprocessing
import os
import signal
import socket
import sys
import wave
from itertools import pairwise

import pytest
import shiboken6
from PySide6.QtCore import QObject

import make_sounds
from letterfield.ui.shell import sound
from letterfield.ui.shell.sound import YES_NOTES, Sound, Sounds, sound_files
from letterfield.ui.shell.speaker import Speaker

PATIENCE = 60_000


def samples(file):
    with wave.open(str(file)) as opened:
        return array.array("h", opened.readframes(opened.getnframes()))


def sound_processes():
    return [child for child in multiprocessing.active_children() if child.name == "letterfield-sound"]


@pytest.fixture
def real_speaker(qtbot, monkeypatch, tmp_path):
    """On Linux it finds no sound server. Yields the speakers that were started."""
    for variable in ("PULSE_SERVER", "PIPEWIRE_REMOTE"):
        monkeypatch.setenv(variable, str(tmp_path / "server"))
    started = []
    monkeypatch.setattr(sound, "Speaker", lambda files: started.append(Speaker(files)) or started[-1])
    yield started
    for speaker in started:
        speaker.close()
    qtbot.waitUntil(lambda: not sound_processes(), timeout=PATIENCE)


def test_the_shipped_sounds_are_the_ones_that_the_script_makes():
    assert {file.stem for file in sound_files()} == set(make_sounds.SOUNDS)
    assert set(sound_files()) == set(Sound.NO.file().parent.iterdir())
    for file in sound_files():
        made = make_sounds.samples(*make_sounds.SOUNDS[file.stem])
        # Another system's sine may round the other way.
        assert list(samples(file)) == pytest.approx(made, abs=1)


@pytest.mark.parametrize("file", sound_files(), ids=lambda file: file.stem)
def test_a_sound_is_short_and_soft_and_starts_and_ends_without_a_click(file):
    silence = round(make_sounds.SILENCE_SECONDS * make_sounds.RATE)
    heights = samples(file)[:-silence]
    assert len(heights) < 1.5 * make_sounds.RATE
    assert 0.1 < max(map(abs, heights)) / 32768 < 0.3
    assert max(map(abs, heights[:4] + heights[-4:])) < 20


def test_the_yes_climbs_through_a_run_and_stays_at_the_top():
    def crossings(run):
        return sum(before < 0 <= after for before, after in pairwise(samples(Sound.YES.file(run))))

    assert all(crossings(run) < crossings(run + 1) for run in range(YES_NOTES - 1))
    assert Sound.YES.file(99) == Sound.YES.file(YES_NOTES - 1)
    assert Sound.NO.file(3) == Sound.NO.file()


def test_nothing_loads_or_plays_before_load_or_while_muted(qapp, speaker):
    sounds = Sounds(None)
    sounds.muted = False
    sounds.play(Sound.NO)
    sounds.muted = True
    sounds.load()
    sounds.play(Sound.NO)
    assert not speaker.called
    sounds.muted = False
    sounds.play(Sound.YES, run=2)
    sounds.muted = True
    sounds.play(Sound.NO)
    sounds.muted = False
    speaker.assert_called_once()
    speaker.return_value.play.assert_called_once_with(Sound.YES.file(2))


def test_it_prints_nothing_and_ends_with_its_window(qtbot, real_speaker, capfd):
    window = QObject()
    Sounds(window).load()
    qtbot.waitUntil(lambda: real_speaker[0].report is not None, timeout=PATIENCE)
    assert sys.platform != "linux" or not real_speaker[0].report.has_device
    shiboken6.delete(window)
    qtbot.waitUntil(lambda: not sound_processes(), timeout=PATIENCE)
    assert capfd.readouterr() == ("", "")
    assert "PySide6.QtMultimedia" not in sys.modules


def test_it_is_silent_without_the_library(qtbot, real_speaker, capfd, monkeypatch, tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['PySide6.QtMultimedia'] = None")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    sounds = Sounds(None)
    sounds.load()
    qtbot.waitUntil(lambda: not sound_processes() and real_speaker[0].report is not None, timeout=PATIENCE)
    sounds.play(Sound.VICTORY)
    assert "QtMultimedia" in real_speaker[0].report.error
    assert capfd.readouterr() == ("", "")


@pytest.mark.skipif(sys.platform != "linux", reason="PulseAudio")
def test_a_sound_server_that_never_answers_holds_nothing_up(real_speaker, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)  # A socket's whole path may be too long to bind.
    with socket.socket(socket.AF_UNIX) as server:
        server.bind("server")
        server.listen()
        sounds = Sounds(None)
        sounds.load()
        # More than a pipe holds.
        for _move in range(5000):
            sounds.play(Sound.TOKEN)
        assert real_speaker[0].report is None or real_speaker[0].report.error


@pytest.mark.skipif(sys.platform == "win32", reason="signals")
def test_ctrl_c_does_not_reach_it_even_while_it_starts(qtbot, real_speaker, capfd):
    sounds = Sounds(None)
    sounds.load()
    [process] = sound_processes()

    def interrupted_until_ready():
        if process.is_alive():
            os.kill(process.pid, signal.SIGINT)
        return real_speaker[0].report is not None

    qtbot.waitUntil(interrupted_until_ready, timeout=PATIENCE)
    assert "ended" not in real_speaker[0].report.error
    assert capfd.readouterr() == ("", "")


def test_a_process_that_ends_while_it_starts_is_noticed(qtbot, real_speaker):
    speaker = sound.Speaker(sound_files())
    speaker.close()
    qtbot.waitUntil(lambda: speaker.report is not None, timeout=PATIENCE)
    assert speaker.report.error == "the process ended"


def test_it_is_silent_when_no_process_can_be_started(real_speaker, monkeypatch):
    def refuse(_process):
        raise BlockingIOError("too many processes")

    monkeypatch.setattr(multiprocessing.get_context("spawn").Process, "start", refuse)
    sounds = Sounds(None)
    sounds.load()
    sounds.play(Sound.YES)
    assert real_speaker[0].report.error == "too many processes"
