"""`letterfield print`: writes pages to a PDF."""

import argparse
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from letterfield.cli.output import complain, say, status_of
from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _, ngettext
from letterfield.core.text import printable
from letterfield.letraplay.rules import LEVELS
from letterfield.paper.order import APPLIES_TO, DEFAULT_COUNTS, MAX_COUNT, MAX_TITLE, Kind, Order, Paper, short_seed
from letterfield.storage.files import cause_of
from letterfield.storage.game_file import load
from letterfield.storage.record import BrokenRule
from letterfield.storage.word_list import read_word_list
from letterfield.ui.app.system import advice, missing


def add_arguments(parser: argparse.ArgumentParser) -> None:
    kinds, papers = [kind.value for kind in Kind], [paper.value for paper in Paper]
    counts = _("players (default {letraplay}), pupils (default {class}) or puzzles (default {puzzles})")
    add = parser.add_argument
    add("kind", type=str.lower, choices=kinds, metavar="KIND", help=" / ".join(kinds))
    add("-o", "--output", type=Path, required=True, metavar="OUT.pdf", help=_("the file to write"))
    add("--paper", type=str.lower, choices=papers, help=_("the default follows the locale"))
    add("--seed", type=int, metavar="N", help=_("the same seed gives the same pages"))
    add("--count", type=int, metavar="N", help=counts.format_map({k.value: n for k, n in DEFAULT_COUNTS.items()}))
    add("--level", type=int, choices=LEVELS, help=_("Letraplay: 2 allows zigzags"))
    add("--quick", action="store_true", default=None, help=_("Letraplay: three words, first letters revealed"))
    add("--large", action="store_true", default=None, help=_("Letraplay: large print, with SEARCH over two pages"))
    add("--words", type=Path, metavar="FILE", help=_("class, puzzles: your words, with their meanings if you like"))
    add("--title", default="", metavar="TEXT", help=_("printed at the top of every page"))
    add("--from", dest="record", type=Path, metavar="FILE", help=_("game: the saved game to print"))


def run(args: argparse.Namespace) -> int:
    kind = Kind(args.kind)
    if cause := _misuse(args, kind):
        complain(cause)
        return 2
    paper, seed = args.paper and Paper(args.paper), short_seed() if args.seed is None else args.seed
    order = Order(kind, paper, args.count, seed, args.level or 1, bool(args.quick), bool(args.large), args.title)
    source = args.record if kind is Kind.GAME else args.words if kind in APPLIES_TO["words"] else None
    try:
        if kind is Kind.GAME:
            order = replace(order, record=load(args.record))
        elif source:
            order = replace(order, words=read_word_list(source, order.language))
    except (Unreadable, BrokenRule) as error:
        complain(f"{source}: {error}")
        return status_of(error)
    idle = [
        _("--{option} has no effect on {kind}").format(option="from" if name == "record" else name, kind=kind)
        for name, kinds in APPLIES_TO.items()
        if name != "seed" and kind not in kinds and getattr(args, name) is not None
    ]
    return _write(order, args.output, idle)


def _misuse(args: argparse.Namespace, kind: Kind) -> str | None:
    if args.count is not None and not 1 <= args.count <= MAX_COUNT:
        return _("--count must be from 1 to {limit:,}").format(limit=MAX_COUNT)
    if len(args.title) > MAX_TITLE:
        return _("--title is longer than the limit of {limit} characters").format(limit=MAX_TITLE)
    if kind is Kind.GAME and args.record is None:
        return _("“print game” needs --from FILE")
    for source in filter(None, (args.words, args.record)):
        with suppress(OSError, ValueError):
            if source.samefile(args.output):
                return _("{file}: the PDF would replace the file that it is made from").format(file=args.output)
    return None


def _write(order: Order, path: Path, warnings: list[str]) -> int:
    if libraries := missing("offscreen"):
        complain(advice(libraries))
        return 2
    try:
        from letterfield.paper.output import write_pdf
    except ImportError as error:
        complain(_("Qt cannot be loaded: {cause}").format(cause=error))
        return 2
    try:
        pack = write_pdf(order, path)
    except OSError as error:
        complain(_("{file} cannot be written: {cause}").format(file=path, cause=cause_of(error)))
        return 2
    for warning in (*warnings, *pack.warnings):
        complain(_("warning: {text}").format(text=warning))
    done = ngettext("{file}: {count} page", "{file}: {count} pages", len(pack.pages))
    say(printable(done.format(file=path, count=len(pack.pages))))
    return 0
