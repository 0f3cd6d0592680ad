"""`letterfield new`: prints fresh games."""

import argparse
from dataclasses import replace

from letterfield.cli.arguments import strength
from letterfield.cli.output import complain, output_lost, say
from letterfield.core.chance import Chance, fresh_seed
from letterfield.core.i18n import _
from letterfield.letraplay import rules as letraplay_rules
from letterfield.letraplay.computer.hiding import fill, hide
from letterfield.letraplay.dice import starter, throw_dice
from letterfield.letraplay.game import Game as Letraplay
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.lexicon import open_lexicon
from letterfield.storage import letraplay_file
from letterfield.storage.game_file import GAMES, to_line
from letterfield.storage.record import AnyGame, Record, default_players
from letterfield.wordspot import rules as wordspot_rules
from letterfield.wordspot.game import Game as WordSpot
from letterfield.wordspot.rich_deal import Deal, rich_deal
from letterfield.wordspot.tiles import deal

MAX_COUNT = 10_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", type=str.lower, choices=GAMES, metavar="GAME", help=" / ".join(GAMES))
    parser.add_argument("--seed", type=int, metavar="N", help=_("the same seed gives the same game; game k uses N+k"))
    parser.add_argument("--count", type=int, default=1, metavar="N", help=_("how many games (default 1)"))
    parser.add_argument("--level", type=int, choices=letraplay_rules.LEVELS, help=_("Letraplay: 2 allows zigzags"))
    parser.add_argument("--quick", action="store_true", help=_("Letraplay: three words, first letters revealed"))
    parser.add_argument("--solo", action="store_true", help=_("one player: one hidden sheet, or one stock of tokens"))
    about = _("WordSpot: random (default) shuffles the set; rich makes the board around long familiar words")
    parser.add_argument("--deal", type=str.lower, choices=[kind.value for kind in Deal], help=about)
    about = _("the computer takes the second seat, and hides its sheet, at this strength")
    parser.add_argument("--computer", type=strength, metavar="STRENGTH", help=about)


def run(args: argparse.Namespace) -> int:
    if not 1 <= args.count <= MAX_COUNT:
        complain(_("--count must be from 1 to {limit:,}").format(limit=MAX_COUNT))
        return 2
    if clash := _clash(args):
        complain(clash)
        return 2
    seed = fresh_seed() if args.seed is None else args.seed
    for offset in range(args.count):
        say(to_line(_record(args, Chance(seed + offset))))
        if output_lost():
            break
    return 0


def _clash(args: argparse.Namespace) -> str | None:
    """Why these options do not go together."""
    if args.game == letraplay_file.NAME:
        return _("--deal is for wordspot only") if args.deal else None
    if args.level or args.quick:
        return _("--level and --quick are for letraplay only")
    return _("a solo game of wordspot has no seat for --computer") if args.solo and args.computer else None


def _record(args: argparse.Namespace, chance: Chance) -> Record[AnyGame]:
    players = default_players(1 if args.solo else 2)
    if args.computer and not args.solo:
        players = (players[0], replace(players[1], computer=args.computer.value))
    if args.game == letraplay_file.NAME:
        return Record(_letraplay(args, len(players), chance), players)
    tiles = (rich_deal if args.deal == Deal.RICH else deal)(open_lexicon(), chance)
    return Record(WordSpot.start(wordspot_rules.Rules(), tiles, solo=args.solo), players)


def _letraplay(args: argparse.Namespace, seats: int, chance: Chance) -> Letraplay:
    rules = letraplay_rules.Rules(level=args.level or 1)
    rules = rules.quick() if args.quick else rules
    sheets = [fill(HiddenSheet(), rules, [open_lexicon().hideable()], chance) for _seat in range(seats)]
    first = starter(throw_dice(chance)) if seats > 1 else 0
    if args.computer:
        sheets[-1] = hide(rules, args.computer, chance.seed())
    return Letraplay.start(rules, tuple(sheets), first)
