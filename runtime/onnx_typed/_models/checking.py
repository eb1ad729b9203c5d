"""Whether a model is valid."""

from __future__ import annotations

from onnx_messages.onnx import ModelProto

from .._arguments import require_model
from .._onnx import import_onnx
from ..elements import DataType
from ..values import make_value_info
from .inference import inferred, is_typed
from .skeleton import RefusedError, hand_over, refusals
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
