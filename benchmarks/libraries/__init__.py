"""The same work, as each library does it. A process imports only the one it measures."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import inputs
from rows import OURS, Side, Work

from . import general, walking

LIBRARIES: dict[str, Callable[[], Any]] = {
    OURS: partial(import_module, "libraries.ours"),
    "onnx": partial(import_module, "libraries.onnx_helper"),
    "onnx-ir": partial(import_module, "libraries.ir"),
    "protobuf-py": general.protobuf_py,
    "proto-plus": general.proto_plus,
    "betterproto2": general.betterproto,
    "onnx in place": partial(import_module, "libraries.onnx_in_place"),
}


def sides(set_up: Callable[[Any, Path], Work], *peers: str) -> dict[str, Side]:
    """Ours and the peers', each made by giving `set_up` the library and the input."""

    def side(name: str, path: Path) -> Work:
        return set_up(LIBRARIES[name](), path)

    return {name: partial(side, name) for name in (OURS, *peers)}


def walk(library: Any, path: Path, passes: int = 1) -> Work:
    data = path.read_bytes()
    return lambda: walking.walk(library.records, library.parse(data), passes)


def build(library: Any, path: Path) -> Work:
    return partial(library.build, inputs.unpickle(path))
