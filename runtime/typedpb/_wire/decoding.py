"""Splits one level of a large message: the fields to hold apart, and the rest, which upb checks."""

from __future__ import annotations

from functools import cache
from typing import TypeAlias

from .._schema.fields import Blob, Child, Children, Floats, Map
from .._schema.schema import Schema
from ..errors import MAX_BYTES, MAX_DEPTH, DecodeError
from . import framing
from .canonical import canonical
from .framing import Source, Span

Holdable: TypeAlias = Blob | Floats | Child | Children


def check_size(label: str, size: int) -> None:
    if size > MAX_BYTES:
        raise DecodeError(f"{label}: {size:,} bytes is over protobuf's limit of 2 GiB")


def split(
    schema: Schema, source: Source, start: int, end: int, depth: int
) -> tuple[bytes, dict[Holdable, list[Span]]]:
    """The canonical bytes of the small fields, and the spans of each large one."""
    watched = _watched(schema)
    spans = framing.scan(source, start, end, watched) if depth < MAX_DEPTH else None
    by_key: dict[int, list[Span]] = {}
    for span in spans or ():
        by_key.setdefault(watched[span[0] >> 3], []).append(span)

    held: dict[Holdable, list[Span]] = {}
    taken: list[Span] = []
    for group in by_key.values():
        field = schema.by_number[group[0][0] >> 3]
        if isinstance(field, Holdable) and _should_hold(field, group):
            held[field] = group
            taken += group
    if len(held) > 1:
        taken.sort(key=lambda span: span[1])

    check_size(schema.label, end - start - sum([s[2] - s[1] for s in taken]))
    rest = []
    for _, first, last, _, _ in taken:
        if start < first:
            rest.append(source.read(start, first))
        start = last
    if start < end:
        rest.append(source.read(start, end))
    return canonical(schema.descriptor, rest[0] if len(rest) == 1 else b"".join(rest), depth), held


@cache
def _watched(schema: Schema) -> dict[int, int]:
    """The numbers of the fields that may be held, and of their rivals, each with its group's key.

    A field is a group by itself, but for a oneof's members, whose records replace one another.
    """
    keys = {}
    for field in schema.bulky.values():
        if not isinstance(field, Map) and not field.is_group:
            numbers = (
                [rival.number for rival in field.oneof.cases] if field.oneof else [field.number]
            )
            keys.update(dict.fromkeys(numbers, numbers[0]))
    return keys


def _should_hold(field: Holdable, spans: list[Span]) -> bool:
    _, _, end, _, contents = spans[0]
    if isinstance(field, Children):
        is_plain = all(span[0] & 7 == framing.LENGTH_DELIMITED for span in spans)
        return is_plain and sum([span[2] - span[1] for span in spans]) >= framing.LARGE
    # Records that merge with or replace one another are left to upb.
    if not contents or len(spans) > 1 or field.is_group:
        return False
    return isinstance(field, Child) or (end - contents) % field.width == 0
