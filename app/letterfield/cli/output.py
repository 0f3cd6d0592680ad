"""All that the commands write goes through here, so that text from a file cannot steer the terminal."""

import errno
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TextIO

from letterfield.core.errors import Unreadable
from letterfield.core.text import printable


class _SafeStream:
    """Stands in for stdout or stderr. Once a write fails, it notes why, and drops the rest."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self.error: OSError | None = None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            if not self.error:
                encoding = self._stream.encoding or "utf-8"
                self._stream.write(text.encode(encoding, "backslashreplace").decode(encoding))
                # Line by line, so that Ctrl+C loses nothing and cuts no line short.
                if text.endswith("\n"):
                    self.flush()
        except OSError as error:
            self._give_up(error)
        return len(text)

    def flush(self) -> None:
        try:
            if not self.error:
                self._stream.flush()
        except OSError as error:
            self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        self.error = error
        # Without this, Python would try the same flush again as it exits, and change the status.
        with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), self._stream.fileno())


def with_safe_output(command: Callable[[], int]) -> int:
    """Runs a command to its end whatever becomes of its output, and returns its exit status.

    A reader that stops early changes nothing, nor does a failing stderr. Any other trouble with stdout makes it 2.
    """
    usual = sys.stdout, sys.stderr
    out, err = (_SafeStream(stream) if stream and not stream.closed else None for stream in usual)
    sys.stdout, sys.stderr = out, err
    try:
        status = _status(command)
        # Windows calls a broken pipe an invalid argument.
        if out and out.error and not isinstance(out.error, BrokenPipeError) and out.error.errno != errno.EINVAL:
            complain(str(out.error))
            return 2
        return status
    finally:
        sys.stdout, sys.stderr = usual


def _status(command: Callable[[], int]) -> int:
    try:
        return command()
    except SystemExit as stop:
        return int(stop.code or 0)
    except OSError as error:
        complain(str(error))
        return 2


def output_lost() -> bool:
    """Whether there is no point in making more output."""
    return isinstance(sys.stdout, _SafeStream) and sys.stdout.error is not None


def say(text: str) -> None:
    _write(sys.stdout, "\n".join(printable(line) for line in text.split("\n")))


def complain(text: str) -> None:
    _write(sys.stderr, f"letterfield: {printable(text)}")


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None:  # A windowed program on Windows has no console.
        return
    encoding = stream.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding), file=stream)


def status_of(error: Exception) -> int:
    """The exit status for a file that could not be used: 2 if it is unreadable, 1 if it breaks a rule."""
    return 2 if isinstance(error, Unreadable) else 1
