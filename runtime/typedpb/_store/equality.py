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
    first_wire = first._wire or encode(first)
    second_wire = second._wire or encode(second)
    if type(first_wire) is not bytes or type(second_wire) is not bytes:
        return _equal_in_parts(first, second)
    if first_wire == second_wire:
        return True
    # They can still be equal if only their unknown fields' bytes differ, which the hash ignores.
    return hash_of(first) == hash_of(second) and _equal_to_upb(first, second)


def _equal_to_upb(first: Stored, second: Stored) -> bool:
    parse = first._schema.full.FromString
    ours = parse(flatten(encode(first, readable=True)))
    theirs = parse(flatten(encode(second, readable=True)))
    return ours == theirs


def _equal_in_parts(first: Stored, second: Stored) -> bool:
    """Compare what may be large field by field, so that shared parts cost nothing."""
    schema = first._schema
    _, first_edits = layers(first)
    _, second_edits = layers(second)
    names = first_edits.keys() | second_edits.keys()
    # A map of scalars is never in pieces, so it goes with the rest.
    fields = [field for name, field in schema.bulky.items() if name in names]
    fields = [field for field in fields if not isinstance(field, Map) or field in schema.holders]
    cleared = dict.fromkeys(field.name for field in fields)
    first_rest = derive(first, cleared)
    second_rest = derive(second, cleared)
    if encode(first_rest) != encode(second_rest) and not _equal_to_upb(first_rest, second_rest):
        return False
    return all(_equal_field(first, second, field) for field in fields)


def _equal_field(first: Stored, second: Stored, field: Field) -> bool:
    if not has(first, field) or not has(second, field):
        return has(first, field) == has(second, field)
    ours = held(first, field)
    theirs = held(second, field)
    if isinstance(field, Children):
        return bool(ours.equals(theirs, equal))
    return bool(ours == theirs)


def hash_of(message: Stored) -> int:
    """A hash of the known fields' encoding: of its size, and its first megabyte."""
    try:
        return get_hash(message)
    except AttributeError:
        pass
    wire = message._wire
    known: Wire | None = None
    if type(wire) is bytes:
        known = without_unknown(message._schema.descriptor, wire)
    if known is None:
        known = encode(discard_unknown(message))
    checksum = 0
    left = _HASHED_BYTES
    for block in blocks(known, _HASHED_BYTES):
        checksum = zlib.crc32(block[:left], checksum)
        left -= len(block)
        if left <= 0:
            break
    result = hash((size_of(known), checksum))
    set_hash(message, result)
    return result
