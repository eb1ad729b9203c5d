"""A constructor's keywords as inputs and attributes, and attributes back as Python values."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from onnx_messages.onnx import AttributeProto
from typedpb.errors import wrong_type

from ..attributes import attribute_value, make_attribute
from ..elements import data_type_of
from .decimals import shortest_float, shortest_floats
from .schema import Declared, Plain, Schema
from .spelling import nearest
from .types import DataType
from .values import Value, tensor_of

Kind = AttributeProto.AttributeType
Attributes = Mapping[str, AttributeProto]

GRAPH_KINDS = (Kind.GRAPH, Kind.GRAPHS)
_LISTS = ("ints", "floats", "strings")
_INTEGERS = ("int", "flag", "dtype")


def spelled(name: str) -> str:
    """An input's name as a parameter. `Op` has `inputs` already."""
    return "inputs_" if name == "inputs" else name


def signature(schema: Schema) -> object:
    from inspect import Parameter, Signature

    def keyword(name: str, default: object = None) -> Parameter:
        return Parameter(name, Parameter.KEYWORD_ONLY, default=default)

    inputs = [
        Parameter(
            spelled(each.name),
            Parameter.VAR_POSITIONAL if "*" in each.mark else Parameter.POSITIONAL_OR_KEYWORD,
            default=None if each.mark == "?" else Parameter.empty,
        )
        for each in schema.newest.inputs
    ]
    attributes = [
        keyword(name, Parameter.empty if each.required else each.default)
        for name, each in schema.attributes.items()
    ]
    counts = [keyword("outputs")] * any(each.mark for each in schema.newest.outputs)
    return Signature([*inputs, *attributes, *counts, keyword("name")])


def split_keywords(
    schema: Schema, inputs: list[Any], keywords: Mapping[str, Any], *, replace: bool
) -> dict[str, Any]:
    """Put the inputs among `keywords` in their places, and give the rest: the attributes.

    Args:
        replace: Whether a keyword may take the place of an input that is there already.
    """
    form, rest = schema.newest, {}
    for name, value in keywords.items():
        if name in schema.attributes:
            rest[name] = value
            continue
        index = form.slots.get("inputs" if name == "inputs_" else name)
        if index is None or (index == form.fixed and not replace):
            known = [*(each.name for each in form.inputs[: form.fixed]), *schema.attributes, "name"]
            hint = nearest(name, known) or f"; it takes {', '.join(known)}"
            raise TypeError(f"{schema.op_type} has no input or attribute {name!r}{hint}")
        if index == form.fixed:
            inputs[index:] = value
        elif inputs[index] is not None and not replace:
            raise TypeError(f"{schema.op_type}: input {name} is given twice")
        else:
            inputs[index] = value
    return rest


def encode(owner: str, name: str, declared: Declared, value: Any) -> AttributeProto:
    """The attribute, of the kind that its schema says."""
    kind = declared.kind
    try:
        if type(value) is AttributeProto:
            return value if value.name == name else value.with_name(name)
        items = value if isinstance(value, list | tuple) else (value,)
        if any(isinstance(each, Value) for each in items):
            raise TypeError(
                "it cannot be a graph's value; give numbers, such as a Const's `values`"
            )
        if kind in _INTEGERS:
            return make_attribute(name, _integer(kind, value))
        if kind in _LISTS and (isinstance(value, str) or not isinstance(value, Iterable)):
            raise wrong_type("it", f"a list of {kind}", value)
        if kind == "ints" and type(value) in (list, tuple) and value:
            # Without a kind, `make_attribute` shares the common ones.
            attribute = make_attribute(name, value)
            if attribute.type is Kind.INTS:
                return attribute
        elif kind == "string":
            return make_attribute(name, _string(declared.choices, value))
        elif kind == "tensor":
            value = tensor_of(value)
        return make_attribute(name, value, Kind.from_name(kind.upper()))
    except (TypeError, ValueError) as error:
        cls = TypeError if isinstance(error, TypeError) else ValueError
        cause = str(error).removeprefix(f"attribute {name!r}: ")
        raise cls(f"{owner}: attribute {name}: {cause}") from None


def _integer(kind: str, value: Any) -> int:
    if kind == "dtype":
        return int(data_type_of(value))
    if not hasattr(value, "__index__") and getattr(value, "dtype", None) != "bool":
        raise wrong_type("it", "a bool" if kind == "flag" else "an int", value)
    return int(value)


def _string(choices: tuple[str, ...], value: object) -> str | bytes:
    if not isinstance(value, str | bytes):
        raise wrong_type("it", "a str", value)
    text = _text(value) if isinstance(value, bytes) else value
    if choices and text not in choices:
        raise ValueError(f"{text!r} is not one of {', '.join(choices)}{nearest(text, choices)}")
    return value


def _text(value: bytes) -> str:
    return value.decode("utf-8", "surrogateescape")


def decode(attribute: AttributeProto) -> Any:
    """Its value, with strings as `str` and floats as their shortest decimals.

    One that refers to its function's attribute stays as it is.
    """
    if attribute.ref_attr_name:
        return attribute
    value: Any = attribute_value(attribute)
    if type(value) is bytes:
        return _text(value)
    if type(value) is tuple and value and type(value[0]) is bytes:
        return tuple(map(_text, value))
    if type(value) is float:
        return shortest_float(value)
    if type(value) is tuple and value and type(value[0]) is float:
        return shortest_floats(value)
    return value


def value_of(schema: Schema, attributes: Attributes, name: str) -> Any:
    """An attribute's value, or else its default."""
    declared, attribute = schema.attributes[name], attributes.get(name)
    value = declared.default if attribute is None else decode(attribute)
    return DataType.from_value(value) if declared.kind == "dtype" and type(value) is int else value


def as_read(value: Plain) -> Plain:
    """A value as an attribute gives it back: floats have 32 bits."""
    return shortest_float(value) if isinstance(value, float) else value


def by_name(attributes: Iterable[AttributeProto]) -> dict[str, AttributeProto]:
    return {each.name: each for each in attributes}
