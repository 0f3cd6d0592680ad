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
from letterfield.lexicon import DEFAULT_LANGUAGE, LANGUAGES
from letterfield.lexicon.entry import ListLanguage
from letterfield.paper.order import (
    APPLIES_TO,
    DEFAULT_COUNTS,
    MAX_COUNT,
    MAX_TITLE,
    Kind,
    Order,
    Paper,
    Part,
    pupil_labels,
    short_seed,
)
from letterfield.paper.reading import read_words
from letterfield.storage.files import cause_of
from letterfield.storage.game_file import load
from letterfield.storage.lists.source import from_file
from letterfield.storage.record import BrokenRule
from letterfield.ui.app.system import advice, missing

# The options that are not named after their field of an order.
_FLAGS = {"record": "from", "forwards": "directions", "word_bank": "no-word-bank"}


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
    add("--large", action="store_true", default=None, help=_("large print; SEARCH takes two pages"))
    add("--junior", action="store_true", default=None, help=_("class: one easy page for each pupil, ages six to nine"))
    add("--words", type=Path, metavar="FILE", help=_("class, puzzles: your words, with their meanings if you like"))
    languages = [language.value for language in ListLanguage]
    about = _("the language of the words (default: the list's, or {code})").format(code=DEFAULT_LANGUAGE.code)
    add("--language", type=str.lower, choices=languages, help=about)
    add("--lower-case", action="store_true", default=None, help=_("class, puzzles: small letters, for beginners"))
    add(
        "--no-word-bank",
        dest="word_bank",
        action="store_false",
        default=None,
        help=_("class: leave the word bank off the pupils' pages"),
    )
    add(
        "--directions",
        dest="forwards",
        type=str.lower,
        choices=["forwards", "all"],
        help=_("puzzles: forwards is right and down only (default: all)"),
    )
    add("--clues", action="store_true", default=None, help=_("puzzles: meanings in place of the words"))
    add("--single-sided", action="store_true", default=None, help=_("class, puzzles: leave out the blank backs"))
    add(
        "--parts",
        type=_parts,
        metavar="A,B",
        help=_("class, puzzles: only these of {parts}").format(parts=" / ".join(Part)),
    )
    add("--pupils", type=pupil_labels, metavar="3B,4A", help=_("class: only these pupils' pages"))
    add("--title", default="", metavar="TEXT", help=_("printed at the top of every page"))
    add("--from", dest="record", type=Path, metavar="FILE", help=_("game: the saved game to print"))


def run(args: argparse.Namespace) -> int:
    kind = Kind(args.kind)
    if cause := _misuse(args, kind):
        complain(cause)
        return 2
    order = _order(args, kind)
    source = args.record if kind is Kind.GAME else args.words if order.takes("words") else None
    try:
        if kind is Kind.GAME:
            order = replace(order, record=load(args.record))
        elif source:
            reading = read_words(from_file(source), args.language and ListLanguage(args.language))
            order = replace(order, words=reading.word_list, notes=reading.notes)
    except (Unreadable, BrokenRule) as error:
        complain(f"{source}: {error}")
        return status_of(error)
    pages = f"{kind} --junior" if order.rules.junior else kind
    idle = [
        _("--{option} has no effect on {kind}").format(option=_FLAGS.get(name, name.replace("_", "-")), kind=pages)
        for name in APPLIES_TO
        if name != "seed" and not order.takes(name) and getattr(args, name) is not None
    ]
    return _write(order, args.output, idle)


def _parts(text: str) -> frozenset[Part]:
    try:
        return frozenset(Part(name.strip()) for name in text.lower().split(","))
    except ValueError:
        raise argparse.ArgumentTypeError(_("the parts are {parts}").format(parts=" / ".join(Part))) from None


def _order(args: argparse.Namespace, kind: Kind) -> Order:
    return Order(
        kind,
        args.paper and Paper(args.paper),
        args.count,
        seed=short_seed() if args.seed is None else args.seed,
        level=args.level or 1,
        quick=bool(args.quick),
        large=bool(args.large),
        title=args.title,
        language=LANGUAGES.get(args.language, DEFAULT_LANGUAGE),
        junior=bool(args.junior),
        lower_case=bool(args.lower_case),
        word_bank=args.word_bank is None,
        forwards=args.forwards == "forwards",
        clues=bool(args.clues),
        single_sided=bool(args.single_sided),
        parts=args.parts or frozenset(Part),
        pupils=args.pupils or frozenset(),
    )


def _misuse(args: argparse.Namespace, kind: Kind) -> str | None:
    if args.count is not None and not 1 <= args.count <= MAX_COUNT:
        return _("--count must be from 1 to {limit:,}").format(limit=MAX_COUNT)
    if len(args.title) > MAX_TITLE:
        return _("--title is longer than the limit of {limit} characters").format(limit=MAX_TITLE)
    if kind is Kind.GAME and args.record is None:
        return _("“print game” needs --from FILE")
    if kind in APPLIES_TO["words"] and args.words is None and args.language == ListLanguage.OTHER:
        cause = _("--language {code} needs a word list, because it has no dictionary: add --words FILE")
        return cause.format(code=args.language)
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
    except Unreadable as error:
        complain(_("nothing to print: {cause}").format(cause=error))
        return 2
    except OSError as error:
        complain(_("{file} cannot be written: {cause}").format(file=path, cause=cause_of(error)))
        return 2
    for warning in (*warnings, *pack.warnings):
        complain(_("warning: {text}").format(text=warning))
    done = ngettext("{file}: {count} page", "{file}: {count} pages", len(pack.pages))
    say(printable(done.format(file=path, count=len(pack.pages))))
    return 0
