"""Protobuf's equality, and a hash that agrees with it."""

import zlib

from .._schema.fields import Children, Field, Map
from .._wire.canonical import without_unknown
from .._wire.rope import blocks, flatten, size_of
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
    fields = [field for name, field in schema.bulky.items() if name in names]
    fields = [field for field in fields if not isinstance(field, Map) or field in schema.holders]
    cleared = dict.fromkeys(field.name for field in fields)
    first_rest, second_rest = derive(first, cleared), derive(second, cleared)
    if encode(first_rest) != encode(second_rest) and not _equal_to_upb(first_rest, second_rest):
        return False
    return all(_equal_field(first, second, field) for field in fields)


def _equal_field(first: Stored, second: Stored, field: Field) -> bool:
    if not has(first, field) or not has(second, field):
        return has(first, field) == has(second, field)
    ours, theirs = held(first, field), held(second, field)
    return bool(ours.equals(theirs, equal) if isinstance(field, Children) else ours == theirs)


def hash_of(message: Stored) -> int:
    """From the size and the first megabyte of the known fields, however they are held."""
    try:
        return get_hash(message)
    except AttributeError:
        pass
    wire = message._wire
    stripped = without_unknown(message._schema.descriptor, wire) if type(wire) is bytes else None
    known = encode(discard_unknown(message)) if stripped is None else stripped
    checksum, left = 0, _HASHED_BYTES
    for block in blocks(known, _HASHED_BYTES):
        checksum = zlib.crc32(block[:left], checksum)
        if (left := left - len(block)) <= 0:
            break
    set_hash(message, result := hash((size_of(known), checksum)))
    return result
