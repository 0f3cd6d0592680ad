"""Designs resources/en/tiles.txt, or measures it. Designing needs numpy; see docs/tiles.md."""

import argparse
import sys
from pathlib import Path

from letterfield.lexicon import open_lexicon
from letterfield.lexicon.language import ENGLISH
from letterfield.wordspot.tiles import tile_set
from tile_design.goals import Goals
from tile_design.layouts import arrangement
from tile_design.report import report
from tile_design.search import design
from tile_design.words import read_words

SHIPPED = Path(__file__).resolve().parents[1] / "resources" / ENGLISH.code / "tiles.txt"
_TILES_IN_ROW = 8


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return number


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="measure the shipped set, and write nothing")
    parser.add_argument("--seed", type=int, default=1, help="the seed of the search (default: %(default)s)")
    parser.add_argument("--rounds", type=positive, default=1000, help="the length of the search (default: %(default)s)")
    parser.add_argument("--boards", type=positive, default=2000, help="how many to measure (default: %(default)s)")
    parser.add_argument("--output", type=Path, default=SHIPPED, help="the file to write (default: the shipped one)")
    return parser.parse_args()


def tile_file(tiles: list[str], seed: int, rounds: int) -> str:
    lines = [
        "# The WordSpot tiles: top left, top right, bottom left, bottom right.",
        f"# Made by packaging/design_tiles.py --seed {seed} --rounds {rounds}; see docs/tiles.md.",
        *(" ".join(tiles[start : start + _TILES_IN_ROW]) for start in range(0, len(tiles), _TILES_IN_ROW)),
    ]
    return "\n".join(lines) + "\n"


def main() -> int:
    args = parse_arguments()
    words = read_words(open_lexicon(ENGLISH))
    tiles = list(tile_set(ENGLISH)) if args.check else design(Goals(words), args.seed, args.rounds)
    print(*tiles)
    print(*report(tiles, words, args.boards), sep="\n")
    if any(arrangement(word, tiles) for word in words.banned):
        print("These tiles can spell a banned word. Design a set with another seed or more rounds.", file=sys.stderr)
        return 1
    if not args.check:
        args.output.write_text(tile_file(tiles, args.seed, args.rounds), encoding="utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(main())
