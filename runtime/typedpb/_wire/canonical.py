"""Has upb check bytes, and write them its own way, which we call canonical."""

from typing import Any, cast

from google.protobuf import message as upb
from google.protobuf.descriptor import Descriptor

from .._schema.shapes import full, nest, to_bytes
from ..errors import MAX_BYTES, MAX_DEPTH
from .framing import END_GROUP, START_GROUP, tag_bytes, varint

_SAFE_TO_DISCARD = 60  # upb's DiscardUnknownFields silently stops 63 levels down.

# The tags of `shapes.nest`.
_OPEN = tag_bytes(1, START_GROUP)
_CLOSE = tag_bytes(1, END_GROUP)
_MESSAGE = tag_bytes(2)


def could_be_too_deep(size: int, depth: int) -> bool:
    return size > 2 * (MAX_DEPTH - depth)  # Each level takes a tag and a length, or two tags.


def parse_at(descriptor: Descriptor, data: Any, depth: int) -> upb.Message:
    """Parse as upb would, were the message `depth` levels inside another."""
    if not depth or not could_be_too_deep(len(data), depth):
        return full(descriptor).FromString(data)
    above = depth - 1  # The levels above the message are groups, which need no lengths.
    wrapped = b"".join((_OPEN * above, _MESSAGE, varint(len(data)), data, _CLOSE * above))
    level: Any = nest(descriptor).FromString(wrapped)
    for _ in range(above):
        level = level.inner
    return cast(upb.Message, level.last)


def serialize(pb: upb.Message) -> bytes:
    """Maps come out sorted, so equal messages' bytes can differ only in their unknown fields."""
    return to_bytes(pb, deterministic=True)


def canonical(descriptor: Descriptor, data: bytes | memoryview, depth: int = 0) -> bytes:
    return serialize(parse_at(descriptor, data, depth))


def require_fit(descriptor: Descriptor, wire: bytes, depth: int) -> bytes:
    """Raise upb's DecodeError if valid bytes would pass the depth limit, `depth` levels down."""
    # Bytes over the size limit would fail too, and for the wrong reason.
    if could_be_too_deep(len(wire), depth) and len(wire) <= MAX_BYTES:
        parse_at(descriptor, wire, depth)
    return wire


def without_unknown(descriptor: Descriptor, wire: bytes) -> bytes | None:
    """Valid bytes without their unknown fields, or None if they are too deep for upb to tell."""
    try:
        pb = parse_at(descriptor, wire, MAX_DEPTH - _SAFE_TO_DISCARD)
    except upb.DecodeError:
        return None
    type(pb).DiscardUnknownFields(pb)
    return serialize(pb)
