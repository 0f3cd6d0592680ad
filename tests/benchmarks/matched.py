"""Measures how often players win against Matched, in real games: python tests/benchmarks/matched.py --help."""

import argparse
import statistics
import time
from collections import defaultdict

import letraplay_strength
import wordspot_strength

from letterfield.lexicon import Dictionary
from letterfield.play.matched import matched_step
from letterfield.storage.results import DRAWN, LOST, WON
from letterfield.wordspot.rich_deal import Deal

# The games before the sixth are Matched's to settle in.
SETTLING = 5


def wordspot_winner(steps, seed):
    table = argparse.Namespace(dictionary=Dictionary.EVERYDAY, deal=Deal.RICH, seed=0)
    tallies = defaultdict(wordspot_strength.Tally)
    return wordspot_strength.play(list(map(str, steps)), seed, table, tallies).outcome.winner


WINNERS = {"letraplay": letraplay_strength.winner, "wordspot": wordspot_winner}


def career(winner, level, seeds):
    """The games of one new player, who plays as the step `level` does. The starter alternates with the seed."""
    games = []
    for seed in seeds:
        step = matched_step(games)
        games.append((step, {0: WON, 1: LOST, None: DRAWN}[winner((level, step), seed)]))
    return games


def share_won(careers, stop=None):
    return statistics.mean(outcome == WON for games in careers for _step, outcome in games[SETTLING:stop])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=WINNERS)
    parser.add_argument("--levels", type=int, nargs="+", default=[2, 5, 8, 11], help="the players' own steps")
    parser.add_argument("--players", type=int, default=10, help="how many of each level")
    parser.add_argument("--games", type=int, default=15, help="how many each of them plays")
    parser.add_argument("--seed", type=int, default=10_000)
    args = parser.parse_args()
    for level in args.levels:
        starts = range(args.seed, args.seed + args.players * args.games, args.games)
        careers = [career(WINNERS[args.game], level, range(start, start + args.games)) for start in starts]
        sixth = [games[SETTLING][0] for games in careers]
        settled = statistics.mean(step for games in careers for step, _outcome in games[SETTLING:])
        print(
            f"{args.game}, players of step {level}: win {share_won(careers):.0%} from the sixth game on, "
            f"{share_won(careers, 2 * SETTLING):.0%} of the sixth to tenth; "
            f"the sixth is against step {min(sixth)} to {max(sixth)}, "
            f"and from then on the mean is {settled:.1f}",
            flush=True,
        )
    print(f"CPU time: {time.process_time():.0f} s")


if __name__ == "__main__":
    main()
