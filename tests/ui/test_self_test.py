import os

import pytest

from letterfield.ui.app import self_test
from letterfield.ui.wordspot import board_view


def test_it_passes_and_leaves_the_players_files_alone(qapp, home, capsys):
    assert self_test.run() == 0, capsys.readouterr().out
    assert os.environ["LETTERFIELD_HOME"] == str(home)
    assert not list(home.iterdir())


def failures(capsys):
    assert self_test.run() == 1
    lines = capsys.readouterr().out.splitlines()
    return [line.removeprefix("FAILED: ") for line in lines if line.startswith("FAILED")]


def test_it_fails_on_dead_clicks_a_missing_licence_and_a_broken_pdf(qapp, monkeypatch, capsys):
    monkeypatch.setattr(self_test, "_click", lambda widget, point: None)
    monkeypatch.setattr(self_test, "licences", dict)
    monkeypatch.setattr(self_test, "write_pdf", lambda order, path: path.write_bytes(b"%PDF"))
    assert failures(capsys) == [
        "read the fonts, the icon and the licences",
        "play Letraplay",
        "play WordSpot",
        "write a PDF",
    ]


@pytest.mark.qt_no_exception_capture
def test_it_fails_on_a_fault_in_painting_or_in_the_worker(qapp, monkeypatch, capsys):
    monkeypatch.setattr(board_view, "painting", lambda widget: 1 / 0)
    monkeypatch.setattr(self_test, "rank", int)
    assert failures(capsys) == ["play WordSpot", "rank words in the worker process"]
