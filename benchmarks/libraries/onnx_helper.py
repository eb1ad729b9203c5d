"""The onnx package, building through `onnx.helper`."""

from pathlib import Path

import onnx
from onnx import ModelProto, ValueInfoProto, helper, load, numpy_helper

from inputs import Spec

from . import walking

save = onnx.save
parse = ModelProto.FromString
serialize = ModelProto.SerializeToString
records = walking.of_views
names = walking.names


def weights(path: Path) -> object:
    return {tensor.name: numpy_helper.to_array(tensor) for tensor in load(path).graph.initializer}


def renamed(model: ModelProto, index: int, name: str) -> ModelProto:
    copy = ModelProto()
    copy.CopyFrom(model)
    return edit(copy, index, name)


def edit(model: ModelProto, index: int, name: str) -> ModelProto:
    model.graph.node[index].name = name
    return model


def build(specs: list[Spec]) -> bytes:
    nodes = [
        helper.make_node(op_type, inputs, outputs, name, **attributes)
        for name, op_type, inputs, outputs, attributes in specs
    ]
    graph = helper.make_graph(nodes, "main", [], [])
    opsets = [helper.make_opsetid("", 20)]
    return helper.make_model(graph, ir_version=9, opset_imports=opsets).SerializeToString()


def one_operator(spec: Spec) -> bytes:
    name, op_type, arrays, outputs, attributes = spec
    slots = "ABC"[: len(arrays)]
    inputs = [
        helper.make_tensor_value_info(slot, helper.np_dtype_to_tensor_dtype(a.dtype), a.shape)
        for slot, a in zip(slots, arrays, strict=True)
    ]
    node = helper.make_node(op_type, list(slots), outputs, name, **attributes)
    graph = helper.make_graph([node], name, inputs, [ValueInfoProto(name=out) for out in outputs])
    opsets = [helper.make_opsetid("", 20)]
    model = helper.make_model(graph, ir_version=9, producer_name="onnx-typed", opset_imports=opsets)
    return model.SerializeToString()
