"""Measures `letterfield print`, start-up included: python tests/benchmarks/printing.py (Linux or macOS)."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 3
LONG_WORDS = """accommodate amateur awkward cemetery committee conscience dictionary embarrass environment exaggerate
government language mischievous necessary opportunity parliament pronunciation restaurant rhythm sufficient"""
CASES = [
    "class --count 30",
    "class --count 30 --words long.txt",
    "class --count 30 --junior",
    "class --count 30 --large",
    "class --count 100",
    "class --count 300",
    "puzzles --count 30",
    "puzzles --count 30 --words long.txt",
]


def measure(case, folder):
    command = [sys.executable, "-m", "letterfield", "print", *case.split(), "--seed=1", "--paper=a4", "-o", "out.pdf"]
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _pid, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        raise SystemExit(f"{case} failed")
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, (folder / "out.pdf").stat().st_size, peak


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        Path(name, "long.txt").write_text("\n".join(LONG_WORDS.split()))
        for case in CASES:
            runs = [measure(case, Path(name)) for _run in range(RUNS)]
            wall, cpu, size, peak = map(statistics.median, zip(*runs, strict=True))
            print(f"{case}: {wall:.1f} s wall, {cpu:.1f} s CPU, {size / 1e6:.2f} MB, {peak / 1e6:.0f} MB of memory")
