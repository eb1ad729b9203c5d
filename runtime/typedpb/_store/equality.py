"""Protobuf's equality, and a hash that agrees with it."""

import zlib

from .._schema.fields import Children, Field, Map
from .._wire.canonical import without_unknown
from .._wire.rope import Wire, blocks, flatten, size_of
from .editing import derive
from .reading import has, held
from .state import Stored, get_hash, layers, set_hash
from .tree import discard_unknown
from .writing import encode

_HASHED_BYTES = 1 << 20


def equal(first: Stored, second: Stored) -> bool:
    """Compare two messages of one class."""
    if first is second:
        return True
    first_wire, second_wire = first._wire or encode(first), second._wire or encode(second)
    if type(first_wire) is not bytes or type(second_wire) is not bytes:
        return _equal_in_parts(first, second)
    if first_wire == second_wire:
        return True
    # What is left is the same unknown fields, written differently. The hash ignores those.
    return hash_of(first) == hash_of(second) and _equal_to_upb(first, second)


def _equal_to_upb(first: Stored, second: Stored) -> bool:
    parse = first._schema.full.FromString
    ours, theirs = (parse(flatten(encode(each, readable=True))) for each in (first, second))
    return ours == theirs


def _equal_in_parts(first: Stored, second: Stored) -> bool:
    """Compare what may be large field by field, so that shared parts cost nothing."""
    schema = first._schema
    names = layers(first)[1].keys() | layers(second)[1].keys()
    # A map of scalars is never in pieces, so it goes with the rest.
    fields = [
        field
        for name, field in schema.bulky.items()
        if name in names and (not isinstance(field, Map) or field in schema.holders)
    ]
    cleared = dict.fromkeys(field.name for field in fields)
    first_rest, second_rest = derive(first, cleared), derive(second, cleared)
    if encode(first_rest) != encode(second_rest) and not _equal_to_upb(first_rest, second_rest):
        return False
    return all(_equal_field(first, second, field) for field in fields)


def _equal_field(first: Stored, second: Stored, field: Field) -> bool:
    present = has(first, field)
    if present != has(second, field):
        return False
    if isinstance(field, Children):
        return bool(held(first, field).equals(held(second, field), equal))
    return not present or bool(held(first, field) == held(second, field))


def hash_of(message: Stored) -> int:
    """From the size and the first megabyte of the known fields, however they are held."""
    try:
        return get_hash(message)
    except AttributeError:
        pass
    known: Wire | None = None
    if type(wire := message._wire) is bytes:
        known = without_unknown(message._schema.descriptor, wire)
    if known is None:
        known = encode(discard_unknown(message))
    checksum, left = 0, _HASHED_BYTES
    for block in blocks(known, _HASHED_BYTES):
        checksum = zlib.crc32(block[:left], checksum)
        left -= len(block)
        if left <= 0:
            break
    result = hash((size_of(known), checksum))
    set_hash(message, result)
    return result
