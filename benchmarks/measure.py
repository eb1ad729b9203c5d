"""Measure one library on one row, in this process, and print each size's sample as JSON."""

import argparse
import cProfile
import json
import pstats
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

# Some libraries import these on first use, which must not be timed.
import ml_dtypes  # noqa: F401
import numpy  # noqa: F401

import memory
import suites
from checks import digest
from rows import BUILD, Command, Side, Size, Work


def measure(
    side: Side, path: Path, size: Size, clock: Callable[[], float]
) -> tuple[float, int, object]:
    """Seconds, peak bytes and the result."""
    work = side(path)
    if isinstance(work, Command):
        launcher = [sys.executable, "-S", Path(__file__).with_name("launch.py")]
        printed = subprocess.check_output([*launcher, *work.argv], text=True)
        output, _, figures = printed.rstrip().rpartition("\n")
        seconds, peak = figures.split()
        return float(seconds), int(peak), work.result(output)

    turns = prepare(work, side, path, size)
    before = memory.baseline()
    start = clock()
    for turn in turns:
        result = turn()
    elapsed = clock() - start
    return elapsed / size.loops, memory.peak() - before, result


def prepare(first: Work, side: Side, path: Path, size: Size) -> list[Any]:
    """The work for each loop, on objects of its own so that none answers from a cache."""
    turns: list[Any] = [first, *(side(path) for _ in range(size.loops + size.warm_up - 1))]
    if size.warm_up:
        turns.pop()()
    return turns


def profile(side: Side, path: Path, size: Size) -> None:
    work = side(path)
    if isinstance(work, Command):
        saved = BUILD / "profile"
        python, *arguments = work.argv
        if arguments[0] == "-c":
            script = BUILD / "profiled.py"
            script.write_text(arguments[1])
            arguments = [str(script)]
        subprocess.check_output([python, "-m", "cProfile", "-o", saved, *arguments])
        stats = pstats.Stats(str(saved))
    else:
        turns = prepare(work, side, path, size)
        with cProfile.Profile() as profiler:
            _results = [turn() for turn in turns]
        stats = pstats.Stats(profiler)
    stats.strip_dirs().sort_stats("tottime").print_stats(25)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite")
    parser.add_argument("row")
    parser.add_argument("library")
    parser.add_argument("inputs", nargs="+", type=Path, help="one for each of the row's sizes")
    parser.add_argument("--cpu", action="store_true")
    parser.add_argument("--digest", action="store_true")
    parser.add_argument("--profile", action="store_true")
    options = parser.parse_args()

    row = next(row for row in suites.load(options.suite).rows if row.name == options.row)
    side = row.sides[options.library]
    clock = time.process_time if options.cpu else time.perf_counter
    for path, size in zip(options.inputs, row.sizes, strict=True):
        if options.library in size.without:
            continue
        if options.profile:
            print(f"{row.name}: {path.name}, {size.loops} time(s)")
            profile(side, path, size)
        else:
            seconds, peak, result = measure(side, path, size, clock)
            print(json.dumps([seconds, peak, digest(row.check(result)) if options.digest else ""]))
            del result


if __name__ == "__main__":
    main()
