"""Building a graph, and editing one, from bytes to bytes."""

from functools import partial
from importlib import import_module
from pathlib import Path

from rows import BY_HAND, OURS, Row, Size, Suite, Work

from . import models

MODULES = {
    OURS: "ours",
    "onnx-ir": "ir",
    "onnx-graphsurgeon": "surgeon",
    "onnxscript": "script",
    "spox": "with_spox",
    BY_HAND: "by_hand",
}
EDITORS = (OURS, "onnx-ir", "onnx-graphsurgeon", BY_HAND)
SIZES = [Size(600, loops=20, warm_up=True), Size(6_000), Size(60_000)]


def side(library: str, job: str, path: Path) -> Work:
    """A job is a function from a model's bytes and its number of blocks to a model's bytes."""
    function = getattr(import_module(f".{MODULES[library]}", __name__), job)
    return partial(function, path.read_bytes(), models.blocks_in(path))


def row(name: str, job: str, make_input=models.stack, libraries=EDITORS, sizes=SIZES) -> Row:
    sides = {library: partial(side, library, job) for library in libraries}
    return Row(name, make_input, sizes, sides, models.fingerprint)


ROWS = [
    row(
        "Build",
        "build",
        models.nothing,
        (OURS, "onnx-ir", "spox", BY_HAND),
        [Size(3_000, warm_up=True), Size(50_000)],
    ),
    row("rewrite: fuse each MatMul and Add", "fuse", libraries=(*EDITORS, "onnxscript")),
    row("rename the input, the output and a value in each block", "rename"),
    row("rename every value", "rename_all"),
    row("extract the middle half", "extract"),
    row("prune a dead branch from each block", "prune", models.with_dead_branches),
    row("sort shuffled nodes", "sort", models.shuffled),
    row("Merge two halves that have the same names", "merge", models.half),
    row("100 single edits in a chain", "chain"),
]

SUITE = Suite("Graphs, from bytes to bytes", ROWS)
