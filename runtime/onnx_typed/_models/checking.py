"""Whether a model is valid: by onnx's checker, and by the definitions that onnx does not have."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from onnx_messages.onnx import ModelProto, ValueInfoProto

from .._arguments import require_model
from .._ir.frame import Frame
from .._onnx import import_onnx
from .._shapes.protos import to_proto
from .._shapes.types import Type
from .custom_nodes import CustomNodes
from .shapes import faults_in
from .skeleton import Skeleton, hand_over, refusals
from .text import printable

_NOT_VALID = "the model is not valid"
_ANY_TYPE = to_proto(Type("float32", ()))


def check(model: ModelProto) -> None:
    """Raise a `ValueError`, with the node and the cause, if `model` is not valid.

    This is onnx's full check, with onnxruntime's operators and declared ones checked against their
    classes. Large weights are not read.
    """
    require_model("check", model)
    import_onnx("check")
    custom = CustomNodes(model)
    _refuse(custom.problems())
    if not all(map(_is_typed, (*model.graph.input, *model.graph.output))):
        # onnx would stop at that, though a misspelt operator, say, may be why there is no type.
        hand_over(_with_stand_ins(model), _NOT_VALID, partial(_check_in_onnx, custom, False))
        _refuse(_undeclared(model))
    hand_over(model, _NOT_VALID, partial(_check_in_onnx, custom, True))
    if custom.has_declared:
        # onnx reports no error of type or shape once it has met an operator that it does not know.
        _refuse(_faults(model))


def _refuse(problems: Iterator[str]) -> None:
    try:
        problem = next(problems, None)
    except ValueError as error:
        problem = str(error)  # The model cannot even be read.
    if problem is not None:
        raise ValueError(f"{_NOT_VALID}: {printable(problem)}")


def _check_in_onnx(custom: CustomNodes, is_full: bool, skeleton: Skeleton) -> None:
    from onnx.checker import check_model

    with refusals():
        check_model(custom.hidden_in(skeleton.model).to_bytes(), full_check=is_full)


def _is_typed(value: ValueInfoProto) -> bool:
    """Whether it declares all that onnx asks of a model's output."""
    type = value.type
    if type.has_tensor_type():
        return bool(type.tensor_type.elem_type) and type.tensor_type.has_shape()
    return type.value is not None


def _with_stand_ins(model: ModelProto) -> ModelProto:
    def typed(info: ValueInfoProto) -> ValueInfoProto:
        return info if _is_typed(info) else info.copy(type=_ANY_TYPE)

    graph = model.graph
    return model.with_graph(
        graph.copy(input=map(typed, graph.input), output=map(typed, graph.output))
    )


def _undeclared(model: ModelProto) -> Iterator[str]:
    """onnx refuses these too, but does not say how to mend them."""
    needs = "needs an element type and a rank, though runtimes can do without"
    for info in model.graph.input:
        if not _is_typed(info):
            yield (
                f"input {info.name!r} {needs}; declare them as in Input(name, dtype, shape) or"
                " graph.with_shapes({name: shape}), with None for each size that is not known"
            )
    for position, info in enumerate(model.graph.output):
        if _is_typed(info):
            continue
        # A node that cannot run gives no shape, and is then the cause.
        yield from _faults(model)
        frame = Frame.of(model)
        found = to_proto(frame.type_of(frame.block.outputs[position]))
        if found is not None and _is_typed(info.with_type(found)):
            yield f"output {info.name!r} {needs}; infer_shapes(model) declares them"
        else:
            yield (
                f"output {info.name!r} {needs}; they cannot be inferred, so declare them as in"
                " graph.with_outputs({make_value_info(name, dtype, shape): value})"
            )


def _faults(model: ModelProto) -> Iterator[str]:
    """The nodes that cannot run. A body may never run, so only its element types are judged."""
    main = Frame.of(model)
    for frame in main.walk():
        for kind, message in faults_in(frame):
            if frame is main or kind is TypeError:
                yield message
