"""Has upb check bytes, and write them its own way."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from google.protobuf import message as upb

from .errors import MAX_DEPTH
from .framing import END_GROUP, LENGTH_DELIMITED, START_GROUP, tag_bytes, varint

if TYPE_CHECKING:
    from .schema import Schema

# upb's DiscardUnknownFields silently stops 63 levels down.
_SAFE_TO_DISCARD = 60

# The tags of `shapes.nest`.
_OPEN, _CLOSE = tag_bytes(1, START_GROUP), tag_bytes(1, END_GROUP)
_MESSAGE = tag_bytes(2, LENGTH_DELIMITED)


def _could_be_too_deep(size: int, depth: int) -> bool:
    # Each level takes a tag and a length, or two tags.
    return size > 2 * (MAX_DEPTH - depth)


def parse_at(schema: Schema, data: bytes | memoryview, depth: int) -> Any:
    """Parse as upb would, were the message `depth` levels inside another."""
    if not depth or not _could_be_too_deep(len(data), depth):
        return schema.full.FromString(data)
    nest = _parse_nested(schema, data, depth)
    for _ in range(depth - 1):
        nest = nest.inner
    return nest.message


def _parse_nested(schema: Schema, data: bytes | memoryview, depth: int) -> Any:
    """The levels above the message are groups, which need no lengths."""
    above = depth - 1
    parts = (_OPEN * above, _MESSAGE, varint(len(data)), data, _CLOSE * above)
    return schema.nest.FromString(b"".join(parts))


def serialize(pb: Any) -> bytes:
    """Maps come out sorted, so equal messages differ only in their unknown fields."""
    wire: bytes = type(pb).SerializePartialToString(pb, deterministic=True)
    return wire


def canonical(schema: Schema, data: bytes | memoryview, depth: int = 0) -> bytes:
    return serialize(parse_at(schema, data, depth))


def fits(schema: Schema, wire: bytes, depth: int) -> bool:
    """Whether valid bytes would stay within the depth limit, `depth` levels down."""
    if _could_be_too_deep(len(wire), depth):
        try:
            _parse_nested(schema, wire, depth) if depth else schema.full.FromString(wire)
        except upb.DecodeError:
            return False
    return True


def without_unknown(schema: Schema, wire: bytes) -> bytes | None:
    """Valid bytes without their unknown fields, or None if they are too deep for upb to tell."""
    if not wire:
        return wire
    if not fits(schema, wire, MAX_DEPTH - _SAFE_TO_DISCARD):
        return None
    pb = schema.full.FromString(wire)
    schema.full.DiscardUnknownFields(pb)
    return serialize(pb)
