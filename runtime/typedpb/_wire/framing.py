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

RUN_BYTES = 98304
RUN_RECORDS = 512
"""Small records go to upb in runs of at most about this size, which stay in the CPU's cache."""

BYTES_PER_STEP = 48
"""A message with records smaller than this on average is quicker left to upb."""

_FIXED_SIZES = {FIXED32: 4, FIXED64: 8}
_LONGEST_HEADER = 20
# A scan gives up once it has used its budget of steps, each the cost of passing one small record.
_FREE_STEPS = 256
_STEPS_PER_SPAN = 4
_ONE_BYTE = [bytes([value]) for value in range(256)]
# What the second byte of a length adds to the first, counting one for that byte itself.
_SECOND_BYTE = [128 * value - 128 + 1 for value in range(256)]

Window: TypeAlias = Callable[[int, int], tuple[bytes | memoryview, int]]
"""From a position and a size to a buffer that has those bytes, and the position of its start."""

Span: TypeAlias = tuple[int, int, int, int, int]
"""One large record, or consecutive small ones with the same tag: the tag, the start, the end, how
many records there are, and where a large record's contents start (0 for small ones)."""


def varint(value: int) -> bytes:
    if value < 128:
        return _ONE_BYTE[value]
    return _ONE_BYTE[value & 127 | 128] + varint(value >> 7)


def tag_bytes(number: int, wire_type: int = LENGTH_DELIMITED) -> bytes:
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


def scan(window: Window, start: int, end: int, watched: Container[int]) -> list[Span]:
    """The spans of the field numbers in `watched`, or none if upb should read all the message.

    `start` and `end` are positions in the input. `index` is one in `data`, the current window.
    """
    spans = []
    steps = (end - start) // BYTES_PER_STEP + _FREE_STEPS
    reach = start  # A header that starts before this is wholly in the window.
    try:
        while start < end and steps >= 0:
            if start >= reach:
                data, offset = window(start, _LONGEST_HEADER)
                reach = offset + len(data) - _LONGEST_HEADER
            index = start - offset
            tag = data[index]
            if tag < 128:
                index += 1
            else:
                tag, index = read_varint(data, index)
            is_watched = tag >> 3 in watched
            records = 1
            contents = 0
            if tag & 7 == LENGTH_DELIMITED:
                size, after = read_varint(data, index)
                if size >= LARGE:
                    # upb never sees this header, so only its shortest spelling is taken on trust.
                    if data[index - 1] == 0 or data[after - 1] == 0:
                        return []
                    contents = offset + after
                index = after + size
                if is_watched and not contents:
                    stop = min(start + RUN_BYTES, end, reach) - offset
                    index, more = _skip_small(data, index, stop, tag)
                    records += more
            elif tag & 7 == VARINT:
                index = index + 1 if data[index] < 128 else read_varint(data, index)[1]
            else:
                index += _FIXED_SIZES[tag & 7]
            if is_watched:
                spans.append((tag, start, offset + index, records, contents))
            steps -= records + _STEPS_PER_SPAN
            start = offset + index
    except LookupError:  # The input ends too soon, or has a group or an invalid wire type.
        return []
    return spans if start == end else []


def _skip_small(data: bytes | memoryview, index: int, stop: int, tag: int) -> tuple[int, int]:
    """Step over small records that have `tag`. Return the index after them, and their count.

    The loop runs once for each node of a graph, so it reads tags and lengths without calls. It
    takes only those of one or two bytes.
    """
    if tag < 128:
        tag_size = 1
        first_byte = tag
        second_byte = 0
    elif tag < 128 * 128:
        tag_size = 2
        first_byte = tag & 127 | 128
        second_byte = tag >> 7
    else:
        return index, 0
    most = RUN_RECORDS - 1
    large = LARGE
    for records in range(most):
        if index >= stop or data[index] != first_byte:
            return index, records
        if second_byte and data[index + 1] != second_byte:
            return index, records
        at = index + tag_size
        size = data[at]
        at += 1
        if size > 127:
            size += _SECOND_BYTE[data[at]]
        if size >= large:
            return index, records
        index = at + size
    return index, most
