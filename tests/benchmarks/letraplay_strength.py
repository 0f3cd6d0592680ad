"""Measures the Letraplay computer: python tests/benchmarks/letraplay_strength.py [PART...] (Linux or macOS)."""

import argparse
import resource
import statistics
import sys
import time
from itertools import pairwise

from letraplay_bench.baseline import baseline
from letraplay_bench.sheets import familiar_words, independent_sheet

from letterfield.core.chance import Chance
from letterfield.core.strength import Strength
from letterfield.letraplay.computer.hiding import fill, hide
from letterfield.letraplay.computer.player import choose
from letterfield.letraplay.game import Game
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.rules import Rules
from letterfield.lexicon import Dictionary, open_lexicon

BASELINE = "baseline"
EXPERT = Strength.EXPERT
LEVEL_1, LEVEL_2 = Rules(), Rules(level=2)


def sheet(kind, rules, seed):
    if kind == "independent":
        return independent_sheet(rules, familiar_words(5000), Chance(seed))
    if kind == "random":
        return fill(HiddenSheet(), rules, [open_lexicon().hideable()], Chance(seed))
    return hide(rules, kind, seed)


def play(game, players, seed, seconds):
    chance = Chance(~seed)
    while not game.outcome:
        view, player = game.view(game.turn), players[game.turn]
        start = time.process_time()
        move = baseline(view, chance) if player == BASELINE else choose(view, player, seed)
        seconds.append(time.process_time() - start)
        game = game.play(move)
    return game


def search(name, rules, kind, players, seeds):
    """Each player searches the same sheets alone. The first is the yardstick."""
    means = []
    for player in players:
        seconds = []
        games = (play(Game.start(rules, (sheet(kind, rules, seed),)), [player], seed, seconds) for seed in seeds)
        misses = [game.searches[0].misses for game in games]
        means.append(statistics.mean(misses))
        print(
            f"{name}, {kind} sheets, {player}: {means[-1]:.1f} ± {statistics.stdev(misses) / len(seeds) ** 0.5:.1f}"
            f" misses, {means[-1] / means[0]:.0%} of {players[0]}; {len(seconds) / len(seeds):.0f} moves, mean"
            f" {statistics.mean(seconds) * 1000:.1f} ms, 95th percentile"
            f" {statistics.quantiles(seconds, n=20)[-1] * 1000:.1f} ms, slowest {max(seconds) * 1000:.0f} ms",
            flush=True,
        )


def duel(name, rules, players, kinds, seeds):
    """Seat 0 against seat 1, who take turns to start."""
    wins = 0
    for seed in seeds:
        sheets = tuple(sheet(kind, rules, 2 * seed + seat) for seat, kind in enumerate(kinds))
        wins += play(Game.start(rules, sheets, seed % 2), players, seed, []).outcome.winner == 0
    print(f"{name}: {players[0]} beats {players[1]} in {wins} of {len(seeds)} ({wins / len(seeds):.1%})", flush=True)


def searching(seeds):
    search("level 1", LEVEL_1, "independent", [BASELINE, *Strength], seeds)
    search("level 1", LEVEL_1, "random", [BASELINE, EXPERT], seeds)
    search("level 2", LEVEL_2, "independent", [BASELINE, EXPERT], seeds)
    search("Quick", LEVEL_1.quick(), "independent", [BASELINE, EXPERT], seeds)


def hiding(seeds):
    for strength in (Strength.EASY, EXPERT):
        search("level 1", LEVEL_1, strength, [BASELINE, EXPERT], seeds)


def ladder(seeds):
    for weaker, stronger in pairwise(Strength):
        players = (stronger, weaker)
        duel("random sheets", LEVEL_1, players, ("random", "random"), seeds)
        duel("own sheets", LEVEL_1, players, players, seeds)
        duel("Quick, random sheets", LEVEL_1.quick(), players, ("random", "random"), seeds)
    duel("a random sheet against easy's own", LEVEL_1, (BASELINE, Strength.EASY), ("random", Strength.EASY), seeds)


def heaviest(seeds):
    search("Full, level 2", Rules(level=2, dictionary=Dictionary.FULL), EXPERT, [EXPERT], seeds[: 2 + len(seeds) // 5])


PARTS = {part.__name__: part for part in (searching, hiding, ladder, heaviest)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0, help="game k uses this plus k")
    args = parser.parse_args()
    if args.games < 2 or not PARTS.keys() >= set(args.parts):
        parser.error("name only known parts, and two games or more")
    for name in args.parts or PARTS:
        PARTS[name](range(args.seed, args.seed + args.games))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"peak memory: {peak / 1e6:.0f} MB; processor time: {time.process_time():.0f} s")


if __name__ == "__main__":
    main()
