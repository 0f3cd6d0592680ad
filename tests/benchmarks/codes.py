"""How long codes are: python tests/benchmarks/codes.py [GAMES]"""

import contextlib
import io
import statistics
import sys
import tempfile
from pathlib import Path

from letterfield.cli import main

KINDS = {
    "a five-word sheet": (["letraplay", "--solo"], None),
    "a finished WordSpot game": (["wordspot", "--deal", "rich"], "easy"),
    "a finished duel": (["letraplay", "--apart"], "easy"),
}


def length(path, new, strength, seed):
    play = [["play", str(path), "--computer", strength, "--seed", seed]] if strength else []
    for command in (["new", *new, "--seed", seed], *play, ["code", str(path)]):
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            assert main(command) == 0
        path.write_text(printed.getvalue())
    return len(printed.getvalue().strip())


if __name__ == "__main__":
    seeds = range(int(sys.argv[1]) if sys.argv[1:] else 30)
    with tempfile.TemporaryDirectory() as folder:
        for kind, (new, strength) in KINDS.items():
            lengths = [length(Path(folder, "game"), new, strength, str(seed)) for seed in seeds]
            print(f"{kind}: median {statistics.median(lengths):.0f}, longest {max(lengths)}")
