"""A constructor's keywords as inputs and attributes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, SupportsInt, cast

from onnx_messages.onnx import AttributeProto
from typedpb.errors import wrong_type

from .._ops.attributes import AttributeType, attribute_of_kind, text_of
from .._ops.schema import Declared, Schema
from .._spelling import nearest
from ..attributes import AttributeLike, make_attribute
from ..elements import data_type_of
from .numbers import tensor_of
from .parameters import spelled, unspelled
from .value import Value

if TYPE_CHECKING:
    from .value import ElementType

_LISTS = ("ints", "floats", "strings")
_INTEGERS = ("int", "flag", "dtype")


def signature(schema: Schema, *, is_custom: bool) -> object:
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
    for slot in range(1, len(inputs)):
        # A required input that follows an optional one goes by keyword, as do all after it.
        before, each = inputs[slot - 1], inputs[slot]
        is_late = before.default is None and not schema.newest.inputs[slot].mark
        if is_late or before.kind is Parameter.KEYWORD_ONLY:
            inputs[slot] = keyword(each.name, each.default)
    attributes = [
        keyword(name, Parameter.empty if each.required else each.default)
        for name, each in schema.attributes.items()
    ]
    counts = [keyword("outputs")] * (is_custom or any(each.mark for each in schema.newest.outputs))
    return Signature([*inputs, *attributes, *counts, keyword("name")])


def split_keywords(
    schema: Schema, inputs: list[object], keywords: Mapping[str, object], *, replace: bool
) -> dict[str, object]:
    """Put the inputs among `keywords` in their places, and give the rest: the attributes.

    Args:
        replace: Whether a keyword may take the place of an input that is there already.
    """
    form, rest = schema.newest, {}
    for name, value in keywords.items():
        if name in schema.attributes:
            rest[name] = value
            continue
        if (stored := unspelled(name)) in schema.attributes:
            rest[stored] = value
            continue
        index = form.slots.get(name, form.slots.get(stored))
        if index is None or (index == form.fixed and not replace):
            known = [*(each.name for each in form.inputs[: form.fixed]), *schema.attributes, "name"]
            hint = nearest(name, known) or f"; it takes {', '.join(known)}"
            raise TypeError(f"{schema.op_type} has no input or attribute {name!r}{hint}")
        if index == form.fixed:
            inputs[index:] = cast("Iterable[object]", value)
        elif inputs[index] is not None and not replace:
            raise TypeError(f"{schema.op_type}: input {name} is given twice")
        else:
            inputs[index] = value
    return rest


def encode(owner: str, name: str, declared: Declared, value: object) -> AttributeProto:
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
            attribute = make_attribute(name, cast(AttributeLike, value))
            if attribute.type is AttributeType.INTS:
                return attribute
        elif kind == "string":
            return make_attribute(name, _string(declared.choices, value))
        elif kind == "tensor":
            value = tensor_of(value)
        return attribute_of_kind(name, kind, value)
    except (TypeError, ValueError) as error:
        cls = TypeError if isinstance(error, TypeError) else ValueError
        cause = str(error).removeprefix(f"attribute {name!r}: ")
        raise cls(f"{owner}: attribute {name}: {cause}") from None


def _integer(kind: str, value: object) -> int:
    if kind == "dtype":
        return int(data_type_of(cast("ElementType", value)))
    if not hasattr(value, "__index__") and getattr(value, "dtype", None) != "bool":
        raise wrong_type("it", "a bool" if kind == "flag" else "an int", value)
    return int(cast(SupportsInt, value))


def _string(choices: tuple[str, ...], value: object) -> str | bytes:
    if not isinstance(value, str | bytes):
        raise wrong_type("it", "a str", value)
    text = text_of(value) if isinstance(value, bytes) else value
    if choices and text not in choices:
        raise ValueError(f"{text!r} is not one of {', '.join(choices)}{nearest(text, choices)}")
    return value
