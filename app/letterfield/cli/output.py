"""All that the commands write goes through here, so that text from a file cannot steer the terminal."""

import sys
from typing import TextIO

from letterfield.core.errors import Unreadable
from letterfield.core.text import printable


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
