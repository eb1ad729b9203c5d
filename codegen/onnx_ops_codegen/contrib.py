"""From onnxruntime's schemas to the model. All follows from them, with no facts for an operator."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from keyword import iskeyword
from typing import Any, TypeAlias

from onnx import AttributeProto
from onnx.defs import OpSchema

from . import facts
from .model import Attribute, Form, Operator, Parameter, Source
from .translate import given, mark_of, name_of, plain_value, type_of

RuntimeSchema: TypeAlias = Any
"""onnxruntime has no stubs."""

WITH_CLASSES = ("", "com.microsoft")
_DOMAINS = (*WITH_CLASSES, "com.microsoft.nchwc")
"""The last is only written by onnxruntime's optimizer, for the processor that it runs on."""


def translate_contrib(
    schemas: Iterable[RuntimeSchema], standard: Sequence[OpSchema]
) -> tuple[Operator, ...]:
    """The operators that onnxruntime has and ONNX does not, by domain and name."""
    known = {(each.domain, each.name, each.since_version) for each in standard}
    own = [
        each
        for each in schemas
        if each.domain in _DOMAINS and (each.domain, each.name, each.since_version) not in known
    ]
    # An operator ends where it is deprecated, or where ONNX defines one of its name.
    endings = [*standard, *(each for each in own if each.deprecated)]
    endings.sort(key=lambda each: -each.since_version)
    ends = {(each.domain, each.name): each.since_version for each in endings}
    operators = [_operator(each, ends) for each in own if not each.deprecated]
    return tuple(sorted(operators, key=lambda each: (each.domain, each.name)))


def _operator(schema: RuntimeSchema, ends: Mapping[tuple[str, str], int]) -> Operator:
    attributes = list(map(_attribute, schema.attributes.values()))
    attributes.sort(key=lambda each: (not each.required, each.name))
    types = {
        each.type_param_str: frozenset(map(_dense_type, each.allowed_type_strs))
        for each in schema.type_constraints
    }
    inputs = tuple([_parameter(each, schema.attributes) for each in schema.inputs])
    outputs = tuple([_parameter(each, ()) for each in schema.outputs])
    form = Form(schema.since_version, inputs, outputs, types, deprecated=False, differences={})
    stated = {
        "sources": _sources(form, attributes),
        "counts_outputs": _keeps_state(form),
        "until": ends.get((schema.domain, schema.name)),
    }
    place = f"the domain {schema.domain}" if schema.domain else "the main domain"
    summary = f"onnxruntime's {schema.name}, in {place}."
    return Operator(schema.domain, schema.name, summary, tuple(attributes), (form,), given(stated))


def _attribute(attribute: RuntimeSchema) -> Attribute:
    name, kind = attribute.name, name_of(attribute.type)
    if kind == "int" and name in facts.ELEMENT_TYPES:
        kind = "dtype"
    default = plain_value(AttributeProto.FromString(attribute._default_value))
    return Attribute(name, kind, default, attribute.required, choices=())


def _parameter(parameter: RuntimeSchema, taken: Iterable[str]) -> Parameter:
    """A node does not store its inputs' names, so one that Python cannot use is changed."""
    name = parameter.name + "_" * (iskeyword(parameter.name) or parameter.name in taken)
    mark = mark_of(parameter.option, parameter.isHomogeneous)
    return Parameter(name, type_of(parameter.typeStr), mark)


def _dense_type(text: str) -> str:
    """A value has its element type, whether it is stored sparse or not."""
    return type_of(text.removeprefix("sparse_"))


def _sources(form: Form, attributes: Sequence[Attribute]) -> dict[str, tuple[Source, ...]]:
    """An output whose type no input has takes it from the attribute that names a type."""
    naming = [each.name for each in attributes if each.kind == "dtype"]
    first = form.outputs[0].type
    is_open = len(form.types.get(first, ())) > 1 and all(p.type != first for p in form.inputs)
    return {first: (Source(attribute=naming[0]),)} if is_open and len(naming) == 1 else {}


def _keeps_state(form: Form) -> bool:
    """Kernels join the past and the new tokens in optional outputs, and compute from those."""
    has_past = any(each.name.startswith("past") or "cache" in each.name for each in form.inputs)
    return has_past and any(each.mark == "?" for each in form.outputs)
