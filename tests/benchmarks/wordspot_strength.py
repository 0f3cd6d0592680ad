"""Measures WordSpot's computer players: python tests/benchmarks/wordspot_strength.py --help (Linux or macOS)."""

import argparse
import math
import resource
import statistics
import sys
import time
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache

from letterfield.core.chance import Chance
from letterfield.core.strength import STEPS, Strength
from letterfield.core.table import Ending
from letterfield.lexicon import DEFAULT_LANGUAGE, LANGUAGES, Dictionary, open_lexicon
from letterfield.wordspot.computer.coach import hint, par, review
from letterfield.wordspot.computer.ease import CHILD, ease
from letterfield.wordspot.computer.player import choose
from letterfield.wordspot.computer.position import Option, Position, is_backwards, is_diagonal
from letterfield.wordspot.computer.turn import turn_chance
from letterfield.wordspot.game import Game
from letterfield.wordspot.moves import Pass
from letterfield.wordspot.rich_deal import Deal, rich_deal
from letterfield.wordspot.rules import Rules
from letterfield.wordspot.tiles import deal

LADDER = tuple(f"{step}:{step - 1}:200" for step in STEPS[1:])
SUITE = (*LADDER, "child:1:200", "child:easy:200", "expert:greedy:200", "expert:thrifty:200")


def greedy(words, _lexicon):
    """Spends the most tokens, placing a tile if that spends more."""
    return max(words, key=lambda option: (option.cost, not option.place), default=Option())


def thrifty(words, _lexicon):
    """Greedy, but between equal words it takes one that earns a tile."""
    return max(words, key=lambda option: (option.cost, not option.place, option.earns), default=Option())


def child(words, lexicon):
    """Knows a child's words. Takes any that reads across or down, and looks further only if there is none."""
    simple = [option for option in words if ease(option.mark.word, lexicon) >= CHILD]

    def trouble(option):
        return bool(option.place), is_backwards(option.mark) or is_diagonal(option.mark)

    return min(simple, key=trouble, default=Option())


YARDSTICKS = {"greedy": greedy, "thrifty": thrifty, "child": child}


def turn(player, view, seed):
    if player == "hint":
        return hint(view, seed).moves
    if player in YARDSTICKS:
        position = Position(view, frozenset())
        words = turn_chance(seed, view.turn, len(view.log)).shuffled(position.words)
        return YARDSTICKS[player](words, position.lexicon).moves
    return choose(view, int(player) if player.isdecimal() else Strength(player), seed)


@dataclass
class Tally:
    seconds: list = field(default_factory=list)
    spent: list = field(default_factory=list)
    lengths: list = field(default_factory=list)
    passes: int = 0

    def __str__(self):
        slow = statistics.quantiles(self.seconds, n=20, method="inclusive")[-1]
        return (
            f"{statistics.mean(self.spent):.2f} tokens a word, "
            f"three letters in {self.lengths.count(3) / len(self.lengths):.1%} of words, "
            f"passes {self.passes / len(self.seconds):.1%} of turns; "
            f"CPU seconds a turn: median {statistics.median(self.seconds):.3f}, "
            f"95th percentile {slow:.3f}, most {max(self.seconds):.3f}"
        )


@cache
def tiles_of(kind, lexicon, seed):
    return (rich_deal if kind is Deal.RICH else deal)(lexicon, Chance(seed))


def play(players, number, args, tallies):
    """Game `number` has a deal of its own, and the starter alternates."""
    lexicon, seed = open_lexicon(LANGUAGES[args.language], args.dictionary), args.seed + number
    tiles = tiles_of(args.deal, lexicon, seed)
    rules = Rules(dictionary=args.dictionary, language=lexicon.language)
    game = Game.start(rules, tiles, number % 2, solo=len(players) == 1)
    while game.turn is not None:
        player, start = players[game.turn], time.process_time()
        moves = turn(player, game.view(game.turn), seed)
        tallies[player].seconds.append(time.process_time() - start)
        for move in moves:
            game = game.play(move, lexicon)
        if moves[-1] == Pass():
            tallies[player].passes += 1
        else:
            tallies[player].spent.append(game.log.last.spent)
            tallies[player].lengths.append(len(moves[-1].word))
    return game


def solo(pairing, args):
    player, count = pairing.split(":")
    tallies = defaultdict(Tally)
    games = [play([player], number, args, tallies) for number in range(int(count))]
    start = time.process_time()
    pars = [par(game.rules, game.tiles) for game in games]
    seconds = (time.process_time() - start) / len(games)
    print(
        f"{player} alone: {statistics.mean(game.turns for game in games):.1f} turns, "
        f"{sum(game.outcome.winner is None for game in games)} of {count} not won; "
        f"par {statistics.mean(pars):.1f} ({min(pars)} to {max(pars)}), in {seconds:.2f} CPU seconds"
    )
    print(f"  {player}: {tallies[player]}", flush=True)


def match(pairing, args):
    *players, count = pairing.split(":")
    count, tallies = int(count), defaultdict(Tally)
    wins, idle, reviews, starter_wins, turns = [0, 0], 0, [], 0, 0
    for number in range(count):
        game = play(players, number, args, tallies)
        wins[game.first] += game.outcome.winner == 0
        starter_wins += game.outcome.winner == game.first
        turns += game.turns
        idle += game.outcome.ending is Ending.IDLE_PASSES
        if (number + 1) % 50 == 0:
            print(f"{pairing}: {sum(wins)} of {number + 1} so far", file=sys.stderr)
        if args.review:
            start = time.process_time()
            remarks = review(game, 0, args.seed)
            reviews.append((time.process_time() - start, len(remarks)))
    share = sum(wins) / count
    print(
        f"{players[0]} against {players[1]}: wins {sum(wins)} of {count}, "
        f"{share:.1%} ± {1.96 * math.sqrt(share * (1 - share) / count):.1%} "
        f"({wins[0]} as starter, {wins[1]} as second); W9 ends {idle} ({idle / count:.2%}); "
        f"the starter wins {starter_wins / count:.1%}; {turns / count:.1f} turns a game"
    )
    for player, tally in tallies.items():
        print(f"  {player}: {tally}", flush=True)
    if reviews:
        seconds, remarks = zip(*reviews, strict=True)
        print(
            f"  review of {players[0]}: {statistics.mean(remarks):.1f} remarks; "
            f"CPU seconds: median {statistics.median(seconds):.2f}, most {max(seconds):.2f}"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    names = ", ".join([f"{STEPS[0]} to {STEPS[-1]}", *Strength, "hint", *YARDSTICKS])
    parser.add_argument("pairings", nargs="*", default=SUITE, metavar="PLAYER[:PLAYER]:GAMES", help=f"one of: {names}")
    parser.add_argument("--deal", type=Deal, choices=list(Deal), default=Deal.RICH)
    parser.add_argument("--seed", type=int, default=1001, help="game k is dealt and played with SEED+k")
    parser.add_argument("--dictionary", type=Dictionary, choices=list(Dictionary), default=Dictionary.EVERYDAY)
    parser.add_argument("--language", choices=list(LANGUAGES), default=DEFAULT_LANGUAGE.code)
    parser.add_argument("--review", action="store_true", help="also review each game for the first player")
    args = parser.parse_args()
    for pairing in args.pairings:
        (solo if pairing.count(":") == 1 else match)(pairing, args)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"peak memory: {peak / 1e6:.0f} MB; CPU time: {time.process_time():.0f} s")


if __name__ == "__main__":
    main()
