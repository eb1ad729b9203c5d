"""From a constructor's arguments to a node, with the types of its outputs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, cast

from onnx_messages.onnx import AttributeProto, NodeProto
from typedpb.errors import wrong_type

from .._ir.calls import Setting, infer_node
from .._ir.frame import Frame
from .._ir.inference import run_block
from .._ir.made import USUAL, Made, Rare
from .._ir.node import SKIPPED, Kind, Node, Promise, kind_meaning, kind_of, new_id, new_ids
from .._ir.ref import Ref
from .._ops.attributes import GRAPH_TYPES, Attributes, AttributeType
from .._ops.call import Call
from .._ops.constraints import output_elements
from .._ops.inference import Inferred, shape_call
from .._ops.schema import NOTHING, Form, Schema
from .._shapes.protos import input_symbols, of_proto
from .._shapes.types import UNKNOWN, Dims, Type, identified
from ..attributes import AttributeLike, make_attribute
from ..values import make_value_info
from .bodies import Bodies, Named, infer_bodies
from .checks import (
    check_given,
    check_required,
    check_variadic,
    checked_count,
    implied_outputs,
    positive,
    with_changes,
)
from .literals import as_inputs
from .value import Value, checked_name, ref_of

if TYPE_CHECKING:
    from .value import ElementType

_new = tuple.__new__
_AT_THE_CALL = Setting()


class Model(NamedTuple):
    """The operator that a new one is a copy of."""

    ref: Ref
    attributes: Attributes
    meaning: Form | None = None
    """The schema version whose semantics the copy keeps."""


def make(
    schema: Schema,
    given: Sequence[object],
    changes: Mapping[str, object],
    count: int | None,
    name: str | None,
    model: Model | None = None,
) -> Ref:
    """A standard operator.

    Args:
        given: Its inputs, with None for each fixed one that is skipped.
        changes: Its attributes, or those in which it differs from `model`.
    """
    form = schema.newest
    attributes = NOTHING if model is None else model.attributes
    if changes:
        attributes = with_changes(schema, attributes, changes)
    inputs = _as_values(form, given, attributes)
    if schema.required_attributes or schema.one_of:
        check_given(schema, inputs, attributes)
    count = count if count is None else positive(schema.op_type, "outputs", count)
    arguments = [None if each is None else ref_of(each) for each in inputs]
    kind = kind_of(form) if model is None else kind_meaning(form, model.meaning)
    if schema.has_bodies:
        return _make_holder(kind, arguments, attributes, changes, count, name, model)
    if count is not None or len(form.outputs) > 1 or form.outputs[0].mark:
        implied, attributes = implied_outputs(form, inputs, attributes, count)
        if form.outputs[-1].mark == "**":
            implied = len(_elements(form, arguments, attributes))
        count = checked_count(form, implied, count)
    if arguments and arguments[-1] is None:
        arguments = _trimmed(arguments)
    node = new_node(kind, arguments, attributes, count or 1, model)
    return made(node, arguments, _inferred(node, arguments), name, _rare(model) if model else USUAL)


def _trimmed(arguments: list[Ref | None]) -> list[Ref | None]:
    """Runtimes can trip over a skipped input at the end."""
    while arguments and arguments[-1] is None:
        arguments = arguments[:-1]
    return arguments


def _as_values(
    form: Form, given: Sequence[object], attributes: Attributes
) -> Sequence[Value | None]:
    if len(given) != form.fixed or form.fixed != len(form.inputs):
        check_variadic(form, given)
    for each in given:
        if not isinstance(each, Value):
            check_required(form, given)
            return as_inputs(form, given, attributes)
    return given  # type: ignore[return-value]


def _elements(
    form: Form, arguments: Sequence[Ref | None], attributes: Attributes
) -> Sequence[object]:
    try:
        return output_elements(
            form, form, [each and each.type for each in arguments], attributes, 0
        )
    except TypeError as error:
        raise TypeError(f"{form.schema.op_type}: {error}") from None


def _rare(model: Model | None, captures: Mapping[int, Ref] | None = None) -> Rare:
    if model is None:
        return USUAL if captures is None else Rare(captures)
    source = model.ref.source
    return Rare(captures, original=source.rare.original if isinstance(source, Made) else model.ref)


def new_node(
    kind: Kind,
    arguments: Sequence[Ref | None],
    attributes: Attributes,
    count: int,
    model: Model | None = None,
    bodies: tuple[Named, ...] = (),
) -> Node:
    inputs = tuple([SKIPPED if each is None else each[1] for each in arguments])
    outputs = (new_id(),) if count == 1 else tuple(new_ids(count))
    message = None if model is None else model.ref.node.message
    written = tuple(attributes.values())
    node = _new(Node, (kind, inputs, outputs, inputs, message, written, (), None, ()))
    if not bodies:
        return node
    # In the order of their attributes, as they will be when the model is read again.
    order = list(attributes)
    return node.relinked(inputs, tuple(sorted(bodies, key=lambda each: order.index(each[0]))), ())


def _inferred(node: Node, arguments: Sequence[Ref | None]) -> Inferred:
    types = tuple([each and each[0].type_of(each[1]) for each in arguments])
    return infer_node(node, types, _AT_THE_CALL, run_block)


def made(
    node: Node, arguments: Sequence[Ref | None], result: Inferred, name: str | None, rare: Rare
) -> Ref:
    types, op_type = result.types, node.kind.op_type
    if result.fault is not None:
        raise result.fault[0](f"{op_type}: {result.fault[1]}")
    if result.has_unknown_sizes:
        types = tuple(map(identified, types, node.outputs))
    name = "" if name is None else checked_name(name, op_type)
    return _new(Ref, (Made(node, arguments, types, name, rare), node.outputs[0]))


def _make_holder(
    kind: Kind,
    arguments: list[Ref | None],
    attributes: Attributes,
    changes: Mapping[str, object],
    count: int | None,
    name: str | None,
    model: Model | None,
) -> Ref:
    form = kind.form
    assert form is not None and form.schema.control is not None
    schema, control = form.schema, form.schema.control
    call = shape_call(Call(schema, [*arguments], dict(attributes), 0), kind.meaning or form)
    try:
        parameters, carried = control.parameters(call), control.carried(call)
    except (TypeError, ValueError) as error:
        cls = TypeError if isinstance(error, TypeError) else ValueError
        raise cls(f"{schema.op_type}: {error}") from None
    bodies = Bodies(schema.op_type)
    if model is not None:
        bodies.keep(model.ref, lambda each: each not in changes)
    for key, body in changes.items():
        if body is not None and schema.attributes[key].kind == "graph":
            bodies.add(key, body, parameters)
    node = new_node(kind, arguments, attributes, 1, model, bodies.blocks(carried))
    is_counted = form.outputs[-1].mark == "**"
    result = infer_bodies(node, arguments, bodies.captures, 0 if is_counted else 1)[0]
    if result.fault is None:
        count = checked_count(form, len(result.types), count)
        node = node._replace(outputs=tuple(new_ids(count)))
    return made(node, arguments, result, name, _rare(model, bodies.captures))


def verbatim(ref: Ref, name: str | None) -> Ref:
    """A copy that changes nothing keeps its node's own form, and so its bytes."""
    source, node = ref.source, ref.node
    outputs = node.outputs[: source.count_outputs(node)]
    captures = {id: source.resolve(id) for _, body in node.bodies for id in body.free}
    copy = node.relinked(node.inputs, node.bodies, ())._replace(
        outputs=tuple(new_ids(len(outputs)))
    )
    is_verbatim = isinstance(source, Frame) or cast(Made, source).rare.is_verbatim
    rare = _rare(Model(ref, NOTHING), captures)._replace(is_verbatim=is_verbatim)
    return made(
        copy, source.inputs_of(node), Inferred(tuple(map(source.type_of, outputs))), name, rare
    )


def make_custom(
    kind: Kind,
    arguments: list[Ref | None],
    changes: Mapping[str, object],
    count: int,
    name: str | None,
    model: Model | None = None,
) -> Ref:
    """An operator that has no schema, and whose attributes take their kinds from their values."""
    attributes = {} if model is None else dict(model.attributes)
    bodies = Bodies(kind.op_type)
    if model is not None:
        bodies.keep(model.ref, lambda each: each not in changes)
    for key, value in changes.items():
        if value is None:
            attributes.pop(key, None)
        else:
            attributes[key] = _free_attribute(kind.op_type, key, value, bodies)
    written = _trimmed(arguments)
    node = new_node(kind, written, attributes, count, model, bodies.blocks(()))
    result = _inferred(node, written)._replace(fault=None)
    return made(node, arguments, result, name, _rare(model, bodies.captures))


def _free_attribute(op_type: str, name: str, value: object, bodies: Bodies) -> AttributeProto:
    items = value if isinstance(value, list | tuple) else [value]
    if items and callable(items[0]) and not isinstance(items[0], type):
        for each in items:
            bodies.add(name, each, None)
        kind = AttributeType.GRAPHS if items is value else AttributeType.GRAPH
        return AttributeProto(name=name, type=kind)
    if isinstance(value, AttributeProto):
        attribute = value.with_name(name)
    else:
        attribute = make_attribute(name, cast(AttributeLike, value))
    if attribute.type in GRAPH_TYPES and not attribute.ref_attr_name:
        raise TypeError(f"{op_type}: {name} takes a function or a Graph, not a GraphProto")
    return attribute


def promise_of(op_type: str, results: Sequence[object], arguments: list[Ref | None]) -> Promise:
    """From results as a caller declares them: a value, a dtype with a shape, or None."""
    promised = [_promised(op_type, each, arguments) for each in results]
    return Promise(tuple([each and each.type for each in _trimmed(arguments)]), tuple(promised))


def _promised(op_type: str, result: object, arguments: Sequence[Ref | None]) -> Type | int:
    match result:
        case None:
            return UNKNOWN
        case Value():
            ref = ref_of(result)
            return arguments.index(ref) if ref in arguments else ref.type._replace(values=None)
        case (None, shape):
            # `infer` passes on an input's `elem_type`, which may not be known.
            return cast(Type, _promised(op_type, (bool, shape), ()))._replace(element=None)
        case (dtype, shape):
            info = make_value_info(op_type, cast("ElementType", dtype), cast("Dims | None", shape))
            return of_proto(info.type, input_symbols([info]))
        case _:
            raise wrong_type(f"{op_type}: a result", "a value, (dtype, shape) or None", result)


def with_message(ref: Ref, message: NodeProto, attributes: Sequence[AttributeProto]) -> Ref:
    """A made operator with a node's name, and with more attributes."""
    source, node = ref.source, ref.node
    assert isinstance(source, Made)
    node = node._replace(message=message, changed_attributes=(*node.attributes, *attributes))
    return Made(node, source.arguments, source.types, source.name, source.rare).ref
