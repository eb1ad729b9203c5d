"""onnx-ir."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import onnx
import onnx_ir as ir

from inputs import Spec

load = ir.load
save = ir.save


def parse(data: bytes) -> ir.Model:
    return ir.from_proto(onnx.ModelProto.FromString(data))


def serialize(model: ir.Model) -> bytes:
    return ir.to_proto(model).SerializeToString()


def records(model: ir.Model) -> Iterator[tuple[Any, ...]]:
    for node in model.graph:
        inputs = ["" if value is None else value.name for value in node.inputs]
        yield node.op_type, node.name, inputs, [value.name for value in node.outputs]
        for attribute in node.attributes.values():
            yield attribute.name, attribute.type, attribute.value


def names(*models: ir.Model) -> Iterator[str | None]:
    return (node.name for model in models for node in model.graph)


def weights(path: Path) -> object:
    values = load(path).graph.initializers
    return {name: value.const_value.numpy() for name, value in values.items()}


def renamed(model: ir.Model, index: int, name: str) -> ir.Model:
    return edit(model.clone(), index, name)


def edit(model: ir.Model, index: int, name: str) -> ir.Model:
    model.graph[index].name = name
    return model


def build(specs: list[Spec]) -> bytes:
    nodes: list[ir.Node] = []
    for name, op_type, (first, *rest), [output], attributes in specs:
        inputs = [nodes[-1].outputs[0] if nodes else ir.Value(name=first)]
        inputs += [ir.Value(name=weight) for weight in rest]
        nodes.append(
            ir.node(op_type, inputs, attributes, outputs=[ir.Value(name=output)], name=name)
        )
    graph = ir.Graph([], [], nodes=nodes, opset_imports={"": 20}, name="main")
    return serialize(ir.Model(graph, ir_version=9))
