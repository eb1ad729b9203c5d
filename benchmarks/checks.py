"""Digests of results, by which libraries are held to the same answer. Never timed."""

import hashlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from libraries.walking import visit


def digest(result: object) -> str:
    hasher = hashlib.sha256()

    def add(value: Any) -> None:
        if isinstance(value, str):
            value = value.encode()
        if isinstance(value, bytes | memoryview):
            hasher.update(b"%d:" % len(value))
            hasher.update(value)
        elif value is None or isinstance(value, float):
            add(repr(value))
        elif isinstance(value, int):
            add(b"%d" % value)
        elif isinstance(value, np.ndarray):
            add((value.dtype.name, value.shape, value.tobytes()))
        elif hasattr(value, "SerializeToString"):
            add(value.SerializeToString())
        elif hasattr(value, "to_bytes"):
            add(value.to_bytes())
        else:
            hasher.update(b"[")
            for item in sorted(value.items()) if isinstance(value, dict) else value:
                add(item)
            hasher.update(b"]")

    add(result)
    return hasher.hexdigest()


def visited(records: Iterable[tuple[Any, ...]]) -> Iterator[object]:
    """A walk's records, with each library's own tensor class reduced to its data."""
    for *fields, last in records:
        if hasattr(last, "raw_data"):
            last = last.raw_data
        elif hasattr(last, "tobytes"):
            last = last.tobytes()
        yield fields, last


def model(data: bytes | Path) -> Any:
    """The model as the onnx package reads it, which evens out field order and packing."""
    import onnx

    return onnx.load_from_string(data.read_bytes() if isinstance(data, Path) else data)


def models(many: Iterable[bytes]) -> Iterator[object]:
    """Without their outputs' types, which only we fill in."""
    for each in map(model, many):
        for output in each.graph.output:
            output.ClearField("type")
        yield each


def content(data: bytes | Path) -> object:
    """A model's nodes and weights. onnx-ir rewrites the rest as it saves."""
    graph = model(data).graph
    weights = ((t.name, t.data_type, t.dims, t.raw_data) for t in graph.initializer)
    return visited(visit(graph.node)), weights
