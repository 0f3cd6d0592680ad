"""`letterfield new`: prints fresh games."""

import argparse
from pathlib import Path

from letterfield.cli.arguments import known_strengths, strength
from letterfield.cli.output import complain, output_lost, say
from letterfield.core.chance import Chance, fresh_seed
from letterfield.core.errors import Refusal, Unreadable
from letterfield.core.i18n import _
from letterfield.core.table import Player
from letterfield.letraplay import rules as letraplay_rules
from letterfield.letraplay.computer.hiding import fill, hide
from letterfield.letraplay.dice import starter, throw_dice
from letterfield.letraplay.game import Game as Letraplay
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.listed import hide_listed, rules_for
from letterfield.lexicon import DEFAULT_LANGUAGE, LANGUAGES, Language, open_lexicon
from letterfield.lexicon.entry import ListLanguage
from letterfield.lexicon.word_list import WordList
from letterfield.storage import letraplay_file
from letterfield.storage.game_file import GAMES, to_line
from letterfield.storage.lists.reader import read_list
from letterfield.storage.record import AnyGame, Record, default_players
from letterfield.wordspot import rules as wordspot_rules
from letterfield.wordspot.dealing import deal_game
from letterfield.wordspot.rich_deal import Deal

MAX_COUNT = 10_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", type=str.lower, choices=GAMES, metavar="GAME", help=" / ".join(GAMES))
    add("--seed", type=int, metavar="N", help=_("the same seed gives the same game; game k uses N+k"))
    add("--count", type=int, default=1, metavar="N", help=_("how many games (default 1)"))
    add("--level", type=int, choices=letraplay_rules.LEVELS, help=_("Letraplay: 2 allows zigzags"))
    add("--quick", action="store_true", help=_("Letraplay: three words, first letters revealed"))
    add("--apart", action="store_true", help=_("Letraplay: each player makes their whole search in turn"))
    add("--solo", action="store_true", help=_("one player: one hidden sheet, or one stock of tokens"))
    about = _("WordSpot: random (default) shuffles the set; rich makes the board around long familiar words")
    add("--deal", type=str.lower, choices=[kind.value for kind in Deal], help=about)
    about = _("the computer takes the second seat, and hides its sheet, at this strength: {strengths}")
    add("--computer", type=strength, metavar="STRENGTH", help=about.format(strengths=known_strengths()))
    add("--words", type=Path, metavar="FILE", help=_("hide or plant the words of this list"))
    about = _("the language of the words (default: the list's, or {code})").format(code=DEFAULT_LANGUAGE.code)
    add("--language", type=str.lower, choices=list(LANGUAGES), help=about)


def run(args: argparse.Namespace) -> int:
    if not 1 <= args.count <= MAX_COUNT:
        complain(_("--count must be from 1 to {limit:,}").format(limit=MAX_COUNT))
        return 2
    if clash := _clash(args):
        complain(clash)
        return 2
    seed = fresh_seed() if args.seed is None else args.seed
    try:
        word_list = _read_words(args) if args.words else None
        for offset in range(args.count):
            say(to_line(_record(args, word_list, Chance(seed + offset))))
            if output_lost():
                break
    except (Unreadable, Refusal) as error:
        complain(f"{args.words}: {error}" if args.words else str(error))
        return 2
    return 0


def _clash(args: argparse.Namespace) -> str | None:
    """Why these options do not go together."""
    if args.apart and args.solo:
        return _("--apart takes two players, so it does not go with --solo")
    if args.game == letraplay_file.NAME:
        return _("--deal is for wordspot only") if args.deal else None
    if args.level or args.quick or args.apart:
        return _("--level, --quick and --apart are for letraplay only")
    if args.words and args.deal == Deal.RANDOM:
        return _("--words are planted in a rich deal, so they do not go with --deal random")
    return _("a solo game of wordspot has no seat for --computer") if args.solo and args.computer else None


def _read_words(args: argparse.Namespace) -> WordList:
    reading = read_list(args.words, ListLanguage(args.language) if args.language else None)
    for note in reading.notes:
        complain(_("warning: {text}").format(text=note))
    return reading.word_list


def _record(args: argparse.Namespace, word_list: WordList | None, chance: Chance) -> Record[AnyGame]:
    players = default_players(1 if args.solo else 2)
    if args.computer and not args.solo:
        players = (players[0], Player.computer_at(players[1].name, args.computer))
    language = word_list.language.alphabet if word_list else LANGUAGES.get(args.language, DEFAULT_LANGUAGE)
    word_list = word_list and word_list.for_game(frozenset(), chance)
    if args.game == letraplay_file.NAME:
        return Record(_letraplay(args, len(players), language, word_list, chance), players, word_list=word_list)
    rules, kind = wordspot_rules.Rules(language=language), Deal(args.deal or Deal.RANDOM)
    return Record(deal_game(rules, chance, kind, word_list, solo=args.solo), players, word_list=word_list)


def _letraplay(
    args: argparse.Namespace, seats: int, language: Language, word_list: WordList | None, chance: Chance
) -> Letraplay:
    rules = letraplay_rules.Rules(level=args.level or 1, apart=args.apart, language=language)
    rules = rules.quick() if args.quick else rules
    if word_list:
        rules = rules_for(word_list, rules)
        sheets = [hide_listed(word_list, rules, chance.seed()) for _seat in range(seats)]
    else:
        sheets = [fill(HiddenSheet(), rules, [open_lexicon(language).hideable()], chance) for _seat in range(seats)]
    first = starter(throw_dice(chance)) if seats > 1 else 0
    if args.computer and not word_list:
        sheets[-1] = hide(rules, args.computer, chance.seed())
    return Letraplay.start(rules, tuple(sheets), first)
