"""Messages to bytes. An edited message keeps its encoding, which shares its large parts."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any, assert_never

from google.protobuf import message as upb

from .._schema.fields import Blob, Child, Children, Floats, Map
from .._wire import encoding, framing
from .._wire.canonical import require_fit
from .._wire.rope import Piece, Rope, Wire, flatten, is_in_memory, size_of
from ..errors import MAX_BYTES, MAX_DEPTH, EncodeError, too_deep
from .editing import derive
from .state import Stored, base_bytes, layers, set_wire

_FEW_ITEMS = 32
_MOST_JOINED = 16 << 20


def encode(message: Stored, *, readable: bool = False) -> Wire:
    """The message's bytes. With `readable`, only if they are within protobuf's limits."""
    wire = message._wire
    if wire is not None and message._edits is None:
        return wire
    schema = message._schema
    try:
        wire = _encode(message, 0)
        if readable and isinstance(wire, bytes):
            require_fit(schema.descriptor, wire, 0)
    except upb.DecodeError:
        raise too_deep(schema.label) from None
    except upb.EncodeError:
        raise EncodeError(f"{schema.label} has a field that is over 2 GiB") from None
    if readable and size_of(wire) > MAX_BYTES:
        size = f"{size_of(wire):,} bytes"
        raise EncodeError(f"{schema.label} takes {size}, which is over protobuf's limit of 2 GiB")
    return wire


def in_parts(message: Stored) -> tuple[bytes, dict[int, object]]:
    """The message's bytes, less the fields that are very large or not in memory; and those."""
    apart: dict[int, object] = {}
    if _stays_apart(encode(message)):
        for name, value in layers(message)[1].items():
            field = message._schema.by_name[name]
            if _stays_apart(encode(derive(message._default, {name: value}))):
                apart[field.number] = value.items if isinstance(field, Children) else value
                message = derive(message, {name: None})
    return flatten(encode(message, readable=True)), apart


def _stays_apart(wire: Wire) -> bool:
    return size_of(wire) > _MOST_JOINED or not is_in_memory(wire)


def _encode(message: Stored, depth: int) -> Wire:
    """A rope is checked against the depth limit here; plain bytes are, by whoever frames them."""
    wire = message._wire
    if wire is not None and (isinstance(wire, bytes) or wire.depth >= depth):
        return wire
    if depth > MAX_DEPTH:
        raise upb.DecodeError
    schema, values = message._schema, message._edits or {}
    large: dict[int, list[Piece]] = {}
    for name in values:
        if name in schema.bulky and values[name] is not None:
            field = schema.bulky[name]
            small, pieces = _prepare(field, values[name], depth)
            values = values | {name: small}
            if pieces:
                large[field.number] = pieces
    wire = encoding.write_row(schema, message._source._wire, values)
    if large:
        wire = encoding.splice(schema, wire, large, depth)
    set_wire(message, wire)
    return wire


def _encode_all(messages: Iterable[Stored], depth: int) -> list[Wire]:
    return [w if type(w := m._wire) is bytes else _encode(m, depth) for m in messages]


def _prepare(
    field: Blob | Floats | Child | Children | Map, held: Any, depth: int
) -> tuple[object, list[Piece]]:
    """What upb should write for the field, or else the field's finished records."""
    match field:
        case Child():
            wire = _encode(held, depth + 1)
            if _are_small([wire]) and not field.is_group:
                return wire, []
            return None, [encoding.frame_messages(field, [wire], depth)]
        case Children():
            if len(held) <= _FEW_ITEMS and not field.is_group:
                wires = _encode_all(held.items, depth + 1)
                if _are_small(wires):
                    return wires, []
            return None, held.encoded(field, depth, partial(_frame_run, field, depth))
        case Blob() | Floats():
            if held.is_in_memory and held.size < framing.LARGE:
                return bytes(held), []
            return None, encoding.frame_payload(field, held)
        case Map():
            if isinstance(field.value, Child):
                # An entry is a level of its own.
                held = dict(zip(held, _encode_all(held.values(), depth + 2), strict=True))
                if not all(_are_small([wire]) for wire in held.values()):
                    child = field.value.item.cls._schema
                    return None, encoding.frame_entries(field, child, held, depth)
            return [encoding.write_entry(field, key, value) for key, value in held.items()], []
    assert_never(field)


def _frame_run(field: Children, depth: int, messages: tuple[Stored, ...]) -> Wire:
    edits = [message._edits for message in messages]
    names = set[str]().union(*filter(None, edits))
    if names and names <= field.item.cls._schema.plain and not field.is_group:
        bases = list(map(base_bytes, messages))
        # One by one, a string need not be UTF-8, and they may add up to any size.
        with suppress(UnicodeError, upb.EncodeError):
            if max(map(len, bases)) < framing.LARGE:
                return encoding.frame_edited(field, bases, edits, depth)
    return encoding.frame_messages(field, _encode_all(messages, depth + 1), depth)


def _are_small(wires: list[Wire]) -> bool:
    return Rope not in map(type, wires) and sum(map(size_of, wires)) < framing.LARGE
