"""Reads a field from wherever the message keeps it."""

from typing import Any, assert_never

from google.protobuf import message as upb
from google.protobuf.unknown_fields import UnknownFieldSet

from .._schema import shapes
from .._schema.fields import Blob, Child, Children, Field, Floats, Map, Oneof, Scalar, Scalars
from ..errors import no_attribute
from ..maps import FrozenMap
from ..oneof import Case
from ..payload import Payload
from . import batches
from .batches import Batch
from .lists import MessageList
from .state import Stored, allocate, base_bytes, layers, parsed, set_source


def fill_slot(message: Stored, name: str) -> object:
    """A message's `__getattr__`: Python calls it only while the slot is empty."""
    member = message._schema.members.get(name)
    source = message._source
    value: object
    if member is None:
        if name != "_wire" or type(source) is not Batch:
            raise no_attribute(message, name)
        source.fill_bytes()
        return object.__getattribute__(message, name)
    if isinstance(member, Oneof):
        value = _case(message, member)
    elif type(source) is Batch and source.fill(member):
        return object.__getattribute__(message, name)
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
    row: upb.Message | Batch | None = message._source
    if row is None or isinstance(row, Batch):
        row = message._schema.row.FromString(base_bytes(message))
        if message._source is None:
            set_source(message, row)
    return row


def _from_row(field: Field, row: upb.Message) -> object:
    value = getattr(row, field.name)
    is_present = value if field.repeated else shapes.has_field(row, field.name)
    if not is_present:
        return field.default
    match field:
        case Scalar():
            return next(iter(field.item.read_all([value])))
        case Scalars():
            return tuple(field.item.read_all(value[:]))
        case Child():
            wire = shapes.to_bytes(value) if field.is_group else value
            return parsed(field.item.cls, wire)
        case Children():
            records = list(map(shapes.to_bytes, value)) if field.is_group else value[:]
            return batches.messages(field.item.cls, len(records), records.copy, {})
        case Blob():
            return value
        case Floats():
            return field.unpack(value)
        case Map():
            return _map_of(field, value[:])
    assert_never(field)


def _map_of(field: Map, records: list[bytes]) -> FrozenMap[object, object]:
    shape = shapes.row(field.key.owner, (field.key, field.value))
    entries = {}
    for entry in map(shape.FromString, records):
        # To upb, an entry that holds anything unknown is itself an unknown field.
        if not UnknownFieldSet(entry):
            entries[_from_row(field.key, entry)] = _from_row(field.value, entry)
    return FrozenMap(entries)


def shown(field: Field, held: Any) -> Any:
    """What the getter gives for a value that is held as an edit."""
    if held is None:
        return field.default
    if isinstance(field, Children):
        return held.items
    if isinstance(field, Blob):
        return bytes(held)
    if isinstance(field, Floats):
        return field.unpack(bytes(held))
    return held


def held(message: Stored, field: Field) -> Any:
    """The field's value in the form that an edit holds. Unlike the getter, it copies no bytes."""
    edits = message._edits
    if edits is not None:
        value = edits.get(field.name)
        if value is not None:
            return value
        is_cleared = field.name in edits
        message = message._default if is_cleared else message._source
    kind = type(field)
    if kind is Floats:
        # Not through the getter, which would quiet a signalling NaN.
        return Payload.of(getattr(_row(message), field.name))
    value = getattr(message, field.name)
    if kind is Children:
        return MessageList(value)
    if kind is Blob:
        return Payload.of(value)
    return value


def head(message: Stored, field: Scalars | Floats | Children, limit: int) -> tuple[object, ...]:
    """A list's first values, without converting the rest."""
    base, edits = layers(message)
    if isinstance(field, Scalars) and field.name not in edits:
        return tuple(field.item.read_all(getattr(_row(base), field.name)[:limit]))
    values = held(message, field)
    length = min(limit, count(message, field))
    if isinstance(field, Floats):
        return field.unpack(bytes(values.slice(0, length * field.width)))
    return tuple([values[index] for index in range(length)])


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
        if name in edits:
            return edits[name] is not None
        return is_set(source, name)
    return bool(message._wire) and shapes.has_field(_row(message), name)


def count(message: Stored, field: Field) -> int:
    """The length of a repeated field, without converting its items where that can be spared."""
    source = message._source
    if type(source) is Batch or type(field) is Map:
        return len(getattr(message, field.name))
    if type(field) is Floats:
        return len(held(message, field)) // field.width
    edits = message._edits
    if edits is None:
        return len(getattr(_row(message), field.name)) if message._wire else 0
    if field.name in edits:
        return len(edits[field.name] or ())
    return count(source, field)


def selected(message: Stored, oneof: Oneof) -> Field | None:
    for field in oneof.cases:
        if is_set(message, field.name):
            return field
    return None


def _case(message: Stored, oneof: Oneof) -> Case[object] | None:
    field = selected(message, oneof)
    if field is None:
        return None
    case = allocate(oneof.cases[field])
    case._value = held(message, field)
    return case
