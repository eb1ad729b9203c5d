"""Protobuf's equality, and a hash that agrees with it."""

from __future__ import annotations

import zlib

from .canonical import without_unknown
from .chunks import Chunks, Run
from .editing import derive
from .encoding import encode, encode_readable
from .reading import count, has, stored, view
from .rope import Wire, leaves, size_of
from .schema import Field
from .state import State, get_hash, layers, set_hash
from .tree import discard_unknown

_HASHED_BYTES = 1 << 20
_COMPARED_AT_ONCE = 1 << 17


def equal(first: State, second: State) -> bool:
    """Compare two messages of one class."""
    if first is second:
        return True
    first_wire, second_wire = first._wire or encode(first), second._wire or encode(second)
    if type(first_wire) is not bytes or type(second_wire) is not bytes:
        return _equal_in_parts(first, second)
    if first_wire == second_wire:
        return True
    # What is left is the same unknown fields, written differently. The hash ignores those.
    if hash_of(first) != hash_of(second):
        return False
    return _equal_to_upb(first, second)


def _equal_to_upb(first: State, second: State) -> bool:
    parse = first._schema.full.FromString
    same: bool = parse(encode_readable(first)) == parse(encode_readable(second))
    return same


def _equal_in_parts(first: State, second: State) -> bool:
    """Compare what may be large field by field, so that shared parts cost nothing."""
    schema = first._schema
    names = schema.needs_framing & (layers(first)[1].keys() | layers(second)[1].keys())
    # A map of scalars is never in pieces, so it goes with the rest.
    fields = [f for f in schema.fields if f.name in names and (f.kind != "map" or f.child)]
    cleared = dict.fromkeys(field.name for field in fields)
    first_rest, second_rest = derive(first, cleared), derive(second, cleared)
    if encode(first_rest) != encode(second_rest) and not _equal_to_upb(first_rest, second_rest):
        return False
    return all(_equal_field(first, second, field) for field in fields)


def _equal_field(first: State, second: State, field: Field) -> bool:
    present = has(first, field)
    if present != has(second, field) or not present:
        return present == has(second, field)
    if field.kind == "map":
        return dict(stored(first, field)) == dict(stored(second, field))
    if field.kind != "message":
        return _equal_bytes(view(first, field), view(second, field))
    if not field.repeated:
        return equal(stored(first, field), stored(second, field))
    if count(first, field) != count(second, field):
        return False
    ours, theirs = Chunks.of(stored(first, field)), Chunks.of(stored(second, field))
    if [run.count for run in ours.runs] == [run.count for run in theirs.runs]:
        return all(map(_equal_runs, ours.runs, theirs.runs))
    return all(map(equal, ours.items, theirs.items))


def _equal_runs(first: Run, second: Run) -> bool:
    if first is second or (type(first.wire) is bytes and first.wire == second.wire):
        return True
    return all(map(equal, first.items, second.items))


def _equal_bytes(first: memoryview, second: memoryview) -> bool:
    # `==` on views goes byte by byte; `startswith` is a memcmp.
    return len(first) == len(second) and all(
        first[i : i + _COMPARED_AT_ONCE].tobytes().startswith(second[i : i + _COMPARED_AT_ONCE])
        for i in range(0, len(first), _COMPARED_AT_ONCE)
    )


def hash_of(message: State) -> int:
    """From the size and the first megabyte of the known fields, however they are held."""
    try:
        return get_hash(message)
    except AttributeError:
        pass
    wire = message._wire
    known: Wire | None = without_unknown(message._schema, wire) if type(wire) is bytes else None
    if known is None:
        known = encode(discard_unknown(message))
    checksum, left = 0, _HASHED_BYTES
    for leaf in (known,) if type(known) is bytes else leaves(known):
        checksum = zlib.crc32(leaf[:left], checksum)
        left -= len(leaf)
        if left <= 0:
            break
    result = hash((size_of(known), checksum))
    set_hash(message, result)
    return result
