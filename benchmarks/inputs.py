"""The input files. They are made with the onnx package, and the same on every run."""

from __future__ import annotations

import pickle
import random
from collections.abc import Callable, Iterator
from functools import cache, wraps
from itertools import count, cycle, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from rows import BUILD, ROOT

if TYPE_CHECKING:
    from onnx import GraphProto, ModelProto

KOKORO = "onnx-community/Kokoro-82M-v1.0-ONNX"
MINILM = "Xenova/all-MiniLM-L6-v2"
BLOCK = 2_000

Spec: TypeAlias = tuple[str, str, list[Any], list[str], dict[str, Any]]
"""A node's name, operator, inputs, outputs and attributes."""
Renames: TypeAlias = list[tuple[int, str]]
"""Nodes' indexes, each with a new name."""


def file(suffix: str) -> Callable[[Callable[[int], bytes]], Callable[[int], Path]]:
    """Write what a function returns to a file, once a run, and return its path instead."""

    def decorate(make: Callable[[int], bytes]) -> Callable[[int], Path]:
        @cache
        @wraps(make)
        def write(units: int) -> Path:
            path = BUILD / "inputs" / f"{make.__name__}_{units}{suffix}"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(make(units))
            return path

        return write

    return decorate


def unpickle(path: Path) -> Any:
    return pickle.loads(path.read_bytes())


@cache
def download(repository: str) -> Path:
    from huggingface_hub import hf_hub_download

    return Path(hf_hub_download(repository, "onnx/model.onnx"))


def kokoro(_: int) -> Path:
    return download(KOKORO)


def minilm(_: int) -> Path:
    return download(MINILM)


def onnx_schemas(_: int) -> Path:
    return ROOT / "proto"


@cache
def _real_graph(repository: str) -> GraphProto:
    """The model's graph, with its weights declared as inputs."""
    import onnx

    graph = onnx.load(download(repository)).graph
    weights = [
        onnx.helper.make_tensor_value_info(t.name, t.data_type, t.dims) for t in graph.initializer
    ]
    return onnx.GraphProto(
        node=graph.node, input=[*graph.input, *weights], value_info=graph.value_info
    )


def _repeated(graphs: list[GraphProto], units: int, each: int | None = None) -> ModelProto:
    """The first `each` nodes of the graphs, over and over, renamed so that no name repeats."""
    import onnx

    def copies() -> Iterator[tuple[str, set[str], Any]]:
        for copy in count():
            graph = graphs[copy % len(graphs)]
            shared = {"", *(value.name for value in graph.input)}
            yield from ((f"{copy}/", shared, node) for node in graph.node[:each])

    model = onnx.ModelProto(ir_version=10, opset_import=[{"version": 20}], graph={"name": "main"})
    for prefix, shared, original in islice(copies(), units):
        node = model.graph.node.add()
        node.CopyFrom(original)
        node.name = prefix + node.name
        for names in node.input, node.output:
            names[:] = [name if name in shared else prefix + name for name in names]
    return model


@file(".onnx")
def real_nodes(units: int) -> bytes:
    graphs = [_real_graph(KOKORO), _real_graph(MINILM)]
    model = _repeated(graphs, units)
    model.graph.input.extend({v.name: v for graph in graphs for v in graph.input}.values())
    return model.SerializeToString()


@file(".onnx")
def typed_nodes(units: int) -> bytes:
    """Real nodes, with their outputs' types. Ten times the nodes are the same ones ten times."""
    graph = _real_graph(KOKORO)
    types = {value.name: value.type for value in graph.value_info}
    model = _repeated([graph], units, BLOCK)
    for node in model.graph.node:
        for name in node.output:
            if known := types.get(name.partition("/")[2]):
                model.graph.value_info.add(name=name, type=known)
    return model.SerializeToString()


@file(".onnx")
def layers(units: int) -> bytes:
    """A valid model of `units` nodes, whose one matrix is an input."""
    from onnx import helper

    steps = [
        ("MatMul", ["w"], {}),
        ("Add", ["x"], {}),
        ("Relu", [], {}),
        ("Softmax", [], {"axis": 1}),
    ]
    names = ["x", *(f"/layer_{i // 4}/output_{i % 4}" for i in range(units))]
    nodes = [
        helper.make_node(op_type, [names[i], *others], [names[i + 1]], f"node_{i}", **attributes)
        for i, (op_type, others, attributes) in enumerate(islice(cycle(steps), units))
    ]
    x, w, y = (helper.make_tensor_value_info(name, 1, [8, 8]) for name in ("x", "w", names[-1]))
    opsets = [helper.make_opsetid("", 20)]
    graph = helper.make_graph(nodes, "main", [x, w], [y])
    return helper.make_model(graph, ir_version=9, opset_imports=opsets).SerializeToString()


@file(".pickle")
def renames(units: int) -> bytes:
    """A model of as many nodes as renames, up to a limit, and the renames."""
    nodes = min(units, BLOCK)
    edits: Renames = [(i % nodes, f"node_{i:06}") for i in range(units)]
    return pickle.dumps((typed_nodes(nodes).read_bytes(), edits))


@file(".onnx")
def small_tensors(units: int) -> bytes:
    """A model of weights of 4 to 16 KB each."""
    import onnx

    rng = np.random.default_rng(0)
    model = onnx.ModelProto(ir_version=10)
    for i in range(units):
        array = rng.random((rng.integers(16, 65), 64), np.float32)
        model.graph.initializer.append(onnx.numpy_helper.from_array(array, f"weight_{i}"))
    return model.SerializeToString()


def tensor(dtype: str, *, raw: bool) -> Callable[[int], Path]:
    """Makes tensors of a type, stored in `raw_data` or in the type's own field."""

    def make(units: int) -> bytes:
        from onnx import helper

        values = np.random.default_rng(0).uniform(0, 7, units).astype(dtype)
        data_type = helper.np_dtype_to_tensor_dtype(values.dtype)
        return helper.make_tensor("t", data_type, [units], values, raw).SerializeToString()

    make.__name__ = f"{dtype}_{'raw' if raw else 'typed'}"
    return file(".pb")(make)


def _specs(units: int) -> Iterator[Spec]:
    rng = random.Random(0)

    def ints(length: int, top: int) -> list[int]:
        return [rng.randint(1, top) for _ in range(length)]

    # Attributes are in the order of their names, as onnx.helper sorts them.
    operators: dict[str, tuple[int, Callable[[], dict[str, Any]]]] = {
        "Conv": (3, lambda: {"group": 1, "kernel_shape": ints(2, 7), "pads": ints(4, 3)}),
        "Gemm": (3, lambda: {"alpha": rng.random(), "transB": rng.randint(0, 1)}),
        "Concat": (2, lambda: {"axis": rng.randint(-3, 3)}),
        "LeakyRelu": (1, lambda: {"alpha": rng.random()}),
        "Pad": (2, lambda: {"mode": rng.choice(["constant", "edge", "reflect"])}),
        "Transpose": (1, lambda: {"perm": rng.sample(range(4), 4)}),
    }
    for i in range(units):
        op_type = rng.choice(list(operators))
        arity, attributes = operators[op_type]
        inputs = [f"value_{i}", *(f"layer_{i}.weight_{k}" for k in range(1, arity))]
        yield f"/layer_{i}/{op_type}", op_type, inputs, [f"value_{i + 1}"], attributes()


@file(".pickle")
def node_specs(units: int) -> bytes:
    return pickle.dumps(list(_specs(units)))


@file(".pickle")
def distinct_specs(units: int) -> bytes:
    """The same nodes, but that no attribute's value comes twice."""
    serial = count(1)

    def distinct(value: Any) -> Any:
        if isinstance(value, list):
            return [next(serial), *value[1:]]
        return f"{value}{next(serial)}" if isinstance(value, str) else type(value)(next(serial))

    return pickle.dumps(
        [
            (*node, {key: distinct(value) for key, value in attributes.items()})
            for *node, attributes in _specs(units)
        ]
    )


@file(".pickle")
def call_specs(units: int) -> bytes:
    """Operator calls whose inputs are (shape, dtype) pairs. Few shapes come twice."""
    rng = random.Random(1)

    def values(op_type: str, attributes: dict[str, Any]) -> list[tuple[list[int], str]]:
        dtype = rng.choice(["float32", "float16", "float64"])
        image = [rng.randint(1, 32), rng.randint(1, 512), rng.randint(7, 224), rng.randint(7, 224)]
        rows, channels, width = *image[:2], rng.randint(1, 512)
        if op_type == "Pad":
            return [(image, dtype), ([8], "int64")]
        if op_type == "Conv":
            shapes = [image, [width, channels, *attributes["kernel_shape"]], [width]]
        elif op_type == "Gemm":
            matrix = [width, channels] if attributes["transB"] else [channels, width]
            shapes = [[rows, channels], matrix, [width]]
        else:
            shapes = [image] * (2 if op_type == "Concat" else 1)
        return [(shape, dtype) for shape in shapes]

    return pickle.dumps(
        [
            (name, op, values(op, attributes), outputs, attributes)
            for name, op, _, outputs, attributes in _specs(units)
        ]
    )


def read_calls(path: Path) -> list[Spec]:
    """The calls, with arrays that take no memory."""
    return [
        (name, op, [np.broadcast_to(np.zeros((), dtype), shape) for shape, dtype in ins], *rest)
        for name, op, ins, *rest in unpickle(path)
    ]


@file(".proto")
def large_schema(units: int) -> bytes:
    """A schema of `units` messages, each with every kind of field."""
    message = """
// Record number {i}.
message Record{i} {{
  enum State {{ UNKNOWN = 0; OPEN = 1; CLOSED = 2; }}
  string name = 1;  // What it is called.
  optional int64 size = 2;
  repeated float scores = 3;
  State state = 4;
  Record{parent} parent = 5;
  repeated Record{i} children = 6;
  map<string, int32> counts = 7;
  oneof body {{ string text = 8; bytes data = 9; }}
}}
"""
    messages = (message.format(i=i, parent=i // 2) for i in range(units))
    return f'syntax = "proto3";\npackage large;\n{"".join(messages)}'.encode()
