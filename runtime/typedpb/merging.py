"""Protobuf's merge. upb merges the parsed layers; only edited fields are merged here."""

from __future__ import annotations

from typing import Any

from . import framing
from .canonical import serialize
from .editing import items_of, joined
from .reading import has, selected, stored
from .schema import Field
from .state import ATTACHMENT, Edits, S, base_bytes, edited, layers, parsed


def merge(first: S, second: S) -> S:
    schema = first._schema
    (first_base, first_edits), (second_base, second_edits) = layers(first), layers(second)
    first_wire, second_wire = base_bytes(first_base), base_bytes(second_base)
    edits: Edits = {**first_edits, **second_edits}
    names = [name for name in edits if name != ATTACHMENT]
    if first_wire and len(first_wire) + len(second_wire) >= framing.LARGE:
        # Growing lists move out of the bytes, or a chain of merges would parse them at each step.
        names += [
            f.name for f in schema.holders if f.repeated and f.name not in edits and has(second, f)
        ]
    for name in names:
        field = schema.by_name[name]
        for member in field.oneof.members if field.oneof else (field,):
            edits[member.name] = _merged_field(first, second, member)

    base = first_base if first_wire else second_base
    if first_wire and second_wire:
        pb = schema.full.FromString(first_wire + second_wire)
        for name in names:
            schema.full.ClearField(pb, schema.by_name[name].descriptor.name)
        base = parsed(type(first), serialize(pb))
    return edited(base, edits) if edits else base


def _merged_field(first: S, second: S, field: Field) -> Any:
    if not has(second, field):
        displaced = field.oneof and selected(second, field.oneof)
        return stored(first, field) if has(first, field) and not displaced else None
    if not has(first, field):
        return stored(second, field)
    if field.repeated:
        return joined(field, items_of(first, field), items_of(second, field))
    if field.kind == "message":
        return merge(stored(first, field), stored(second, field))
    return stored(second, field)
