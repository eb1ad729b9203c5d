"""Time onnx-typed and its peers in fresh processes, and print the results as Markdown.

Needs Linux. Exits with 1 if a library fails or results disagree; a missed target is only shown.
"""

import argparse
import compileall
import json
import os
import shlex
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import chained
import chart
import inputs
import peer_classes
import report
from rows import BUILD, OURS, ROOT, Results, Row, Sample

HERE = Path(__file__).resolve().parent
ENVIRONMENT = os.environ | {
    "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
    "PYTHONPATH": str(peer_classes.FOLDER),
}
FAR_BEHIND = 2
"""A peer that takes over a second, and this many times the best peer's time, runs only once."""


class RowError(Exception):
    """A row has no figures that can be trusted."""


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", help="run the rows whose names contain any of these")
    parser.add_argument("--wide", action="store_true", help="run the wide suite")
    parser.add_argument("--repeats", type=int, default=3, help="processes a library (default: 3)")
    parser.add_argument("--only-ours", action="store_true", help="leave out the peers")
    parser.add_argument("--profile", action="store_true", help="print a cProfile of our side")
    parser.add_argument("--chart", type=Path, metavar="PATH", help="draw the headline as an SVG")
    options = parser.parse_args()
    if options.repeats < 1:
        parser.error("--repeats must be 1 or more")
    if options.chart and (options.wide or options.only_ours or options.profile):
        parser.error("--chart draws the headline suite, and needs the peers' times")
    return options


def run_script(script: str, *arguments: str | Path) -> str:
    with TemporaryDirectory(dir=BUILD) as scratch:
        done = subprocess.run(
            [sys.executable, HERE / script, *arguments],
            env=ENVIRONMENT | {"TMPDIR": scratch},
            capture_output=True,
            text=True,
        )
    if done.returncode:
        raise RowError(f"{shlex.join(map(str, done.args))} failed:\n{done.stderr}")
    return done.stdout


def run_side(suite: str, row: Row, library: str, *flags: str) -> str:
    paths = [row.make_input(size.units) for size in row.sizes]
    return run_script("measure.py", suite, row.name, library, *paths, *flags)


def measure(suite: str, row: Row, libraries: list[str], repeats: int) -> Results:
    """Medians over processes. Libraries take turns, so that a slow spell hits them all."""
    runs: dict[str, list[list[Sample]]] = {name: [] for name in libraries}
    for repeat in range(repeats):
        for name in libraries:
            # A digest can take longer than the work, and once is enough.
            printed = run_side(suite, row, name, *([] if repeat else ["--digest"]))
            runs[name].append([Sample(*json.loads(line)) for line in printed.splitlines()])
        first = {name: runs[name][0][-1].seconds for name in libraries if name != OURS}
        limit = max(1, FAR_BEHIND * min(first.values(), default=0))
        needed = {OURS, *(peer for target in row.targets for peer in target.peers)}
        libraries = [name for name in libraries if name in needed or first[name] <= limit]

    expected = [sample.digest for sample in runs[OURS][0]]
    for name, processes in runs.items():
        if [sample.digest for sample in processes[0]] != expected:
            raise RowError(f"The results of {name} and {OURS} differ.")
    return {
        name: [
            Sample(median(s.seconds for s in size), int(median(s.peak for s in size)), digest)
            for digest, *size in zip(expected, *processes, strict=True)
        ]
        for name, processes in runs.items()
    }


def main() -> int:
    options = parse_options()
    suite = "wide" if options.wide else "headline"

    def selected(name: str) -> bool:
        return any(part.lower() in name.lower() for part in options.rows or [""])

    every: list[Row] = import_module(suite).ROWS
    rows = [row for row in every if selected(row.name)]
    with_chain = options.wide and not options.profile and selected(chained.NAME)
    if not rows and not with_chain:
        sys.exit("\n  ".join(["No row matches. The rows are:", *(row.name for row in every)]))

    peer_classes.generate(ENVIRONMENT)
    # pip has compiled the peers, but not an editable install.
    for folder in ROOT / "runtime", ROOT / "generated", ROOT / "codegen", HERE, peer_classes.FOLDER:
        compileall.compile_dir(folder, quiet=1)

    measured, failed = [], False
    for row in rows:
        print(row.name, file=sys.stderr)
        try:
            if options.profile:
                print(run_side(suite, row, OURS, "--profile"))
            else:
                libraries = [OURS] if options.only_ours else list(row.sides)
                measured.append((row, measure(suite, row, libraries, options.repeats)))
        except RowError as error:
            print(f"**Failed: {row.name}.** {error}\n")
            failed = True

    if measured:
        print(report.wide(measured) if options.wide else report.headline(measured), end="\n\n")
    if with_chain:
        print(run_script("chained.py", inputs.typed_nodes(inputs.BLOCK)))
    if not options.profile:
        print(
            f"Medians of {options.repeats} fresh process(es); one for a peer that is far behind."
            " Peak memory is above that after set-up, or else a whole process's."
        )
        print(report.machine())
    if options.chart and measured and not failed:
        bars = [(row.name, *best) for row, results in measured if (best := report.against(results))]
        options.chart.write_text(chart.draw(bars))
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
