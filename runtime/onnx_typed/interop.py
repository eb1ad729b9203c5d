"""To the onnx package's own model class."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import typedpb
from onnx_messages.onnx import ModelProto, TensorProto

from . import external
from .tensors import not_ours

if TYPE_CHECKING:
    import onnx


def to_onnx(model: ModelProto) -> onnx.ModelProto:
    """An `onnx.ModelProto` of any size, with external weights read into it."""
    import onnx

    if not isinstance(model, ModelProto):
        raise not_ours("to_onnx", "a ModelProto", model)
    if model.serialized_size <= typedpb.MAX_BYTES and not external.regions(model):
        return model.to_pb(onnx.ModelProto)

    # Weights are put in one at a time, as together they may not fit in one parse.
    weights: list[TensorProto] = []

    def set_aside(tensor: TensorProto) -> TensorProto:
        if external.is_external(tensor):
            empty = external.inlined(tensor, None)
        elif tensor.has_raw_data():
            empty = tensor
        else:
            return tensor
        weights.append(tensor)
        return empty.with_raw_data(b"%d" % (len(weights) - 1))

    result = typedpb.transform(model, TensorProto, set_aside).to_pb(onnx.ModelProto)
    for target in _with_raw_data(result):
        source = weights[int(target.raw_data)]
        is_external = external.is_external(source)
        target.raw_data = (
            external.region_of(source).read_bytes() if is_external else source.raw_data
        )
    return result


def _with_raw_data(pb: Any) -> Iterator[Any]:
    for field, value in pb.ListFields():
        if field.name == "raw_data":
            yield pb
        elif field.message_type:
            for child in value if field.is_repeated else [value]:
                yield from _with_raw_data(child)
