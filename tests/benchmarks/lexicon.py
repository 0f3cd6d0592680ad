"""Measures the dictionary's CPU time, memory and size: python tests/benchmarks/lexicon.py (Linux or macOS)."""

import random
import resource
import statistics
import subprocess
import sys
import time

COLD_START = """
import time
start = time.process_time()
from letterfield.lexicon import open_lexicon
imported = time.process_time()
open_lexicon().verdict("eaten")
print(imported - start, time.process_time() - imported)
"""

MANY_VERDICTS = """
from itertools import product
from letterfield.lexicon import open_lexicon
for letters in product(sorted(open_lexicon().language.alphabet), repeat=3):
    open_lexicon().verdict("".join(letters) + "ER")
"""


def python(script):
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout


def timed(function, arguments):
    seconds = []
    for argument in arguments:
        start = time.process_time()
        function(argument)
        seconds.append(time.process_time() - start)
    return seconds


def report(name, seconds):
    median, slow = statistics.median(seconds), statistics.quantiles(seconds, n=100, method="inclusive")[-1]
    print(f"{name}: median {median * 1000:.3f} ms, 99th percentile {slow * 1000:.3f} ms ({len(seconds)} runs)")


def misspelt(word, letters, chance):
    place = chance.randrange(len(word))
    return word[:place] + chance.choice(["", *letters]) + word[place + chance.randrange(2) :]


def measure_fresh_processes():
    starts = [tuple(map(float, python(COLD_START).split())) for _ in range(20)]
    report("import", [importing for importing, _asking in starts])
    report("first verdict after import", [asking for _importing, asking in starts])
    python(MANY_VERDICTS)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    print(f"peak memory of a whole process that gives verdicts: {peak / 1e6:.0f} MB")


def measure_questions():
    # Imported late, because a child process's peak memory starts from its parent's.
    from letterfield.core.resources import resource as shipped
    from letterfield.lexicon import open_lexicon
    from letterfield.lexicon.schema import FILE_NAME

    lexicon = open_lexicon()
    chance = random.Random(1)
    report("later verdict", timed(lexicon.verdict, chance.sample(lexicon.wordspot_words(), 10_000)))
    letters = sorted(lexicon.language.alphabet)
    mistakes = {misspelt(word, letters, chance): word for word in chance.sample(lexicon.hideable(), 1000)}
    mistakes = {typed: word for typed, word in mistakes.items() if not lexicon.verdict(typed).wordspot}
    report("suggestions", timed(lexicon.suggestions, mistakes))
    found = sum(word in lexicon.suggestions(typed) for typed, word in mistakes.items())
    print(f"the word meant is among three suggestions, after one random slip: {found / len(mistakes):.0%}")
    print(f"on disk: {shipped(lexicon.language.code, FILE_NAME).stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    measure_fresh_processes()
    measure_questions()
