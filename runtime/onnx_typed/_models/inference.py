"""onnx's shape inference."""

from __future__ import annotations

from functools import partial

from onnx_messages.onnx import ModelProto, ValueInfoProto

from .._arguments import require_model
from .._onnx import import_onnx
from .skeleton import Skeleton, hand_over, refusals


def is_typed(value: ValueInfoProto) -> bool:
    """Whether it declares all that onnx asks of a model's output."""
    type = value.type
    if type.has_tensor_type():
        return bool(type.tensor_type.elem_type) and type.tensor_type.has_shape()
    return type.value is not None


def infer_shapes(model: ModelProto, *, strict: bool = False, data_prop: bool = False) -> ModelProto:
    """`model` with its `value_info` and its outputs' types filled in, sharing its weights.

    With `strict`, a node that inference fails on is a `ValueError`, and is not passed over.
    With `data_prop`, it also follows shapes that the graph computes, as from `Shape` to `Reshape`.
    """
    require_model("infer_shapes", model)
    import_onnx("infer_shapes")
    return hand_over(model, "cannot infer shapes", partial(_infer, model, strict, data_prop))


def _infer(model: ModelProto, strict: bool, data_prop: bool, skeleton: Skeleton) -> ModelProto:
    graph = inferred(skeleton.model, strict=strict, data_prop=data_prop).graph
    graph = skeleton.restore(graph.copy(initializer=None, sparse_initializer=None))
    old = model.graph
    return model.with_graph(
        graph.copy(initializer=old.initializer, sparse_initializer=old.sparse_initializer)
    )


def inferred(
    model: ModelProto, *, strict: bool = False, check_type: bool = False, data_prop: bool = False
) -> ModelProto:
    from onnx import shape_inference

    with refusals():
        result = shape_inference.infer_shapes(model.to_bytes(), check_type, strict, data_prop)
    return ModelProto.parse_from(result.SerializeToString())
