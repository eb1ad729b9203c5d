"""Results as Markdown."""

import os
import platform
import re
from collections.abc import Iterable, Sequence
from importlib.metadata import version
from pathlib import Path

from rows import OURS, Results, Row, Sample, Target

GROWTH_LIMIT = 1.5
"""Linear work also slows somewhat once it outgrows the processor's caches."""

_SIZES = ("Tiny", "Usual", "Ten times")
_PACKAGES = (
    *(OURS, "onnx", "onnx-ir", "protobuf-py", "protobuf-py-ext", "proto-plus", "betterproto2"),
    *("protobuf", "numpy", "grpcio-tools", "mypy-protobuf"),
)


def number(value: float) -> str:
    """Three significant digits, with no exponent."""
    return f"{value:,.0f}" if value >= 100 else f"{float(f'{value:.3g}'):f}".rstrip("0").rstrip(".")


def duration(seconds: float) -> str:
    unit, scale = ("s", 1) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("µs", 1e6)
    return f"{number(seconds * scale)} {unit}"


def megabytes(size: float) -> str:
    return f"{size / 1e6:,.{0 if size >= 1e7 else 1}f} MB"


def relative(ratio: float) -> str:
    """Our time over a peer's, in words."""
    return f"{number(1 / ratio)}x as fast" if ratio <= 1 else f"{number(ratio)}x the time"


def verdict(met: bool) -> str:
    return "yes" if met else "**no**"


def table(header: Sequence[str], lines: Iterable[Sequence[str]]) -> str:
    return "\n".join(
        f"| {' | '.join(cells)} |" for cells in [header, ["---"] * len(header), *lines]
    )


def machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    return (
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, {memory:.0f} GiB;"
        f" {platform.system()} {platform.release()};"
        f" {platform.python_implementation()} {platform.python_version()}.\n"
        f"{', '.join(f'{name} {version(name)}' for name in _PACKAGES)}."
    )


def against(results: Results, peers: Sequence[str] = (), size: int = 0) -> tuple[str, float] | None:
    """The fastest of `peers` (default: of all), and our time over its time."""
    times = {name: results[name][size].seconds for name in peers or results if name in results}
    ours = results[OURS][size].seconds
    times.pop(OURS, None)
    if not times:
        return None
    best = min(times, key=times.__getitem__)
    return best, ours / times[best]


def _goal(target: Target) -> str:
    peers = " and ".join(target.peers) or "the best peer"
    if target.limit > 1:
        return f"at most {number(target.limit)}x the time of {peers}"
    return f"ahead of {peers}" if target.limit == 1 else f"{relative(target.limit)} as {peers}"


def _cost(sample: Sample) -> str:
    return f"{duration(sample.seconds)}, {megabytes(sample.peak)}"


def headline(measured: Sequence[tuple[Row, Results]]) -> str:
    lines = []
    for row, results in measured:
        [ours] = results[OURS]
        goals = []
        for target in row.targets:
            found = against(results, target.peers)
            outcome = (
                [relative(found[1]), verdict(found[1] <= target.limit)] if found else ["-", "-"]
            )
            goals.append([_goal(target), *outcome])
        if row.peak_limit:
            share = ours.peak / row.make_input(row.sizes[0].units).stat().st_size
            goal = f"memory at most {row.peak_limit}x the file"
            goals.append([goal, f"{number(share)}x the file", verdict(share <= row.peak_limit)])
        best = against(results)
        lead = [row.name, duration(ours.seconds), megabytes(ours.peak)]
        lead.append(f"{relative(best[1])} ({best[0]})" if best else "-")
        lines += [(lead if i == 0 else [""] * len(lead)) + goal for i, goal in enumerate(goals)]
    header = ["Work", "Time", "Peak memory", "Against the best peer", "Target", "Result", "Met"]

    libraries = list(dict.fromkeys(name for _, results in measured for name in results))
    costs = [
        [row.name, *(_cost(results[name][0]) if name in results else "-" for name in libraries)]
        for row, results in measured
    ]
    return f"{table(header, lines)}\n\n{table(['Time, peak memory', *libraries], costs)}"


def wide(measured: Sequence[tuple[Row, Results]]) -> str:
    lines = []
    for row, results in measured:
        [target] = row.targets
        _, usual, large = row.sizes
        cells, missed = [], []
        for size, sample in enumerate(results[OURS]):
            cells.append(duration(sample.seconds))
            if found := against(results, target.peers, size):
                cells[-1] += f" ({number(found[1])}x)"
                if found[1] > target.limit:
                    missed.append(_SIZES[size].lower())
        growths = [
            (samples[2].seconds / large.units) / (samples[1].seconds / usual.units)
            for samples in results.values()
        ]
        peaks = " / ".join(megabytes(samples[2].peak) for samples in results.values())
        growth = " / ".join(f"{value:.2f}" for value in growths)
        if growths[0] > GROWTH_LIMIT:
            missed.append("growth")
        met = f"**no**: {', '.join(missed)}" if missed else "yes"
        goal = f"{number(target.limit)}x {target.peers[0]}" if len(row.sides) > 1 else "-"
        lines.append([row.name, f"{usual.units:,}", *cells, peaks, growth, goal, met])
    header = ["Work", "Usual size", *_SIZES, "Peak", "Growth", "Limit", "Met"]
    return (
        f"{table(header, lines)}\n\n"
        "In brackets is our time over the peer's. Peak memory, at ten times, and growth read ours /"
        " the peer's. Growth is the time per unit at ten times over that at the usual size, and may"
        f" be at most {GROWTH_LIMIT}."
    )
