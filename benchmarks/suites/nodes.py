"""What touching each node or tensor costs, parse included, against the onnx package."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import onnx
from onnx.external_data_helper import _get_all_tensors

import checks
import inputs
from libraries import build, sides, walk
from onnx_typed import ModelProto, iter_nodes, iter_tensors
from rows import OURS, Row, Size, Suite, Work

NODES = [Size(45_000)]


def row(
    name: str, ours: Callable[[ModelProto], object], theirs: Callable[[onnx.ModelProto], object]
) -> Row:
    """Each side is given the model, whose parse is timed with it."""

    def side(parse: Callable[[bytes], Any], work: Callable[[Any], object], path: Path) -> Work:
        data = path.read_bytes()
        return lambda: work(parse(data))

    both = {
        OURS: partial(side, ModelProto.parse_from, ours),
        "onnx": partial(side, onnx.ModelProto.FromString, theirs),
    }
    return Row(name, inputs.real_nodes, NODES, both)


def count(nodes: Iterable[Any]) -> Counter[str]:
    return Counter(node.op_type for node in nodes)


def count_in_graph(model: Any) -> Counter[str]:
    return count(model.graph.node)


def onnx_nodes(graph: onnx.GraphProto) -> Iterator[onnx.NodeProto]:
    for node in graph.node:
        yield node
        for attribute in node.attribute:
            if attribute.HasField("g"):
                yield from onnx_nodes(attribute.g)
            for inner in attribute.graphs:
                yield from onnx_nodes(inner)


def loop_over_everything(model: Any) -> int:
    """The same code for both. onnx's lists are slower to loop over than to slice."""
    total = 0
    for node in model.graph.node:
        total += len(node.name) + len(node.op_type)
        for name in node.input:
            total += len(name)
        for name in node.output:
            total += len(name)
        for attribute in node.attribute:
            total += len(attribute.name) + attribute.i + len(attribute.ints) + len(attribute.s)
    return total


def rename_by_lens(model: ModelProto) -> bytes:
    return model.update(
        lambda m: m.graph.node.foreach(lambda n: n.name.modify(lambda name: f"new{name}"))
    ).to_bytes()


def rename_by_builder(model: ModelProto) -> bytes:
    builder = model.to_builder()
    graph = builder.graph_builder()
    for i in range(graph.node_count):
        node = graph.node_builder(i)
        node.set_name(f"new{node.name}")
    return builder.build().to_bytes()


def onnx_rename(model: onnx.ModelProto) -> bytes:
    for node in model.graph.node:
        node.name = f"new{node.name}"
    return model.SerializeToString()


ROWS = [
    row("Count the op_types", count_in_graph, count_in_graph),
    row(
        "has_name of each node",
        lambda model: sum(node.has_name() for node in model.graph.node),
        lambda model: sum(node.HasField("name") for node in model.graph.node),
    ),
    row(
        "Count the op_types through iter_nodes",
        lambda model: count(iter_nodes(model.graph)),
        lambda model: count(onnx_nodes(model.graph)),
    ),
    row(
        "Count the element types through iter_tensors",
        lambda model: Counter(tensor.data_type for tensor in iter_tensors(model)),
        lambda model: Counter(tensor.data_type for tensor in _get_all_tensors(model)),
    ),
    row("Read every name, input, output and attribute, in loops", *[loop_over_everything] * 2),
    Row(
        "Read every name, input, output and attribute, in slices",
        inputs.real_nodes,
        NODES,
        sides(walk, "onnx"),
        checks.visited,
    ),
    row("Rename every node by foreach, and serialize", rename_by_lens, onnx_rename),
    row("Rename every node by builders, and serialize", rename_by_builder, onnx_rename),
    Row(
        "Build with attributes that all differ, against onnx.helper",
        inputs.distinct_specs,
        NODES,
        sides(build, "onnx"),
    ),
    Row(
        "Load 10,000 tensors of 4 to 16 KB",
        inputs.small_tensors,
        [Size(10_000)],
        sides(lambda library, path: partial(library.load, path), "onnx"),
        loads_file=True,
    ),
]

SUITE = Suite("Each of 45,000 nodes, parse included", ROWS)
