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
    reason = str(error).partition("': ")[2] or "it is corrupt, cut short or nested too deep"
    reason = f"it is {TOO_DEEP}" if "depth" in reason.lower() else reason
    return DecodeError(f"not a valid {cls.__qualname__}: {reason}")


def _split(schema: Schema, source: Source, start: int, end: int, depth: int) -> tuple[bytes, Edits]:
    """The canonical bytes of a message's small fields, and the values of its large ones."""
    watched = _watched(schema)
    by_key: dict[int, list[Span]] = {}
    for span in framing.scan(source.window, start, end, watched) if depth < MAX_DEPTH else ():
        by_key.setdefault(watched[span[0] >> 3], []).append(span)
    edits: Edits = {}
    taken: list[Span] = []
    for spans in by_key.values():
        field = schema.by_number[spans[0][0] >> 3]
        if (value := _held_apart(field, source, spans, depth)) is not None:
            edits[field.name] = value
            taken += spans
    taken.sort(key=itemgetter(1))
    if end - start > MAX_BYTES:
        check_size(schema.label, end - start - sum([span[2] - span[1] for span in taken]))
    rest = []
    for _, first, last, _, _ in (*taken, (0, end, end, 0, 0)):
        if start < first:
            rest.append(source.read(start, first))
        start = last
    return canonical(schema.descriptor, rest[0] if len(rest) == 1 else b"".join(rest), depth), edits


@cache
def _watched(schema: Schema) -> dict[int, int]:
    """The numbers of the fields that may be held, and of their rivals, each with its group's key.

    A field is a group by itself, but for a oneof's members, whose records replace one another.
    """
    fields = [f for f in schema.bulky.values() if not isinstance(f, Map) and not f.is_group]
    groups = [[rival.number for rival in (f.oneof.cases if f.oneof else [f])] for f in fields]
    return {number: numbers[0] for numbers in groups for number in numbers}


def _held_apart(field: Field, source: Source, spans: list[Span], depth: int) -> object:
    """The field's value, or None to leave its records to upb."""
    _, _, end, _, contents = spans[0]
    if isinstance(field, Children):
        is_plain = all(span[0] & 7 == framing.LENGTH_DELIMITED for span in spans)
        if is_plain and sum([span[2] - span[1] for span in spans]) >= framing.LARGE:
            return MessageList.parsed(field, _parts(field, source, spans, depth), depth)
    elif contents and len(spans) == 1 and not field.is_group:  # More would merge or replace.
        if isinstance(field, Child):
            wire, edits = _split(field.item.cls._schema, source, contents, end, depth + 1)
            return layered(parsed(field.item.cls, wire), edits)
        if isinstance(field, (Blob, Floats)) and (end - contents) % field.width == 0:
            return source.keep(contents, end)
    return None


def _parts(
    field: Children, source: Source, spans: list[Span], depth: int
) -> Iterator[list[Stored] | tuple[bytes, int]]:
    cls = field.item.cls
    for is_large, group in groupby(spans, lambda span: span[4] > 0):
        if is_large:
            split_up = [_split(cls._schema, source, s[4], s[2], depth + 1) for s in group]
            wires = [wire for wire, _ in split_up]
            bases = batches.messages(cls, len(wires), wires.copy, {})
            yield list(map(layered, bases, [edits for _, edits in split_up]))
        else:
            for _, start, end, count, _ in group:
                yield canonical(field.owner, source.read(start, end), depth), count
