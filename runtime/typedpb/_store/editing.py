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
        is_list = type(checked) is tuple and type(member) is Children
        return {member.name: MessageList(checked) if is_list else checked}
    if member is not oneof:
        return oneof.unset | {member.name: checked}
    return oneof.unset | ({oneof.names[type(checked)]: checked._value} if checked else {})


def assign(message: S, member: Member, checked: object) -> S:
    is_plain = member.oneof is None and type(checked) is not tuple
    return derive(message, {member.name: checked} if is_plain else changes_for(member, checked))


def replace(message: S, given: Edits) -> S:
    """The message with the keyword arguments of `copy`, which the result keeps."""
    schema = message._schema
    if "unknown_fields" in given:
        message = with_unknown_fields(message, given.pop("unknown_fields") or {})
    if schema.has_oneofs:
        given = by_field(schema, given)
    for name, value in given.items():
        if (field := schema.by_name.get(name)) is None:
            raise TypeError(f"{schema.label} has no field {name!r}")
        if value is not None:
            value = field.check(value)
            given[name] = MessageList(value) if type(field) is Children else value
    return derive(message, given)


def by_field(schema: Schema, given: Edits) -> Edits:
    """Keyword arguments, with each oneof among them as all its fields."""
    result: Edits = {}
    chosen: dict[Oneof, str] = {}
    for name, value in given.items():
        member = schema.members.get(name)
        if member is None or (oneof := member.oneof) is None:
            result[name] = value
        elif value is None:
            # A choice outranks a clear, so `copy(a=None, b=1)` selects `b` in either order.
            result = changes_for(member, None) | result
        elif chosen.setdefault(oneof, name) == name:
            result |= changes_for(member, oneof.check(value) if member is oneof else value)
        else:
            raise ValueError(f"{oneof.label} is a oneof: give {chosen[oneof]} or {name}, not both")
    return result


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
