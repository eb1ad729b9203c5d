"""Reads a field from wherever the message keeps it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from google.protobuf.unknown_fields import UnknownFieldSet

from . import columns
from .checks import decode_string
from .chunks import Chunks
from .columns import Batch
from .framing import varint
from .hints import no_attribute
from .maps import FrozenMap
from .schema import Field, Oneof
from .state import State, allocate, layers, parsed, set_source

if TYPE_CHECKING:
    from .oneof import Case


def fill_slot(message: State, name: str) -> Any:
    """A message's `__getattr__`: Python calls it only while the slot is empty."""
    member = message._schema.members.get(name)
    if type(member) is not Field:
        return _fill_other(message, name, member)
    source = message._source
    if type(source) is Batch:
        if name in source.absent():
            source.fill_default(member)
        try:
            return object.__getattribute__(message, name)
        except AttributeError:
            value = _from_row(member, row_of(message))
    elif (edits := message._edits) is None:
        value = _from_row(member, row_of(message) if source is None else source)
    elif name not in edits:
        if member.is_shared or type(source._source) is Batch:
            value = getattr(source, name)
        else:
            value = _from_row(member, row_of(source))
    else:
        value = edits[name]
        if type(value) is memoryview and member.kind == "bytes":
            # Keeping this copy would hold every weight twice.
            return value.tobytes()
        value = public(member, value)
    member.store(message, value)
    return value


def _fill_other(message: State, name: str, member: Field | Oneof | None) -> object:
    if isinstance(member, Oneof):
        case = _case(message, member)
        member.store(message, case)
        return case
    if name in ("_wire", "_edits"):
        source = message._source
        if type(source) is Batch:
            source.fill_state()
        return object.__getattribute__(message, name)
    raise no_attribute(message, name)


def row_of(message: State) -> Any:
    """A parsed message's fields in upb, one level deep."""
    row = message._source
    if row is None or type(row) is Batch:
        is_alone = row is None
        row = message._schema.row.FromString(message._wire)
        if is_alone:
            set_source(message, row)
    return row


def _from_row(field: Field, row: Any, limit: int | None = None) -> Any:
    kind, name = field.kind, field.name
    if not field.repeated:
        if not row.HasField(name):
            return field.default
        value = getattr(row, name)
        if kind == "string":
            return value if type(value) is str else decode_string(value)
        if kind == "message":
            return parsed(field.message, value.SerializeToString() if field.is_group else value)
        return field.enum.from_value(value) if kind == "enum" else value

    values = getattr(row, name)[:limit]
    if not values:
        return field.default
    if kind == "message":
        if field.is_group:
            values = [group.SerializeToString() for group in values]
        return columns.messages(field.message, len(values), values.copy)
    if kind == "map":
        key, item = field.entry.fields
        # To upb, an entry that holds anything unknown is itself an unknown field.
        entries = [e for e in map(field.entry.row.FromString, values) if not UnknownFieldSet(e)]
        return FrozenMap({_from_row(key, e): _from_row(item, e) for e in entries})
    if kind == "enum":
        return tuple(map(field.enum.from_value, values))
    if kind == "string" and bytes in map(type, values):
        return tuple([decode_string(v) if type(v) is bytes else v for v in values])
    return tuple(values)


def stored(message: State, field: Field) -> Any:
    """The field in the form that edits hold, which shares what its getter would copy."""
    edits = message._edits
    if edits is not None:
        if field.name in edits:
            value = edits[field.name]
            return field.default if value is None else value
        message = message._source
    return getattr(message, field.name) if message._wire else field.default


def head(message: State, field: Field, limit: int) -> Any:
    """The first values of a repeated scalar field, without converting the rest."""
    base, edits = layers(message)
    if field.name not in edits:
        return _from_row(field, row_of(base), limit)
    value = stored(message, field)
    return public(field, value[: field.width * limit] if type(value) is memoryview else value)[
        :limit
    ]


def public(field: Field, value: Any) -> Any:
    """A stored value as its getter gives it."""
    if value is None:
        return field.default
    if type(value) is Chunks:
        return value.items
    if type(value) is not memoryview:
        return value
    if field.kind == "bytes":
        return value.tobytes()
    return _from_row(field, field.parent.row.FromString(field.tag + varint(len(value)) + value))


def has(message: State, field: Field) -> bool:
    """Whether the field would be written."""
    if field.repeated:
        return count(message, field) > 0
    source = message._source
    if type(source) is Batch:
        if field.name in source.absent():
            return False
        # A parsed sub-message is never the default instance itself.
        value = getattr(message, field.name)
        if field.kind == "message":
            return value is not field.default
        if value != field.default and value == value:
            return True
    elif (edits := message._edits) is not None:
        if field.name in edits:
            return edits[field.name] is not None
        return bool(source._wire) and has(source, field)
    present: bool = row_of(message).HasField(field.name)
    return present


def count(message: State, field: Field) -> int:
    """The length of a repeated field, without converting its items."""
    source = message._source
    if type(source) is Batch:
        return len(getattr(message, field.name))
    edits = message._edits
    if edits is None:
        return len(getattr(message if field.kind == "map" else row_of(message), field.name))
    if field.name not in edits:
        return count(source, field) if source._wire else 0
    return stored_count(field, edits[field.name])


def stored_count(field: Field, value: Any) -> int:
    if type(value) is memoryview:
        return len(value) // field.width
    return 0 if value is None else len(value)


def view(message: State, field: Field) -> memoryview:
    """The bytes of a `bytes` field, or of a packed floating-point one, as a read-only view."""
    if field.kind == "bytes" or field.name in (message._edits or ()):
        value = stored(message, field)
        if type(value) in (bytes, memoryview):
            return memoryview(value)
        row = message._schema.row(**{field.name: value})
    elif message._edits is not None:
        return view(message._source, field)
    else:
        # Not through Python floats, which would quiet a signalling NaN.
        row = message._schema.row.FromString(message._wire)
        for other in message._schema.fields:
            if other.number != field.number:
                row.ClearField(other.name)
        row.DiscardUnknownFields()
    size = len(getattr(row, field.name)) * field.width
    record = row.SerializeToString()
    return memoryview(record[len(record) - size :])


def selected(message: State, oneof: Oneof) -> Field | None:
    for field in oneof.members:
        if has(message, field):
            return field
    return None


def _case(message: State, oneof: Oneof) -> Case[Any] | None:
    field = selected(message, oneof)
    if field is None:
        return None
    case = allocate(oneof.cases[field.name])
    case._value = getattr(message, field.name)
    return case
