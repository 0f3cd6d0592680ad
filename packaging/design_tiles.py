"""Designs a language's WordSpot tiles, or measures them. Designing needs numpy; see docs/tiles.md."""

import argparse
import sys
from pathlib import Path

from letterfield.lexicon import open_lexicon
from letterfield.lexicon.language import DEFAULT_LANGUAGE, LANGUAGES
from letterfield.wordspot.tiles import tile_set
from tile_design.goals import Goals
from tile_design.layouts import arrangement
from tile_design.report import report
from tile_design.search import design
from tile_design.words import read_words

RESOURCES = Path(__file__).resolve().parents[1] / "resources"
_TILES_IN_ROW = 8


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return number


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=LANGUAGES, default=DEFAULT_LANGUAGE.code, help="(default: %(default)s)")
    parser.add_argument("--check", action="store_true", help="measure the shipped set, and write nothing")
    parser.add_argument("--seed", type=int, default=1, help="the seed of the search (default: %(default)s)")
    parser.add_argument("--rounds", type=positive, default=1000, help="the length of the search (default: %(default)s)")
    parser.add_argument("--boards", type=positive, default=2000, help="how many to measure (default: %(default)s)")
    parser.add_argument("--output", type=Path, help="the file to write (default: the shipped one)")
    return parser.parse_args()


def tile_file(tiles: list[str], code: str, seed: int, rounds: int) -> str:
    lines = [
        "# The WordSpot tiles: top left, top right, bottom left, bottom right.",
        f"# Made by packaging/design_tiles.py --language {code} --seed {seed} --rounds {rounds}; see docs/tiles.md.",
        *(" ".join(tiles[start : start + _TILES_IN_ROW]) for start in range(0, len(tiles), _TILES_IN_ROW)),
    ]
    return "\n".join(lines) + "\n"


def main() -> int:
    args = parse_arguments()
    language = LANGUAGES[args.language]
    words = read_words(open_lexicon(language))
    tiles = list(tile_set(language)) if args.check else design(Goals(words), args.seed, args.rounds)
    print(*tiles)
    print(*report(tiles, words, args.boards), sep="\n")
    if any(arrangement(word, tiles) for word in words.banned):
        print("These tiles can spell a banned word. Design a set with another seed or more rounds.", file=sys.stderr)
        return 1
    if not args.check:
        output = args.output or RESOURCES / language.code / "tiles.txt"
        output.write_text(tile_file(tiles, language.code, args.seed, args.rounds), encoding="utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(main())
