"""An operator's attributes as Python values."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache
from typing import TypeAlias, cast

from onnx_messages.onnx import AttributeProto

from ..attributes import AttributeLike, attribute_value, make_attribute
from ..elements import DataType
from .decimals import shortest_float, shortest_floats
from .schema import Plain, Schema

AttributeType: TypeAlias = AttributeProto.AttributeType
Attributes: TypeAlias = Mapping[str, AttributeProto]

GRAPH_TYPES = (AttributeType.GRAPH, AttributeType.GRAPHS)


@cache
def type_of_kind(kind: str) -> AttributeType:
    """The type that stores one of a schema's kinds of attribute."""
    return AttributeType.INT if kind in ("flag", "dtype") else AttributeType.from_name(kind.upper())


def attribute_of_kind(name: str, kind: str, value: object) -> AttributeProto:
    return make_attribute(name, cast(AttributeLike, value), type_of_kind(kind))


def text_of(value: bytes) -> str:
    return value.decode("utf-8", "surrogateescape")


def decode(attribute: AttributeProto) -> object:
    """Its value, with strings as `str` and floats as their shortest decimals.

    One that refers to its function's attribute stays as it is.
    """
    if attribute.ref_attr_name:
        return attribute
    match value := attribute_value(attribute):
        case bytes():
            return text_of(value)
        case float():
            return shortest_float(value)
        case (bytes(), *_):
            return tuple(map(text_of, cast("tuple[bytes, ...]", value)))
        case (float(), *_):
            return shortest_floats(cast("tuple[float, ...]", value))
        case _:
            return value


def value_of(schema: Schema, attributes: Attributes, name: str) -> object:
    """An attribute's value, or else its default."""
    declared, attribute = schema.attributes[name], attributes.get(name)
    value = declared.default if attribute is None else decode(attribute)
    return DataType.from_value(value) if declared.kind == "dtype" and type(value) is int else value


def as_read(value: Plain) -> Plain:
    """A value as an attribute gives it back: floats have 32 bits."""
    return shortest_float(value) if isinstance(value, float) else value


def by_name(attributes: Iterable[AttributeProto]) -> dict[str, AttributeProto]:
    return {each.name: each for each in attributes}
