"""Protobuf's merge. upb merges the bytes; only edited fields are merged here."""

from .._schema.fields import Blob, Child, Field, Floats, Map, Scalar
from .._schema.shapes import clear_field
from .._wire import framing
from .._wire.canonical import serialize
from ..maps import FrozenMap
from ..payload import Payload
from .reading import has, held, selected
from .state import Edits, S, base_bytes, layered, layers, parsed


def merge(first: S, second: S) -> S:
    schema = first._schema
    first_base, first_edits = layers(first)
    second_base, second_edits = layers(second)
    first_wire = base_bytes(first_base)
    second_wire = base_bytes(second_base)
    fields = {schema.by_name[name] for name in first_edits | second_edits}
    if first_wire and len(first_wire) + len(second_wire) >= framing.LARGE:
        # Growing lists move out of the bytes, or a chain of merges would parse them at each step.
        fields.update(field for field in schema.holders if field.repeated and has(second, field))
    # Setting one member of a oneof clears the others.
    fields.update([case for field in fields if field.oneof for case in field.oneof.cases])
    edits: Edits = {field.name: _merged_field(first, second, field) for field in fields}

    if not first_wire or not second_wire:
        return layered(first_base if first_wire else second_base, edits)
    pb = schema.full.FromString(first_wire + second_wire)
    for field in fields:
        clear_field(pb, field.descriptor.name)
    return layered(parsed(type(first), serialize(pb)), edits)


def _merged_field(first: S, second: S, field: Field) -> object:
    if not has(second, field):
        is_displaced = field.oneof and selected(second, field.oneof)
        return held(first, field) if has(first, field) and not is_displaced else None
    new = held(second, field)
    if not has(first, field) or isinstance(field, Scalar | Blob):
        return new
    old = held(first, field)
    if isinstance(field, Floats):
        return Payload.of(bytes(old) + bytes(new))
    if isinstance(field, Map):
        return FrozenMap(old | new)
    if isinstance(field, Child):
        return merge(old, new)
    return old + new
