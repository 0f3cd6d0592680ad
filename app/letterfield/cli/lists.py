"""`letterfield list`: shows how word lists are read."""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from letterfield.cli.output import complain, say
from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _, ngettext
from letterfield.core.text import printable
from letterfield.lexicon.entry import ListLanguage
from letterfield.storage.lists.layout import Columns
from letterfield.storage.lists.reader import Reading, read_list


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help=_("a word list"))
    parser.add_argument(
        "--language",
        type=str.lower,
        choices=[language.value for language in ListLanguage],
        help=_("the language of the words (default: a guess)"),
    )
    parser.add_argument(
        "--columns",
        choices=[columns.value for columns in Columns],
        help=_("whether columns hold words and their meanings, or only words (default: a guess)"),
    )
    parser.add_argument("--json", action="store_true", help=_("print one JSON object for each file"))


def run(args: argparse.Namespace) -> int:
    return max(_show(path, args) for path in args.files)


def _show(path: Path, args: argparse.Namespace) -> int:
    try:
        reading = read_list(path, args.language and ListLanguage(args.language), args.columns and Columns(args.columns))
    except Unreadable as error:
        complain(f"{path}: {error}")
        if args.json:
            say(json.dumps({"error": str(error)}))
        return 2
    if args.json:
        entries = [asdict(entry) for entry in reading.word_list.entries]
        say(json.dumps({"language": reading.word_list.language, "entries": entries, "notes": reading.notes}))
    else:
        say(_table(path, reading))
    return 0


def _table(path: Path, reading: Reading) -> str:
    entries = reading.word_list.entries
    heading = ngettext("{file}: {count} entry ({language})", "{file}: {count} entries ({language})", len(entries))
    letters, spellings = max(len(entry.letters) for entry in entries), max(len(entry.spelling) for entry in entries)
    lines = [
        heading.format(file=printable(str(path)), count=len(entries), language=reading.word_list.language.label),
        *(f"  {one.letters:<{letters}}  {one.spelling:<{spellings}}  {one.meaning}".rstrip() for one in entries),
        *reading.notes,
    ]
    return "\n".join(lines)
