import errno
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest


@pytest.fixture
def failing(monkeypatch):
    """Makes the system refuse, for the length of a `with`. Permissions would not stop root."""

    @contextmanager
    def fail(how, folder=None):
        real_open = Path.open

        def refuse(number):
            raise OSError(number, os.strerror(number))

        def opening(path, mode="r", *arguments, **options):
            if (folder is None or path.parent == folder) and ("r" in mode) == (how == "unreadable"):
                refuse(errno.EIO if how == "unreadable" else errno.EROFS)
            return real_open(path, mode, *arguments, **options)

        with monkeypatch.context() as patch:
            if how == "full":
                patch.setattr(os, "fsync", lambda _descriptor: refuse(errno.ENOSPC))
            else:
                patch.setattr(Path, "open", opening)
            if how == "read-only" and folder is None:
                for name in ("rename", "unlink"):
                    patch.setattr(Path, name, lambda *_arguments, **_options: refuse(errno.EROFS))
            yield

    return fail


@pytest.fixture
def copies():
    """Runs a script in two processes, as `me` 0 and 1. They leave its `ready()` together."""

    def run(script):
        prelude = "import sys\nme = int(sys.argv[1])\ndef ready():\n print(flush=True)\n input()\n"
        commands = [[sys.executable, "-c", prelude + script, str(me)] for me in range(2)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        with subprocess.Popen(commands[0], **pipes) as first, subprocess.Popen(commands[1], **pipes) as second:
            assert (first.stdout.readline(), second.stdout.readline()) == ("\n", "\n")
            for process in (first, second):
                print(file=process.stdin, flush=True)
            said = [process.communicate(timeout=120)[0] for process in (first, second)]
        assert (said, first.returncode, second.returncode) == (["", ""], 0, 0)

    return run
