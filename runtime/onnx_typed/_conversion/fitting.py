"""Whether a node can be written in an opset of the main domain."""

from __future__ import annotations

from .._edits.lowering import translated
from .._ir.calls import with_references_bound
from .._ir.frame import Frame
from .._ir.node import Node, kind_of
from .._ir.ref import Ref, Source
from .._ops.attributes import by_name
from .._ops.call import Call, Literal, Unwritable
from .._ops.catalog import SCHEMAS, custom_form
from .._ops.opsets import are_alike, takes_all_of
from .._shapes.sizes import Size
from .._shapes.types import Shape

_CAST_LIKE = SCHEMAS["", "CastLike"]
_ADOPTED = {"LayerNormalization", "ThresholdedRelu"}
"""onnxruntime's own in older opsets, which ONNX then took over as they were."""
_UNEVEN_SPLITS = 18
"""The opset from which the last part of a `Split` may be smaller."""
_EPSILON = 29
"""The opset from which `MeanVarianceNormalization` adds an epsilon in every runtime."""


def always_fits(node: Node, version: int) -> bool:
    """Whether it needs no more than a new version number, whatever its arguments."""
    kind = node.kind
    if kind.domain or kind.function is not None:
        return True
    schema = SCHEMAS.get(("", kind.op_type))
    own = kind.form or (schema.form_at(kind.version or 0) if schema else None)
    if own is None:
        # One that a runtime adds to the main domain.
        is_adopted = kind.op_type in _ADOPTED
        return not kind.declared or is_adopted or bool(custom_form("", kind.op_type, version))
    form = own.schema.form_at(version)
    return form is own or (form is not None and are_alike(own, form) and takes_all_of(form, own))


def objection(source: Source, node: Node, version: int) -> str | None:
    """Why a standard operator cannot be written in an opset."""
    try:
        _written(source, node, version)
    except Unwritable as error:
        return str(error)
    return None


def objection_in_call(frame: Frame, node: Node, version: int) -> str | None:
    """The same for a node in a function, given the frame of one call."""
    form = node.kind.refers
    if form is None:
        return objection(frame, node, version)
    attributes = with_references_bound(node.attributes, frame.context.setting.attributes or {})
    bound = node._replace(kind=kind_of(form), changed_attributes=attributes)
    try:
        call = _written(frame, bound, version)
    except Unwritable as error:
        return str(error)
    inputs = [each.id if isinstance(each, Ref) else each for each in call.inputs if each]
    if call.attributes == by_name(attributes) and inputs == list(filter(None, node.inputs)):
        return None
    return "its form there depends on an attribute that the function's callers set"


def _written(source: Source, node: Node, version: int) -> Call:
    own = node.kind.form
    if own is None:
        raise Unwritable("that opset does not have it, or not with these arguments")
    call = translated(source, node, own.schema.form_at(version))
    is_untyped = any(isinstance(each, Literal) and each.like for each in call.inputs)
    if is_untyped and _CAST_LIKE.form_at(version) is None:
        raise Unwritable("it takes a constant of its input's element type, which is not known")
    if own.schema.op_type == "Split" and version < _UNEVEN_SPLITS <= own.since:
        shape = call.inputs[0].type.shape if call.inputs[0] else None
        is_sized = any(call.inputs[1:]) or "split" in call.attributes
        if not is_sized and not _divides(call.count, shape, call.integer("axis")):
            raise Unwritable("its parts must be equal there, and may not be")
    if own.schema.op_type == "MeanVarianceNormalization" and version < _EPSILON <= own.since:
        raise Unwritable("onnxruntime gives NaN there for a variance of 0")
    return call


def _divides(count: int, shape: Shape | None, axis: int) -> bool:
    size: Size | None = shape[axis] if shape and -len(shape) <= axis < len(shape) else None
    return count == 1 or (size is not None and size // count * count == size)
