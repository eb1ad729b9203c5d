"""Time onnx-typed and its peers in fresh processes, and print the results as Markdown.

Needs Linux. Exits with 1 if a library fails or results disagree.
"""

import argparse
import compileall
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import chart
import peer_classes
import report
import suites
from rows import BUILD, BY_HAND, OURS, ROOT, Results, Row, Sample, Size

HERE = Path(__file__).resolve().parent
ENVIRONMENT = os.environ | {
    "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
    "PYTHONPATH": os.pathsep.join(
        filter(None, [str(peer_classes.FOLDER), os.getenv("PYTHONPATH")])
    ),
}
FAR_BEHIND = 2
"""A peer that takes over a second, and this many times the best peer's time, runs only once."""


class RowError(Exception):
    """A row has no figures that can be trusted."""


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", help="run the rows whose names contain any of these")
    parser.add_argument(
        "--suite", action="append", choices=suites.NAMES, help="run this suite (default: all)"
    )
    parser.add_argument("--repeats", type=int, help="processes a library (default: the suite's)")
    parser.add_argument("--cpu", action="store_true", help="take CPU time, on a busy machine")
    parser.add_argument("--only-ours", action="store_true", help="leave out the peers")
    parser.add_argument("--profile", action="store_true", help="print a cProfile of our side")
    parser.add_argument("--chart", type=Path, metavar="PATH", help="draw the headline as an SVG")
    options = parser.parse_args()
    if options.repeats is not None and options.repeats < 1:
        parser.error("--repeats must be 1 or more")
    options.suite = options.suite or suites.NAMES
    if options.chart and ("headline" not in options.suite or options.only_ours or options.profile):
        parser.error("--chart draws the headline suite, and needs the peers' times")
    return options


def run_side(suite: str, row: Row, library: str, *flags: str) -> str:
    paths = [row.make_input(size.units) for size in row.sizes]
    with TemporaryDirectory(dir=BUILD) as scratch:
        done = subprocess.run(
            [sys.executable, HERE / "measure.py", suite, row.name, library, *paths, *flags],
            env=ENVIRONMENT | {"TMPDIR": scratch},
            capture_output=True,
            text=True,
        )
    if done.returncode:
        raise RowError(f"{shlex.join(map(str, done.args))} failed:\n{done.stderr}")
    return done.stdout


def measure(suite: str, row: Row, libraries: list[str], repeats: int, *flags: str) -> Results:
    """Medians over processes. Libraries take turns, so that a slow spell hits them all."""
    runs: dict[Size, dict[str, list[Sample]]] = {size: {} for size in row.sizes}
    for repeat in range(repeats):
        for name in libraries:
            # A digest can take longer than the work, and once is enough.
            printed = run_side(suite, row, name, *flags, *([] if repeat else ["--digest"]))
            sizes = [size for size in row.sizes if name not in size.without]
            for size, line in zip(sizes, printed.splitlines(), strict=True):
                runs[size].setdefault(name, []).append(Sample(*json.loads(line)))
        last = {name: runs[row.sizes[-1]].get(name) for name in libraries if name != OURS}
        times = {name: samples[0].seconds for name, samples in last.items() if samples}
        times.pop(BY_HAND, None)
        limit = max(1, FAR_BEHIND * min(times.values(), default=0))
        libraries = [name for name in libraries if times.get(name, 0) <= limit]

    for size, sides in runs.items():
        for name, samples in sides.items():
            if samples[0].digest != sides[OURS][0].digest:
                raise RowError(f"The results of {name} and {OURS} differ at size {size.units:,}.")
    return {
        size: {name: middle(many) for name, many in sides.items()} for size, sides in runs.items()
    }


def middle(samples: list[Sample]) -> Sample:
    seconds, peak = median(s.seconds for s in samples), median(s.peak for s in samples)
    return Sample(seconds, int(peak), samples[0].digest)


def run_suite(name: str, rows: list[Row], options: argparse.Namespace) -> bool:
    """Print the rows' results, and tell whether all of them ran."""
    suite = suites.load(name)
    repeats = options.repeats or suite.repeats
    measured, passed = [], True
    for row in rows:
        print(row.name, file=sys.stderr)
        try:
            if options.profile:
                print(run_side(name, row, OURS, "--profile"))
            else:
                libraries = [OURS] if options.only_ours else list(row.sides)
                flags = ["--cpu"] if options.cpu else []
                measured.append((row, measure(name, row, libraries, repeats, *flags)))
        except RowError as error:
            print(f"**Failed: {row.name}.** {error}\n")
            passed = False
    if measured:
        print(report.section(suite, measured), end="\n\n")
        print(f"Medians of {repeats} fresh process(es).", end="\n\n", flush=True)
    if options.chart and name == "headline" and passed:
        bars = [
            (report.label(row, size), *best)
            for row, results in measured
            for size, samples in results.items()
            if (best := report.against(samples))
        ]
        options.chart.write_text(chart.draw(bars))
    return passed


def main() -> int:
    options = parse_options()
    every = {name: suites.load(name).rows for name in options.suite}
    parts = [part.lower() for part in options.rows or [""]]
    chosen = {
        name: [row for row in rows if any(part in row.name.lower() for part in parts)]
        for name, rows in every.items()
    }
    if not any(chosen.values()):
        names = [f"{name}: {row.name}" for name, rows in every.items() for row in rows]
        sys.exit("\n  ".join(["No row matches. The rows are:", *names]))

    peer_classes.generate(ENVIRONMENT)
    # pip has compiled the peers, but not an editable install.
    for folder in ROOT / "runtime", ROOT / "generated", ROOT / "codegen", HERE, peer_classes.FOLDER:
        compileall.compile_dir(folder, quiet=1)

    passed = [run_suite(name, rows, options) for name, rows in chosen.items() if rows]
    if not options.profile:
        print(
            f"Each cell has {'CPU' if options.cpu else 'wall'} time, and peak memory above that"
            " after set-up. A command has a whole process's wall time and memory. A peer that is"
            " far behind runs once."
        )
        print(report.machine())
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main())
