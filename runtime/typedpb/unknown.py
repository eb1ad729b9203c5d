"""Fields that the schema does not declare."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from google.protobuf import message as upb
from google.protobuf.unknown_fields import UnknownFieldSet

from . import framing
from .canonical import serialize
from .checks import wrong_type
from .errors import MAX_DEPTH
from .state import S, State, base_bytes, edited, layers, parsed

if TYPE_CHECKING:
    from .schema import Schema

_LARGEST_NUMBER = 2**29 - 1
_WIDTHS = {framing.VARINT: 8, framing.FIXED64: 8, framing.FIXED32: 4}


class UnknownField(NamedTuple):
    """One record that the schema does not declare."""

    wire_type: int
    """0 for a varint, 1 for 64 bits, 2 for bytes, 3 for a group, 5 for 32 bits."""
    value: int | bytes | UnknownFields


class UnknownFields(Mapping[int, tuple[UnknownField, ...]]):
    """A message's unknown records, by field number."""

    __slots__ = ("_by_number", "_in_order")

    def __init__(self, records: Iterable[tuple[int, UnknownField]] = ()) -> None:
        self._in_order = tuple(records)
        grouped: dict[int, list[UnknownField]] = {}
        for number, record in self._in_order:
            grouped.setdefault(number, []).append(record)
        self._by_number = {number: tuple(group) for number, group in grouped.items()}

    def __getitem__(self, number: int) -> tuple[UnknownField, ...]:
        return self._by_number[number]

    def __iter__(self) -> Iterator[int]:
        return iter(self._by_number)

    def __len__(self) -> int:
        return len(self._by_number)

    def __hash__(self) -> int:
        return hash(frozenset(self._by_number.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return UnknownFields, (self._in_order,)

    def __repr__(self) -> str:
        return repr(self._by_number)


UnknownFieldsLike = Mapping[int, Iterable[UnknownField]]


def read(message: State) -> UnknownFields:
    wire = base_bytes(message)
    schema = message._schema
    if not wire:
        return UnknownFields()
    # To a row, every extension is unknown and every map entry is known.
    needs_full = schema.descriptor.extension_ranges or any(f.kind == "map" for f in schema.fields)
    return _from_upb(UnknownFieldSet((schema.full if needs_full else schema.row).FromString(wire)))


def _from_upb(records: Any) -> UnknownFields:
    return UnknownFields(
        (
            record.field_number,
            UnknownField(
                record.wire_type,
                _from_upb(record.data) if record.wire_type == framing.START_GROUP else record.data,
            ),
        )
        for record in records
    )


def replace(message: S, fields: UnknownFieldsLike) -> S:
    """The message with `fields` in place of its own unknown fields."""
    schema = message._schema
    label = f"{schema.label}.unknown_fields"
    records = _encode(label, fields, 1)
    try:
        pb = schema.full.FromString(records)
    except upb.DecodeError:
        pb = None
    if pb is not None and (known := pb.ListFields()):
        raise ValueError(f"{label}: {known[0][0].number} is the known field {known[0][0].name}")
    # A zero or an empty list is not listed above, but upb does not write it back either.
    if pb is None or serialize(pb) != records:
        raise ValueError(f"{label}: a record has the number of a known field")
    base, edits = layers(message)
    new_base = parsed(type(message), _known_part(schema, base_bytes(base)) + records)
    return edited(new_base, edits) if edits else new_base


def _known_part(schema: Schema, wire: bytes) -> bytes:
    """upb writes the unknown fields last."""
    pb = schema.full.FromString(wire)
    for field, _ in pb.ListFields():
        if field.is_extension:
            pb.ClearExtension(field)
        else:
            pb.ClearField(field.name)
    return wire[: len(wire) - len(serialize(pb))]


def without_stale_enums(base: S, names: set[str]) -> S:
    """Drop unknown numbers of the closed enums `names`, which are being set or cleared.

    They are written after the new value, so a reader with a newer schema would prefer them.
    """
    schema = base._schema
    if not UnknownFieldSet(schema.row.FromString(base._wire)):
        return base
    numbers = {schema.by_name[name].number for name in names}
    records = read(base)._in_order
    kept = [(n, r) for n, r in records if n not in numbers or r.wire_type != framing.VARINT]
    return base if len(kept) == len(records) else replace(base, UnknownFields(kept))


def _encode(label: str, fields: object, depth: int) -> bytes:
    if not isinstance(fields, Mapping):
        raise wrong_type(label, "a mapping from field numbers to UnknownFields", fields)
    if depth > MAX_DEPTH + 1:
        raise ValueError(f"{label}: groups are nested more than {MAX_DEPTH} deep")
    records: Iterable[tuple[Any, Any]] = (
        fields._in_order
        if isinstance(fields, UnknownFields)
        else ((n, record) for n, group in fields.items() for record in _group(label, group))
    )
    return b"".join([_record(label, number, record, depth) for number, record in records])


def _group(label: str, group: object) -> Iterable[object]:
    if isinstance(group, UnknownField) or not isinstance(group, Iterable):
        raise wrong_type(label, "a sequence of UnknownField for each number", group)
    return group


def _record(label: str, number: object, record: object, depth: int) -> bytes:
    if not isinstance(record, UnknownField):
        raise wrong_type(label, "an UnknownField for each record", record)
    if not isinstance(number, int) or not 0 < number <= _LARGEST_NUMBER:
        raise ValueError(f"{label}: {number!r} is not a field number")
    wire_type, value = record
    if wire_type == framing.START_GROUP:
        body = _encode(label, value, depth + 1) + framing.tag_bytes(number, framing.END_GROUP)
    elif wire_type == framing.LENGTH_DELIMITED and isinstance(value, bytes):
        body = framing.varint(len(value)) + value
    elif wire_type in _WIDTHS and isinstance(value, int) and 0 <= value < 256 ** _WIDTHS[wire_type]:
        is_varint = wire_type == framing.VARINT
        body = framing.varint(value) if is_varint else value.to_bytes(_WIDTHS[wire_type], "little")
    else:
        raise ValueError(f"{label}: field {number} has a value that its wire type cannot hold")
    return framing.tag_bytes(number, wire_type) + body
