"""Tags and lengths: the only wire code that is not upb's.

A record is one tag with its value. Framing finds where records start and end, so that large ones
can pass around upb. It never judges their contents: anything unusual makes it give up, and upb
then reads the whole message.
"""

from collections.abc import Callable, Container
from typing import TypeAlias

VARINT, FIXED64, LENGTH_DELIMITED, START_GROUP, END_GROUP, FIXED32 = range(6)

LARGE = 4096
"""A record of this many bytes is handled by itself. At most 16384, a two-byte length."""

RUN_BYTES, RUN_RECORDS = 98304, 512
"""Small records go to upb in runs of at most about this size, which stay in the CPU's cache."""

BYTES_PER_STEP = 48
"""A message with records smaller than this on average is quicker left to upb."""

_LONGEST_HEADER = 20
_FREE_STEPS = 256
_STEPS_PER_TURN = 4
_ONE_BYTE = [bytes([value]) for value in range(256)]
# What the second byte of a length adds to the first, counting one for that byte itself.
_SECOND_BYTE = [128 * value - 128 + 1 for value in range(256)]

Window: TypeAlias = Callable[[int, int], tuple[bytes | memoryview, int]]
Span: TypeAlias = tuple[int, int, int, int, int]
"""One large record, or consecutive small ones with the same tag: the tag, the start, the end, how
many records there are, and where a large record's contents start (0 for small ones)."""


def varint(value: int) -> bytes:
    return _ONE_BYTE[value] if value < 128 else _ONE_BYTE[value & 127 | 128] + varint(value >> 7)


def tag_bytes(number: int, wire_type: int = LENGTH_DELIMITED) -> bytes:
    return varint(number << 3 | wire_type)


def read_varint(data: bytes | memoryview, index: int) -> tuple[int, int]:
    """The value at `index` and the index after it. IndexError if it does not end."""
    if (value := data[index]) < 128:
        return value, index + 1
    value &= 127
    for shift in range(7, 70, 7):
        index += 1
        value |= ((byte := data[index]) & 127) << shift
        if byte < 128:
            return value, index + 1
    raise IndexError("varint is longer than ten bytes")


def scan(window: Window, start: int, end: int, watched: Container[int]) -> list[Span]:
    """The spans of the field numbers in `watched`, or none if upb should read all the message."""
    spans = []
    steps = (end - start) // BYTES_PER_STEP + _FREE_STEPS
    reach = start
    try:
        while start < end and steps >= 0:
            if start >= reach:
                data, offset = window(start, _LONGEST_HEADER)
                reach = offset + len(data) - _LONGEST_HEADER
            index = start - offset + 1
            tag = data[index - 1]
            if tag > 127:
                tag, index = read_varint(data, index - 1)
            wire_type, records, contents = tag & 7, 1, 0
            if wire_type == LENGTH_DELIMITED:
                size, after = read_varint(data, index)
                if size >= LARGE:
                    # upb never sees this header, so only its shortest spelling is taken on trust.
                    if data[index - 1] == 0 or data[after - 1] == 0:
                        return []
                    contents = offset + after
                index = after + size
                if not contents and tag >> 3 in watched:
                    stop = min(start + RUN_BYTES, end, reach) - offset
                    index, more = _skip_small(data, index, stop, tag)
                    records += more
            elif wire_type == VARINT:
                index = index + 1 if data[index] < 128 else read_varint(data, index)[1]
            elif wire_type in (FIXED32, FIXED64):
                index += 4 if wire_type == FIXED32 else 8
            else:
                return []
            if tag >> 3 in watched:
                spans.append((tag, start, offset + index, records, contents))
            steps -= records + _STEPS_PER_TURN
            start = offset + index
    except IndexError:
        return []
    return spans if start == end else []


def _skip_small(data: bytes | memoryview, index: int, stop: int, tag: int) -> tuple[int, int]:
    """Step over small records that have `tag`. This runs once for each node of a graph."""
    low, high = (tag, 0) if tag < 128 else (tag & 127 | 128, tag >> 7)
    most, tag_size, large = RUN_RECORDS - 1 if high < 128 else 0, 2 if high else 1, LARGE
    for records in range(most):
        if index >= stop or data[index] != low or (high and data[index + 1] != high):
            return index, records
        size = data[at := index + tag_size]
        at += 1
        if size > 127:
            size += _SECOND_BYTE[data[at]]
        if size >= large:
            return index, records
        index = at + size
    return index, most
