"""Whether a node has the inputs, attributes and outputs that a definition allows."""

from __future__ import annotations

from collections.abc import Sequence

from onnx_messages.onnx import AttributeProto

from .._spelling import nearest
from .attributes import text_of, type_of_kind
from .schema import Form, Schema


def fits(
    form: Form, inputs: Sequence[object], attributes: Sequence[AttributeProto], count: int
) -> bool:
    """Types and shapes play no part, so that a node's class is known without inference."""
    # Told apart first, as suggesting a name is slow.
    is_known = all(each.name in form.schema.attributes for each in attributes)
    return is_known and misfit(form, inputs, attributes, count) is None


def misfit(
    form: Form, inputs: Sequence[object], attributes: Sequence[AttributeProto], count: int
) -> str | None:
    """Why a node does not fit. Its `inputs` are false where they are skipped."""
    return (
        _of_inputs(form, inputs)
        or _of_attributes(form.schema, attributes)
        or _of_outputs(form, count)
    )


def _of_inputs(form: Form, inputs: Sequence[object]) -> str | None:
    is_variadic, rest = form.fixed < len(form.inputs), inputs[form.fixed :]
    if rest and not is_variadic:
        return f"it has {len(inputs)} inputs, and takes at most {form.fixed}"
    for slot, each in enumerate(form.inputs):
        if each.mark != "?" and (slot >= len(inputs) or not inputs[slot]):
            return f"it lacks its input {each.name}"
    return None if all(rest) else "it skips an input that is not optional"


def _of_attributes(schema: Schema, attributes: Sequence[AttributeProto]) -> str | None:
    names = set()
    for attribute in attributes:
        name = attribute.name
        declared = schema.attributes.get(name)
        if declared is None:
            return f"it takes no attribute {name!r}{nearest(name, schema.attributes)}"
        if name in names:
            return f"it has the attribute {name} twice"
        if attribute.type is not (wanted := type_of_kind(declared.kind)):
            return f"attribute {name} must be {wanted.name}, not {attribute.type.name}"
        has_choice = declared.choices and not attribute.ref_attr_name
        if has_choice and (text := text_of(attribute.s)) not in declared.choices:
            return f"attribute {name}: {text!r} is not one of {', '.join(declared.choices)}"
        names.add(name)
    missing = [name for name in schema.required_attributes if name not in names]
    return f"it lacks its attribute {missing[0]}" if missing else None


def _of_outputs(form: Form, count: int) -> str | None:
    if count < form.least_outputs:
        return f"it has {count} outputs, and needs {form.least_outputs}"
    if count > len(form.outputs) and "*" not in form.outputs[-1].mark:
        return f"it has {count} outputs, and gives at most {len(form.outputs)}"
    return None
