"""Derives one message from another, sharing all that does not change."""

from operator import index as as_index
from typing import Any, SupportsIndex

from .._schema.fields import Children, Field, Floats, Map, Member, Oneof, Sequential
from .._schema.schema import Schema
from .._wire import unknown_records
from ..errors import wrong_type
from ..maps import FrozenMap
from ..unknown import UnknownFields, UnknownFieldsLike
from .lists import MessageList
from .reading import count, held
from .state import Edits, S, Stored, base_bytes, edited, rebased


def derive(message: S, changes: Edits) -> S:
    """The message with `changes`, which the result keeps, on top of its own edits."""
    schema = message._schema
    if schema.closed_enums and (names := schema.closed_enums.intersection(changes)):
        # An unknown number is written after the new value, so a newer reader would prefer it.
        numbers = {schema.by_name[name].number for name in names}
        wire = unknown_records.without_varints(schema, base_bytes(message), numbers)
        message = rebased(message, wire)
    edits = message._edits
    return edited(message, changes) if edits is None else edited(message._source, edits | changes)


def changes_for(member: Member, checked: Any) -> Edits:
    """By field, what gives a field or a oneof a checked value, or clears it for None."""
    oneof = member.oneof
    if oneof is None or (checked is None and member is not oneof):
        return {member.name: checked}
    changes: Edits = {field.name: None for field in oneof.cases}
    if member is not oneof:
        changes[member.name] = checked
    elif checked is not None:
        changes[oneof.field_of[type(checked)].name] = checked._value
    return changes


def assign(message: S, member: Member, checked: object) -> S:
    if type(checked) is tuple and type(member) is Children:
        checked = MessageList(checked)
    return derive(message, changes_for(member, checked) if member.oneof else {member.name: checked})


def check_arguments(schema: Schema, given: Edits) -> Edits:
    """Checked values by field, for the keyword arguments of a constructor or of `copy`."""
    checks = schema.checks
    for name, value in given.items():
        if name not in checks:
            raise TypeError(f"{schema.label} has no field {name!r}")
        if value is not None:
            given[name] = checks[name](value)
    return _with_choices(schema, given) if schema.has_oneofs else given


def _with_choices(schema: Schema, checked: Edits) -> Edits:
    """Checked arguments, with each oneof among them as the edits of all its fields."""
    result: Edits = {}
    chosen: dict[Oneof, str] = {}
    for name, value in checked.items():
        member = schema.members[name]
        if (oneof := member.oneof) is None:
            result[name] = value
        elif value is None:
            # A choice outranks a clear, so `copy(a=None, b=1)` selects `b` in either order.
            result = changes_for(member, None) | result
        elif chosen.setdefault(oneof, name) == name:
            result |= changes_for(member, value)
        else:
            raise ValueError(f"{oneof.label} is a oneof: give {chosen[oneof]} or {name}, not both")
    return result


def as_edits(schema: Schema, checked: Edits) -> Edits:
    """Make checked arguments into edits, in place."""
    for name, value in checked.items():
        if type(value) is tuple and type(schema.by_name[name]) is Children:
            checked[name] = MessageList(value)
    return checked


def position(field: Field, index: SupportsIndex, length: int, *, inserting: bool = False) -> int:
    """A valid index, counted from the front. One may insert at the end as well."""
    if type(index) is int and 0 <= index < length:
        return index
    if not hasattr(index, "__index__"):
        raise wrong_type(field.label, "an int as its index", index)
    number = as_index(index)
    if not -length <= number < length + inserting:
        raise IndexError(f"{field.label} has {length} items, so there is none at {number}")
    return number + length if number < 0 else number


def splice(message: S, field: Sequential, start: int, stop: int, new: tuple[Any, ...]) -> S:
    """The message with the checked values `new` in place of those from `start` to `stop`."""
    if type(field) is Children:
        return derive(message, {field.name: held(message, field).spliced(start, stop, new)})
    old = getattr(message, field.name) if type(field) is Floats else held(message, field)
    values = old[:start] + new + old[stop:]
    return derive(message, {field.name: field.check(values) if type(field) is Floats else values})


def extend(message: S, field: Sequential, new: tuple[object, ...]) -> S:
    end = count(message, field)
    return splice(message, field, end, end, new)


def put(message: S, field: Map, key: object, checked: object) -> S:
    """The message with one entry set, or removed for None."""
    entries = held(message, field) | {key: checked}
    if checked is None:
        del entries[key]
    return assign(message, field, FrozenMap(entries))


def unknown_fields(message: Stored) -> UnknownFields:
    return unknown_records.read(message._schema, base_bytes(message))


def with_unknown_fields(message: S, fields: UnknownFieldsLike) -> S:
    return rebased(message, unknown_records.replace(message._schema, base_bytes(message), fields))
