"""The types of one call's outputs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from onnx_messages.onnx import AttributeProto

from .._shapes.call import Call as ShapeCall
from .._shapes.call import ShapeError
from .._shapes.types import UNKNOWN, Type, is_identified
from . import opsets
from .attributes import Attributes, by_name, decode, type_of_kind
from .call import Call
from .constraints import output_elements
from .control import Body
from .schema import NOTHING, Form

Fault: TypeAlias = tuple[type[TypeError] | type[ValueError], str]
"""An error's class and message. An exception would hold on to its traceback."""


class Inferred(NamedTuple):
    types: tuple[Type, ...]
    fault: Fault | None = None
    """Why the call cannot run, whatever the sizes of the symbols."""
    has_unknown_sizes: bool = False


class _Typed(NamedTuple):
    """An input of which only the type is at hand."""

    type: Type
    tensor: None = None


def inferred(types: Sequence[Type], count: int, fault: Fault | None = None) -> Inferred:
    """With just one type for each output."""
    types = (*types[:count], *[UNKNOWN] * (count - len(types)))
    return Inferred(types, fault, not all(map(is_identified, types)))


def infer(
    form: Form,
    meaning: Form,
    inputs: Sequence[Type | None],
    attributes: Sequence[AttributeProto],
    count: int,
    bodies: Mapping[str, Body] = NOTHING,
) -> Inferred:
    """It raises nothing, as a node that was read may be wrong in any way.

    Args:
        form: The form in which the inputs and attributes are given.
        meaning: The form that defines the call's semantics.
        inputs: None for one that is skipped.
        count: The number of outputs. With bodies, 0 is as many as they give.
    """
    named = by_name(attributes)
    elements: Sequence[str | None] = ()
    try:
        _check_attributes(form, named)
        elements = output_elements(form, meaning, inputs, named, count)
        operands = [each and _Typed(each) for each in inputs]
        types = _shapes(opsets.read(form, operands, named, count), meaning, bodies)
    except (TypeError, ValueError) as error:
        fault = TypeError if isinstance(error, TypeError) else ValueError, str(error)
        return inferred([Type(each) for each in elements], count, fault)
    result = inferred(types, count or len(types))
    completed = list(result.types)
    for position, element in enumerate(elements[: len(completed)]):
        if element is not None and element != completed[position].element:
            completed[position] = completed[position]._replace(element=element)
    return inferred(completed, len(completed))


def _check_attributes(form: Form, attributes: Attributes) -> None:
    kinds = {name: each.kind for name, each in form.schema.attributes.items()}
    kinds.update(form.moved.values())
    for name, attribute in attributes.items():
        if name in kinds and attribute.type is not type_of_kind(kinds[name]):
            raise TypeError(f"attribute {name} must be {kinds[name]}, not {attribute.type.name}")


def _shapes(call: Call, meaning: Form, bodies: Mapping[str, Body]) -> Sequence[Type]:
    schema = call.schema
    if missing := opsets.missing_argument(call):
        raise ShapeError(missing)
    if any(each.ref_attr_name for each in call.attributes.values()):
        return ()
    arguments = shape_call(call, meaning)
    if schema.control and (results := schema.control.infer(arguments, bodies)):
        return results
    results_or_one = schema.shape_rule(arguments) if schema.shape_rule else ()
    return [results_or_one] if isinstance(results_or_one, Type) else results_or_one


def shape_call(call: Call, meaning: Form) -> ShapeCall:
    """A call as shape rules take it."""
    values: dict[str, object] = {}
    for name, declared in call.schema.attributes.items():
        if name in call.attributes and declared.kind != "graph":
            values[name] = decode(call.attributes[name])
        elif declared.default is not None:
            values[name] = declared.default
    inputs = [None if each is None else each.type for each in call.inputs]
    return ShapeCall(inputs, values, call.count, meaning.since)
