"""Reads a field from wherever the message keeps it."""

from __future__ import annotations

from typing import Any, assert_never

from google.protobuf import message as upb
from google.protobuf.unknown_fields import UnknownFieldSet

from .._hints import no_attribute
from .._schema import shapes
from .._schema.fields import (
    Blob,
    Child,
    Children,
    Field,
    Floats,
    Map,
    Oneof,
    Scalar,
    Scalars,
    Sequential,
)
from ..maps import FrozenMap
from ..oneof import Case
from ..payload import Payload
from . import batches
from .batches import Batch
from .lists import MessageList
from .state import Stored, allocate, base_bytes, parsed, set_source

_read_slot = object.__getattribute__


def fill_slot(message: Stored, name: str) -> object:
    """A message's `__getattr__`: Python calls it only while the slot is empty."""
    member = message._schema.members.get(name)
    source = message._source
    value: object
    if member is None:
        if name not in ("_wire", "_edits") or type(source) is not Batch:
            raise no_attribute(message, name)
        source.fill_state()
        return _read_slot(message, name)
    if isinstance(member, Oneof):
        value = _case(message, member)
    elif type(source) is Batch:
        source.fill(member)
        try:
            return _read_slot(message, name)
        except AttributeError:
            value = _from_row(member, _row(message))
    elif (edits := message._edits) is None:
        value = _from_row(member, _row(message))
    elif name not in edits:
        value = getattr(source, name)
    else:
        value = shown(member, edits[name])
        if isinstance(member, Blob):
            return value  # Keeping this copy would hold every weight twice.
    member.fill(message, value)
    return value


def _row(message: Stored) -> upb.Message:
    """A parsed message's fields in upb, one level deep."""
    source = message._source
    if source is None or type(source) is Batch:
        row = message._schema.row.FromString(base_bytes(message))
        if source is None:
            set_source(message, row)
        return row
    kept: upb.Message = source
    return kept


def _from_row(field: Field, row: upb.Message) -> object:
    value = getattr(row, field.name)
    if not (value if field.repeated else row.HasField(field.name)):
        return field.default
    match field:
        case Scalar():
            (value,) = field.item.read_all([value])
            return value
        case Scalars():
            return tuple(field.item.read_all(value[:]))
        case Child():
            return parsed(field.item.cls, value.SerializeToString() if field.is_group else value)
        case Children():
            records = [each.SerializeToString() for each in value] if field.is_group else value[:]
            return batches.messages(field.item.cls, len(records), records.copy, {})
        case Blob():
            return value
        case Floats():
            return field.unpack(value)
        case Map():
            entry = shapes.row(field.key.owner, (field.key, field.value))
            # To upb, an entry that holds anything unknown is itself an unknown field.
            entries = [e for e in map(entry.FromString, value[:]) if not UnknownFieldSet(e)]
            return FrozenMap({_from_row(field.key, e): _from_row(field.value, e) for e in entries})
        case _:
            assert_never(field)


def shown(field: Field, held: Any) -> Any:
    """What the getter gives for a value that is held as an edit."""
    if held is None:
        return field.default
    if isinstance(field, Children):
        return held.items
    if isinstance(field, Blob):
        return bytes(held)
    return field.unpack(bytes(held)) if isinstance(field, Floats) else held


def payload(message: Stored, field: Blob | Floats) -> Payload:
    edits = message._edits
    if edits is not None:
        held: Payload | None = edits.get(field.name)
        if held is not None:
            return held
        message = message._default if field.name in edits else message._source
    # Floats are not read through their getter, which would quiet a signalling NaN.
    return Payload.of(getattr(message if isinstance(field, Blob) else _row(message), field.name))


def message_list(message: Stored, field: Children) -> MessageList:
    held: MessageList | None = (message._edits or {}).get(field.name)
    return MessageList.of(getattr(message, field.name)) if held is None else held


def held(message: Stored, field: Field) -> Any:
    """The field's value as an edit would hold it, which shares what the getter would copy."""
    if isinstance(field, Children):
        return message_list(message, field)
    return (
        payload(message, field)
        if isinstance(field, Blob | Floats)
        else getattr(message, field.name)
    )


def item(message: Stored, field: Sequential, index: int) -> object:
    """One value, at an index from 0 that is known to be there."""
    values = (
        message_list(message, field)
        if isinstance(field, Children)
        else getattr(message, field.name)
    )
    return values[index]


def head(message: Stored, field: Sequential, limit: int) -> tuple[object, ...]:
    """The first values, without converting the rest."""
    if isinstance(field, Children):
        return tuple([item(message, field, i) for i in range(min(limit, count(message, field)))])
    if isinstance(field, Floats):
        data = payload(message, field)
        return field.unpack(bytes(data.slice(0, min(limit * field.width, data.size))))
    edits = message._edits
    if edits is not None and field.name in edits:
        return tuple(getattr(message, field.name)[:limit])
    base = message if edits is None else message._source
    return tuple(field.item.read_all(getattr(_row(base), field.name)[:limit]))


def has(message: Stored, field: Field) -> bool:
    """Whether the field would be written."""
    return count(message, field) > 0 if field.repeated else is_set(message, field.name)


def is_set(message: Stored, name: str) -> bool:
    """Whether a field that is not repeated would be written."""
    source = message._source
    if type(source) is Batch:
        value = getattr(message, name)
        if name in source.unset_values:
            return value is not source.unset_values[name]
    elif (edits := message._edits) is not None:
        return edits[name] is not None if name in edits else is_set(source, name)
    return bool(message._wire) and _row(message).HasField(name)


def count(message: Stored, field: Field) -> int:
    """The length of a repeated field, without converting its items where that can be spared."""
    source = message._source
    if type(source) is Batch or isinstance(field, Map):
        return len(getattr(message, field.name))
    if isinstance(field, Floats):
        return payload(message, field).size // field.width
    edits = message._edits
    if edits is None:
        return len(getattr(_row(message), field.name)) if message._wire else 0
    return len(edits[field.name] or ()) if field.name in edits else count(source, field)


def selected(message: Stored, oneof: Oneof) -> Field | None:
    for field in oneof.cases:
        if has(message, field):
            return field
    return None


def _case(message: Stored, oneof: Oneof) -> Case[object] | None:
    field = selected(message, oneof)
    if field is None:
        return None
    case = allocate(oneof.cases[field])
    case._value = held(message, field)
    return case
