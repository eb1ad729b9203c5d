"""Decides which of a model's tensors go in a side file, and where."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeAlias

from onnx_messages.onnx import (
    AttributeProto,
    FunctionProto,
    GraphProto,
    ModelProto,
    NodeProto,
    TensorProto,
)
from typedpb import MAX_BYTES, Payload, Writable, transform
from typedpb.extending import transform_containing

from .._references import M, Reference, with_reference
from ..elements import DataType
from ..tensors import raw_payload, stored_size
from .inferred import names_read_by_inference

ALIGNMENT = 4096
SMALLEST = 1024
_LONGEST_SHAPE_DATA = 1 << 20

Move: TypeAlias = Callable[[TensorProto], TensorProto]


def move_weights(model: ModelProto, move: Move, *, typed_too: bool) -> ModelProto:
    """Apply `move` to each tensor that should be external.

    Numbers in typed fields come back from a side file as `raw_data`, which is not an equal message.
    So they move only if `typed_too`, or if the model would not fit otherwise.
    """
    read_by_inference = names_read_by_inference(model)

    def consider(tensor: TensorProto, name: str = "") -> TensorProto:
        if (name or tensor.name) in read_by_inference:
            return tensor
        size = stored_size(tensor) if typed_too or tensor.has_raw_data() else 0
        # Shape inference reads shapes, axes and sizes, and only from the model's own file.
        is_vector = len(tensor.dims) < 2 and tensor.data_type in (DataType.INT64, DataType.INT32)
        smallest = _LONGEST_SHAPE_DATA if is_vector else SMALLEST
        return move(tensor) if size >= smallest else tensor

    def in_function(function: FunctionProto) -> FunctionProto:
        moved = _in_constants(function.clear_attribute_proto(), consider)
        return moved.with_attribute_proto(function.attribute_proto)

    # Only from these places do both onnx and onnxruntime follow a reference.
    if model.has_graph():
        graph = _in_constants(model.graph, consider)
        model = model.with_graph(_in_initializers(graph, consider))
    model = model.with_functions(map(in_function, model.functions))
    if model.serialized_size > MAX_BYTES:
        typed_too = True
        model = transform(model, TensorProto, consider)
    return model


def _in_initializers(graph: GraphProto, move: Move) -> GraphProto:
    def in_graph(graph: GraphProto) -> GraphProto:
        return graph.with_initializer(map(move, graph.initializer)) if graph.initializer else graph

    def in_body(attribute: AttributeProto) -> AttributeProto:
        body = in_graph(attribute.g)
        return attribute if body is attribute.g else attribute.with_g(body)

    is_graph = AttributeProto(type=AttributeProto.AttributeType.GRAPH).to_bytes()
    return in_graph(transform_containing(graph, AttributeProto, in_body, is_graph))


def _in_constants(holder: M, move: Callable[[TensorProto, str], TensorProto]) -> M:
    def in_node(node: NodeProto) -> NodeProto:
        if node.op_type == "Constant" and node.domain in ("", "ai.onnx") and node.attribute:
            value, *rest = node.attribute
            if (tensor := move(value.t, "".join(node.output))) is not value.t:
                return node.with_attribute([value.with_t(tensor), *rest])
        return node

    return transform_containing(holder, NodeProto, in_node, b"Constant")


class _Part(NamedTuple):
    offset: int
    tensor: TensorProto
    payload: Payload
    """Held, as the tensor is, because the part's key may be the address of either."""


class SideFile:
    """The layout of a new side file for a model."""

    def __init__(self, model: ModelProto, location: str, *, typed_too: bool) -> None:
        self.size = 0
        self._location = location
        self._parts: dict[Hashable, _Part] = {}
        self.model = move_weights(model, self._place, typed_too=typed_too)
        """The model that refers to this file."""

    def _place(self, tensor: TensorProto) -> TensorProto:
        payload = tensor.raw_data_payload
        size = stored_size(tensor)
        # Tied weights have one key, and so are written once.
        key = payload.place() if payload.size else id(tensor)
        if key not in self._parts:
            offset = self.size + -self.size % ALIGNMENT
            self._parts[key] = _Part(offset, tensor, payload)
            self.size = offset + size
        return with_reference(tensor, Reference(self._location, self._parts[key].offset, size))

    def write_to(self, stream: Writable) -> None:
        end = 0
        for part in self._parts.values():
            stream.write(bytes(part.offset - end))
            end = part.offset + _write_data(part.tensor, stream)


def _write_data(tensor: TensorProto, stream: Writable) -> int:
    """Return its size. Its last block is freed on return, before the next weight is computed."""
    payload = raw_payload(tensor)
    for block in payload.blocks():
        stream.write(block)
    return payload.size
