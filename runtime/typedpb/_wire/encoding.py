"""Writes one level of a message. upb writes the small fields; large ones are spliced in between.

These raise upb's DecodeError for what would be nested too deep.
"""

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias, cast

from google.protobuf import message as upb

from .._schema import shapes
from .._schema.fields import Child, Children, Field, Map
from .._schema.schema import Schema
from .._schema.shapes import clear_field, to_bytes
from .._schema.values import string_bytes
from . import framing
from .canonical import canonical, could_be_too_deep, parse_at, require_fit, serialize
from .framing import END_GROUP, LENGTH_DELIMITED, START_GROUP, tag_bytes, varint
from .rope import Piece, Rope, Wire, size_of

Values: TypeAlias = Mapping[str, object]
"""What a row takes, by field name. None clears a field."""


def write_row(schema: Schema, base: bytes, values: Values) -> bytes:
    """The canonical bytes `base`, with `values` in place of those fields."""
    if schema.has_maps:
        # A row neither sorts a map nor tells its entries from those kept as unknown fields.
        pb = schema.full.FromString(base)
        for name in values:
            clear_field(pb, schema.by_name[name].descriptor.name)
        schema.full.MergeFromString(pb, _write_raw(schema.fields, b"", values))
        return serialize(pb)
    try:
        if base:
            return to_bytes(_set(schema.row.FromString(base), values))
        return to_bytes(schema.row(**values))
    except UnicodeError:
        return _write_raw(schema.fields, base, values)


def _set(pb: upb.Message, values: Values) -> upb.Message:
    for name, value in values.items():
        if value is None:
            clear_field(pb, name)
        elif type(value) is tuple or type(value) is list:
            getattr(pb, name)[:] = value
        else:
            setattr(pb, name, value)
    return pb


def _write_raw(fields: tuple[Field, ...], base: bytes, values: Values) -> bytes:
    """As `write_row`, but with strings as bytes, so that they need not be UTF-8."""
    pb = shapes.row(fields[0].owner, fields, True).FromString(base)
    return to_bytes(_set(pb, {name: _raw(value) for name, value in values.items()}))


def _raw(value: object) -> object:
    if isinstance(value, tuple):
        return tuple(map(_raw, value))
    return string_bytes(value) if isinstance(value, str) else value


def _write_only(field: Field, records: Sequence[object]) -> bytes:
    """A message that has nothing but this repeated field."""
    return to_bytes(shapes.row(field.owner, (field,))(**{field.name: records}))


def records_of(field: Field, wire: bytes) -> list[bytes]:
    """The contents of each record of a repeated field."""
    row = shapes.row(field.owner, (field,)).FromString(wire)
    return cast(list[bytes], getattr(row, field.name)[:])


def write_entry(field: Map, key: object, value: object) -> bytes:
    return _write_raw((field.key, field.value), b"", {"key": key, "value": value})


def frame_entries(field: Map, wires: dict[object, Wire], depth: int) -> list[Piece]:
    """The records of a map of messages, in upb's order, without passing the values through upb.

    upb sorts stubs: entries whose values are empty. A stub's last byte is its value's length.
    """
    by_stub = {write_entry(field, key, b""): wire for key, wire in wires.items()}
    sorted_stubs = canonical(field.owner, _write_only(field, list(by_stub)), depth)
    value_descriptor = cast(Child, field.value).item.cls._schema.descriptor
    pieces: list[Piece] = []
    for stub in records_of(field, sorted_stubs):
        wire = by_stub[stub]
        if isinstance(wire, bytes):
            require_fit(value_descriptor, wire, depth + 2)
        before_value = stub[:-1] + varint(size_of(wire))
        header = tag_bytes(field.number) + varint(len(before_value) + size_of(wire))
        pieces += (header + before_value, wire)
    return pieces


def frame_edited(field: Field, bases: list[bytes], edits: list[Any], depth: int) -> bytes:
    """Make each base a record, with its edits to plain fields, in one parse by upb."""
    parent = parse_at(field.owner, _write_only(field, bases), depth)
    children = getattr(parent, field.descriptor.name)
    for index, values in enumerate(edits):
        if values:
            _set(children[index], values)
    return serialize(parent)


def frame_messages(field: Child | Children, wires: list[Any], depth: int) -> Wire:
    """Make each message a record of `field`. Small neighbours are joined."""
    is_plain = field.repeated and not field.is_group and Rope not in map(type, wires)
    if is_plain and (longest := max(map(len, wires))) < framing.LARGE:
        records = _write_only(field, wires)
        if could_be_too_deep(longest, depth + 1):
            require_fit(field.owner, records, depth)
        return records
    return _frame_one_by_one(field, wires, depth)


def _frame_one_by_one(field: Child | Children, wires: list[Wire], depth: int) -> Wire:
    """For what upb cannot frame, or should not copy: groups, ropes and large messages."""
    start = tag_bytes(field.number, START_GROUP if field.is_group else LENGTH_DELIMITED)
    end = tag_bytes(field.number, END_GROUP) if field.is_group else b""
    pieces: list[Piece] = []
    small: list[bytes] = []
    for wire in wires:
        header = start if field.is_group else start + varint(size_of(wire))
        if isinstance(wire, bytes) and len(wire) < framing.LARGE:
            small += (header, wire, end)
            continue
        if small:
            pieces.append(require_fit(field.owner, b"".join(small), depth))
            small.clear()
        if isinstance(wire, bytes):
            require_fit(field.item.cls._schema.descriptor, wire, depth + 1)
        pieces += (header, wire)
        if field.is_group:
            pieces.append(end)
    last = require_fit(field.owner, b"".join(small), depth)
    return Rope([*pieces, last], depth) if pieces else last


def splice(schema: Schema, small: bytes, large: dict[int, list[Piece]], depth: int) -> Rope:
    """Put each large field, given by number, where upb would have: after the lower numbers."""
    shape = schema.full if schema.has_maps else schema.row
    rest = shape.FromString(require_fit(schema.descriptor, small, depth))
    # The small fields that are still in `rest`, the lowest number last.
    present = [field for field, _ in reversed(shape.ListFields(rest)) if not field.is_extension]
    pieces: list[Piece] = []
    done = 0
    for number in sorted(large):
        while present and present[-1].number < number:
            clear_field(rest, present.pop().name)
        offset = len(small) - len(serialize(rest))  # The size of the fields that were cleared.
        pieces += (small[done:offset], *large[number])
        done = offset
    return Rope([*pieces, small[done:]], depth)
