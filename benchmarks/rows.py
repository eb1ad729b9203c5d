"""What a row of the benchmark is."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "bench"
OURS = "onnx-typed"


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


@dataclass(frozen=True)
class Target:
    """The most time we may take, as a multiple of the fastest of `peers` (default: of all)."""

    limit: float
    peers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Row:
    name: str
    make_input: Callable[[int], Path]
    sizes: Sequence[Size]
    sides: Mapping[str, Side]
    targets: Sequence[Target] = ()
    check: Callable[[Any], object] = lambda result: result
    """Turns a result into what all sides must agree on."""
    peak_limit: float | None = None
    """The most memory we may take, as a multiple of the input file."""


@dataclass(frozen=True)
class Sample:
    seconds: float
    peak: int
    digest: str


Results: TypeAlias = dict[str, list[Sample]]
"""For each library, its sample at each of a row's sizes."""
