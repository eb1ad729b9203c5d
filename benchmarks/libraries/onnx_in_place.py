"""The onnx package at its quickest: filling one message from the top, without `onnx.helper`."""

from typing import Any

from onnx import GraphProto, ModelProto, helper

from inputs import Spec

from .walking import FLOAT, INT, INTS, STRING


def _add_node(graph: GraphProto, spec: Spec) -> None:
    name, op_type, inputs, outputs, attributes = spec
    add = graph.node.add(name=name, op_type=op_type, input=inputs, output=outputs).attribute.add
    for key, value in attributes.items():
        if isinstance(value, int):
            add(name=key, type=INT, i=value)
        elif isinstance(value, list):
            add(name=key, type=INTS, ints=value)
        elif isinstance(value, float):
            add(name=key, type=FLOAT, f=value)
        else:
            add(name=key, type=STRING, s=value.encode())


def _model(name: str, **fields: Any) -> tuple[ModelProto, GraphProto]:
    model = ModelProto(ir_version=9, **fields)
    model.opset_import.add(domain="", version=20)
    graph = model.graph
    graph.name = name
    return model, graph


def build(specs: list[Spec]) -> bytes:
    model, graph = _model("main")
    for spec in specs:
        _add_node(graph, spec)
    return model.SerializeToString()


def one_operator(spec: Spec) -> bytes:
    name, op_type, arrays, outputs, attributes = spec
    slots = list("ABC"[: len(arrays)])
    model, graph = _model(name, producer_name="onnx-typed")
    _add_node(graph, (name, op_type, slots, outputs, attributes))
    for slot, array in zip(slots, arrays, strict=True):
        tensor = graph.input.add(name=slot).type.tensor_type
        tensor.elem_type = helper.np_dtype_to_tensor_dtype(array.dtype)
        add = tensor.shape.dim.add
        for size in array.shape:
            add(dim_value=size)
    for output in outputs:
        graph.output.add(name=output)
    return model.SerializeToString()
