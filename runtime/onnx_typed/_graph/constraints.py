"""Element types: whether an operator's inputs agree, and what its outputs then are."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache

from onnx_messages.onnx import SparseTensorProto, TensorProto, TypeProto

from .arguments import Attributes, value_of
from .schema import Form, Source, at
from .types import NAMES, NUMBERS, Type, inner, type_in, wrapped

Types = tuple[Type, ...]
"""One for each input or output. None is one that is skipped, or whose type is not known."""


@lru_cache(maxsize=4096)
def bind(form: Form, inputs: Types, outputs: Types = ()) -> Mapping[str, str]:
    """The type of each type variable that these settle. Raises TypeError if they do not fit."""
    bound: dict[str, str] = {}
    first: dict[str, str] = {}
    for side, parameters, types in (
        ("input", form.inputs, inputs),
        ("output", form.outputs, outputs),
    ):
        for index, type in enumerate(types if parameters else ()):
            if type is None:
                continue
            parameter = at(parameters, index)
            label, allowed = f"{side} {parameter.name}", form.allows(parameter)
            if type not in allowed:
                listed = ", ".join(sorted(allowed)[:16]) + ", ..." * (len(allowed) > 16)
                can_cast = side == "input" and type in NUMBERS and allowed[0] in NUMBERS
                remedy = "; convert it with op.Cast" if can_cast else ""
                raise TypeError(f"{label} cannot be {type}, only {listed}{remedy}")
            if parameter.mark != "**" and bound.setdefault(parameter.type, type) != type:
                other = f"{first[parameter.type]} is {bound[parameter.type]}"
                raise TypeError(
                    f"{other} and {label} is {type}, but they must agree; cast one with op.Cast"
                )
            first.setdefault(parameter.type, label)
    return bound


@lru_cache(maxsize=4096)
def _settled(form: Form, inputs: Types) -> Types:
    bound = bind(form, inputs)
    return tuple(
        allowed[0] if len(allowed := form.allows(each)) == 1 else bound.get(each.type)
        for each in form.outputs
    )


def output_types(
    form: Form, inputs: Types, given: Sequence[object], attributes: Attributes
) -> Types:
    """A type for each of the form's outputs.

    Args:
        given: For each input, None if it is skipped.
    """
    if given and not form.inputs:
        raise TypeError("it takes no inputs")
    types, schema = _settled(form, inputs), form.schema
    if not schema.sources:
        return types
    present = {at(form.inputs, index).type for index, each in enumerate(given) if each is not None}
    found = list(types)
    for index, (own, newest) in enumerate(zip(form.outputs, schema.newest.outputs, strict=False)):
        sources = schema.sources.get(newest.type, ())
        # A default must not speak for an input that is there, but of unknown type.
        if own.type in present:
            sources = tuple(each for each in sources if each.attribute)
        for source in sources:
            applies, type = _from(source, form, inputs, given, attributes)
            if applies:
                is_default = not source.attribute
                found[index] = (types[index] or type) if is_default else (type or types[index])
                break
    bind(form, inputs, tuple(found))
    return tuple(found)


def _from(
    source: Source, form: Form, inputs: Types, given: Sequence[object], attributes: Attributes
) -> tuple[bool, Type]:
    """Whether a source applies, and the type that it gives."""
    found: object = source.type
    if source.attribute:
        found = value_of(form.schema, attributes, source.attribute)
        if not found and not (source.type and source.attribute in attributes):
            return False, None
    elif source.like:
        slot = form.slots[source.like]
        if slot >= len(given) or given[slot] is None:
            return False, None
        found = inputs[slot]
    if source.equals and found != source.equals:
        return False, None
    type = source.type or _named_by(found)
    if source.inner:
        # OptionalGetElement also takes what is no optional, and gives it back.
        keeps = form.schema.op_type == "OptionalGetElement" and str(type).startswith("seq(")
        type = type if keeps else inner(type)
    return True, wrapped(source.wrap, type) if source.wrap else type


def _named_by(value: object) -> Type:
    match value:
        case str():
            return value
        case int():
            return NAMES.get(value)
        case TensorProto():
            return NAMES.get(value.data_type)
        case SparseTensorProto():
            return NAMES.get(value.values.data_type)
        case TypeProto():
            return type_in(value)
    return None
