"""Writes one level of a message. upb writes the small fields; large ones are spliced in between.

These raise upb's DecodeError for what would be nested too deep.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from google.protobuf.descriptor import Descriptor

from .._schema import shapes
from .._schema.fields import Child, Children, Field, Map
from .._schema.schema import Schema
from .._schema.values import string_bytes
from ..payload import Payload
from . import framing
from .canonical import canonical, could_be_too_deep, require_fit, serialize
from .framing import varint
from .rope import Piece, Rope, Wire, size_of

Values: TypeAlias = Mapping[str, object]
"""What a row takes, by field name. None clears a field."""


def write_row(schema: Schema, base: bytes, values: Values) -> bytes:
    """The canonical bytes `base`, with `values` in place of those fields."""
    if schema.has_maps:
        # A row neither sorts a map nor tells its entries from those kept as unknown fields.
        pb = schema.full.FromString(base)
        for name in values:
            schema.full.ClearField(pb, schema.by_name[name].descriptor.name)
        schema.full.MergeFromString(pb, _write_raw(schema.descriptor, schema.fields, b"", values))
        return serialize(pb)
    try:
        return (
            _write(schema.row, base, values) if base else schema.row(**values).SerializeToString()
        )
    except UnicodeError:
        return _write_raw(schema.descriptor, schema.fields, base, values)


def _write(row: shapes.Shape, base: bytes, values: Values) -> bytes:
    pb = row.FromString(base)
    for name, value in values.items():
        if value is None:
            pb.ClearField(name)
        elif type(value) is tuple or type(value) is list:
            getattr(pb, name)[:] = value
        else:
            setattr(pb, name, value)
    return pb.SerializeToString()


def _write_raw(
    descriptor: Descriptor, fields: tuple[Field, ...], base: bytes, values: Values
) -> bytes:
    """With strings as bytes, so that they need not be UTF-8."""
    raw = {name: _raw(value) for name, value in values.items()}
    return _write(shapes.row(descriptor, fields, True), base, raw)


def _raw(value: object) -> object:
    if isinstance(value, tuple):
        return tuple(map(_raw, value))
    return string_bytes(value) if isinstance(value, str) else value


def _write_only(field: Field, records: Sequence[object]) -> bytes:
    """A message that has nothing but this repeated field."""
    row = shapes.row(field.owner, (field,))
    return row(**{field.name: records}).SerializeToString()


def records_of(field: Field, wire: bytes) -> list[bytes]:
    """The contents of each record of a repeated field."""
    row = shapes.row(field.owner, (field,))
    records: list[bytes] = getattr(row.FromString(wire), field.name)[:]
    return records


def write_entry(field: Map, key: object, value: object) -> bytes:
    return _write_raw(field.key.owner, (field.key, field.value), b"", {"key": key, "value": value})


def frame_payload(field: Field, payload: Payload) -> list[Piece]:
    return [_tag(field) + varint(payload.size), payload]


def frame_entries(
    field: Map, child: Descriptor, wires: Mapping[object, Wire], depth: int
) -> list[Piece]:
    """upb sorts the entries with empty values, whose last byte is then the value's length."""
    by_stub = {write_entry(field, key, b""): wire for key, wire in wires.items()}
    owner = field.owner
    pieces: list[Piece] = []
    for stub in records_of(field, canonical(owner, _write_only(field, list(by_stub)), depth)):
        wire = by_stub[stub]
        if isinstance(wire, bytes):
            require_fit(child, wire, depth + 2)
        head = stub[:-1] + varint(size_of(wire))
        pieces += (_tag(field) + varint(len(head) + size_of(wire)) + head, wire)
    return pieces


def frame_messages(field: Child | Children, wires: list[Any], depth: int) -> list[Piece]:
    """Make each message a record of `field`. Small neighbours are joined."""
    owner = field.owner
    is_plain = field.repeated and not field.is_group and Rope not in map(type, wires)
    if is_plain and (longest := max(map(len, wires), default=0)) < framing.LARGE:
        records = _write_only(field, wires)
        is_risky = could_be_too_deep(longest, depth + 1)
        return [require_fit(owner, records, depth) if is_risky else records]
    start = _tag(field, framing.START_GROUP) if field.is_group else _tag(field)
    end = _tag(field, framing.END_GROUP) if field.is_group else b""
    pieces: list[Piece] = []
    small: list[bytes] = []
    for wire in wires:
        header = start if end else start + varint(size_of(wire))
        if isinstance(wire, bytes) and len(wire) < framing.LARGE:
            small += (header, wire, end)
            continue
        if small:
            pieces.append(require_fit(owner, b"".join(small), depth))
            small.clear()
        if isinstance(wire, bytes):
            require_fit(field.item.cls._schema.descriptor, wire, depth + 1)
        pieces += (header, wire, end) if end else (header, wire)
    if small:
        pieces.append(require_fit(owner, b"".join(small), depth))
    return pieces


def _tag(field: Field, wire_type: int = framing.LENGTH_DELIMITED) -> bytes:
    return framing.tag_bytes(field.number, wire_type)


def splice(schema: Schema, small: bytes, large: dict[int, list[Piece]], depth: int) -> Rope:
    """Put each large field, given by number, where upb would have: after the lower numbers."""
    require_fit(schema.descriptor, small, depth)
    shape = schema.full if schema.has_maps else schema.row
    rest = shape.FromString(small)
    present = [field for field, _ in reversed(shape.ListFields(rest)) if not field.is_extension]
    pieces: list[Piece] = []
    done = 0
    for number in sorted(large):
        while present and present[-1].number < number:
            shape.ClearField(rest, present.pop().name)
        offset = len(small) - len(serialize(rest))
        if offset > done:
            pieces.append(small[done:offset])
        pieces += large[number]
        done = offset
    if done < len(small):
        pieces.append(small[done:])
    return Rope(pieces, depth)
