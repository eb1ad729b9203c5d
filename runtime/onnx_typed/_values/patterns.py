"""A value as the pattern that matches it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import isfinite, prod
from typing import TYPE_CHECKING

from onnx_messages.onnx import AttributeProto, TensorProto

from .._ir.frame import Frame
from .._ir.node import INPUT
from .._ir.ref import Ref, call_of
from .._ops.attributes import decode
from .._ops.call import Operand, Stored
from .._ops.decimals import shortest
from .._references import has_reference
from ..tensors import to_numpy
from .classes import current_form, custom_class
from .parameters import spelled

if TYPE_CHECKING:
    from .operator import CustomOp

_DEPTH = 3
_MOST_ITEMS = 8


def pattern_of(operand: Operand | None, depth: int = _DEPTH) -> str:
    if operand is None:
        return "None"
    is_operator = isinstance(operand, Ref) and not isinstance(operand.source, Frame)
    if (tensor := operand.tensor) is not None and not (is_operator and _is_node(operand)):
        return _constant(tensor)
    assert isinstance(operand, Ref)
    node, name = operand.node, operand.name
    if node.kind is INPUT:
        return f"Input(name={name!r})"
    if operand.id != node.key:
        return f"Value(name={name!r})" if name else "Value()"
    return _operator(operand, depth - 1)


def _is_node(operand: Operand) -> bool:
    return isinstance(operand, Ref) and not operand.node.is_leaf


def _operator(ref: Ref, depth: int) -> str:
    node = ref.node
    kind, form = node.kind, node.kind.form
    if form is None and (cls := custom_class(node)):
        return _declared(ref, cls, depth)
    if form is None:
        inputs = [_items(ref.source.inputs_of(node), depth)] if depth >= 0 else []
        return f"CustomOp({', '.join([repr(kind.op_type), *inputs, f'domain={kind.domain!r}'])})"
    if depth < 0:
        return f"op.{kind.op_type}()"
    call, newest = call_of(ref.source, node), form.schema.newest
    parts = [pattern_of(each, depth) for each in call.inputs[: newest.fixed]]
    if newest.fixed < len(newest.inputs):
        parts.append(_items(call.inputs[newest.fixed :], depth))
    while parts and parts[-1] == "None":
        parts.pop()
    known = [each for name, each in call.attributes.items() if name in form.schema.attributes]
    return f"op.{kind.op_type}({', '.join([*parts, *_keywords(known)])})"


def _declared(ref: Ref, cls: type[CustomOp], depth: int) -> str:
    """An operator of `contrib`, or of a user's class."""
    node, form = ref.node, current_form(ref.node.kind)
    assert form is not None
    title = cls.__name__ if form.schema.own_rule else f"contrib.{cls.__name__}"
    if depth < 0:
        return f"{title}()"
    inputs, position = ref.source.inputs_of(node), 0
    parts: list[str] = []
    positional: Sequence[str] = cls.__match_args__
    for slot, (parameter, operand) in enumerate(zip(form.inputs, inputs, strict=False)):
        if operand is None:
            continue
        name = spelled(parameter.name)
        text = pattern_of(operand, depth) if slot < form.fixed else _items(inputs[slot:], depth)
        is_next = position == len(parts) and name in positional[position : position + 1]
        parts.append(text if is_next else f"{name}={text}")
        position += is_next
    return f"{title}({', '.join([*parts, *_keywords(node.attributes)])})"


def _items(operands: Sequence[Operand | None], depth: int) -> str:
    parts = [pattern_of(each, depth) for each in operands[:_MOST_ITEMS]]
    parts += ["*_"] * (len(operands) > _MOST_ITEMS)
    return f"({', '.join(parts)}{',' * (len(parts) == 1)})"


def _keywords(attributes: Sequence[AttributeProto]) -> Iterator[str]:
    for attribute in attributes:
        try:
            value = decode(attribute)
        except ValueError:
            continue
        if _is_spelt(value):
            yield f"{spelled(attribute.name)}={value!r}"


def _is_spelt(value: object) -> bool:
    """Whether a pattern can say it, and briefly."""
    if isinstance(value, tuple | list):
        return len(value) <= _MOST_ITEMS and all(map(_is_spelt, value))
    if isinstance(value, float):
        return isfinite(value)
    return isinstance(value, int) or (isinstance(value, str) and len(value) < 80)


def _constant(tensor: Stored) -> str:
    is_at_hand = (
        isinstance(tensor, TensorProto)
        and prod(size or 1 for size in tensor.dims) <= _MOST_ITEMS
        and tensor.raw_data_payload.is_in_memory
        and not has_reference(tensor)
    )
    try:
        array = to_numpy(tensor) if is_at_hand else None
    except ValueError:
        array = None
    if array is not None:
        values = (shortest(array) if "float" in array.dtype.name else array).tolist()
        if _is_spelt(values):
            return f"Const(values={values!r})"
    return f"Const(dims={tensor.dims!r})"
