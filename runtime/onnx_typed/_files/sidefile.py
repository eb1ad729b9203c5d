"""Decides which of a model's tensors go in a side file, and where."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import TypeAlias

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

from .._references import M, Reference, has_reference, map_external, reference_of, with_reference
from ..elements import DataType
from ..tensors import raw_payload, stored_size

ALIGNMENT = 4096
SMALLEST = 1024
_LONGEST_SHAPE_DATA = 1 << 20
_READ_INPUTS = {"OneHot": slice(0, 2), "SplitToSequence": slice(1, 2)}

Move: TypeAlias = Callable[[TensorProto], TensorProto]


def move_weights(model: ModelProto, move: Move, *, typed_too: bool) -> ModelProto:
    """Apply `move` to each tensor that should be external.

    Numbers in typed fields come back from a side file as `raw_data`, which is not an equal message.
    So they move only if `typed_too`, or if the model would not fit otherwise.
    """

    read_by_inference = _read_by_inference(model)

    def consider(tensor: TensorProto, name: str = "") -> TensorProto:
        if (name or tensor.name) in read_by_inference:
            return tensor
        size = stored_size(tensor) if typed_too or tensor.has_raw_data() else 0
        # Shape inference reads shapes, axes and sizes, and only from the model's own file.
        is_vector = len(tensor.dims) < 2 and tensor.data_type in (DataType.INT64, DataType.INT32)
        return move(tensor) if size >= (_LONGEST_SHAPE_DATA if is_vector else SMALLEST) else tensor

    def in_function(function: FunctionProto) -> FunctionProto:
        moved = _in_constants(function.clear_attribute_proto(), consider)
        return moved.with_attribute_proto(function.attribute_proto)

    # Only from these places do both onnx and onnxruntime follow a reference.
    if model.has_graph():
        model = model.with_graph(_in_initializers(_in_constants(model.graph, consider), consider))
    model = model.with_functions(map(in_function, model.functions))
    if model.serialized_size > MAX_BYTES:
        typed_too = True
        model = transform(model, TensorProto, consider)
    return model


def _read_by_inference(model: ModelProto) -> set[str]:
    """The names of the only constants that it reads which can be more than a short vector."""
    names: set[str] = set()

    def note(node: NodeProto) -> NodeProto:
        names.update(node.input[_READ_INPUTS.get(node.op_type, slice(0))])
        return node

    for clue in (b"OneHot", b"SplitToSequence"):
        transform_containing(model, NodeProto, note, clue)
    return names - {""}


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


class SideFile:
    """The layout of a new side file for a model."""

    def __init__(self, model: ModelProto, location: str, *, typed_too: bool) -> None:
        self.size = 0
        self._location = location
        self._parts: dict[Hashable, tuple[int, TensorProto, Payload]] = {}
        self.model = move_weights(model, self._place, typed_too=typed_too)
        """The model that refers to this file."""

    def _place(self, tensor: TensorProto) -> TensorProto:
        # Tied weights are written once. Keeping what a key is made from keeps it unique.
        payload, size = tensor.raw_data_payload, stored_size(tensor)
        key = payload.place() if payload.size else id(tensor)
        if key not in self._parts:
            self._parts[key] = -(-self.size // ALIGNMENT) * ALIGNMENT, tensor, payload
            self.size = self._parts[key][0] + size
        return with_reference(tensor, Reference(self._location, self._parts[key][0], size))

    def model_for(self, location: str) -> ModelProto:
        """The model that refers to this file by another name."""

        def rename(tensor: TensorProto) -> TensorProto:
            if not has_reference(tensor):
                return tensor
            return with_reference(tensor, reference_of(tensor)._replace(location=location))

        return map_external(self.model, rename)

    def write_to(self, stream: Writable) -> None:
        written = 0
        for offset, tensor, _ in self._parts.values():
            stream.write(bytes(offset - written))
            payload = raw_payload(tensor)
            for block in payload.blocks():
                stream.write(block)
            written = offset + payload.size
