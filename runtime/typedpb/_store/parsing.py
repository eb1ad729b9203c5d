"""Bytes to messages. A small one is its canonical bytes; a large one holds large fields apart."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby
from operator import itemgetter

from google.protobuf import message as upb

from .._schema.fields import Blob, Child, Children, Field, Floats, Map
from .._schema.schema import Schema
from .._wire import framing
from .._wire.canonical import canonical, serialize
from .._wire.framing import Span
from .._wire.sources import Source
from ..errors import MAX_BYTES, MAX_DEPTH, TOO_DEEP, DecodeError, check_size
from ..payload import Payload
from . import batches
from .lists import MessageList
from .state import Edits, S, Stored, layered, parsed

# Places in a `Span`, which is a plain tuple because that is much quicker to make.
_TAG = 0
_CONTENTS = 4
_BY_START = itemgetter(1)


def parse_buffer(cls: type[S], data: bytes | bytearray | memoryview | Payload) -> S:
    if type(data) is not bytes and not isinstance(data, Payload):
        data = memoryview(data)
        data = data.cast("B") if data.c_contiguous and data.nbytes else data.tobytes()
    if len(data) >= framing.LARGE or isinstance(data, Payload):
        check_size(cls.__qualname__, len(data))
        return parse(cls, Source(data))
    try:
        return parsed(cls, serialize(cls._schema.full.FromString(data)))  # type: ignore[arg-type]
    except upb.DecodeError as error:
        raise _invalid(cls, error) from None


def parse(cls: type[S], source: Source) -> S:
    try:
        wire, edits = _split(cls._schema, source, 0, source.size, 0)
    except upb.DecodeError as error:
        raise _invalid(cls, error) from None
    return layered(parsed(cls, wire), edits)


def _invalid(cls: type, error: Exception) -> DecodeError:
    # upb names the piece that it was given, which need not be the message that was asked for.
    _, _, reason = str(error).partition("': ")
    if not reason:
        reason = "it is corrupt, cut short or nested too deep"
    elif "depth" in reason.lower():
        reason = f"it is {TOO_DEEP}"
    return DecodeError(f"not a valid {cls.__qualname__}: {reason}")


def _split(schema: Schema, source: Source, start: int, end: int, depth: int) -> tuple[bytes, Edits]:
    """The canonical bytes of a message's small fields, and the values of its large ones."""
    watched = _watched(schema)
    groups: dict[int, list[Span]] = {}
    if depth < MAX_DEPTH:
        for span in framing.scan(source.window, start, end, watched):
            groups.setdefault(watched[span[_TAG] >> 3], []).append(span)

    edits: Edits = {}
    taken: list[Span] = []
    for spans in groups.values():
        field = schema.by_number[spans[0][_TAG] >> 3]
        value = _held_apart(field, source, spans, depth)
        if value is not None:
            edits[field.name] = value
            taken += spans
    if end - start > MAX_BYTES:
        check_size(schema.label, end - start - _size_of(taken))

    # All that lies between the spans that were taken goes to upb.
    rest = []
    for _, span_start, span_end, _, _ in sorted(taken, key=_BY_START):
        if start < span_start:
            rest.append(source.read(start, span_start))
        start = span_end
    if start < end:
        rest.append(source.read(start, end))
    small_fields = rest[0] if len(rest) == 1 else b"".join(rest)
    return canonical(schema.descriptor, small_fields, depth), edits


def _size_of(spans: list[Span]) -> int:
    return sum([end - start for _, start, end, _, _ in spans])


@cache
def _watched(schema: Schema) -> dict[int, int]:
    """The numbers of the fields that framing looks for, each with the key of its group.

    They are the fields that may be held apart. The members of a oneof replace one another, so all
    of them are watched, as one group. Any other field is a group by itself.
    """
    watched: dict[int, int] = {}
    for field in schema.bulky.values():
        if not isinstance(field, Map) and not field.is_group:
            group = list(field.oneof.cases) if field.oneof else [field]
            watched |= {member.number: group[0].number for member in group}
    return watched


def _held_apart(field: Field, source: Source, spans: list[Span], depth: int) -> object:
    """The field's value, or None to leave its records to upb."""
    if isinstance(field, Children):
        is_plain = all(span[_TAG] & 7 == framing.LENGTH_DELIMITED for span in spans)
        if is_plain and _size_of(spans) >= framing.LARGE:
            return MessageList.parsed(field, _parts(field, source, spans, depth), depth)
        return None
    _, _, end, _, contents = spans[0]
    # Only one large record is taken. A second would merge with the first, or replace it.
    if not contents or len(spans) > 1 or field.is_group:
        return None
    if isinstance(field, Child):
        wire, edits = _split(field.item.cls._schema, source, contents, end, depth + 1)
        return layered(parsed(field.item.cls, wire), edits)
    if isinstance(field, (Blob, Floats)) and (end - contents) % field.width == 0:
        return source.keep(contents, end)
    return None


def _parts(
    field: Children, source: Source, spans: list[Span], depth: int
) -> Iterator[list[Stored] | tuple[bytes, int]]:
    """A list's large messages, parsed; and between them, runs of small ones as canonical bytes."""
    cls = field.item.cls
    for is_large, group in groupby(spans, lambda span: span[_CONTENTS] > 0):
        if is_large:
            split_up = [
                _split(cls._schema, source, contents, end, depth + 1)
                for _, _, end, _, contents in group
            ]
            wires = [wire for wire, _ in split_up]
            bases = batches.messages(cls, len(wires), wires.copy, {})
            yield list(map(layered, bases, [edits for _, edits in split_up]))
        else:
            for _, start, end, count, _ in group:
                yield canonical(field.owner, source.read(start, end), depth), count
