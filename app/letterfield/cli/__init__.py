"""The `letterfield` command: see docs/commands.md."""

import os
import sys
from collections.abc import Sequence

from letterfield.cli.output import complain
from letterfield.cli.window import open_window

__all__ = ["main"]

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Runs the command line, and returns its exit status."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    try:
        status = _run(arguments)
        if sys.stdout:
            sys.stdout.flush()
    except SystemExit as stop:
        return int(stop.code or 0)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        _drop_unwritable_output()
        if isinstance(error, BrokenPipeError):
            return 0
        complain(str(error))
        return 2
    return status


def _drop_unwritable_output() -> None:
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        # Without this, Python would try the same flush again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _run(arguments: list[str]) -> int:
    """The usual start has no arguments, and does not wait for a parser to load."""
    if not arguments:
        return open_window(None)
    from letterfield.cli.parser import run

    return run(arguments)
