"""From the arguments of a `CustomOp`, or of a subclass, to a node."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import cast

from typedpb.errors import wrong_type

from .._ir.calls import Setting, infer_node
from .._ir.inference import run_block
from .._ir.node import Kind
from .._ir.ref import Ref
from .._ops.attributes import Attributes
from .._ops.fitting import misfit
from .._ops.inference import Inferred
from .._ops.schema import ANY, NOTHING, Form
from .checks import (
    check_given,
    check_required,
    check_variadic,
    checked_count,
    positive,
    with_changes,
)
from .classes import current_form
from .literals import as_inputs
from .making import Model, make_custom, new_node, promise_of
from .value import Value, ValueLike, as_value, ref_of


def checked_mapping(op_type: str, attributes: object) -> Mapping[str, object]:
    if not isinstance(attributes, Mapping | None):
        raise wrong_type(f"{op_type}: attributes", "a mapping from names to values", attributes)
    return attributes or NOTHING


def make_any(
    kind: Kind,
    inputs: Sequence[object],
    changes: Mapping[str, object],
    outputs: object,
    name: str | None,
    model: Model | None = None,
) -> Ref:
    """By the operator's definition, if it has one and the call fits it; or else as it is given."""
    form = current_form(kind)
    if form is not None and changes.keys() <= form.schema.attributes.keys():
        padded = [*inputs, *[None] * (form.fixed - len(inputs))]
        with suppress(TypeError, ValueError):
            return make_declared(kind, form, padded, changes, outputs, name, model)
    arguments = [
        None if each is None else ref_of(as_value(cast(ValueLike, each))) for each in inputs
    ]
    kind, count = _with_results(kind, None, arguments, outputs, model)
    return make_custom(kind, arguments, changes, count or 1, name, model)


def make_declared(
    kind: Kind,
    form: Form,
    given: Sequence[object],
    changes: Mapping[str, object],
    outputs: object,
    name: str | None,
    model: Model | None = None,
) -> Ref:
    """An operator that must fit its definition.

    Args:
        given: Its inputs, with None for each fixed one that is skipped.
        changes: Its attributes, or those in which it differs from `model`.
        outputs: Their number, their types or None.
    """
    schema = form.schema
    attributes = with_changes(schema, NOTHING if model is None else model.attributes, changes)
    inputs = _as_values(form, given, attributes)
    check_given(schema, inputs, attributes)
    arguments = [None if each is None else ref_of(each) for each in inputs]
    while arguments and arguments[-1] is None:
        arguments.pop()

    typed, count = _with_results(kind, form, arguments, outputs, model)
    if schema.own_rule is None:
        count = _contrib_count(form, arguments, count)
    if cause := misfit(form, arguments, list(attributes.values()), count or 1):
        raise TypeError(f"{schema.op_type}: {cause}")
    result = _inferred(typed, arguments, attributes, count or 0)
    if result.fault is not None:
        raise result.fault[0](f"{schema.op_type}: {result.fault[1]}")

    encoded: dict[str, object] = {}
    for key, value in changes.items():
        is_body = value is not None and schema.attributes[key].kind == "graph"
        if is_body and not callable(value):
            raise wrong_type(f"{schema.op_type}: {key}", "a function or a Graph", value)
        encoded[key] = value if is_body else attributes.get(key)
    return make_custom(typed, arguments, encoded, len(result.types) or 1, name, model)


def _as_values(
    form: Form, given: Sequence[object], attributes: Attributes
) -> Sequence[Value | None]:
    if len(given) != form.fixed or form.fixed != len(form.inputs):
        check_variadic(form, given)
    check_required(form, given)
    if form.inputs and form.inputs[0].type != ANY:
        return as_inputs(form, given, attributes)
    try:
        return [None if each is None else as_value(cast(ValueLike, each)) for each in given]
    except (TypeError, ValueError) as error:
        cls = TypeError if isinstance(error, TypeError) else ValueError
        raise cls(f"{form.schema.op_type}: an input: {error}") from None


def _with_results(
    kind: Kind, form: Form | None, arguments: list[Ref | None], outputs: object, model: Model | None
) -> tuple[Kind, int | None]:
    """The kind with its definition and the results that the caller declares; and their number."""
    op_type, promise, count = kind.op_type, None, None
    if isinstance(outputs, list | tuple):
        promise, outputs = promise_of(op_type, outputs, arguments), len(outputs)
    if outputs is not None:
        count = positive(op_type, "outputs", outputs)
    elif model is not None:
        count = model.ref.source.count_outputs(model.ref.node)
    typed = Kind(
        kind.domain,
        op_type,
        version=kind.version,
        function=kind.function,
        refers=kind.refers,
        promise=promise,
        declared=None if kind.function else form,
    )
    return typed, count


def _contrib_count(form: Form, arguments: Sequence[Ref | None], count: int | None) -> int:
    """The number of outputs, with the optional ones that onnxruntime cannot do without."""
    op_type = form.schema.op_type
    given = [each.name for each, ref in zip(form.inputs, arguments, strict=False) if ref]
    if any(name.startswith("past") for name in given):
        # It computes from its `present` outputs, and without them fails, or gives other numbers.
        outputs = enumerate(form.outputs, 1)
        least = max((n for n, each in outputs if each.name.startswith("present")), default=0)
        if count is not None and count < least:
            raise ValueError(
                f"{op_type} is given a past, so needs its present too: outputs={least}, not {count}"
            )
        count = count or max(least, form.least_outputs)
    if count is None and op_type == "EmbedLayerNormalization":
        count = 2  # onnxruntime gives a type to `mask_index` whether the node has it or not.
    return checked_count(form, None, count)


def _inferred(
    kind: Kind, arguments: Sequence[Ref | None], attributes: Attributes, count: int
) -> Inferred:
    """With a count of 0, for as many outputs as the shape rule gives."""
    node = new_node(kind, arguments, attributes, count)
    types = tuple([each and each.type for each in arguments])
    return infer_node(node, types, Setting(), run_block)
