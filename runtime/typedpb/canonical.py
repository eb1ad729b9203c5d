"""Has upb check bytes, and write them its own way."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from google.protobuf import message as upb

from .errors import MAX_DEPTH
from .framing import varint

if TYPE_CHECKING:
    from .schema import Schema


def _could_be_too_deep(size: int, depth: int) -> bool:
    # Each level takes a tag and a length, or two tags.
    return size > 2 * (MAX_DEPTH - depth)


def parse_at(schema: Schema, data: bytes | memoryview, depth: int) -> Any:
    """Parse as upb would, were the message `depth` levels inside another."""
    if not depth or not _could_be_too_deep(len(data), depth):
        return schema.full.FromString(data)
    header = b"\x12" + varint(len(data))
    for _ in range(depth - 1):
        header = b"\x0a" + varint(len(header) + len(data)) + header
    nest = schema.nest.FromString(header + data)
    for _ in range(depth - 1):
        nest = nest.inner
    return nest.message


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
            parse_at(schema, wire, depth)
        except upb.DecodeError:
            return False
    return True
