"""The check of an argument that must be a whole model."""

from onnx_messages.onnx import ModelProto
from typedpb.errors import wrong_type


def require_model(function: str, value: object) -> None:
    if not isinstance(value, ModelProto):
        error = wrong_type(function, "a ModelProto", value)
        is_graph = isinstance(getattr(value, "model", None), ModelProto)
        raise TypeError(f"{error}; pass its `.model`") if is_graph else error
