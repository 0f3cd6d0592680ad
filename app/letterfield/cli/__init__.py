"""The `letterfield` command: see docs/commands.md."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from letterfield import __version__
from letterfield.cli.output import complain
from letterfield.core.i18n import _

__all__ = ["main"]

_COMMANDS = {
    "check": _("referee saved games from their first move"),
    "word": _("say whether each game takes a word, why not, and what it means"),
    "new": _("print fresh games, one on each line"),
    "play": _("let the computer play on in saved games, and print each game on one line"),
    "print": _("make printable sheets, as a PDF"),
}
_INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(_("{cause} (see “{command} --help”)").format(cause=message, command=self.prog))
        raise SystemExit(2)


def main(argv: Sequence[str] | None = None) -> int:
    """Runs the command line, and returns its exit status."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    try:
        if arguments and arguments[0] in _COMMANDS:
            status = _run_command(arguments[0], arguments[1:])
        else:
            status = _open_window(arguments)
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


def _run_command(name: str, arguments: list[str]) -> int:
    command = import_module(f"{__name__}.{name}")
    parser = _Parser(prog=f"letterfield {name}", description=_COMMANDS[name], allow_abbrev=False)
    command.add_arguments(parser)
    return int(command.run(parser.parse_intermixed_args(arguments)))


def _open_window(arguments: list[str]) -> int:
    commands = "\n".join(f"  {name:<10}  {summary}" for name, summary in _COMMANDS.items())
    parser = _Parser(
        prog="letterfield",
        usage="letterfield [FILE]\n       letterfield COMMAND ...",
        description=_("Two word games: Letraplay and WordSpot. Without a command, opens the window."),
        epilog=_("commands (each has --help):") + "\n" + commands,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help=_("a saved game to open"))
    parser.add_argument("--version", action="version", version=f"Letterfield {__version__}")
    parser.add_argument("--self-test", action="store_true", help=_("check that this installation works, and exit"))
    options, extra = parser.parse_known_args(arguments)
    if extra and options.file and not options.file.suffix:
        parser.error(_("there is no command “{name}”").format(name=options.file))

    from letterfield.cli.window import open_window, self_test

    options = parser.parse_args(arguments)
    return self_test() if options.self_test else open_window(options.file)
