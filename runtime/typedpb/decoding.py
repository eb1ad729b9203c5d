"""Bytes to messages. A small message is upb's bytes; a large one is split at its large records."""

from __future__ import annotations

from collections import Counter
from itertools import groupby
from operator import attrgetter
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
    from .schema import Field, Schema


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

    held = _held_fields(schema, spans)
    rest = [source.read(span.start, span.end) for span in spans if span.tag not in held]
    check_size(cls, sum(map(len, rest)))
    base = parsed(cls, canonical(schema, rest[0] if len(rest) == 1 else b"".join(rest), depth))
    edits: Edits = {}
    by_tag = attrgetter("tag")
    for tag, group in groupby(sorted([s for s in spans if s.tag in held], key=by_tag), by_tag):
        field = held[tag]
        if field.kind == "message" and field.repeated:
            value: object = Chunks([_run(field, source, s, depth) for s in group])
        elif field.kind == "message":
            (span,) = group
            value = _message(field.message, source, span.payload, span.end, depth + 1)
        else:
            (span,) = group
            value = source.keep(span.payload, span.end)
        edits.update(field.changes(value))
    return edited(base, edits) if edits else base


def _held_fields(schema: Schema, spans: list[Span]) -> dict[int, Field]:
    """The fields to keep out of the message's own bytes, by tag."""
    sizes: Counter[int] = Counter()
    numbers = []
    for span in spans:
        sizes[span.tag] += span.end - span.start
        numbers.append(span.tag >> 3)
    held = {}
    for tag, size in sizes.items():
        field = schema.by_number.get(tag >> 3)
        if size < framing.LARGE or not field or tag & 7 != framing.LENGTH_DELIMITED:
            continue
        if field.name not in schema.needs_framing or field.kind == "map" or field.is_group:
            continue
        if field.kind == "message" and field.repeated:
            held[tag] = field
            continue
        # Records that merge with or replace one another are left to upb.
        rivals = field.oneof.members if field.oneof else [field]
        if sum(numbers.count(rival.number) for rival in rivals) == 1:
            span = spans[numbers.index(field.number)]
            width = {"float": 4, "double": 8}.get(field.kind, 1)
            if span.payload and (span.end - span.payload) % width == 0:
                held[tag] = field
    return held


def _run(field: Field, source: Source, span: Span, depth: int) -> Run:
    if span.payload:
        return Run((_message(field.message, source, span.payload, span.end, depth + 1),))
    wire = canonical(field.parent, source.read(span.start, span.end), depth)
    return Run.parsed(field, wire, span.records, depth)
