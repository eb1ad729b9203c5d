"""From a node of any opset to the newest schema's terms, and back."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Sequence
from math import isnan
from typing import cast

from onnx_messages.onnx import AttributeProto

from ..attributes import attribute_value
from ..elements import numpy_dtype
from ..tensors import from_numpy
from .arguments import as_read, decode, encode
from .constraints import Types, bind
from .literals import as_inputs, typed
from .quirks import RULES, Call, Unwritable, is_all
from .schema import Declared, Form
from .types import NUMBERS
from .values import Const, Value, constant, describe, stored_type, type_of
from .values import call as apply


def read(
    form: Form, inputs: Sequence[Value | None], attributes: dict[str, AttributeProto], count: int
) -> Call:
    """A node's arguments, with all that its form implies made explicit."""
    schema = form.schema
    newest = schema.newest
    given = dict(zip(form.slots, inputs, strict=False))
    placed = [given.get(each.name) for each in newest.inputs[: newest.fixed]]
    call = Call(schema, [*placed, *inputs[form.fixed :]], attributes, count)
    for name, (held, _) in form.moved.items():
        if held in attributes:
            slot = newest.slots[name]
            # Not `decode`: a float64 input must have just the number that the attribute had.
            call.inputs[slot] = _as_input(call, slot, attribute_value(attributes.pop(held)))
    for name, spellings in form.spelled.items():
        old = decode(attributes[name]) if name in attributes else None
        for new in (new for new, each in spellings.items() if each == old):
            call.set(name, new)
    for name, value in (*form.lacks.items(), *form.defaults.items()):
        is_implied = name not in attributes and name not in form.spelled
        if is_implied and value != schema.attributes[name].default:
            call.set(name, value)
    for rule in form.rules:
        RULES[rule].read(call)
    return call


def _as_input(call: Call, slot: int, value: object) -> Const:
    import numpy as np

    inputs = call.schema.newest.inputs
    if inputs[slot].type == inputs[0].type and call.type(0) in NUMBERS:
        with np.errstate(over="ignore"):
            return constant(from_numpy(np.array(value, numpy_dtype(NUMBERS[call.type(0)]))))
    is_float = type(value[0] if isinstance(value, tuple) and value else value) is float
    is_bare = inputs[slot].name in call.schema.vectors and not isinstance(value, tuple)
    const = typed([value] if is_bare else value, "float32" if is_float else "int64")
    if inputs[slot].type == inputs[0].type:
        const._type = None
    return const


def differs(rules: Sequence[str], call: Call) -> str | None:
    """How these rules may make the result differ from the newest schema's."""
    for rule in rules:
        if reason := RULES[rule].differs(call):
            return reason
    return None


def write(
    call: Call, meaning: Form, form: Form, outputs: Types, excused: Callable[[], Container[str]]
) -> None:
    """Turn `call`, which means what it does in one form, into another. Raises Unwritable.

    Args:
        excused: Gives the objections to let pass, as a model already had a node with them.
    """
    for objection in _translate(call, meaning, form, outputs):
        if objection not in excused():
            raise Unwritable(objection)


def objections(call: Call, form: Form, outputs: Types) -> set[str]:
    """What a node that was read in a form has, though that form does not allow it."""
    return set(_translate(call, form, form, outputs))


def _translate(call: Call, meaning: Form, form: Form, outputs: Types) -> Iterator[str]:
    """Yields what the form does not allow, and raises Unwritable for what it cannot even say."""
    if form.deprecated:
        yield "it is deprecated there"
    _check_whole(call)
    if not form.is_current or meaning.rules:
        if reason := differs(sorted({*meaning.rules} ^ {*form.rules}), call):
            raise Unwritable(reason)
        for rule in form.rules:
            try:
                RULES[rule].write(call)
            except Unwritable as error:
                yield str(error)
        if not form.has_newest_arguments:
            _write_attributes(call, form)
            _write_inputs(call, form)
    _cast_untyped(call)
    if call.count > len(form.outputs) and "*" not in form.outputs[-1].mark:
        yield f"it has {call.count} outputs, and can have {len(form.outputs)} there"
    types = tuple([None if value is None else type_of(value) for value in call.inputs])
    try:
        bind(form, types, outputs)
    except TypeError as error:
        yield str(error)


def _check_whole(call: Call) -> None:
    """Reading does not judge a model, so a node that was read may lack anything."""
    inputs = call.schema.newest.inputs
    if inputs and inputs[0].mark != "?" and (not call.inputs or call.inputs[0] is None):
        raise Unwritable(f"it lacks its input {inputs[0].name}")
    for name in call.schema.required_attributes:
        if name not in call.attributes:
            raise Unwritable(f"it lacks its attribute {name}")


def _cast_untyped(call: Call) -> None:
    """Give a type to what was read from an attribute, beside an input of unknown type."""
    for slot, value in enumerate(call.inputs):
        if type(value) is Const and value._type is None and stored_type(value._stored):
            data = cast(Value, call.inputs[0])
            call.inputs[slot] = apply("CastLike", constant(value._stored), data)


def _write_attributes(call: Call, form: Form) -> None:
    for name, did in form.lacks.items():
        value = call.get(name)
        is_undilated = name == "dilations" and set(value or ()) <= {1}
        if value != as_read(did) and not is_undilated:
            acts = "" if did is None else f", and acts as if it were {did!r}"
            raise Unwritable(f"it has no attribute {name} there{acts}")
        call.attributes.pop(name, None)
    for name, strings in form.unavailable.items():
        if call.get(name) in strings:
            raise Unwritable(f"{name} cannot be {call.get(name)!r} there")
    for name in (*form.defaults, *form.spelled):
        call.set(name, call.get(name)) if name not in call.attributes else None
    for name, spellings in form.spelled.items():
        if old := spellings.get(call.get(name)):
            call.attributes[name] = encode("", name, Declared("string"), old)


def _write_inputs(call: Call, form: Form) -> None:
    newest = call.schema.newest
    given = dict(zip(newest.slots, call.inputs[: newest.fixed], strict=False))
    for name, value in given.items():
        if value is None or name in form.slots:
            continue
        if name in form.moved:
            held, kind = form.moved[name]
            call.attributes[held] = encode(
                "", held, Declared(kind), _as_attribute(name, kind, value)
            )
        elif name not in form.neutral or not is_all(value, form.neutral[name]):
            raise Unwritable(f"it has no input {name} there")
    inputs: list[object] = []
    for each in form.inputs[: form.fixed]:
        inputs.append(given.get(each.name))
        if inputs[-1] is None and not each.mark:
            if each.name not in form.neutral:
                raise Unwritable(f"it needs its input {each.name} there")
            inputs[-1] = form.neutral[each.name]
    call.inputs = as_inputs(form, [*inputs, *call.inputs[newest.fixed :]], call.attributes)


def _as_attribute(name: str, kind: str, value: Value) -> object:
    if not isinstance(value, Const):
        raise Unwritable(f"{name} is an attribute there, so must be a Const, not {describe(value)}")
    items = value.array.ravel().tolist()
    is_list = kind.endswith("s")
    if not items or (len(items) > 1 and not is_list):
        raise Unwritable(f"{name} is an attribute there, and cannot have {len(items)} values")
    if kind == "float" and AttributeProto(f=items[0]).f != items[0] and not isnan(items[0]):
        raise Unwritable(f"{name} is a float32 attribute there, which cannot hold {items[0]}")
    return items if is_list else items[0]
