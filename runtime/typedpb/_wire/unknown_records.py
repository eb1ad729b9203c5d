"""Unknown fields, to bytes and back."""

from collections.abc import Iterable, Mapping
from typing import Any

from google.protobuf import message as upb
from google.protobuf.unknown_fields import UnknownFieldSet

from .._schema.schema import Schema
from ..errors import MAX_DEPTH, wrong_type
from ..unknown import UnknownField, UnknownFields, UnknownFieldsLike
from . import framing
from .canonical import serialize
from .framing import END_GROUP, FIXED32, FIXED64, LENGTH_DELIMITED, START_GROUP, VARINT, tag_bytes

_LARGEST_NUMBER = 2**29 - 1
_WIDTHS = {VARINT: 8, FIXED64: 8, FIXED32: 4}


def read(schema: Schema, wire: bytes) -> UnknownFields:
    # To a row, every extension is unknown and every map entry is known.
    needs_full = schema.descriptor.extension_ranges or schema.has_maps
    shape = schema.full if needs_full else schema.row
    return _from_upb(UnknownFieldSet(shape.FromString(wire)))


def _from_upb(records: Any) -> UnknownFields:
    def field(wire_type: int, data: Any) -> UnknownField:
        return UnknownField(wire_type, _from_upb(data) if wire_type == START_GROUP else data)

    return UnknownFields((each.field_number, field(each.wire_type, each.data)) for each in records)


def replace(schema: Schema, wire: bytes, fields: UnknownFieldsLike) -> bytes:
    """`wire` with `fields` in place of its own unknown fields."""
    label = f"{schema.label}.unknown_fields"
    records = _encode(label, fields, 1)
    try:
        pb = schema.full.FromString(records)
    except upb.DecodeError:
        pb = None
    if pb is not None and (known := pb.ListFields()):
        field, _ = known[0]
        raise ValueError(f"{label}: {field.number} is the known field {field.name}")
    # A zero or an empty list is not listed above, but upb does not write it back either.
    if pb is None or serialize(pb) != records:
        raise ValueError(f"{label}: a record has the number of a known field")
    # upb writes the unknown fields last.
    return wire[: len(wire) - _unknown_size(schema, wire)] + records


def _unknown_size(schema: Schema, wire: bytes) -> int:
    rest: Any = schema.full.FromString(wire)
    for field, _ in rest.ListFields():
        if field.is_extension:
            rest.ClearExtension(field)
        else:
            rest.ClearField(field.name)
    return len(serialize(rest))


def without_varints(schema: Schema, wire: bytes, numbers: set[int]) -> bytes:
    """`wire` without the unknown varints that have one of `numbers`."""
    if not UnknownFieldSet(schema.row.FromString(wire)):
        return wire
    records = read(schema, wire).in_order()
    kept = [
        (number, record)
        for number, record in records
        if number not in numbers or record.wire_type != VARINT
    ]
    if len(kept) == len(records):
        return wire
    return replace(schema, wire, UnknownFields(kept))


def _encode(label: str, fields: object, depth: int) -> bytes:
    if not isinstance(fields, Mapping):
        raise wrong_type(label, "a mapping from field numbers to UnknownFields", fields)
    if depth > MAX_DEPTH + 1:
        raise ValueError(f"{label}: groups are nested more than {MAX_DEPTH} deep")
    if isinstance(fields, UnknownFields):
        return b"".join([_record(label, *each, depth) for each in fields.in_order()])
    records = []
    for number, group in fields.items():
        if isinstance(group, UnknownField) or not isinstance(group, Iterable):
            raise wrong_type(label, "a sequence of UnknownField for each number", group)
        records += [_record(label, number, record, depth) for record in group]
    return b"".join(records)


def _record(label: str, number: object, record: object, depth: int) -> bytes:
    if not isinstance(record, UnknownField):
        raise wrong_type(label, "an UnknownField for each record", record)
    if not isinstance(number, int) or not 0 < number <= _LARGEST_NUMBER:
        raise ValueError(f"{label}: {number!r} is not a field number")
    wire_type, value = record
    if wire_type == START_GROUP:
        body = _encode(label, value, depth + 1) + tag_bytes(number, END_GROUP)
    elif wire_type == LENGTH_DELIMITED and isinstance(value, bytes):
        body = framing.varint(len(value)) + value
    elif isinstance(value, int) and wire_type in _WIDTHS and 0 <= value < 256 ** _WIDTHS[wire_type]:
        fixed = value.to_bytes(_WIDTHS[wire_type], "little")
        body = framing.varint(value) if wire_type == VARINT else fixed
    else:
        raise ValueError(f"{label}: field {number} has a value that its wire type cannot hold")
    return tag_bytes(number, wire_type) + body
