"""The real app, killed."""

import os
import random
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from games import letraplay, wordspot
from letterfield.core.table import Player
from letterfield.storage.game_file import save
from letterfield.storage.record import Record

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
KILLS = int(os.environ.get("LETTERFIELD_KILLS", "10"))
# So many kills leave both games far from their end.
KILLS_IN_A_GAME = 50


@contextmanager
def running(*script):
    command = [sys.executable, Path(__file__).parents[1] / "driven_app.py", *script]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as app:
        try:
            yield app
        finally:
            app.kill()


def leave_unfinished(home, name, game, second=None):
    (home / "games").mkdir(exist_ok=True)
    save(Record(game, (Player("Ann"), Player("Bo", second)), id=name), home / "games" / f"{name}.letterfield")


@pytest.mark.parametrize("before", range(0, KILLS, KILLS_IN_A_GAME))
def test_killed_at_random_moments_it_reopens_at_the_last_move_or_the_one_before(home, before):
    leave_unfinished(home, "one", letraplay())
    leave_unfinished(home, "other", wordspot(pile=["SETA"] * 380))
    chance, last = random.Random(7 + before), {"Letraplay": 0, "WordSpot": 0}
    for kill in range(min(KILLS - before, KILLS_IN_A_GAME) + len(last)):
        title = list(last)[kill % len(last)]
        with running("play_on", title) as app:
            reported = [int(app.stdout.readline()) for _move in range(chance.randint(1, 4))]
            time.sleep(chance.random() * 0.03)
            app.send_signal(signal.SIGKILL)
            reported += map(int, app.stdout.read().split())
        # One more is a move that was made and kept just before it could be reported.
        assert reported[0] - last[title] in (-1, 0, 1)
        last[title] = reported[-1]
    assert min(last.values()) > 0
    assert not list(home.rglob("*.damaged-*"))


def test_the_worker_does_not_outlive_a_killed_window(home):
    leave_unfinished(home, "one", wordspot("pass"), "easy")
    with running("think", "WordSpot") as app:
        assert int(app.stdout.readline()) != app.pid
        app.send_signal(signal.SIGKILL)
        # The worker shares the pipe, so this ends only once the worker has.
        assert app.communicate(timeout=120)[0] == ""


def test_a_native_crash_is_logged_and_told_at_the_next_start(home):
    with running("read_screen") as app:
        assert "unexpectedly" not in app.stdout.readline()
        app.send_signal(signal.SIGSEGV)
        app.wait()
    for told in (True, False):
        with running("read_screen") as app:
            assert ("closed unexpectedly" in app.stdout.readline()) == told
    assert "Segmentation fault" in (home / "logs" / "letterfield.log").read_text(encoding="utf-8")
