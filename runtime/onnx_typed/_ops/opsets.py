"""From a node of any opset to the newest schema's terms, and back."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Sequence
from functools import cache
from math import isnan, prod

from onnx_messages.onnx import AttributeProto

from ..attributes import attribute_value
from ..tensors import to_numpy
from .attributes import as_read, attribute_of_kind, decode
from .call import Call, Literal, Operand, Unwritable, literal, literal_like
from .constraints import Elements, bind
from .quirks import QUIRKS
from .schema import Form, Parameter, Plain


def read(
    form: Form, inputs: Sequence[Operand | None], attributes: dict[str, AttributeProto], count: int
) -> Call:
    """A node's arguments, with all that its form implies made explicit."""
    schema = form.schema
    newest = schema.newest
    if form.is_current:
        return Call(schema, [*inputs, *[None] * (form.fixed - len(inputs))], attributes, count)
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
        QUIRKS[rule].read(call)
    return call


def _as_input(call: Call, slot: int, value: object) -> Literal:
    inputs, data = call.schema.newest.inputs, call.inputs[0]
    if inputs[slot].type == inputs[0].type and data is not None:
        return literal_like(value, data)
    is_float = type(value[0] if isinstance(value, tuple) and value else value) is float
    is_bare = inputs[slot].name in call.schema.vectors and not isinstance(value, tuple)
    return literal([value] if is_bare else value, "float32" if is_float else "int64")


def differs(rules: Sequence[str], call: Call) -> str | None:
    """How these quirks may make the result differ from the newest schema's."""
    for rule in rules:
        if reason := QUIRKS[rule].differs(call):
            return reason
    return None


def write(
    call: Call, meaning: Form, form: Form, outputs: Elements, excused: Callable[[], Container[str]]
) -> None:
    """Turn `call`, which has the semantics of one form, into another. Raises Unwritable.

    Args:
        excused: Gives the objections to let pass, as a model already had a node with them.
    """
    for objection in _translate(call, meaning, form, outputs):
        if objection not in excused():
            raise Unwritable(objection)


def objections(call: Call, form: Form, outputs: Elements) -> set[str]:
    """What a node that was read in a form has, though that form does not allow it."""
    return set(_translate(call, form, form, outputs))


@cache
def are_alike(one: Form, other: Form) -> bool:
    """Whether two forms of an operator differ in nothing but their types."""
    return _arguments(one) == _arguments(other)


def _arguments(form: Form) -> tuple[object, ...]:
    inputs = [(each.name, each.mark) for each in form.inputs]
    attributes = form.lacks, form.defaults, form.moved, form.spelled, form.unavailable
    return inputs, len(form.outputs), attributes, form.rules, form.deprecated


@cache
def takes_all_of(form: Form, other: Form) -> bool:
    """Whether it allows every type that another does, to which it is alike."""
    pairs = zip((*form.inputs, *form.outputs), (*other.inputs, *other.outputs), strict=True)
    return all(a.type == b.type and {*form.allows(a)} >= {*other.allows(b)} for a, b in pairs)


def missing_argument(call: Call) -> str | None:
    """Reading does not judge a model, so a node that was read may lack anything."""
    newest = call.schema.newest
    for slot, each in enumerate(newest.inputs):
        is_needed = not each.mark or (each.mark != "?" and not call.schema.has_bodies)
        if is_needed and (slot >= len(call.inputs) or call.inputs[slot] is None):
            return f"it lacks its input {each.name}"
    if None in call.inputs[newest.fixed :]:
        return "it skips an input that is not optional"
    for name in call.schema.required_attributes:
        if name not in call.attributes:
            return f"it lacks its attribute {name}"
    return None


def _translate(call: Call, meaning: Form, form: Form, outputs: Elements) -> Iterator[str]:
    """Yields what the form does not allow, and raises Unwritable for what it cannot even say."""
    if form.deprecated:
        yield "it is deprecated there"
    if missing := missing_argument(call):
        raise Unwritable(missing)
    if not form.is_current or meaning.rules:
        if reason := differs(sorted({*meaning.rules} ^ {*form.rules}), call):
            raise Unwritable(reason)
        for rule in form.rules:
            try:
                QUIRKS[rule].write(call)
            except Unwritable as error:
                yield str(error)
        if not form.has_newest_arguments:
            _write_attributes(call, form)
            _write_inputs(call, form)
    if call.count > len(form.outputs) and "*" not in form.outputs[-1].mark:
        yield f"it has {call.count} outputs, and can have {len(form.outputs)} there"
    elements = tuple([None if each is None else each.type.element for each in call.inputs])
    try:
        bind(form, elements, outputs)
    except TypeError as error:
        yield str(error)


def _write_attributes(call: Call, form: Form) -> None:
    for name, did in form.lacks.items():
        is_undilated = name == "dilations" and set(call.integers(name)) <= {1}
        if call.get(name) != as_read(did) and not is_undilated:
            acts = "" if did is None else f", and acts as if it were {did!r}"
            raise Unwritable(f"it has no attribute {name} there{acts}")
        call.attributes.pop(name, None)
    for name, strings in form.unavailable.items():
        if call.get(name) in strings:
            raise Unwritable(f"{name} cannot be {call.get(name)!r} there")
    for name in (*form.defaults, *form.spelled):
        if name not in call.attributes:
            call.set(name, call.get(name))
    for name, spellings in form.spelled.items():
        if old := spellings.get(str(call.get(name))):
            call.set(name, old)


def _write_inputs(call: Call, form: Form) -> None:
    newest = call.schema.newest
    given = dict(zip(newest.slots, call.inputs[: newest.fixed], strict=False))
    for name, operand in given.items():
        if operand is None or name in form.slots:
            continue
        if name in form.moved:
            held, kind = form.moved[name]
            call.attributes[held] = attribute_of_kind(
                held, kind, _as_attribute(name, kind, operand)
            )
        elif name not in form.neutral or not _is_neutral(operand, form.neutral[name]):
            raise Unwritable(f"it has no input {name} there")
    inputs = []
    for each in form.inputs[: form.fixed]:
        operand = given.get(each.name)
        inputs.append(operand if operand is not None or each.mark else _neutral(call, form, each))
    call.inputs = [*inputs, *call.inputs[newest.fixed :]]


def _is_neutral(operand: Operand, neutral: Plain) -> bool:
    """Whether an input is a constant that stands for no input: empty, or all `neutral`."""
    tensor = operand.tensor
    if tensor is None:
        return False
    return not prod(tensor.dims) or (neutral != () and bool((to_numpy(tensor) == neutral).all()))


def _neutral(call: Call, form: Form, parameter: Parameter) -> Literal:
    """What stands for no input, where the form requires one."""
    if parameter.name not in form.neutral:
        raise Unwritable(f"it needs its input {parameter.name} there")
    numbers, data = form.neutral[parameter.name], call.inputs[0]
    if parameter.type == form.inputs[0].type and data is not None:
        return literal_like(numbers, data)
    return literal(numbers, "float32")


def _as_attribute(name: str, kind: str, operand: Operand) -> object:
    tensor = operand.tensor
    if tensor is None:
        raise Unwritable(f"{name} is an attribute there, so must be a Const")
    items = to_numpy(tensor).ravel().tolist()
    is_list = kind.endswith("s")
    if not items or (len(items) > 1 and not is_list):
        raise Unwritable(f"{name} is an attribute there, and cannot have {len(items)} values")
    if kind == "float" and AttributeProto(f=items[0]).f != items[0] and not isnan(items[0]):
        raise Unwritable(f"{name} is a float32 attribute there, which cannot hold {items[0]}")
    return items if is_list else items[0]
