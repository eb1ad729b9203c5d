"""Messages to bytes. upb writes each level; large parts are spliced in between, uncopied."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

from google.protobuf import message as upb

from . import framing
from .canonical import canonical, fits, serialize
from .checks import string_bytes
from .chunks import Chunks, Run
from .errors import MAX_BYTES, MAX_DEPTH, EncodeError
from .framing import varint
from .rope import Piece, Rope, Wire, size_of
from .state import ATTACHMENT, Edits, State, set_wire

if TYPE_CHECKING:
    from .schema import Field, Schema


def encode(message: State) -> Wire:
    """The message's bytes, of any size, and not known to be within the depth limit."""
    try:
        return _encode(message, 0)
    except upb.DecodeError:
        raise _too_deep(message._schema) from None
    except upb.EncodeError:
        raise EncodeError(f"{message._schema.label} has a field that is over 2 GiB") from None


def encode_readable(message: State, *, any_size: bool = False) -> Wire:
    """The message's bytes, if protobuf could read them back."""
    wire = message._wire
    if message._edits is None:
        assert wire is not None
        return wire
    schema = message._schema
    wire = encode(message)
    if size_of(wire) > MAX_BYTES and not any_size:
        size = f"{size_of(wire):,} bytes"
        raise EncodeError(f"{schema.label} takes {size}, which is over protobuf's limit of 2 GiB")
    if type(wire) is bytes:
        _require_fit(schema, wire, 0)
    return wire


def _too_deep(schema: Schema) -> EncodeError:
    return EncodeError(
        f"{schema.label} is nested more than {MAX_DEPTH} deep, which protobuf cannot read back"
    )


def _require_fit(schema: Schema, wire: bytes, depth: int) -> bytes:
    # Bytes over the size limit would fail too, and for the wrong reason.
    if len(wire) <= MAX_BYTES and not fits(schema, wire, depth):
        raise _too_deep(schema)
    return wire


def _encode(message: State, depth: int) -> Wire:
    """A rope is checked against the depth limit here; plain bytes are, by whoever frames them."""
    wire = message._wire
    if type(wire) is bytes or (isinstance(wire, Rope) and wire.depth >= depth):
        return wire
    schema = message._schema
    if depth > MAX_DEPTH:
        raise _too_deep(schema)
    values = edits = message._edits or {}
    large: dict[str, list[Piece]] = {}
    if not schema.needs_framing.isdisjoint(edits):
        values = edits.copy()
        values.pop(ATTACHMENT, None)
        for name in schema.needs_framing.intersection(values):
            if values[name] is not None:
                values[name], pieces = _prepare(schema.by_name[name], values[name], depth)
                if pieces:
                    large[name] = pieces

    wire = _write_row(schema, values)
    base = message._source._wire
    if base or (values is not edits and not _maps(schema).isdisjoint(values)):
        shape, names, write = _editable(schema)
        pb = shape.FromString(base)
        for name in values:
            pb.ClearField(names[name])
        pb.MergeFromString(wire)
        wire = write(pb)
    if large:
        wire = _splice(schema, _require_fit(schema, wire, depth), large, depth)
    set_wire(message, wire)
    return wire


@cache
def _maps(schema: Schema) -> frozenset[str]:
    return frozenset(field.name for field in schema.fields if field.kind == "map")


@cache
def _editable(schema: Schema) -> tuple[Any, dict[str, str], Callable[[Any], bytes]]:
    """A upb class that gives the schema's bytes back as they were, its field names and its writer.

    A row neither sorts a map nor tells its entries from those that upb keeps as unknown fields.
    """
    if _maps(schema):
        return schema.full, {f.name: f.descriptor.name for f in schema.fields}, serialize
    return schema.row, {name: name for name in schema.by_name}, schema.row.SerializeToString


def _write_row(schema: Schema, values: Edits) -> bytes:
    try:
        row = schema.row(**values)
    except UnicodeError:
        raw = {name: _raw(schema.by_name[name], value) for name, value in values.items()}
        row = schema.raw_row(**raw)
    wire: bytes = row.SerializeToString()
    return wire


def _raw(field: Field, value: Any) -> object:
    if value is None or field.kind != "string":
        return value
    return list(map(string_bytes, value)) if field.repeated else string_bytes(value)


def _prepare(field: Field, value: Any, depth: int) -> tuple[Any, list[Piece]]:
    """What upb should write for the field, or else the field's finished records."""
    if field.kind == "map":
        return _prepare_map(field, value, depth)
    if field.kind != "message":
        if type(value) is memoryview or (type(value) is bytes and len(value) >= framing.LARGE):
            return None, [field.tag + varint(len(value)), value]
        return value, []
    if type(value) is Chunks:
        return None, [_encode_run(field, run, depth) for run in value.runs]

    wires = _encode_all(value if field.repeated else (value,), depth + 1)
    size = 0
    for wire in wires:
        size += len(wire) if type(wire) is bytes else framing.LARGE
    if field.is_group or size >= framing.LARGE:
        return None, _frame(field, wires, depth)
    return wires if field.repeated else wires[0], []


def _encode_all(messages: Iterable[State], depth: int) -> list[Wire]:
    return [w if type(w := m._wire) is bytes else _encode(m, depth) for m in messages]


def _prepare_map(field: Field, items: Mapping[Any, Any], depth: int) -> tuple[Any, list[Piece]]:
    if child := field.child:
        # An entry is a level of its own.
        items = {key: _encode(item, depth + 2) for key, item in items.items()}
        if any(type(wire) is Rope or len(wire) >= framing.LARGE for wire in items.values()):
            return None, _frame_map(field, child._schema, items, depth)
    return [_write_row(field.entry, {"key": k, "value": v}) for k, v in items.items()], []


def _frame_map(field: Field, child: Schema, wires: Mapping[Any, Wire], depth: int) -> list[Piece]:
    """upb sorts the entries with empty values, whose last byte is then the value's length."""
    parent = field.parent
    by_stub = {_write_row(field.entry, {"key": k, "value": b""}): v for k, v in wires.items()}
    in_order = canonical(parent, _write_row(parent, {field.name: list(by_stub)}), depth)
    pieces: list[Piece] = []
    for stub in getattr(parent.row.FromString(in_order), field.name):
        wire = by_stub[stub]
        if type(wire) is bytes:
            _require_fit(child, wire, depth + 2)
        head = stub[:-1] + varint(size_of(wire))
        pieces += (field.tag + varint(len(head) + size_of(wire)) + head, wire)
    return pieces


def _encode_run(field: Field, run: Run, depth: int) -> Wire:
    wire = run.wire
    if wire is None or run.depth < depth:
        if type(wire) is bytes:
            _require_fit(field.parent, wire, depth)
        else:
            pieces = _frame(field, _encode_all(run.items, depth + 1), depth)
            only = pieces[0]
            wire = only if len(pieces) == 1 and type(only) is bytes else Rope(pieces, depth)
        run.wire, run.depth = wire, depth
    return wire


def _frame(field: Field, wires: list[Any], depth: int) -> list[Piece]:
    """Make each message a record of `field`. Small neighbours are joined."""
    is_plain = wires and not field.is_group and Rope not in map(type, wires)
    if is_plain and field.repeated and max(map(len, wires)) < framing.LARGE:
        records = _write_row(field.parent, {field.name: wires})
        return [_require_fit(field.parent, records, depth)]
    if field.is_group:
        start = framing.tag_bytes(field.number, framing.START_GROUP)
        end = framing.tag_bytes(field.number, framing.END_GROUP)
    else:
        start, end = field.tag, b""
    pieces: list[Piece] = []
    small: list[bytes] = []
    for wire in wires:
        header = start if end else start + varint(size_of(wire))
        if type(wire) is bytes and len(wire) < framing.LARGE:
            small += (header, wire, end)
            continue
        if small:
            pieces.append(_require_fit(field.parent, b"".join(small), depth))
            small.clear()
        if type(wire) is bytes:
            _require_fit(field.message._schema, wire, depth + 1)
        pieces += (header, wire, end) if end else (header, wire)
    if small:
        pieces.append(_require_fit(field.parent, b"".join(small), depth))
    return pieces


def _splice(schema: Schema, small: bytes, large: dict[str, list[Piece]], depth: int) -> Rope:
    """Put each large field where upb would have: after the fields with lower numbers."""
    shape, names, write = _editable(schema)
    rest = shape.FromString(small)
    pieces: list[Piece] = []
    done = 0
    for field in schema.in_wire_order:
        if field.name in large:
            offset = len(small) - len(write(rest))
            if offset > done:
                pieces.append(small[done:offset])
            pieces += large.pop(field.name)
            done = offset
            if not large:
                break
        else:
            rest.ClearField(names[field.name])
    if done < len(small):
        pieces.append(small[done:])
    return Rope(pieces, depth)
