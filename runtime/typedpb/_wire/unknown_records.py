"""Unknown fields, to bytes and back."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from google.protobuf import message as upb
from google.protobuf.unknown_fields import UnknownFieldSet

from .._schema.schema import Schema
from ..errors import MAX_DEPTH, wrong_type
from ..unknown import UnknownField, UnknownFields, UnknownFieldsLike
from . import framing
from .canonical import serialize

_LARGEST_NUMBER = 2**29 - 1
_WIDTHS = {framing.VARINT: 8, framing.FIXED64: 8, framing.FIXED32: 4}


def read(schema: Schema, wire: bytes) -> UnknownFields:
    # To a row, every extension is unknown and every map entry is known.
    needs_full = schema.descriptor.extension_ranges or schema.has_maps
    return _from_upb(UnknownFieldSet((schema.full if needs_full else schema.row).FromString(wire)))


def _from_upb(records: Any) -> UnknownFields:
    return UnknownFields(
        (
            record.field_number,
            UnknownField(
                record.wire_type,
                _from_upb(record.data) if record.wire_type == framing.START_GROUP else record.data,
            ),
        )
        for record in records
    )


def replace(schema: Schema, wire: bytes, fields: UnknownFieldsLike) -> bytes:
    """`wire` with `fields` in place of its own unknown fields."""
    label = f"{schema.label}.unknown_fields"
    records = _encode(label, fields, 1)
    try:
        pb = schema.full.FromString(records)
    except upb.DecodeError:
        pb = None
    if pb is not None and (known := pb.ListFields()):
        raise ValueError(f"{label}: {known[0][0].number} is the known field {known[0][0].name}")
    # A zero or an empty list is not listed above, but upb does not write it back either.
    if pb is None or serialize(pb) != records:
        raise ValueError(f"{label}: a record has the number of a known field")
    return _known_part(schema, wire) + records


def _known_part(schema: Schema, wire: bytes) -> bytes:
    """upb writes the unknown fields last."""
    pb: Any = schema.full.FromString(wire)
    for field, _ in pb.ListFields():
        if field.is_extension:
            pb.ClearExtension(field)
        else:
            pb.ClearField(field.name)
    return wire[: len(wire) - len(serialize(pb))]


def without_varints(schema: Schema, wire: bytes, numbers: set[int]) -> bytes:
    """`wire` without the unknown varints that have one of `numbers`."""
    if not UnknownFieldSet(schema.row.FromString(wire)):
        return wire
    records = read(schema, wire).in_order()
    kept = [(n, r) for n, r in records if n not in numbers or r.wire_type != framing.VARINT]
    return wire if len(kept) == len(records) else replace(schema, wire, UnknownFields(kept))


def _encode(label: str, fields: object, depth: int) -> bytes:
    if not isinstance(fields, Mapping):
        raise wrong_type(label, "a mapping from field numbers to UnknownFields", fields)
    if depth > MAX_DEPTH + 1:
        raise ValueError(f"{label}: groups are nested more than {MAX_DEPTH} deep")
    records: Iterable[tuple[object, object]] = (
        fields.in_order()
        if isinstance(fields, UnknownFields)
        else ((n, record) for n, group in fields.items() for record in _group(label, group))
    )
    return b"".join([_record(label, number, record, depth) for number, record in records])


def _group(label: str, group: object) -> Iterable[object]:
    if isinstance(group, UnknownField) or not isinstance(group, Iterable):
        raise wrong_type(label, "a sequence of UnknownField for each number", group)
    return group


def _record(label: str, number: object, record: object, depth: int) -> bytes:
    if not isinstance(record, UnknownField):
        raise wrong_type(label, "an UnknownField for each record", record)
    if not isinstance(number, int) or not 0 < number <= _LARGEST_NUMBER:
        raise ValueError(f"{label}: {number!r} is not a field number")
    wire_type, value = record
    if wire_type == framing.START_GROUP:
        body = _encode(label, value, depth + 1) + framing.tag_bytes(number, framing.END_GROUP)
    elif wire_type == framing.LENGTH_DELIMITED and isinstance(value, bytes):
        body = framing.varint(len(value)) + value
    elif wire_type in _WIDTHS and isinstance(value, int) and 0 <= value < 256 ** _WIDTHS[wire_type]:
        is_varint = wire_type == framing.VARINT
        body = framing.varint(value) if is_varint else value.to_bytes(_WIDTHS[wire_type], "little")
    else:
        raise ValueError(f"{label}: field {number} has a value that its wire type cannot hold")
    return framing.tag_bytes(number, wire_type) + body
