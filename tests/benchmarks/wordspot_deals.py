"""Measures WordSpot's deals: python tests/benchmarks/wordspot_deals.py [COUNT] [--language CODE]."""

import argparse
import statistics
import time
from collections import Counter

from letterfield.core.chance import Chance
from letterfield.lexicon import DEFAULT_LANGUAGE, LANGUAGES, open_lexicon
from letterfield.lexicon.frequency import is_familiar
from letterfield.wordspot.board import OPENING_TILES, Board
from letterfield.wordspot.rich_deal import LONG, meets_standard, rich_deal
from letterfield.wordspot.screening import unsuitable_after_placing, unsuitable_on
from letterfield.wordspot.tiles import deal


def measure(dealer, count, lexicon):
    deals, seconds = [], []
    for seed in range(count):
        start = time.process_time()
        deals.append(dealer(lexicon, Chance(seed)))
        seconds.append(time.process_time() - start)
    words, boards = frozenset(lexicon.wordspot_words()), [Board.opening(tiles) for tiles in deals]
    found = [word for board in boards for word in {line.letters for line in board.lines_spelling(words)}]
    long = [word for word in found if len(word) >= LONG and is_familiar(word, lexicon.language)]
    lengths = Counter(min(len(word), LONG) for word in found)
    unclean = sum(
        any(unsuitable_on(board, lexicon)) or any(unsuitable_after_placing(board, tiles[OPENING_TILES:], lexicon))
        for board, tiles in zip(boards, deals, strict=True)
    )
    print(f"{dealer.__name__}, {count} seeds from 0")
    print(f"  meet the standard: {sum(meets_standard(board, words, lexicon.language) for board in boards)}")
    print(f"  long familiar words: {len(long) / count:.1f} a board, {len(set(long))} different")
    print("  words of three, four, more letters:", ", ".join(f"{lengths[size] / count:.1f}" for size in (3, 4, LONG)))
    print(f"  with a flagged or sensitive word, at once or after one tile: {unclean}")
    print(
        f"  CPU seconds: first {seconds[0]:.3f}, then median {statistics.median(seconds[1:]):.3f}, "
        f"most {max(seconds[1:]):.3f}"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=200)
    parser.add_argument("--language", choices=list(LANGUAGES), default=DEFAULT_LANGUAGE.code)
    args = parser.parse_args()
    for each in (rich_deal, deal):
        measure(each, args.count, open_lexicon(LANGUAGES[args.language]))
