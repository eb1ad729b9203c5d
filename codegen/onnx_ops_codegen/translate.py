"""From ONNX's schemas and the table of facts to the model."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from onnx import AttributeProto, helper
from onnx.defs import OpSchema

from . import facts
from .model import Attribute, Form, Operator, Parameter
from .summaries import SUMMARIES


class NotCovered(Exception):
    """The schemas hold something that the table of facts does not account for."""


def translate(schemas: Iterable[OpSchema]) -> tuple[Operator, ...]:
    """Every operator, by name. Raises NotCovered, which lists all that the table lacks."""
    histories = defaultdict(list)
    for schema in sorted(schemas, key=lambda each: (each.name, each.since_version)):
        histories[schema.name].append(schema)
    problems: list[str] = []
    operators = []
    for name, history in histories.items():
        found = list(_unreviewed(history))
        operators.append(_operator(history, found))
        problems += [f"{name}: {problem}" for problem in dict.fromkeys(found)]
    if problems:
        raise NotCovered("\n  ".join(["facts.py does not cover these:", *problems]))
    return tuple(operators)


def _unreviewed(history: Sequence[OpSchema]) -> Iterator[str]:
    """What is new since the table was written. Allowing more types needs no review."""
    if len({schema.domain for schema in history}) > 1:
        yield "two domains have an operator of this name"
    reviewed = facts.REVIEWED.get(history[0].domain, 0)
    if history[0].since_version > reviewed:
        yield f"it is new in opset {history[0].since_version}"
    for old, new in pairwise(history):
        if new.since_version > reviewed:
            before, after = _aspects(old), _aspects(new)
            for aspect in sorted(before | after):
                if before.get(aspect) != after.get(aspect):
                    yield f"opset {new.since_version} changes {aspect}"


def _aspects(schema: OpSchema) -> dict[str, object]:
    aspects: dict[str, object] = {"its description": schema.doc}
    for name, each in schema.attributes.items():
        aspects[f"attribute {name}"] = each.type, each.required, _default(each), each.description
    for side, parameters in (("input", schema.inputs), ("output", schema.outputs)):
        for index, one in enumerate(parameters):
            aspects[f"{side} {one.name}"] = index, one.option, one.description
    return aspects


def _operator(history: Sequence[OpSchema], problems: list[str]) -> Operator:
    newest = history[-1]
    name = newest.name
    if not newest.domain:
        replaced = sum(schema.since_version <= facts.OLDEST_OPSET for schema in history[1:])
        history = history[replaced:]
    if name not in SUMMARIES:
        problems.append("it has no summary")
    attributes = [_attribute(name, each, problems) for each in newest.attributes.values()]
    attributes.sort(key=lambda each: (not each.required, each.name))
    forms = tuple(_form(schema, newest, problems) for schema in history)
    problems += _untyped_outputs(name, forms[-1])
    stated = {
        "sources": facts.OUTPUT_TYPES.get(name),
        "alike": tuple(facts.ALIKE.get(name, "").split()),
        "unrounded": tuple(facts.UNROUNDED.get(name, "").split()),
        "vectors": facts.VECTORS.get(name),
        "one_of": tuple(facts.ONE_OF.get(name, "").split()),
        "counts_outputs": name in facts.COUNTING_OUTPUTS,
    }
    named = list(facts.VECTORS.get(name, ()))
    for table in (facts.ALIKE, facts.UNROUNDED, facts.ONE_OF):
        named += table.get(name, "").split()
    for unknown in sorted({*named} - {*newest.attributes, *(each.name for each in newest.inputs)}):
        problems.append(f"it has no input or attribute {unknown}")
    summary = SUMMARIES.get(name, "")
    return Operator(newest.domain, name, summary, tuple(attributes), forms, given(stated))


def _attribute(operator: str, attribute: OpSchema.Attribute, problems: list[str]) -> Attribute:
    name, kind = attribute.name, name_of(attribute.type)
    choices: str | None = ""
    if kind == "int":
        kind = "flag" if name in facts.FLAGS else "dtype" if name in facts.ELEMENT_TYPES else kind
    elif kind == "string":
        choices = facts.STRINGS.get(f"{operator}.{name}", facts.STRINGS.get(name))
        if choices is None:
            problems.append(f"the strings that {name} can be are not listed")
    elif kind == "graph" and operator not in facts.BODIES:
        problems.append(f"the inputs of its graph {name} are not known")
    listed = tuple((choices or "").split())
    return Attribute(name, kind, _default(attribute), attribute.required, listed)


def _default(attribute: OpSchema.Attribute) -> object:
    return plain_value(attribute.default_value)


def plain_value(stored: AttributeProto) -> object:
    """None if it holds nothing."""

    def plain(value: object) -> object:
        if isinstance(value, list):
            return tuple(map(plain, value))
        if isinstance(value, float):
            return float(str(np.float32(value)))
        return value.decode() if isinstance(value, bytes) else value

    return plain(helper.get_attribute_value(stored)) if stored.type else None


def _untyped_outputs(name: str, form: Form) -> Iterator[str]:
    settled = {each.type for each in form.inputs if each.mark != "?"}
    settled.update(facts.OUTPUT_TYPES.get(name, ()))
    for output in form.outputs:
        if "*" in output.mark:
            if name not in facts.VARIADIC_OUTPUTS:
                yield f"the number of its outputs {output.name} is not known"
        elif output.type not in settled and len(form.types.get(output.type, ())) > 1:
            yield f"nothing gives the type of its output {output.name}"


def _form(schema: OpSchema, newest: OpSchema, problems: list[str]) -> Form:
    version = schema.since_version
    changes = [
        change
        for change in facts.CHANGES
        if schema.name in change.operators.split() and change.since <= version < change.before
    ]

    def merged(field: str) -> dict[str, Any]:
        return {key: value for each in changes for key, value in getattr(each, field).items()}

    covered = " ".join(change.covers for change in changes).split()
    old, new = schema.attributes, newest.attributes
    moved, neutral, did = merged("moved"), merged("neutral"), merged("did")
    inputs = _parameters(schema.inputs, merged("renamed"))
    marks = {each.name: each.mark for each in _parameters(newest.inputs, {})}
    shared = [name for name in sorted(new) if name in old]
    defaults = {n: _default(old[n]) for n in shared if _default(old[n]) != _default(new[n])}

    changed = [
        *(name for name in old if name not in new and name not in moved.values()),
        *(name for name in shared if old[name].type != new[name].type),
        *(name for name in new if name not in old and new[name].required),
        *defaults,
        *(p.name for p in inputs if marks.get(p.name) != p.mark and p.name not in neutral),
        *(n for n, mark in marks.items() if not mark and n not in [*moved, *_names(inputs)]),
    ]
    problems += [f"{name} differs in opset {version}" for name in changed if name not in covered]

    unavailable: dict[str, tuple[str, ...]] = defaultdict(tuple)
    for change in changes:
        for name, strings in change.unavailable.items():
            unavailable[name] += strings
    differences = {
        "lacks": {n: did.get(n, _default(new[n])) for n in sorted(new) if n not in old},
        "defaults": defaults,
        "moved": {name: (held, name_of(old[held].type)) for name, held in moved.items()},
        "neutral": neutral,
        "spelled": merged("spelled"),
        "unavailable": {name: strings for name, strings in unavailable.items() if name in old},
        "rules": tuple(change.rule for change in changes if change.rule),
    }
    types = {
        each.type_param_str: frozenset(map(type_of, each.allowed_type_strs))
        for each in schema.type_constraints
    }
    outputs = _parameters(schema.outputs, {})
    return Form(version, inputs, outputs, types, schema.deprecated, given(differences))


def name_of(member: Any) -> str:
    """That of an enum's member, which onnx's stubs leave out."""
    return str(member.name).lower()


def _names(parameters: Iterable[Parameter]) -> list[str]:
    return [each.name for each in parameters]


def _parameters(
    parameters: Iterable[OpSchema.FormalParameter], renamed: dict[str, str]
) -> tuple[Parameter, ...]:
    return tuple(
        Parameter(
            renamed.get(each.name, each.name),
            type_of(each.type_str),
            mark_of(each.option, each.is_homogeneous),
        )
        for each in parameters
    )


def mark_of(option: object, is_homogeneous: bool) -> str:
    variadic = "*" if is_homogeneous else "**"
    return {"single": "", "optional": "?", "variadic": variadic}[name_of(option)]


def type_of(text: str) -> str:
    """`seq(tensor(float))` as `seq(float32)`."""
    text = re.sub(r"\btensor\((\w+)\)", r"\1", text.replace(" ", ""))
    return re.sub(r"\bdouble\b", "float64", re.sub(r"\bfloat\b", "float32", text))


def given(arguments: dict[str, Any]) -> dict[str, object]:
    return {name: value for name, value in arguments.items() if value}
