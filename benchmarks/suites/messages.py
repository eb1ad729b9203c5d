"""Work on the messages themselves, against every library that can do it."""

from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

import checks
import commands
import inputs
from libraries import build, sides, walk
from rows import Row, Size, Suite, Work

GENERAL = "protobuf-py", "proto-plus", "betterproto2"
PEERS = "onnx", "onnx-ir", *GENERAL
NODE = 1_000
ONCE = [Size(1)]
NODES = [Size(50_000)]


def weights(library: Any, path: Path) -> Work:
    return lambda: library.weights(path)


def rename(library: Any, path: Path) -> Work:
    model = library.load(path)
    return lambda: library.names(model, library.renamed(model, NODE, "renamed"))


def edit_and_save(library: Any, path: Path) -> Work:
    out = Path(mkdtemp()) / "edited.onnx"

    def work() -> Path:
        library.save(library.edit(library.load(path), NODE, "renamed"), out)
        return out

    return work


def round_trip(library: Any, path: Path) -> Work:
    data = path.read_bytes()
    return lambda: library.serialize(library.parse(data))


def operators(library: Any, path: Path) -> Work:
    calls = inputs.read_calls(path)
    return lambda: list(map(library.one_operator, calls))


ROWS = [
    Row(
        "Load 325 MB, and get every weight",
        inputs.kokoro,
        ONCE,
        sides(weights, *PEERS),
        loads_file=True,
    ),
    Row(
        "Rename a node, keeping the original",
        inputs.kokoro,
        ONCE,
        sides(rename, *PEERS),
    ),
    Row(
        "Load, edit and save 325 MB",
        inputs.kokoro,
        ONCE,
        sides(edit_and_save, *PEERS),
        checks.content,
    ),
    Row(
        "Parse 50,000 nodes, and walk ten times",
        inputs.real_nodes,
        NODES,
        sides(partial(walk, passes=10), *PEERS),
        checks.visited,
    ),
    Row(
        "Build and serialize 50,000 nodes",
        inputs.node_specs,
        NODES,
        sides(build, *PEERS, "onnx in place"),
        checks.content,
    ),
    Row(
        "Parse and serialize 50,000 nodes",
        inputs.real_nodes,
        NODES,
        sides(round_trip, *PEERS),
        checks.content,
    ),
    Row(
        "op_to_onnx_bytes, 5,000 calls",
        inputs.call_specs,
        [Size(5_000)],
        sides(operators, "onnx", *GENERAL, "onnx in place"),
        checks.models,
    ),
    Row(
        "Import, and make one message",
        inputs.onnx_schemas,
        ONCE,
        commands.IMPORT,
    ),
    Row(
        "Generate the ONNX package",
        inputs.onnx_schemas,
        ONCE,
        commands.GENERATE,
    ),
]

SUITE = Suite("Messages", ROWS)
