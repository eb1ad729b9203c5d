"""What a constructor checks and works out, besides types."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import prod
from operator import index as as_index
from typing import SupportsIndex, cast

from onnx_messages.onnx import AttributeProto
from typedpb.errors import wrong_type

from .._ops.attributes import Attributes, AttributeType
from .._ops.schema import Form, Schema
from ..attributes import make_attribute
from .arguments import encode
from .numbers import as_vector
from .parameters import spelled
from .value import Value

_MOST_OUTPUTS = 1 << 20


def positive(op_type: str, label: str, given: object) -> int:
    if not hasattr(given, "__index__"):
        raise wrong_type(f"{op_type}: {label}", "an int", given)
    number = as_index(cast(SupportsIndex, given))
    if not 0 < number <= _MOST_OUTPUTS:
        raise ValueError(f"{op_type}: {label} must be from 1 to {_MOST_OUTPUTS:,}, not {number}")
    return number


def with_changes(
    schema: Schema, attributes: Attributes, changes: Mapping[str, object]
) -> Attributes:
    result = dict(attributes)
    for name, value in changes.items():
        declared = schema.attributes[name]
        if value is None:
            result.pop(name, None)
        elif declared.kind == "graph":
            result[name] = AttributeProto(name=name, type=AttributeType.GRAPH)
        else:
            if name in schema.vectors and not isinstance(value, AttributeProto):
                value = as_vector(value)
            result[name] = encode(schema.op_type, name, declared, value)
    return result


def check_required(form: Form, inputs: Sequence[object]) -> None:
    for each, value in zip(form.inputs, inputs, strict=False):
        if value is None and not each.mark:
            raise TypeError(f"{form.schema.op_type} needs the input {each.name}")


def check_given(schema: Schema, inputs: Sequence[object], attributes: Attributes) -> None:
    for needed in schema.required_attributes:
        if needed not in attributes:
            raise TypeError(f"{schema.op_type} needs the attribute {needed}")
    slots = zip(schema.newest.slots, inputs, strict=False)
    given = [name for name, value in slots if value is not None]
    if schema.one_of and {*given, *attributes}.isdisjoint(schema.one_of):
        raise TypeError(f"{schema.op_type} needs one of {', '.join(schema.one_of)}")


def check_variadic(form: Form, inputs: Sequence[object]) -> None:
    op_type, rest = form.schema.op_type, inputs[form.fixed :]
    if form.fixed == len(form.inputs):
        names = ", ".join(form.slots) or "none"
        raise TypeError(
            f"{op_type} got {len(inputs)} inputs, but takes {names}; attributes go by name"
        )
    name = spelled(form.inputs[-1].name)
    if any(each is None for each in rest) or not (rest or form.schema.has_bodies):
        raise TypeError(f"{op_type} needs one or more {name}, and none can be None")
    if rest and isinstance(rest[0], list | tuple) and any(isinstance(v, Value) for v in rest[0]):
        raise TypeError(f"{op_type} takes its {name} one by one: write {op_type}(*values)")


def implied_outputs(
    form: Form, inputs: Sequence[Value | None], attributes: Attributes, count: int | None
) -> tuple[int | None, Attributes]:
    """How many outputs an operator's arguments call for, if they do; and its attributes."""
    if "num_outputs" in form.schema.attributes:
        return _parts(inputs[1], attributes, count)
    training = attributes.get("training_mode")
    return len(form.outputs) if training is not None and training.i else None, attributes


def _parts(
    sizes: Value | None, attributes: Attributes, count: int | None
) -> tuple[int | None, Attributes]:
    parts, dims = attributes.get("num_outputs"), None if sizes is None else sizes.dims
    if sizes is not None and parts is not None:
        raise TypeError("Split takes split or num_outputs, not both")
    if parts is not None:
        return positive("Split", "num_outputs", parts.i), attributes
    if dims is not None and all(isinstance(size, int) for size in dims):
        return prod(cast("tuple[int, ...]", dims)), attributes
    if count is None:
        raise TypeError("Split needs constant sizes, num_outputs or outputs")
    if sizes is None:
        attributes = {**attributes, "num_outputs": make_attribute("num_outputs", count)}
    return count, attributes


def checked_count(form: Form, implied: int | None, count: int | None) -> int:
    """The number of outputs: that which was asked for, or implied, or else the required ones."""
    op_type = form.schema.op_type
    if count is not None and implied not in (None, count):
        raise ValueError(f"{op_type}: its arguments give {implied} outputs, not {count}")
    if implied == 0:
        raise ValueError(f"{op_type} needs an output, but its arguments give none")
    least = form.least_outputs
    most = _MOST_OUTPUTS if "*" in form.outputs[-1].mark else len(form.outputs)
    count = count or implied or least
    if not least <= count <= most:
        span = f"{least} to {most}" if most > least else least
        raise ValueError(f"{op_type} has {span} outputs, not {count}")
    return count
