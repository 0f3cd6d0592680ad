"""`letterfield play`: lets the computer play on."""

import argparse
from dataclasses import replace
from pathlib import Path
from typing import Any

from letterfield.cli.arguments import strength
from letterfield.cli.output import complain, say, status_of
from letterfield.core.chance import fresh_seed
from letterfield.core.errors import Unreadable
from letterfield.core.i18n import _
from letterfield.core.strength import Strength
from letterfield.core.text import excerpt
from letterfield.letraplay.game import Game as Letraplay
from letterfield.letraplay.hiding import Hiding
from letterfield.storage.files import cause_of
from letterfield.storage.game_file import load, to_line
from letterfield.storage.record import MAX_MOVES, BrokenRule
from letterfield.worker.jobs import next_moves


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help=_("a saved game; it is not changed"))
    parser.add_argument(
        "--computer",
        required=True,
        type=_strengths,
        metavar="STRENGTH[,STRENGTH]",
        help=_("one for every seat, or one for each: {strengths}").format(strengths=" / ".join(Strength)),
    )
    parser.add_argument("--seed", type=int, metavar="N", help=_("the same seed gives the same moves"))
    limit = parser.add_mutually_exclusive_group()
    limit.add_argument("--turns", type=_count, metavar="N", help=_("stop after N turns"))
    limit.add_argument("--moves", type=_count, metavar="N", help=_("stop after N moves"))


def run(args: argparse.Namespace) -> int:
    seed = fresh_seed() if args.seed is None else args.seed
    return max(_play_file(path, args, seed) for path in args.files)


def _play_file(path: Path, args: argparse.Namespace, seed: int) -> int:
    try:
        record = load(path)
        if isinstance(record.game, Hiding):
            raise Unreadable(_("the words are still being hidden, so there is nothing to play yet"))
    except (Unreadable, BrokenRule) as error:
        complain(f"{path}: {error}")
        return status_of(error)
    game = _play_on(record.game, args.computer, seed, args.turns, args.moves)
    try:
        line = to_line(replace(record, game=game))
    except OSError as error:
        complain(f"{path}: {cause_of(error)}")
        return 2
    say(line)
    return 0


def _play_on(game: Any, strengths: tuple[Strength, Strength], seed: int, turns: int | None, moves: int | None) -> Any:
    # One move past the limit is enough for the game to be refused, rather than printed as if it had been played out.
    last_move = MAX_MOVES + 1 if moves is None else min(MAX_MOVES + 1, len(game.log) + moves)
    turns_played = 0
    while game.turn is not None and len(game.log) < last_move and turns_played != turns:
        before = game
        for move in next_moves(game.view(game.turn), strengths[game.turn], seed)[: last_move - len(game.log)]:
            game = game.play(move)
        turns_played += _turn_ended(before, game)
    return game


def _turn_ended(before: Any, game: Any) -> bool:
    if not isinstance(game, Letraplay):
        return bool(game.turns > before.turns)
    # Solo, the turn never passes: there a turn ends with a miss.
    return bool(game.turn != before.turn or (game.solo and game.searches[0].misses > before.searches[0].misses))


def _strengths(text: str) -> tuple[Strength, Strength]:
    names = text.split(",")
    if len(names) > 2:
        raise argparse.ArgumentTypeError(_("give one strength, or two"))
    return strength(names[0]), strength(names[-1])


def _count(text: str) -> int:
    if not text.strip().isdecimal() or len(text) > len(str(MAX_MOVES**2)):
        raise argparse.ArgumentTypeError(_("“{text}” is not a count of 0 or more").format(text=excerpt(text)))
    return int(text)
