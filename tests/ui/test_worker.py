"""A worker that dies, hangs or fails."""

import os
import signal
import sys
import time
from functools import partial

import pytest

from games import letraplay, wordspot
from letterfield.core.table import Player
from letterfield.letraplay.hiding import Hiding
from letterfield.letraplay.rules import Rules

VERSUS = (Player("Ann"), Player("Computer", "easy"))


def kill_until_it_gives_up(person):
    worker = person.window.stage.worker
    person.wait_for(lambda: (worker.process and worker.process.kill()) or person.window.stage.panels)
    assert "The computer has stopped answering" in person.reads()


def test_giving_up_is_said_and_the_move_can_be_tried_again(launch):
    person = launch(wordspot("pass"), players=VERSUS)
    kill_until_it_gives_up(person)
    person.click("Try again")
    person.wait_for(lambda: person.game.turn == 0)


def test_the_game_is_kept_for_someone_who_leaves(launch):
    person = launch(wordspot(), players=VERSUS)
    person.click("Pass")
    kill_until_it_gives_up(person)
    person.click("Go to the home screen")
    assert person.button("Continue")


def test_a_hint_can_be_done_without(launch):
    person = launch(letraplay())
    person.click("Hint")
    kill_until_it_gives_up(person)
    person.click("Not now")
    assert person.button("Hint").isEnabled()


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_a_silent_worker_is_replaced(launch, monkeypatch):
    monkeypatch.setattr("letterfield.ui.shell.worker.Worker.time_limit", 200)
    worker, answers = launch().window.stage.worker, []
    worker.submit(os.getpid, answers.append)
    silent, worker.time_limit = worker.process.pid, 60_000
    os.kill(silent, signal.SIGSTOP)
    launch().wait_for(lambda: answers)
    assert answers[0] != silent


def test_a_job_that_never_ends_is_given_up(launch):
    person = launch()
    person.window.stage.worker.time_limit = 50
    person.window.stage.worker.submit(partial(time.sleep, 600), pytest.fail)
    person.wait_for(lambda: "stopped answering" in person.reads())


def test_the_computers_words_load_while_the_person_hides_and_outlast_the_page(launch):
    person = launch(Hiding(Rules()), players=VERSUS)
    worker = person.window.stage.worker
    first = worker.process.pid
    person.click("Fill the rest")
    person.click("Done")
    person.wait_for(lambda: "starts" in person.reads())
    answers = []
    worker.submit(partial(eval, "'wordfreq' in __import__('sys').modules"), answers.append)
    person.wait_for(lambda: answers)
    assert (answers, worker.process.pid) == ([True], first)
