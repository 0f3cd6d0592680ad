"""The `letterfield` command: see docs/commands.md.

Everything else is imported after `main` has taken charge of Ctrl+C.
"""

import os
import signal
import sys
from collections.abc import Sequence

__all__ = ["main"]

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Runs the command line, and returns its exit status. Without `argv` it is the program, which Ctrl+C ends."""
    usual = signal.getsignal(signal.SIGINT)
    if argv is None and usual is signal.default_int_handler:
        try:  # noqa: SIM105  # contextlib would have to be imported first.
            signal.signal(signal.SIGINT, _end_at_once)
        except ValueError:  # Only the main thread gets signals.
            pass
    try:
        from letterfield.cli.output import with_safe_output

        return with_safe_output(lambda: _run(list(sys.argv[1:] if argv is None else argv)))
    except KeyboardInterrupt:
        return _INTERRUPTED
    finally:
        if signal.getsignal(signal.SIGINT) is _end_at_once:
            signal.signal(signal.SIGINT, usual)


def _end_at_once(_signal: int, _frame: object) -> None:
    """WORKAROUND (PySide 6): a KeyboardInterrupt is swallowed in an event handler, and can crash Qt while it loads.

    Every file is written aside and renamed, so nothing is left half done.
    """
    os._exit(_INTERRUPTED)


def _run(arguments: list[str]) -> int:
    """The usual start has no arguments, and does not wait for a parser to load."""
    from letterfield.cli.language import chosen_language
    from letterfield.core.i18n import set_language

    set_language(chosen_language())
    if not arguments:
        from letterfield.cli.window import open_window

        return open_window(None)
    from letterfield.cli.parser import run

    return run(arguments)
