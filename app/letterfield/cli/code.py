"""`letterfield code`: prints games as codes."""

import argparse
from pathlib import Path

from letterfield.cli.output import complain, say, status_of
from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _
from letterfield.storage.files import cause_of
from letterfield.storage.game_file import load, to_code
from letterfield.storage.record import BrokenRule


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help=_("a saved game"))


def run(args: argparse.Namespace) -> int:
    return max(map(_print_code, args.files))


def _print_code(path: Path) -> int:
    try:
        code = to_code(load(path))
    except (Unreadable, BrokenRule) as error:
        complain(f"{path}: {error}")
        return status_of(error)
    except OSError as error:
        complain(f"{path}: {cause_of(error)}")
        return 2
    say(code)
    return 0
