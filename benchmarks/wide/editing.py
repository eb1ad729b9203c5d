"""Making messages, and changed copies of them."""

from typing import Any

import onnx
from onnx import helper

import inputs
from inputs import Spec
from onnx_typed import GraphProto, ModelProto, NodeProto, make_attribute, make_value_info

from .declare import GRAPH, MODEL, NODES, Given, copied, row, twice

SPECS = Given(inputs.node_specs, 2_000, inputs.unpickle)
CALLS = Given(inputs.call_specs, 2_000, inputs.read_calls)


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


def rename_by_builder(graph: GraphProto) -> GraphProto:
    builder = graph.to_builder()
    for i in range(builder.node_count):
        node = builder.node_builder(i)
        node.set_name(f"new{node.name}")
    return builder.build()


def rename_by_lens(graph: GraphProto) -> GraphProto:
    return graph.update(lambda g: g.node.foreach(lambda n: n.name.modify(lambda s: f"new{s}")))


def onnx_rename_all(graph: onnx.GraphProto) -> onnx.GraphProto:
    graph = copied(graph)
    for node in graph.node:
        node.name = f"new{node.name}"
    return graph


def rename_last(model: ModelProto) -> ModelProto:
    return model.update(lambda m: m.graph.node[-1].name.set("last"))


def onnx_rename_last(model: onnx.ModelProto) -> onnx.ModelProto:
    model = copied(model)
    model.graph.node[-1].name = "last"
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
        "Builders: rename every node (onnx copies and edits)",
        GRAPH,
        rename_by_builder,
        onnx_rename_all,
    ),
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
    row("Lens foreach (onnx copies and edits)", GRAPH, rename_by_lens, onnx_rename_all),
    row(
        "Lens foreach, and serialize (onnx copies and edits)",
        GRAPH,
        lambda graph: rename_by_lens(graph).to_bytes(),
        lambda graph: onnx_rename_all(graph).SerializeToString(),
    ),
    row(
        "discard_unknown_fields (onnx copies and edits)",
        MODEL,
        ModelProto.discard_unknown_fields,
        onnx_discard,
    ),
]
