"""Measures the Letraplay computer: python tests/benchmarks/letraplay_strength.py [PART...] (Linux or macOS)."""

import argparse
import resource
import statistics
import sys
import time
from dataclasses import replace
from functools import cache
from itertools import pairwise

from letraplay_bench.baseline import baseline, beginner
from letraplay_bench.sheets import familiar_words, independent_sheet

from letterfield.core.chance import Chance
from letterfield.core.strength import STEPS, Strength, step_of
from letterfield.letraplay.computer.coach import warm_up
from letterfield.letraplay.computer.hiding import fill, hide
from letterfield.letraplay.computer.player import choose
from letterfield.letraplay.game import Game
from letterfield.letraplay.hidden import HiddenSheet
from letterfield.letraplay.rules import Rules
from letterfield.lexicon import DEFAULT_LANGUAGE, LANGUAGES, Dictionary, open_lexicon

BASELINE, BEGINNER = "baseline", "beginner"
YARDSTICKS = {BASELINE: baseline, BEGINNER: beginner}
EXPERT = Strength.EXPERT
LEVEL_1 = Rules()


def sheet(kind, rules, seed):
    if kind == "independent":
        return independent_sheet(rules, familiar_words(5000, rules.language), Chance(seed))
    if kind == "random":
        return fill(HiddenSheet(), rules, [open_lexicon(rules.language).hideable()], Chance(seed))
    return hide(rules, kind, seed)


def searched(rules, player, kind, seed, think=choose):
    """The finished game of one player who searches one sheet alone."""
    game, chance = Game.start(rules, (sheet(kind, rules, seed),)), Chance(~seed)
    while not game.outcome:
        view = game.view(0)
        game = game.play(YARDSTICKS[player](view, chance) if player in YARDSTICKS else think(view, player, seed))
    return game


@cache
def misses(rules, player, kind, seed):
    return searched(rules, player, kind, seed).searches[0].misses


def hider(player):
    """The kind of sheet that a player hides. Steps that hide alike get one name, so that a search is made once."""
    return "random" if player in YARDSTICKS else Strength.nearest(step_of(player))


def winner(players, seed, rules=LEVEL_1):
    """The seat, 0 or 1, that wins one whole game between two steps. Each hides its own sheet.

    Seat `seed % 2` starts. The two search apart, which gives the winner that taking turns would (L16).
    """
    scores = [misses(rules, players[seat], hider(players[1 - seat]), 2 * seed + seat) for seat in (0, 1)]
    return seed % 2 if scores[0] == scores[1] else scores.index(min(scores))


def summary(counts):
    return f"{statistics.mean(counts):.1f} ± {statistics.stdev(counts) / len(counts) ** 0.5:.1f} misses"


def search(name, rules, kind, players, seeds):
    """Each player searches the same sheets alone. The first is the yardstick."""
    counts = {player: [misses(rules, player, kind, seed) for seed in seeds] for player in players}
    for player in players:
        share = sum(counts[player]) / sum(counts[players[0]])
        print(f"{name}, {kind} sheets, {player}: {summary(counts[player])}, {share:.0%} of {players[0]}", flush=True)


def duel(players, seat, seeds, rules):
    """Prints how often the player in this seat wins, and what each one's search cost."""
    share = statistics.mean(winner(players, seed, rules) == seat for seed in seeds)
    ours, theirs = (
        summary([misses(rules, players[at], hider(players[1 - at]), 2 * seed + at) for seed in seeds])
        for at in (seat, 1 - seat)
    )
    print(f"{players[seat]} beats {players[1 - seat]} in {share:.1%}: {ours} against {theirs}", flush=True)


def searching(seeds, rules):
    search("level 1", rules, "independent", [BASELINE, EXPERT], seeds)
    search("level 1", rules, "random", [BASELINE, EXPERT], seeds)
    search("level 2", replace(rules, level=2), "independent", [BASELINE, EXPERT], seeds)
    search("Quick", rules.quick(), "independent", [BASELINE, EXPERT], seeds)


def hiding(seeds, rules):
    for strength in (Strength.EASY, EXPERT):
        search("level 1", rules, strength, [BASELINE, EXPERT], seeds)


def ladder(seeds, rules):
    for step in STEPS[1:]:
        # A step keeps its seat, so one search serves against both its neighbours wherever they hide alike.
        duel((step - 1, step) if step % 2 else (step, step - 1), step % 2, seeds, rules)


def named(seeds, rules):
    for pair in pairwise((STEPS[0], *map(step_of, Strength))):
        duel(pair, 1, seeds, rules)


def quick(seeds, rules):
    ladder(seeds, rules.quick())


def lowest(seeds, rules):
    duel((BEGINNER, STEPS[0]), 0, seeds, rules)


def speed(seeds, level_1):
    seconds = []

    def timed(*arguments):
        start = time.process_time()
        move = choose(*arguments)
        seconds[-1].append(time.process_time() - start)
        return move

    for rules in (level_1, replace(level_1, level=2), replace(level_1, level=2, dictionary=Dictionary.FULL)):
        warm_up(rules)
        seconds.clear()
        for seed in seeds[: 2 + len(seeds) // 10]:
            seconds.append([])
            searched(rules, EXPERT, EXPERT, seed, timed)
        moves = [1000 * move for moves in seconds for move in moves]
        print(
            f"level {rules.level}, {rules.dictionary}, {len(seconds)} searches: a move takes"
            f" {statistics.mean(moves):.1f} ms, 95th percentile {statistics.quantiles(moves, n=20)[-1]:.1f} ms;"
            f" the slowest search {max(map(sum, seconds)):.1f} s",
            flush=True,
        )


PARTS = {part.__name__: part for part in (searching, hiding, ladder, named, quick, lowest, speed)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0, help="game k uses this plus k")
    parser.add_argument("--language", choices=list(LANGUAGES), default=DEFAULT_LANGUAGE.code)
    args = parser.parse_args()
    if args.games < 2 or not PARTS.keys() >= set(args.parts):
        parser.error("name only known parts, and two games or more")
    for name in args.parts or PARTS:
        PARTS[name](range(args.seed, args.seed + args.games), Rules(language=LANGUAGES[args.language]))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"peak memory: {peak / 1e6:.0f} MB; processor time: {time.process_time():.0f} s")


if __name__ == "__main__":
    main()
