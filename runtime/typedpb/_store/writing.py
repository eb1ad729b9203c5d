"""Messages to bytes. An edited message keeps its encoding, which shares its large parts."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any

from google.protobuf import message as upb

from .._schema.fields import Child, Children, Field, Map
from .._wire import encoding, framing
from .._wire.canonical import require_fit
from .._wire.rope import Piece, Wire, flatten, is_in_memory, size_of
from ..errors import MAX_BYTES, MAX_DEPTH, EncodeError, too_deep
from ..payload import Payload
from .editing import derive
from .state import Stored, base_bytes, layers, set_wire

_FEW_ITEMS = 32
_MOST_JOINED = 16 << 20


def encode(message: Stored, *, readable: bool = False) -> Wire:
    """The message's bytes. With `readable`, only if they are within protobuf's limits."""
    if message._edits is None and (wire := message._wire) is not None:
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
            small, pieces = _prepare(schema.bulky[name], values[name], depth)
            values = values | {name: small}
            if pieces:
                large[schema.bulky[name].number] = pieces
    wire = encoding.write_row(schema, message._source._wire, values)
    wire = encoding.splice(schema, wire, large, depth) if large else wire
    set_wire(message, wire)
    return wire


def _encode_all(messages: Iterable[Stored], depth: int) -> list[Wire]:
    return [w if type(w := m._wire) is bytes else _encode(m, depth) for m in messages]


def _prepare(field: Field, held: Any, depth: int) -> tuple[object, list[Piece]]:
    """What upb should write for the field, or else the field's finished records."""
    if isinstance(field, Map):
        if isinstance(field.value, Child):  # An entry is a level of its own.
            held = dict(zip(held, _encode_all(held.values(), depth + 2), strict=True))
            if not all(type(wire) is bytes and len(wire) < framing.LARGE for wire in held.values()):
                return None, encoding.frame_entries(field, held, depth)
        return [encoding.write_entry(field, key, value) for key, value in held.items()], []
    is_list = isinstance(field, Children)
    if not is_list or len(held) <= _FEW_ITEMS:
        children = held.items if is_list else [held] if isinstance(field, Child) else []
        _encode_all(children, depth + 1)  # `for_row` takes only messages that are encoded.
        small, size = for_row(field, children if is_list else held)
        if size < framing.LARGE:
            return small, []
    if isinstance(field, Children):
        return None, held.encoded(field, depth, partial(_frame_run, field, depth))
    if isinstance(field, Child):
        return None, [encoding.frame_messages(field, [_encode(held, depth + 1)], depth)]
    return None, [framing.tag_bytes(field.number) + framing.varint(held.size), held]


def _frame_run(field: Children, depth: int, messages: tuple[Stored, ...]) -> Wire:
    """Many small edits are written together. Others go one by one, and each keeps its encoding."""
    if 2 * [message._wire for message in messages].count(None) > len(messages):
        edits, bases = [message._edits for message in messages], list(map(base_bytes, messages))
        is_plain = set[str]().union(*filter(None, edits)) <= field.item.cls._schema.plain
        if is_plain and not field.is_group and max(map(len, bases)) < framing.LARGE:
            with suppress(UnicodeError, upb.EncodeError):  # A string is not UTF-8, or it is huge.
                records = encoding.frame_edited(field, bases, edits, depth)
                if len(records) < framing.LARGE * len(messages):
                    return records
    return encoding.frame_messages(field, _encode_all(messages, depth + 1), depth)


def for_row(field: Field, checked: Any) -> tuple[object, int]:
    """What a row takes for the field, and its size; or a large size, if it cannot go in a row."""
    if type(field) is Children and not field.is_group:
        wires, size, large = [], 0, framing.LARGE
        for child in checked:
            if size >= large or type(wire := child._wire) is not bytes:
                return None, large
            wires.append(wire)
            size += len(wire) + 2
        return wires, size
    if type(field) is Child and not field.is_group and type(wire := checked._wire) is bytes:
        return wire, len(wire) + 2
    if isinstance(checked, Payload) and checked.is_in_memory and checked.size < framing.LARGE:
        return bytes(checked), checked.size
    return None, framing.LARGE
