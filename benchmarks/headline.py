"""The headline suite: the work that people do most, against every peer that can do it."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

import checks
import commands
import inputs
from libraries import general, walking
from rows import OURS, Row, Side, Size, Target, Work

LIBRARIES: dict[str, Callable[[], Any]] = {
    OURS: partial(import_module, "libraries.ours"),
    "onnx": partial(import_module, "libraries.onnx_helper"),
    "onnx-ir": partial(import_module, "libraries.ir"),
    "protobuf-py": general.protobuf_py,
    "proto-plus": general.proto_plus,
    "betterproto2": general.betterproto,
    "onnx in place": partial(import_module, "libraries.onnx_in_place"),
}
NODE = 1_000
ONCE = [Size(1)]
NODES = [Size(50_000)]


def sides(
    set_up: Callable[[Any, Path], Work], *, without: str = "onnx in place"
) -> dict[str, Side]:
    def side(name: str, path: Path) -> Work:
        return set_up(LIBRARIES[name](), path)

    return {name: partial(side, name) for name in LIBRARIES if name != without}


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


def walk(library: Any, path: Path, passes: int = 1) -> Work:
    data = path.read_bytes()
    return lambda: walking.walk(library.records, library.parse(data), passes)


def build(library: Any, path: Path) -> Work:
    return partial(library.build, inputs.unpickle(path))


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
        sides(weights),
        [Target(1 / 4, ("onnx", "onnx-ir"))],
        peak_limit=1.15,
    ),
    Row(
        "Rename a node, keeping the original",
        inputs.kokoro,
        ONCE,
        sides(rename),
        [Target(1 / 50, ("onnx",))],
    ),
    Row(
        "Load, edit and save 325 MB",
        inputs.kokoro,
        ONCE,
        sides(edit_and_save),
        [Target(1 / 3, ("onnx",))],
        checks.content,
    ),
    Row(
        "Parse 50,000 nodes, and walk once",
        inputs.real_nodes,
        NODES,
        sides(walk),
        [Target(1.25)],
        checks.visited,
    ),
    Row(
        "Parse 50,000 nodes, and walk ten times",
        inputs.real_nodes,
        NODES,
        sides(partial(walk, passes=10)),
        [Target(1 / 3, ("onnx",)), Target(1, ("protobuf-py",))],
        checks.visited,
    ),
    Row(
        "Build and serialize 50,000 nodes",
        inputs.node_specs,
        NODES,
        sides(build, without=""),
        [Target(1 / 1.5, ("onnx",))],
        checks.content,
    ),
    Row(
        "Parse and serialize 50,000 nodes",
        inputs.real_nodes,
        NODES,
        sides(round_trip),
        [Target(1.1, ("onnx",))],
        checks.content,
    ),
    Row(
        "op_to_onnx_bytes, 5,000 calls",
        inputs.call_specs,
        [Size(5_000)],
        sides(operators, without="onnx-ir"),
        [Target(1 / 2, ("onnx",))],
        checks.models,
    ),
    Row(
        "Import, and make one message",
        inputs.onnx_schemas,
        ONCE,
        commands.IMPORT,
        [Target(1 / 3, ("onnx",)), Target(1.5, ("protoc",))],
    ),
    Row(
        "Generate the ONNX package",
        inputs.onnx_schemas,
        ONCE,
        commands.GENERATE,
        [Target(4, ("protoc",))],
    ),
]
