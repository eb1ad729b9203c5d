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
    if edits is None:
        return edited(message, changes)
    base: S = message._source
    return edited(base, edits | changes)


def changes_for(member: Member, checked: Any) -> Edits:
    """The edits that set a field or a oneof to a checked value, or clear it if that is None."""
    oneof = member.oneof
    if oneof is None or (checked is None and member is not oneof):
        is_list = type(checked) is tuple and type(member) is Children
        return {member.name: MessageList(checked) if is_list else checked}
    if member is not oneof:
        return oneof.unset | {member.name: checked}
    if checked is None:
        return oneof.unset.copy()
    return oneof.unset | {oneof.names[type(checked)]: checked._value}


def assign(message: S, member: Member, checked: object) -> S:
    if member.oneof is None and type(checked) is not tuple:
        return derive(message, {member.name: checked})  # The usual case, without a further call.
    return derive(message, changes_for(member, checked))


def replace(message: S, given: Edits) -> S:
    """The message with the keyword arguments of `copy`, which the result keeps."""
    schema = message._schema
    if "unknown_fields" in given:
        message = with_unknown_fields(message, given.pop("unknown_fields") or {})
    if schema.has_oneofs:
        given = by_field(schema, given)
    for name, value in given.items():
        field = schema.by_name.get(name)
        if field is None:
            raise TypeError(f"{schema.label} has no field {name!r}")
        if value is not None:
            value = field.check(value)
            given[name] = MessageList(value) if type(field) is Children else value
    return derive(message, given)


def by_field(schema: Schema, given: Edits) -> Edits:
    """The keyword arguments by field: one that touches a oneof sets or clears all its members."""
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
            if member is oneof:
                value = oneof.check(value)
            result |= changes_for(member, value)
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
    last = length if inserting else length - 1
    if not -length <= number <= last:
        raise IndexError(f"{field.label} has {length} items, so there is none at {number}")
    return number + length if number < 0 else number


def splice(message: S, field: Sequential, start: int, stop: int, new: tuple[Any, ...]) -> S:
    """The message with the checked values `new` in place of those from `start` to `stop`."""
    if type(field) is Children:
        return derive(message, {field.name: held(message, field).spliced(start, stop, new)})
    if type(field) is Floats:
        old = getattr(message, field.name)
        return derive(message, {field.name: field.check(old[:start] + new + old[stop:])})
    old = held(message, field)
    return derive(message, {field.name: old[:start] + new + old[stop:]})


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
