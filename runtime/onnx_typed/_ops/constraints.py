"""Element types: whether an operator's inputs agree, and what its outputs then are."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache

from onnx_messages.onnx import SparseTensorProto, TensorProto, TypeProto

from .._shapes.protos import of_proto
from .._shapes.types import NAMES, NUMBERS, Type, inner, wrapped
from .attributes import Attributes, value_of
from .schema import ANY, Form, Source, at

Elements = tuple[str | None, ...]
"""One for each input or output. None is one that is skipped, or whose type is not known."""


@lru_cache(maxsize=4096)
def bind(form: Form, inputs: Elements, outputs: Elements = ()) -> Mapping[str, str]:
    """The type of each type variable that these settle. Raises TypeError if they do not fit."""
    bound: dict[str, str] = {}
    first: dict[str, str] = {}
    for side, parameters, types in (
        ("input", form.inputs, inputs),
        ("output", form.outputs, outputs),
    ):
        for index, type in enumerate(types if parameters else ()):
            parameter = at(parameters, index)
            if type is None or parameter.type == ANY:
                continue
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
def _settled(form: Form, inputs: Elements) -> Elements:
    bound = bind(form, inputs)
    return tuple(
        allowed[0] if len(allowed := form.allows(each)) == 1 else bound.get(each.type)
        for each in form.outputs
    )


def output_elements(
    form: Form, meaning: Form, inputs: Sequence[Type | None], attributes: Attributes, count: int
) -> Elements:
    """The element types that the schema gives `count` outputs. Raises TypeError for a misfit."""
    elements = tuple([None if each is None else each.element for each in inputs])
    found = _of_parameters(form, elements, inputs, attributes)
    mark = form.outputs[-1].mark
    if mark == "**":
        return _of_training(form, elements, attributes)
    if meaning is not form and len(meaning.outputs) == 2 == count:
        # Dropout's mask once had the data's type.
        is_alike = meaning.outputs[0].type == meaning.outputs[1].type
        return found[:1] * 2 if is_alike else found
    return found * count if mark == "*" else found


def _of_training(form: Form, inputs: Elements, attributes: Attributes) -> Elements:
    """The other operators whose outputs are of mixed types take those from their bodies."""
    schema = form.schema
    if schema.has_bodies or schema.domain != "ai.onnx.preview.training":
        return ()
    if "xs" in schema.attributes:
        return inputs[: len(attributes["xs"].strings) if "xs" in attributes else 0]
    # An optimizer takes some tensors for each weight, and gives back all but the gradient.
    group = 4 if schema.op_type == "Adam" else 3
    return inputs[2 : 2 + (len(inputs) - 2) // group] * (group - 1)


def _of_parameters(
    form: Form, inputs: Elements, given: Sequence[object], attributes: Attributes
) -> Elements:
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
    source: Source, form: Form, inputs: Elements, given: Sequence[object], attributes: Attributes
) -> tuple[bool, str | None]:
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


def _named_by(value: object) -> str | None:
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
            return of_proto(value, frozenset()).element
    return None
