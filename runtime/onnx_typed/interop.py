"""To the onnx package's own model class."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import onnx_typed.external as external
import typedpb
from onnx_messages.onnx import ModelProto, TensorProto

from ._errors import not_ours
from .tensors import inline_size, raw_bytes

if TYPE_CHECKING:
    import onnx


def to_onnx(model: ModelProto) -> onnx.ModelProto:
    """An `onnx.ModelProto` of any size, with external weights read into it.

    Past 2 GiB, numbers in typed fields become `raw_data`.
    """
    import onnx

    if not isinstance(model, ModelProto):
        raise not_ours("to_onnx", "a ModelProto", model)
    is_large = model.serialized_size > typedpb.MAX_BYTES
    if not is_large and not external.regions(model):
        return model.to_pb(onnx.ModelProto)

    # Weights are put in one at a time, as together they may not fit in one parse.
    weights: list[TensorProto] = []

    def set_aside(tensor: TensorProto) -> TensorProto:
        if external.is_external(tensor):
            empty = external.inlined(tensor, None)
        elif tensor.has_raw_data():
            empty = tensor
        elif is_large and inline_size(tensor):
            empty = external.inlined(tensor, None)
        else:
            return tensor
        weights.append(tensor)
        return empty.with_raw_data(b"%d" % (len(weights) - 1))

    result = typedpb.transform(model, TensorProto, set_aside).to_pb(onnx.ModelProto)
    for target in _with_raw_data(result):
        source = weights[int(target.raw_data)]
        if external.is_external(source):
            target.raw_data = external.region_of(source).read_bytes()
        else:
            # Reading `raw_data` would leave a second copy cached in the model.
            data = source.raw_data_view if source.has_raw_data() else raw_bytes(source)
            target.raw_data = bytes(data)
    return result


def _with_raw_data(pb: Any) -> Iterator[Any]:
    for field, value in pb.ListFields():
        if field.name == "raw_data":
            yield pb
        elif field.message_type:
            for child in value if field.is_repeated else [value]:
                yield from _with_raw_data(child)
