"""Bytes to messages. A small one is its canonical bytes; a large one holds large fields apart."""

from collections.abc import Iterator
from itertools import groupby

from google.protobuf import message as upb

from .._schema.fields import Child, Children
from .._wire import framing
from .._wire.canonical import canonical, serialize
from .._wire.decoding import Holdable, check_size, split
from .._wire.framing import Source, Span
from .._wire.sources import BufferSource, PayloadSource
from ..errors import MAX_DEPTH, DecodeError
from ..payload import Payload
from . import batches
from .lists import MessageList
from .state import Edits, S, Stored, layered, parsed


def parse_buffer(cls: type[S], data: bytes | bytearray | memoryview | Payload) -> S:
    if isinstance(data, Payload):
        return parse(cls, PayloadSource(data), data.size)
    if type(data) is not bytes:
        data = memoryview(data)
        data = data.cast("B") if data.c_contiguous and data.nbytes else data.tobytes()
    if len(data) >= framing.LARGE:
        return parse(cls, BufferSource(data), len(data))
    try:
        return parsed(cls, serialize(cls._schema.full.FromString(data)))  # type: ignore[arg-type]
    except upb.DecodeError as error:
        raise _invalid(cls, error) from None


def parse(cls: type[S], source: Source, size: int, *, any_size: bool = False) -> S:
    if not any_size:
        check_size(cls.__qualname__, size)
    try:
        wire, edits = _layers(cls, source, 0, size, 0)
    except upb.DecodeError as error:
        raise _invalid(cls, error) from None
    return layered(parsed(cls, wire), edits)


def _invalid(cls: type, error: Exception) -> DecodeError:
    # upb names the piece that it was given, which need not be the message that was asked for.
    reason = str(error).partition("': ")[2] or "it is corrupt, cut short or nested too deep"
    if "depth" in reason.lower():
        reason = f"it is nested more than {MAX_DEPTH} deep"
    return DecodeError(f"not a valid {cls.__qualname__}: {reason}")


def _layers(cls: type[S], source: Source, start: int, end: int, depth: int) -> tuple[bytes, Edits]:
    wire, held = split(cls._schema, source, start, end, depth)
    return wire, {field.name: _value(field, source, spans, depth) for field, spans in held.items()}


def _value(field: Holdable, source: Source, spans: list[Span], depth: int) -> object:
    if isinstance(field, Children):
        return MessageList.parsed(field, _parts(field, source, spans, depth), depth)
    _, _, end, _, contents = spans[0]
    if not isinstance(field, Child):
        return source.keep(contents, end)
    wire, edits = _layers(field.item.cls, source, contents, end, depth + 1)
    return layered(parsed(field.item.cls, wire), edits)


def _parts(
    field: Children, source: Source, spans: list[Span], depth: int
) -> Iterator[list[Stored] | tuple[bytes, int]]:
    cls, owner = field.item.cls, field.owner
    for is_large, group in groupby(spans, lambda span: span[4] > 0):
        if is_large:
            split_up = [_layers(cls, source, span[4], span[2], depth + 1) for span in group]
            wires = [wire for wire, _ in split_up]
            bases = batches.messages(cls, len(wires), wires.copy, {})
            yield list(map(layered, bases, [edits for _, edits in split_up]))
        else:
            for _, start, end, count, _ in group:
                yield canonical(owner, source.read(start, end), depth), count
