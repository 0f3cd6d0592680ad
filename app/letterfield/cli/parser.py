"""Reading the command line."""

import argparse
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from letterfield import __version__
from letterfield.cli.language import argparse_translated
from letterfield.cli.output import complain
from letterfield.cli.window import open_window, self_test
from letterfield.core.i18n import N_, _

_COMMANDS = {
    "check": N_("referee saved games from their first move"),
    "word": N_("say whether each game takes a word, why not, and what it means"),
    "list": N_("show how word lists are read"),
    "new": N_("print fresh games, one on each line"),
    "play": N_("let the computer play on in saved games, and print each game on one line"),
    "code": N_("print saved games as codes to send, one on each line"),
    "print": N_("make printable sheets, as a PDF"),
}
# A module named "list" would hide the built-in from this package's __init__.
_MODULES = {"list": "lists"}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(_("{cause} (see “{command} --help”)").format(cause=message, command=self.prog))
        raise SystemExit(2)


def run(arguments: list[str]) -> int:
    return _run_command(arguments[0], arguments[1:]) if arguments[0] in _COMMANDS else _open_window(arguments)


def _run_command(name: str, arguments: list[str]) -> int:
    command = import_module(f"{__package__}.{_MODULES.get(name, name)}")
    with argparse_translated():
        parser = _Parser(prog=f"letterfield {name}", description=_(_COMMANDS[name]), allow_abbrev=False)
        command.add_arguments(parser)
        # WORKAROUND (Python 3.11): parse_intermixed_args would cut off seven characters, the length of "usage: ".
        parser.usage = parser.format_usage().removeprefix(_("usage: "))
        options = parser.parse_intermixed_args(arguments)
    return int(command.run(options))


def _open_window(arguments: list[str]) -> int:
    with argparse_translated():
        options = _window_options(arguments)
    return self_test() if options.self_test else open_window(options.file)


def _window_options(arguments: list[str]) -> argparse.Namespace:
    commands = "\n".join(f"  {name:<10}  {_(summary)}" for name, summary in _COMMANDS.items())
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

    return parser.parse_args(arguments)
