"""Exit statuses when the output goes nowhere, and Ctrl+C."""

import json
import os
import signal
import subprocess
import sys

import pytest

from games import letraplay_document

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and POSIX signals")
# The self-test prints by itself. This one fails, quickly.
FAILING_SELF_TEST = """
import sys
from letterfield.cli import main
from letterfield.ui.app import self_test
self_test._Checks.steps = lambda checks: [("divide", lambda: 1 / 0)]
sys.exit(main())
"""
# Ctrl+C comes as a module starts to load, in a place that swallows exceptions as Qt's handlers do.
INTERRUPTED = """
import signal, sys
module = sys.argv.pop(1)
def interrupt(event, arguments):
    if event == "import" and arguments[0] == module:
        try:
            signal.raise_signal(signal.SIGINT)
        except BaseException:
            pass
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(interrupt)
from letterfield.cli import main
sys.exit(main())
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    (tmp_path / "good").write_text(json.dumps(letraplay_document()))
    (tmp_path / "bad").write_text(json.dumps(letraplay_document("vowel J10")))
    reading, unread = os.pipe()
    os.close(reading)

    def run(arguments, redirection, program=("-m", "letterfield")):
        """In the redirection, descriptor 0 is a pipe that nobody reads."""
        command = ["sh", "-c", f'exec "$@" {redirection}', "sh", sys.executable, *program, *arguments.split()]
        return subprocess.run(command, stdin=unread, capture_output=True, cwd=tmp_path, timeout=120)

    yield run
    os.close(unread)


@pytest.mark.parametrize(
    ("arguments", "redirection", "status"),
    [
        ("check good bad", ">&0", 1),
        ("check bad", ">&-", 1),
        ("check bad missing", ">&0 2>&0", 2),
        ("check missing", "2>/dev/full", 2),
        ("check missing", "2>&-", 2),
        ("check good", ">/dev/full 2>/dev/full", 2),
        ("play good bad --computer easy --moves 0", ">&0 2>/dev/full", 1),
        ("new chess", "2>&0", 2),
        ("new letraplay", ">/dev/full", 2),
        ("word tiger", ">&0", 0),
        ("print game --from bad -o out.pdf", "2>&0", 1),
        ("bad", "2>&0", 1),
        ("missing", "2>/dev/full", 2),
        ("--version", ">/dev/full", 2),
        ("--help", ">&0", 0),
    ],
)
def test_lost_output_never_improves_the_status(run, arguments, redirection, status):
    done = run(arguments, redirection)
    assert done.returncode == status
    assert all(line.startswith(b"letterfield: ") for line in done.stderr.splitlines())


def test_a_failed_self_test_fails_without_a_reader_too(run):
    assert run("--self-test", ">&0", ("-c", FAILING_SELF_TEST)).returncode == 1


@pytest.mark.parametrize(
    "arguments",
    [
        "letterfield.cli.output",
        "PySide6.QtGui",
        "letterfield.drawing.covers",
        "PySide6.QtGui --self-test",
        "letterfield.ui.wordspot.flow --self-test",
        "PySide6.QtGui print rules -o out.pdf",
    ],
)
def test_ctrl_c_while_loading_ends_the_program_quietly(run, arguments, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    done = run(arguments, "", ("-c", INTERRUPTED))
    assert done.returncode in (130, -signal.SIGINT)
    assert b"Traceback" not in done.stderr
