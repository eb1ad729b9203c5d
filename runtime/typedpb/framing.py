"""Tags and lengths: the only wire code that is not upb's.

It finds where records start and end, so that large payloads can pass around upb. It never
judges their contents: anything unusual makes it give up, and upb then reads the whole message.
"""

from __future__ import annotations

from typing import Protocol

VARINT, FIXED64, LENGTH_DELIMITED, START_GROUP, END_GROUP, FIXED32 = range(6)

LARGE = 4096
"""A record of this many bytes is handled by itself. At most 16384, a two-byte length."""

RUN_BYTES = 98304
"""Small records go to upb in runs of about this size, which stay in the CPU's cache."""

RUN_RECORDS = 512

BYTES_PER_STEP = 48
"""A message with records smaller than this on average is quicker left to upb."""

_LONGEST_HEADER = 20
_STEPS_PER_SPAN = 8
_ONE_BYTE = [bytes([value]) for value in range(128)]


class Source(Protocol):
    """Input that can be read at any offset."""

    def window(self, start: int, size: int) -> tuple[bytes | memoryview, int]:
        """A buffer with at least `size` bytes from `start`, if there are any, and its offset."""

    def read(self, start: int, end: int) -> bytes | memoryview:
        """Bytes to use now and drop."""

    def keep(self, start: int, end: int) -> memoryview:
        """A view that will never change."""


class Span:
    """One large record, or consecutive small ones with the same tag."""

    __slots__ = ("end", "payload", "records", "start", "tag")

    def __init__(self, tag: int, start: int, end: int, records: int, payload: int) -> None:
        self.tag = tag
        self.start = start
        self.end = end
        self.records = records
        self.payload = payload
        """Where a large record's contents start; 0 for small records."""


def varint(value: int) -> bytes:
    if value < 128:
        return _ONE_BYTE[value]
    out = bytearray()
    while value > 127:
        out.append(value & 127 | 128)
        value >>= 7
    out.append(value)
    return bytes(out)


def tag_bytes(number: int, wire_type: int) -> bytes:
    return varint(number << 3 | wire_type)


def read_varint(data: bytes | memoryview, index: int) -> tuple[int, int]:
    """The value at `index` and the index after it. IndexError if it does not end."""
    value = data[index]
    if value < 128:
        return value, index + 1
    value &= 127
    for shift in range(7, 70, 7):
        index += 1
        byte = data[index]
        value |= (byte & 127) << shift
        if byte < 128:
            return value, index + 1
    raise IndexError("varint is longer than ten bytes")


def scan(source: Source, start: int, end: int) -> list[Span] | None:
    """Split a message into spans, or give None if upb should read all of it."""
    spans = []
    steps = (end - start) // BYTES_PER_STEP + 32 * _STEPS_PER_SPAN
    try:
        while start < end:
            span = _next_span(source, start, end)
            if span is None:
                return None
            steps -= span.records + _STEPS_PER_SPAN
            if steps < 0:
                return None
            spans.append(span)
            start = span.end
    except IndexError:
        return None
    return spans if start == end else None


def _next_span(source: Source, start: int, end: int) -> Span | None:
    data, offset = source.window(start, _LONGEST_HEADER)
    first = start - offset
    tag, index = read_varint(data, first)
    wire_type = tag & 7
    if wire_type == VARINT:
        return Span(tag, start, offset + read_varint(data, index)[1], 1, 0)
    if wire_type in (FIXED32, FIXED64):
        return Span(tag, start, offset + index + (4 if wire_type == FIXED32 else 8), 1, 0)
    if wire_type != LENGTH_DELIMITED:
        return None

    size, payload = read_varint(data, index)
    if size >= LARGE:
        # upb never sees this header, so only the shortest spelling of it is taken on trust.
        if data[index - 1] == 0 or data[payload - 1] == 0:
            return None
        return Span(tag, start, offset + payload + size, 1, offset + payload)

    stop = min(first + RUN_BYTES, end - offset, len(data) - _LONGEST_HEADER)
    index, records = _skip_small(data, payload + size, stop, tag)
    return Span(tag, start, offset + index, records + 1, 0)


def _skip_small(data: bytes | memoryview, index: int, stop: int, tag: int) -> tuple[int, int]:
    """Step over small records that have `tag`. This runs once for each node of a graph."""
    large = LARGE
    low, high = (tag, 0) if tag < 128 else (tag & 127 | 128, tag >> 7)
    most = RUN_RECORDS - 1 if high < 128 else 0
    for records in range(most):
        if index >= stop or data[index] != low or (high and data[index + 1] != high):
            return index, records
        at = index + 2 if high else index + 1
        size = data[at]
        if size > 127:
            at += 1
            size += data[at] * 128 - 128
        if size >= large:
            return index, records
        index = at + 1 + size
    return index, most
