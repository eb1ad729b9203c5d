"""Results as Markdown."""

import os
import platform
import re
from collections.abc import Iterable, Sequence
from importlib.metadata import version
from pathlib import Path

from rows import BY_HAND, OURS, ROOT, Results, Row, Sample, Size, Suite

Measured = Sequence[tuple[Row, Results]]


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


def table(header: Sequence[str], lines: Iterable[Sequence[str]]) -> str:
    return "\n".join(
        f"| {' | '.join(cells)} |" for cells in [header, ["---"] * len(header), *lines]
    )


def machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    pins = "".join(
        (ROOT / "requirements" / name).read_text() for name in ("bench.txt", "codegen.txt")
    )
    packages = dict.fromkeys([OURS, "onnx", "numpy", *re.findall(r"^(\S+)==", pins, re.MULTILINE)])
    return (
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, {memory:.0f} GiB;"
        f" {platform.system()} {platform.release()};"
        f" {platform.python_implementation()} {platform.python_version()}.\n"
        f"{', '.join(f'{name} {version(name)}' for name in packages)}."
    )


def against(samples: dict[str, Sample]) -> tuple[str, float] | None:
    """The fastest peer, and our time over its time."""
    times = {
        name: sample.seconds for name, sample in samples.items() if name not in (OURS, BY_HAND)
    }
    if not times:
        return None
    best = min(times, key=times.__getitem__)
    return best, samples[OURS].seconds / times[best]


def label(row: Row, size: Size) -> str:
    return row.name if len(row.sizes) == 1 else f"{row.name}: {size.units:,}"


def section(suite: Suite, measured: Measured) -> str:
    body = _by_size(suite.sizes_across, measured) if suite.sizes_across else _by_library(measured)
    return f"## {suite.title}\n\n{body}"


def _cost(row: Row, size: Size, sample: Sample) -> str:
    cost = f"{duration(sample.seconds)}, {megabytes(sample.peak)}"
    if row.loads_file:
        cost += f" ({sample.peak / row.make_input(size.units).stat().st_size:.2f}x the file)"
    return cost


def _by_library(measured: Measured) -> str:
    cases = [(row, *case) for row, results in measured for case in results.items()]
    libraries = list(dict.fromkeys(name for _, _, samples in cases for name in samples))
    lines = []
    for row, size, samples in cases:
        best = against(samples)
        costs = [_cost(row, size, samples[name]) if name in samples else "-" for name in libraries]
        lines.append(
            [label(row, size), f"{relative(best[1])} ({best[0]})" if best else "-", *costs]
        )
    return table(["Work", "Against the best peer", *libraries], lines)


def _by_size(names: Sequence[str], measured: Measured) -> str:
    lines = []
    for row, results in measured:
        cells = []
        for samples in results.values():
            best = against(samples)
            cells.append(
                duration(samples[OURS].seconds) + (f" ({number(best[1])}x)" if best else "")
            )
        *_, middle, last = row.sizes
        peaks = [megabytes(sample.peak) for sample in results[last].values()]
        growths = [
            f"{(sample.seconds / last.units) / (results[middle][name].seconds / middle.units):.2f}"
            for name, sample in results[last].items()
        ]
        lines.append(
            [row.name, f"{middle.units:,}", *cells, " / ".join(peaks), " / ".join(growths)]
        )
    return (
        f"{table(['Work', f'{names[-2]} size', *names, 'Peak', 'Growth'], lines)}\n\n"
        "In brackets is our time over the peer's. Peak memory, at the largest size, and growth read"
        " ours / the peer's. Growth is the time per unit at the largest size over that at the one"
        " before."
    )
