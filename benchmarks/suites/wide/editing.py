"""Making messages, and changed copies of them."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import onnx
from onnx import helper

import inputs
from inputs import Renames, Spec
from libraries.ours import renamed
from onnx_typed import GraphProto, ModelProto, NodeProto, make_attribute, make_value_info

from .declare import MODEL, NODES, Given, copied, row, twice

SPECS = Given(inputs.node_specs, 2_000, inputs.unpickle)
CALLS = Given(inputs.call_specs, 2_000, inputs.read_calls)
CHAIN = Given(
    inputs.renames,
    10_000,
    lambda path: with_renames(ModelProto.parse_from, path),
    lambda path: with_renames(onnx.ModelProto.FromString, path),
)


def build(specs: list[Spec]) -> bytes:
    graph = GraphProto.new_builder()
    for name, op_type, ins, outs, attributes in specs:
        node = graph.add_node_builder().set_name(name).set_op_type(op_type)
        node.add_all_input(ins).add_all_output(outs)
        for key, value in attributes.items():
            node.add_attribute(make_attribute(key, value))
    return graph.build().to_bytes()


def onnx_build(specs: list[Spec]) -> bytes:
    graph = onnx.GraphProto()
    for name, op_type, ins, outs, attributes in specs:
        node = graph.node.add(name=name, op_type=op_type, input=ins, output=outs)
        for key, value in attributes.items():
            node.attribute.append(helper.make_attribute(key, value))
    return graph.SerializeToString()


def rename_last(model: ModelProto) -> ModelProto:
    return model.update(lambda m: m.graph.node[-1].name.set("last"))


def onnx_rename_last(model: onnx.ModelProto) -> onnx.ModelProto:
    model = copied(model)
    model.graph.node[-1].name = "last"
    return model


def with_renames(parse: Callable[[bytes], Any], path: Path) -> tuple[Any, Renames]:
    data, renames = inputs.unpickle(path)
    return parse(data), renames


def chain(given: tuple[ModelProto, Renames]) -> ModelProto:
    model, renames = given
    for index, name in renames:
        model = renamed(model, index, name)
    return model


def onnx_chain(given: tuple[onnx.ModelProto, Renames]) -> onnx.ModelProto:
    model, renames = given
    for index, name in renames:
        model.graph.node[index].name = name
    return model


def onnx_with_name(node: onnx.NodeProto) -> onnx.NodeProto:
    node = copied(node)
    node.name = "renamed"
    return node


def onnx_copy(node: onnx.NodeProto) -> onnx.NodeProto:
    node = copied(node)
    node.op_type = "Identity"
    node.domain = "custom"
    node.ClearField("attribute")
    return node


def append_each(nodes: tuple[NodeProto, ...]) -> bytes:
    graph = GraphProto()
    for node in nodes:
        graph = graph.add_node(node)
    return graph.to_bytes()


def onnx_append_each(nodes: list[onnx.NodeProto]) -> bytes:
    graph = onnx.GraphProto()
    for node in nodes:
        graph.node.append(node)
    return graph.SerializeToString()


def onnx_merge(pair: tuple[Any, Any]) -> bytes:
    merged = copied(pair[0])
    merged.MergeFrom(pair[1])
    return merged.SerializeToString()


def onnx_discard(model: onnx.ModelProto) -> onnx.ModelProto:
    model = copied(model)
    model.DiscardUnknownFields()
    return model


ROWS = [
    row("Builders: make a graph, and serialize", SPECS, build, onnx_build),
    row(
        "make_value_info, and serialize",
        CALLS,
        lambda calls: GraphProto(
            value_info=[make_value_info(name, 1, ins[0].shape) for name, _, ins, *_ in calls]
        ).to_bytes(),
        lambda calls: onnx.GraphProto(
            value_info=[
                helper.make_tensor_value_info(name, 1, ins[0].shape) for name, _, ins, *_ in calls
            ]
        ).SerializeToString(),
    ),
    row(
        "with_x on each node (onnx copies and edits)",
        NODES,
        lambda nodes: [node.with_name("renamed") for node in nodes],
        lambda nodes: [onnx_with_name(node) for node in nodes],
    ),
    row(
        "copy of each node (onnx copies and edits)",
        NODES,
        lambda nodes: [n.copy(op_type="Identity", domain="custom", attribute=None) for n in nodes],
        lambda nodes: [onnx_copy(node) for node in nodes],
    ),
    row(
        "add_x node by node, and serialize (onnx appends in place)",
        NODES,
        append_each,
        onnx_append_each,
    ),
    row(
        "a + b, and serialize (onnx copies and merges)",
        twice(MODEL),
        lambda pair: (pair[0] + pair[1]).to_bytes(),
        onnx_merge,
    ),
    row("Lens on one node (onnx copies and edits)", MODEL, rename_last, onnx_rename_last),
    row("Chained edits, each of the last's result (onnx edits in place)", CHAIN, chain, onnx_chain),
    row(
        "discard_unknown_fields (onnx copies and edits)",
        MODEL,
        ModelProto.discard_unknown_fields,
        onnx_discard,
    ),
]
