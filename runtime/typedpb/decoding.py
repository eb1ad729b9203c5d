"""Bytes to messages. A small message is upb's bytes; a large one is split at its large records."""

from __future__ import annotations

from typing import TYPE_CHECKING

from google.protobuf import message as upb

from . import framing
from .canonical import canonical, serialize
from .chunks import Chunks, Run
from .errors import MAX_BYTES, MAX_DEPTH, DecodeError
from .framing import Source, Span
from .sources import BufferSource
from .state import Edits, S, edited, parsed

if TYPE_CHECKING:
    from .schema import Field


def decode_buffer(cls: type[S], data: bytes | bytearray | memoryview) -> S:
    if type(data) is not bytes:
        data = memoryview(data)
        data = data.cast("B") if data.c_contiguous and data.nbytes else data.tobytes()
    if len(data) >= framing.LARGE:
        check_size(cls, len(data))
        return decode(cls, BufferSource(data), len(data))
    try:
        return parsed(cls, serialize(cls._schema.full.FromString(data)))
    except upb.DecodeError as error:
        raise _invalid(cls, error) from None


def check_size(cls: type, size: int) -> None:
    if size > MAX_BYTES:
        raise DecodeError(f"{cls.__qualname__}: {size:,} bytes is over protobuf's limit of 2 GiB")


def decode(cls: type[S], source: Source, size: int) -> S:
    try:
        return _message(cls, source, 0, size, 0)
    except upb.DecodeError as error:
        raise _invalid(cls, error) from None


def _invalid(cls: type, error: Exception) -> DecodeError:
    # upb names the piece that it was given, which need not be the message that was asked for.
    reason = str(error).partition("': ")[2] or "it is corrupt, cut short or nested too deep"
    if "depth" in reason.lower():
        reason = f"it is nested more than {MAX_DEPTH} deep"
    return DecodeError(f"not a valid {cls.__qualname__}: {reason}")


def _message(cls: type[S], source: Source, start: int, end: int, depth: int) -> S:
    schema = cls._schema
    spans = framing.scan(source, start, end) if depth < MAX_DEPTH else None
    if spans is None:
        check_size(cls, end - start)
        return parsed(cls, canonical(schema, source.read(start, end), depth))

    by_tag: dict[int, list[Span]] = {}
    for span in spans:
        by_tag.setdefault(span.tag, []).append(span)
    edits: Edits = {}
    held = set()
    for tag, group in by_tag.items():
        field = schema.by_number.get(tag >> 3)
        if field and field.name in schema.needs_framing and _can_hold(field, group, by_tag):
            held.add(tag)
            edits.update(field.changes(_held_value(field, source, group, depth)))
    rest = [source.read(span.start, span.end) for span in spans if span.tag not in held]
    check_size(cls, sum(map(len, rest)))
    base = parsed(cls, canonical(schema, rest[0] if len(rest) == 1 else b"".join(rest), depth))
    return edited(base, edits) if edits else base


def _can_hold(field: Field, spans: list[Span], by_tag: dict[int, list[Span]]) -> bool:
    """Whether to keep the field's records out of the message's own bytes."""
    first = spans[0]
    if first.tag & 7 != framing.LENGTH_DELIMITED or field.kind == "map" or field.is_group:
        return False
    if field.kind == "message" and field.repeated:
        return sum([span.end - span.start for span in spans]) >= framing.LARGE
    if not first.payload or len(spans) > 1:
        return False
    # Records that merge with or replace one another are left to upb.
    rivals = [rival.number for rival in field.oneof.members] if field.oneof else [field.number]
    for tag in by_tag:
        if tag >> 3 in rivals and tag != first.tag:
            return False
    return (first.end - first.payload) % field.width == 0


def _held_value(field: Field, source: Source, spans: list[Span], depth: int) -> object:
    first = spans[0]
    if field.kind != "message":
        return source.keep(first.payload, first.end)
    if field.repeated:
        return Chunks([_run(field, source, span, depth) for span in spans])
    return _message(field.message, source, first.payload, first.end, depth + 1)


def _run(field: Field, source: Source, span: Span, depth: int) -> Run:
    if span.payload:
        return Run((_message(field.message, source, span.payload, span.end, depth + 1),))
    wire = canonical(field.parent, source.read(span.start, span.end), depth)
    return Run.parsed(field, wire, span.records, depth)
