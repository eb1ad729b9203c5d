"""onnx's checker and its shape inference."""

from __future__ import annotations

from functools import partial

from onnx_messages.onnx import ModelProto, ValueInfoProto

from .._arguments import require_model
from .._onnx import import_onnx
from ..elements import DataType
from ..values import make_value_info
from .skeleton import RefusedError, Skeleton, hand_over, refusals
from .text import type_text


def check(model: ModelProto) -> None:
    """Raise a `ValueError`, with the node and the cause, if `model` fails onnx's full check.

    An output may leave its type or shape for inference to supply. Large weights are not read.
    """
    require_model("check", model)
    import_onnx("check")
    hand_over(model, "the model is not valid", lambda skeleton: _check(skeleton.model))


def _check(model: ModelProto) -> None:
    from onnx.checker import check_model

    outputs = model.graph.output
    if all(map(is_typed, outputs)):
        with refusals():
            check_model(model.to_bytes(), full_check=True)
        return

    # The full check is these two steps. The first wants a type for each output, and any will do.
    stand_ins = [v if is_typed(v) else make_value_info(v.name, DataType.FLOAT, []) for v in outputs]
    with refusals():
        check_model(model.with_graph(model.graph.with_output(stand_ins)).to_bytes())
    for value in inferred(model, strict=True, check_type=True).graph.output:
        if not is_typed(value):
            raise RefusedError(
                f"output {value.name!r} needs an element type and a rank, and inference finds only"
                f" {type_text(value.type)}; runtimes can do without it, but for onnx,"
                " declare it as in graph.with_outputs({make_value_info(name, dtype, shape): value})"
            )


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
