"""Messages to bytes. An edited message keeps its encoding, which shares its large parts."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, TypeAlias

from google.protobuf import message as upb

from .._schema.fields import Child, Children, Field, Map
from .._wire import encoding, framing
from .._wire.canonical import require_fit
from .._wire.rope import Piece, Wire, flatten, is_in_memory, size_of
from ..errors import MAX_BYTES, MAX_DEPTH, EncodeError, too_deep
from ..payload import Payload
from .editing import derive
from .lists import MessageList
from .state import Stored, base_bytes, layers, set_wire

_FEW_ITEMS = 32
"""A list that is no longer may be small enough for upb to write with its parent."""

_MOST_JOINED = 16 << 20
"""A larger field is pickled by itself, rather than copied into its message's bytes."""

_SHORTEST_HEADER = 2  # A tag and a length.

_Prepared: TypeAlias = tuple[object, list[Piece]]
"""A small field's value for upb to write, and no records; or None, and a large field's records."""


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
    """The message's bytes without some fields, and the values of those fields by number.

    The fields that are left out are those that are very large, or not in memory.
    """
    apart: dict[int, object] = {}
    if _stays_apart(encode(message)):
        _, edits = layers(message)
        for name, value in edits.items():
            field = message._schema.by_name[name]
            field_alone = derive(message._default, {name: value})
            if _stays_apart(encode(field_alone)):
                apart[field.number] = value.items if isinstance(field, Children) else value
                message = derive(message, {name: None})
    return flatten(encode(message, readable=True)), apart


def _stays_apart(wire: Wire) -> bool:
    return size_of(wire) > _MOST_JOINED or not is_in_memory(wire)


def _encode(message: Stored, depth: int) -> Wire:
    """Encode a message that is `depth` levels down, and keep the result.

    A rope is checked against the depth limit here. Plain bytes are checked when their parent makes
    a record of them.
    """
    wire = message._wire
    if wire is not None and (isinstance(wire, bytes) or wire.depth >= depth):
        return wire
    if depth > MAX_DEPTH:
        raise upb.DecodeError
    schema = message._schema
    values = message._edits or {}
    large: dict[int, list[Piece]] = {}
    for name in values:
        if name in schema.bulky and values[name] is not None:
            field = schema.bulky[name]
            row_value, records = _prepare(field, values[name], depth)
            values = values | {name: row_value}
            if records:
                large[field.number] = records
    wire = encoding.write_row(schema, message._source._wire, values)
    if large:
        wire = encoding.splice(schema, wire, large, depth)
    set_wire(message, wire)
    return wire


def _encode_all(messages: Iterable[Stored], depth: int) -> list[Wire]:
    # Most are already bytes, and this spares each of those a call.
    return [
        wire if type(wire := message._wire) is bytes else _encode(message, depth)
        for message in messages
    ]


def _prepare(field: Field, held: Any, depth: int) -> _Prepared:
    if isinstance(field, Children):
        return _prepare_list(field, held, depth)
    if isinstance(field, Map):
        return _prepare_map(field, held, depth)
    if isinstance(field, Child):
        wire = _encode(held, depth + 1)
        row_value, size = for_row(field, held)
        if size < framing.LARGE:
            return row_value, []
        return None, [encoding.frame_messages(field, [wire], depth)]
    row_value, size = for_row(field, held)
    if size < framing.LARGE:
        return row_value, []
    header = framing.tag_bytes(field.number) + framing.varint(held.size)
    return None, [header, held]


def _prepare_list(field: Children, held: MessageList, depth: int) -> _Prepared:
    if len(held) <= _FEW_ITEMS:
        _encode_all(held.items, depth + 1)  # `for_row` takes only messages that are encoded.
        row_value, size = for_row(field, held.items)
        if size < framing.LARGE:
            return row_value, []
    return None, held.encoded(field, depth, partial(_frame_run, field, depth))


def _prepare_map(field: Map, held: Mapping[object, Any], depth: int) -> _Prepared:
    if isinstance(field.value, Child):
        wires = _encode_all(held.values(), depth + 2)  # An entry is a level of its own.
        held = dict(zip(held, wires, strict=True))
        are_small = all(type(wire) is bytes and len(wire) < framing.LARGE for wire in wires)
        if not are_small:
            return None, encoding.frame_entries(field, held, depth)
    return [encoding.write_entry(field, key, value) for key, value in held.items()], []


def _frame_run(field: Children, depth: int, messages: tuple[Stored, ...]) -> Wire:
    """The records of a run. A message that is encoded by itself keeps its encoding."""
    not_encoded = [message._wire for message in messages].count(None)
    if not_encoded > len(messages) / 2:
        records = _frame_together(field, depth, messages)
        if records is not None:
            return records
    return encoding.frame_messages(field, _encode_all(messages, depth + 1), depth)


def _frame_together(field: Children, depth: int, messages: tuple[Stored, ...]) -> bytes | None:
    """Apply a run's edits in one parse. None unless all are small, and edit only scalars."""
    edits = [message._edits for message in messages]
    edited_names = set[str]().union(*filter(None, edits))
    if field.is_group or not edited_names <= field.item.cls._schema.plain:
        return None
    bases = list(map(base_bytes, messages))
    if max(map(len, bases)) >= framing.LARGE:
        return None
    try:
        records = encoding.frame_edited(field, bases, edits, depth)
    except (UnicodeError, upb.EncodeError):  # A string is not UTF-8, or it is huge.
        return None
    return records if len(records) < framing.LARGE * len(messages) else None


def for_row(field: Field, checked: Any) -> tuple[object, int]:
    """The field's value in the form that a row takes, and about how many bytes it adds.

    If it cannot go in a row, the size is at least `framing.LARGE`.
    """
    large = framing.LARGE
    if type(field) is Children and not field.is_group:
        wires = []
        size = 0
        for child in checked:
            wire = child._wire
            if size >= large or type(wire) is not bytes:
                return None, large
            wires.append(wire)
            size += len(wire) + _SHORTEST_HEADER
        return wires, size
    if type(field) is Child and not field.is_group:
        wire = checked._wire
        if type(wire) is bytes:
            return wire, len(wire) + _SHORTEST_HEADER
    elif isinstance(checked, Payload) and checked.is_in_memory and checked.size < large:
        return bytes(checked), checked.size
    return None, large
