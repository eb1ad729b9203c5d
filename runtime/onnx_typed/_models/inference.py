"""onnx's shape inference."""

from __future__ import annotations

from onnx_messages.onnx import ModelProto, ValueInfoProto

from .skeleton import refusals


def is_typed(value: ValueInfoProto) -> bool:
    """Whether it declares all that onnx asks of a model's output."""
    type = value.type
    if type.has_tensor_type():
        return bool(type.tensor_type.elem_type) and type.tensor_type.has_shape()
    return type.value is not None


def inferred(
    model: ModelProto, *, strict: bool = False, check_type: bool = False, data_prop: bool = False
) -> ModelProto:
    from onnx import shape_inference

    with refusals():
        result = shape_inference.infer_shapes(model.to_bytes(), check_type, strict, data_prop)
    return ModelProto.parse_from(result.SerializeToString())
