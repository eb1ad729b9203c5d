"""What a constructor checks and works out, besides types."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import prod
from operator import index as as_index
from typing import Any

from onnx_messages.onnx import AttributeProto
from typedpb.errors import wrong_type

from ..attributes import make_attribute
from .arguments import GRAPH_KINDS, Attributes, Kind, encode, spelled
from .constraints import Types
from .schema import Form, Schema
from .signatures import Bodies, as_body
from .values import Value, as_vector

_MOST_OUTPUTS = 1 << 20
_OFF = AttributeProto.default_instance()


def positive(op_type: str, label: str, number: Any) -> int:
    if not hasattr(number, "__index__"):
        raise wrong_type(f"{op_type}: {label}", "an int", number)
    if not 0 < number <= _MOST_OUTPUTS:
        raise ValueError(f"{op_type}: {label} must be from 1 to {_MOST_OUTPUTS:,}, not {number}")
    return as_index(number)


def free_attributes(op_type: str, given: Mapping[str, Any]) -> tuple[Attributes, Bodies]:
    """Attributes that have no schema, and so take their kinds from their values."""
    attributes, bodies = {}, {}
    for name, value in given.items():
        items = value if isinstance(value, list | tuple) else [value]
        if items and callable(items[0]) and not isinstance(items[0], type):
            kind = Kind.GRAPHS if items is value else Kind.GRAPH
            attributes[name] = AttributeProto(name=name, type=kind)
            bodies[name] = tuple(as_body(f"{op_type}: {name}", each, None) for each in items)
        elif value is not None:
            is_made = isinstance(value, AttributeProto)
            attributes[name] = value.with_name(name) if is_made else make_attribute(name, value)
            if attributes[name].type in GRAPH_KINDS and not attributes[name].ref_attr_name:
                raise TypeError(f"{op_type}: {name} takes a function or a Graph, not a GraphProto")
    return attributes, bodies


def with_changes(schema: Schema, attributes: Attributes, changes: Mapping[str, Any]) -> Attributes:
    result = dict(attributes)
    for name, value in changes.items():
        declared = schema.attributes[name]
        if value is None:
            result.pop(name, None)
        elif declared.kind == "graph":
            result[name] = AttributeProto(name=name, type=Kind.GRAPH)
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


def counted(
    form: Form, types: Types, inputs: Sequence[Any], attributes: Attributes, count: int | None
) -> tuple[Types, Attributes]:
    """The types of just the outputs that the operator has, and its attributes."""
    op_type, mark = form.schema.op_type, form.outputs[-1].mark
    count = count if count is None else positive(op_type, "outputs", count)
    implied = len(types) if mark == "**" else None
    if op_type == "Split":
        sizes, parts = inputs[1], attributes.get("num_outputs")
        if sizes is not None and parts is not None:
            raise TypeError("Split takes split or num_outputs, not both")
        dims = None if sizes is None else sizes.dims
        if parts is not None:
            implied = positive(op_type, "num_outputs", parts.i)
        elif dims is not None and all(isinstance(size, int) for size in dims):
            implied = prod(dims)
        elif count is None:
            raise TypeError("Split needs constant sizes, num_outputs or outputs")
        elif sizes is None:
            attributes = {**attributes, "num_outputs": make_attribute("num_outputs", count)}
        types *= implied or count or 0
    elif op_type == "BatchNormalization" and attributes.get("training_mode", _OFF).i:
        implied = 3
    if count is not None and implied not in (None, count):
        raise ValueError(f"{op_type}: its arguments give {implied} outputs, not {count}")
    if implied == 0:
        raise ValueError(f"{op_type} needs an output, but its arguments give none")
    least = max(1, sum(not each.mark for each in form.outputs))
    count = count or (least if implied is None else implied)
    if not least <= count <= len(types):
        span = f"{least} to {len(types)}" if len(types) > least else least
        raise ValueError(f"{op_type} has {span} outputs, not {count}")
    return types[:count], attributes
