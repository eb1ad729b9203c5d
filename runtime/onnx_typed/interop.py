"""To the onnx package's own model class."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, cast

from onnx_messages.onnx import ModelProto, TensorProto
from typedpb import MAX_BYTES, PbMessage, transform

from ._arguments import require_model
from ._onnx import import_onnx
from ._references import unread_payloads, with_data
from .tensors import raw_payload, stored_size

if TYPE_CHECKING:
    import onnx


def to_onnx(model: ModelProto) -> onnx.ModelProto:
    """An `onnx.ModelProto` of any size, with all its weights read into it.

    Past 2 GiB, numbers in typed fields become `raw_data`.
    """
    cls: type[onnx.ModelProto] = import_onnx("to_onnx").ModelProto
    require_model("to_onnx", model)
    is_large = model.serialized_size > MAX_BYTES
    if not unread_payloads(model) and not is_large:
        return model.to_pb(cls)

    # Weights go in one at a time: together they may not fit in one parse, or in memory twice.
    weights: list[TensorProto] = []

    def set_aside(tensor: TensorProto) -> TensorProto:
        number = b"%d" % len(weights)
        if not tensor.has_raw_data() and not (is_large and stored_size(tensor)):
            return tensor
        weights.append(tensor)
        return tensor.with_raw_data(number) if tensor.has_raw_data() else with_data(tensor, number)

    result = transform(model, TensorProto, set_aside).to_pb(cls)
    for target in _with_raw_data(result):
        source = weights[int(target.raw_data)]
        data = source.raw_data_payload if source.has_raw_data() else raw_payload(source)
        target.raw_data = bytes(data)
    return result


def _with_raw_data(pb: PbMessage) -> Iterator[onnx.TensorProto]:
    for field, value in pb.ListFields():
        if field.name == "raw_data":
            yield cast("onnx.TensorProto", pb)
        elif field.message_type:
            for child in value if field.is_repeated else [value]:
                yield from _with_raw_data(child)
