"""A batch reads one field of many sibling messages at once.

Asking upb for each field of each message costs a call and, for a repeated field, a container.
Instead, siblings are laid end to end with a marker after each, and parsed by a schema in which
every field repeats. One call then gives a column: a field's values for all of them.

This only saves time. Whatever it declines to fill is read from the message's own row.
"""

from collections import deque
from collections.abc import Callable, Iterable
from functools import cache
from itertools import chain, repeat, starmap
from typing import Any, TypeAlias

from google.protobuf import message as upb
from google.protobuf.unknown_fields import UnknownFieldSet

from .._schema import shapes
from .._schema.fields import Child, Children, Field, Floats, Map, Scalar, Scalars
from .._schema.schema import Schema
from .._schema.values import BytesType, EnumType, IntegerType, RealType, StringType
from .state import S, Setter, Stored, allocate, parsed, set_edits, set_source, set_wire

SMALLEST_BATCH, LARGEST_BATCH = 8, 1024

MARKERS: dict[type, object] = {
    StringType: "\0",
    BytesType: b"\xf7",
    RealType: -(2.0**-119),
    IntegerType: 0x7A6B_5C4D,
    EnumType: 0x7A6B_5C4D,
}
"""Unlikely values. A column that does hold its marker has too many of them, and is declined."""

Demand: TypeAlias = "dict[Field, Demand]"
"""The fields that have been read from a list's messages, each with what was read inside it.

The batches of one list share it, so that each makes in one parse the columns that its reader is
likely to want, and no others."""

Records: TypeAlias = Callable[[], list[bytes]]


def messages(cls: type[S], count: int, records: Records, demand: Demand) -> tuple[S, ...]:
    """`count` messages, whose canonical bytes `records` will give when asked."""
    if count < SMALLEST_BATCH:
        return tuple([parsed(cls, record) for record in records()])
    if count > LARGEST_BATCH:
        whole = records()
        parts = [whole[i : i + LARGEST_BATCH] for i in range(0, count, LARGEST_BATCH)]
        return tuple(chain.from_iterable([messages(cls, len(p), p.copy, demand) for p in parts]))
    members = tuple(starmap(allocate, repeat((cls,), count)))
    _assign(set_edits, members, repeat(None))
    _assign(set_source, members, repeat(Batch(members, records, demand)))
    return members


def _assign(fill: Setter, members: Iterable[Stored], values: Iterable[object]) -> None:
    deque(starmap(fill, zip(members, values, strict=False)), 0)


class Batch:
    """Siblings whose slots are empty until one of them is read."""

    def __init__(self, members: tuple[Stored, ...], records: Records, demand: Demand) -> None:
        self._members, self._records, self._demand = members, records, demand
        self._tried: set[Field] = set()
        self._filled: set[Field] = set()
        self._absent: set[Field] = set()
        self.unset_values: dict[str, object] = {}
        """The default of each field that no member has set to its default."""

    def fill_bytes(self) -> None:
        _assign(set_wire, self._members, self._records())

    def fill(self, field: Field) -> bool:
        """Fill this field's slot in every member, or decline."""
        if field not in self._tried and field not in self._absent:
            self._demand.setdefault(field, {})
            wanted = self._demand.keys() - self._tried
            self._tried |= wanted
            self._decode(wanted)
        if is_absent := field in self._absent:
            _assign(field.fill, self._members, repeat(field.default))
            self.unset_values[field.name] = field.default
        return is_absent or field in self._filled

    def _decode(self, wanted: set[Field]) -> None:
        schema, count = self._members[0]._schema, len(self._members)
        shape, markers = _plan(schema)
        wanted, records = wanted & markers.keys(), self._records()
        has_numbers = any(isinstance(markers[field][0], int | float) for field in wanted)
        if has_numbers and _has_impostors(schema, records):
            return
        separator = b"".join([markers[field][1] for field in wanted])
        try:
            table = shape.FromString(separator.join([*records, b""]))
        except upb.DecodeError:
            return
        for field, (marker, _) in markers.items():
            column = getattr(table, field.name)
            if len(column) == (count if field in wanted else 0):
                self._absent.add(field)
            elif field in wanted:
                self._fill_column(field, column, marker)

    def _fill_column(self, field: Field, column: Any, marker: object) -> None:
        count = len(self._members)
        if isinstance(field, Scalars | Children):
            values: list[Any] = _grouped(column[:], marker, count)
            if convert := self._converter(field, chain.from_iterable(values)):
                converted = {group: tuple(map(convert, group)) for group in set(values)}
                values = list(map(converted.get, values))
        else:
            groups = None if len(column) == 2 * count else _grouped(column[:], marker, count)
            values = column[::2] if groups is None else list(chain.from_iterable(groups))
            if convert := self._converter(field, values):
                values = list(map(convert, values))
            is_plain = isinstance(field, Child) or field.default not in values
            if groups is not None:
                take = iter(values).__next__
                values = [take() if group else field.default for group in groups]
        if len(values) == count:
            _assign(field.fill, self._members, values)
            self._filled.add(field)
            if not field.repeated and is_plain:
                self.unset_values[field.name] = field.default

    def _converter(self, field: Field, values: Iterable[Any]) -> Callable[..., object] | None:
        """From what upb gave for one of `values` to what a getter gives, if those differ."""
        if isinstance(field, Floats):
            return field.unpack
        if isinstance(field, Child | Children):
            # Each distinct message is made once: most attributes of a graph repeat.
            keys = list(dict.fromkeys(values))
            made = messages(field.item.cls, len(keys), keys.copy, self._demand[field])
            return dict(zip(keys, made, strict=True)).get
        if isinstance(field, Scalar | Scalars) and isinstance(field.item, EnumType):
            return {number: field.item.cls.from_value(number) for number in set(values)}.get
        return None


def _grouped(flat: list[object], marker: object, count: int) -> list[tuple[object, ...]]:
    """The values before each marker. There are more than `count` groups if a value is one too."""
    if len(flat) == 2 * count and flat[1::2].count(marker) == count == flat.count(marker):
        return list(zip(flat[::2]))
    groups = []
    group: list[object] = []
    for value in flat:
        if value == marker:
            groups.append(tuple(group))
            group.clear()
        else:
            group.append(value)
    return groups


@cache
def _plan(schema: Schema) -> tuple[shapes.Shape, dict[Field, tuple[object, bytes]]]:
    """The shape of the columns; and for each field that has a marker, it and its record."""
    fields = [field for field in schema.fields if not field.is_group]
    shape, markers = shapes.columns(schema.descriptor, fields), dict[Field, tuple[object, bytes]]()
    for field in fields:
        marker = MARKERS.get(type(field.item) if isinstance(field, Scalar | Scalars) else BytesType)
        if marker is not None and not isinstance(field, Map):
            markers[field] = marker, shapes.to_bytes(shape(**{field.name: [marker]}))
    return shape, markers


def _has_impostors(schema: Schema, records: list[bytes]) -> bool:
    """Whether an unknown field has a known number, as a column could take it for a value."""
    unknown: Any = UnknownFieldSet(schema.row.FromString(b"".join(records)))
    return any(field.field_number in schema.by_number for field in unknown)
