"""How time and memory grow with a file's size, and how soon each limit is refused.

python tests/benchmarks/limits.py
"""

import json
import os
import subprocess
import sys
import time
import tracemalloc
from pathlib import Path
from tempfile import TemporaryDirectory

from letterfield.letraplay.squares import SQUARES
from letterfield.lexicon import DEFAULT_LANGUAGE
from letterfield.storage.game_file import load, to_line
from letterfield.storage.word_list import read_word_list

WORDS = ["GAME A1 A2 A3 A4", "TREE C1 D1 E1 F1", "LAMP C3 D3 E3 E4"]
IMPORT_LIST = """
import pathlib, sys
from letterfield.core.errors import Unreadable
from letterfield.lexicon import DEFAULT_LANGUAGE
from letterfield.storage.word_list import read_word_list
try:
    read_word_list(pathlib.Path(sys.argv[1]), DEFAULT_LANGUAGE)
except Unreadable as error:
    print(error, file=sys.stderr)
    sys.exit(2)
"""


def word(number):
    return "W" + "".join(chr(ord("A") + int(digit)) for digit in str(number))


def wordspot(**keys):
    game = {"format": 1, "game": "wordspot", "players": [{}, {}], "tiles": ["SETA"] * 32}
    return json.dumps(game | keys, separators=(",", ":"))


def letraplay(moves):
    """Both seats miss, square after square."""
    sheet = {"words": WORDS, "traps": ["T A10"]}
    used = " ".join([*WORDS, "A10"]).split()
    empty = [square for square in map(str, SQUARES) if square not in used]
    game = {"format": 1, "game": "letraplay", "rules": {"words": 3}, "players": [{}, {}], "sheets": [sheet] * 2}
    return json.dumps(game | {"moves": [f"letter {empty[number // 2]}" for number in range(moves)]})


def tiles(count):
    return wordspot(tiles=["SETA"] * count, moves=["pass"] * (count - 16))


def house_words(count):
    return wordspot(moves=[f"accept {word(number)}" for number in range(count)])


def padded(size):
    return wordspot(extra=[{"a": 1}] * ((size - 600) // 8))


def word_list(lines):
    return "".join(f"{number}. {word(number)};a meaning\n" for number in range(lines))


def reopen(path):
    to_line(load(path, afresh=True))


def import_list(path):
    read_word_list(path, DEFAULT_LANGUAGE)


GROWING = [
    ("Letraplay moves", letraplay, reopen, (17, 170)),
    ("WordSpot moves", house_words, reopen, (200, 2_000, 20_000)),
    ("tiles", tiles, reopen, (40, 400)),
    ("bytes of unknown keys", padded, reopen, (50_000, 500_000, 5_000_000)),
    ("entries of a word list", word_list, import_list, (200, 2_000, 20_000)),
]


def cost(read, path):
    seconds = []
    for _run in range(3):
        start = time.process_time()
        read(path)
        seconds.append(time.process_time() - start)
    tracemalloc.start()
    read(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{1000 * min(seconds):.1f} ms, {peak / 1e6:.2f} MB"


def refuse(name, *arguments):
    start = os.times()
    run = subprocess.run([sys.executable, *arguments], capture_output=True, text=True, timeout=120)
    end = os.times()
    seconds = end.children_user + end.children_system - start.children_user - start.children_system
    assert run.returncode == 2, (name, run.stderr)
    print(f"{name}: {seconds:.2f} s: {run.stderr.strip().rpartition(': ')[2]}")


def main(path):
    for name, make, read, sizes in GROWING:
        for size in sizes:
            path.write_text(make(size))
            print(f"{size:,} {name}: {cost(read, path)}", flush=True)
    beyond = {
        "size": padded(5_001_000),
        "moves": house_words(20_001),
        "moves, in 5 MB": wordspot(moves=["pass"] * 700_000),
        "tiles": tiles(401),
        "nesting": wordspot(extra=json.loads("[" * 20 + "]" * 20)),
        "nesting, after 5 MB": wordspot(extra=[{"a": 1}] * 600_000, last=json.loads("[" * 20 + "]" * 20)),
        "name": wordspot(players=[{"name": "x" * 41}, {}]),
    }
    for name, text in beyond.items():
        path.write_text(text)
        refuse(f"check, {name}", "-m", "letterfield", "check", path)
        refuse(f"play, {name}", "-m", "letterfield", "play", path, "--computer", "easy")
    lists = {
        "entries": word_list(20_001),
        "entries, in 20 columns": (",".join(map(word, range(20))) + "\n") * 100_000,
        "lines": word_list(200_001),
        "blank lines": "\n" * 20_000_000,
    }
    for name, text in lists.items():
        path.write_text(text)
        refuse(f"word list, {name}", "-c", IMPORT_LIST, path)
    refuse("new", "-m", "letterfield", "new", "letraplay", "--count", "10001")
    refuse("print", "-m", "letterfield", "print", "puzzles", "-o", path.with_suffix(".pdf"), "--count", "1001")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder, "sample"))
