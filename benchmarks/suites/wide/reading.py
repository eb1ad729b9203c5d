"""Reading, comparing and sizing messages, each for the first time."""

from dataclasses import replace
from typing import Any

import onnx
from onnx import helper

from onnx_typed import (
    GraphProto,
    ModelProto,
    TensorShapeProto,
    attribute_value,
)

from .declare import DATA, GRAPH, MODEL, NODES, row, twice
from .editing import onnx_rename_last, rename_last

Dimension = TensorShapeProto.Dimension.Value
EDITED = replace(
    MODEL,
    ours=lambda path: rename_last(MODEL.ours(path)),
    theirs=lambda path: onnx_rename_last(onnx.load(path)),
)


def shapes(graph: GraphProto) -> list[object]:
    found: list[object] = []
    for value in graph.value_info:
        tensor = value.type.tensor_type
        dims: list[int | str | None] = []
        for dim in tensor.shape.dim:
            match dim.value:
                case Dimension.DimValue(size):
                    dims.append(size)
                case Dimension.DimParam(symbol):
                    dims.append(symbol)
                case None:
                    dims.append(None)
        found.append((value.name, tensor.elem_type, dims))
    return found


def onnx_shapes(graph: onnx.GraphProto) -> list[object]:
    found: list[object] = []
    for value in graph.value_info:
        tensor = value.type.tensor_type
        dims: list[int | str | None] = []
        for dim in tensor.shape.dim:
            match dim.WhichOneof("value"):
                case "dim_value":
                    dims.append(dim.dim_value)
                case "dim_param":
                    dims.append(dim.dim_param)
                case None:
                    dims.append(None)
        found.append((value.name, tensor.elem_type, dims))
    return found


def middle_name(model: Any) -> str:
    nodes = model.graph.node
    return nodes[len(nodes) // 2].name


def equal(pair: tuple[Any, Any]) -> bool:
    return pair[0] == pair[1]


ROWS = [
    row("One field of one node", MODEL, middle_name, middle_name),
    row(
        "Parse, and one field of one node",
        DATA,
        lambda data: middle_name(ModelProto.parse_from(data)),
        lambda data: middle_name(onnx.ModelProto.FromString(data)),
    ),
    row("Shapes of value_info, through oneofs", GRAPH, shapes, onnx_shapes),
    row(
        "attribute_value over all nodes",
        GRAPH,
        lambda graph: [attribute_value(a) for n in graph.node for a in n.attribute],
        lambda graph: [helper.get_attribute_value(a) for n in graph.node for a in n.attribute],
    ),
    row("== of parsed models", twice(MODEL), equal, equal),
    row("== of edited models", twice(EDITED), equal, equal),
    row(
        "== of a model and its edit",
        replace(
            MODEL,
            ours=lambda path: (model := MODEL.ours(path), rename_last(model)),
            theirs=lambda path: (model := onnx.load(path), onnx_rename_last(model)),
        ),
        equal,
        equal,
    ),
    # Hashes differ from one process to the next, so the sets' sizes are what is checked.
    row(
        "hash of a model (onnx hashes its bytes)",
        MODEL,
        lambda model: {model},
        lambda model: {model.SerializeToString()},
        len,
    ),
    row(
        "hash of each node (onnx hashes its bytes)",
        NODES,
        set,
        lambda nodes: {node.SerializeToString() for node in nodes},
        len,
    ),
    row("repr (onnx prints everything, so is left out)", MODEL, repr),
    row("serialized_size", MODEL, lambda model: model.serialized_size, onnx.ModelProto.ByteSize),
    row(
        "serialized_size after an edit",
        EDITED,
        lambda model: model.serialized_size,
        onnx.ModelProto.ByteSize,
    ),
    row("to_bytes after an edit", EDITED, ModelProto.to_bytes, onnx.ModelProto.SerializeToString),
]
