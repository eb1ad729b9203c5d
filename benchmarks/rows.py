"""What a suite of the benchmark, and each of its rows, is."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "bench"
OURS = "onnx-typed"
BY_HAND = "onnx by hand"
"""A loop that does one job for one input, with no checks. It is shown, but is not a peer."""


@dataclass(frozen=True)
class Command:
    """Work that is timed as a whole process. `result` is given what it printed."""

    argv: Sequence[str]
    result: Callable[[str], object] = str


Work: TypeAlias = Callable[[], object]
Side: TypeAlias = Callable[[Path], Work | Command]
"""Sets one library up on an input, untimed, and returns the work to time."""


@dataclass(frozen=True)
class Size:
    """An input of `units` nodes, tensors or the like, and how many times to run on it."""

    units: int
    loops: int = 1
    warm_up: bool = False
    """Whether an untimed run comes first, to pay what only a process's first use pays."""
    without: tuple[str, ...] = ()
    """Peers that would take too long at this size."""


@dataclass(frozen=True)
class Row:
    """One piece of work, done by each library on each size of input."""

    name: str
    make_input: Callable[[int], Path]
    """Given a size's `units`, returns the file that each side is set up on."""
    sizes: Sequence[Size]
    sides: Mapping[str, Side]
    """By library. One is `OURS`."""
    check: Callable[[Any], object] = lambda result: result
    """Turns a result into what all sides must agree on."""
    loads_file: bool = False
    """Whether to give peak memory as a multiple of the input file too."""


@dataclass(frozen=True)
class Suite:
    title: str
    rows: Sequence[Row]
    repeats: int = 3
    """How many processes measure each side, unless the command line says."""
    sizes_across: Sequence[str] = ()
    """Names for the sizes, to give each a column. Otherwise each library has one."""


@dataclass(frozen=True)
class Sample:
    seconds: float
    peak: int
    digest: str


Results: TypeAlias = dict[Size, dict[str, Sample]]
"""At each of a row's sizes, each library's sample."""
