"""onnx-typed."""

from pathlib import Path

import onnx_typed
from inputs import Spec
from onnx_typed import (
    GraphProto,
    ModelProto,
    NodeProto,
    OperatorSetIdProto,
    load,
    make_attribute,
    op_to_onnx_bytes,
    to_numpy,
)

from . import walking

save = onnx_typed.save
parse = ModelProto.parse_from
serialize = ModelProto.to_bytes
records = walking.of_values
names = walking.names


def weights(path: Path) -> object:
    return {tensor.name: to_numpy(tensor) for tensor in load(path).graph.initializer}


def renamed(model: ModelProto, index: int, name: str) -> ModelProto:
    return model.update(lambda m: m.graph.node[index].name.set(name))


edit = renamed


def build(specs: list[Spec]) -> bytes:
    nodes = [
        NodeProto(
            name=name,
            op_type=op_type,
            input=inputs,
            output=outputs,
            attribute=[make_attribute(key, value) for key, value in attributes.items()],
        )
        for name, op_type, inputs, outputs, attributes in specs
    ]
    graph = GraphProto(name="main", node=nodes)
    opsets = [OperatorSetIdProto(domain="", version=20)]
    return ModelProto(ir_version=9, opset_import=opsets, graph=graph).to_bytes()


def one_operator(spec: Spec) -> bytes:
    return op_to_onnx_bytes(*spec, opset=20)
