"""A batch reads one field of many sibling messages at once.

Asking upb for each field of each message costs a call and, for a repeated field, a container.
Instead, siblings are laid end to end with a marker after each, and parsed by a schema in which
every field repeats. One call then gives a column: a field's values for all of them.

This only saves time. Whatever it declines to fill is read from the message's own row.
"""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import chain, repeat, starmap
from typing import Any, NamedTuple, TypeAlias

from google.protobuf import message as upb
from google.protobuf.unknown_fields import UnknownFieldSet

from .._schema import shapes
from .._schema.fields import Child, Children, Field, Floats, Map, Scalar, Scalars
from .._schema.schema import Schema
from .._schema.values import BytesType, EnumType, IntegerType, RealType, StringType
from .state import S, Setter, Stored, allocate, parsed, set_edits, set_source, set_wire

SMALLEST_BATCH = 8
LARGEST_BATCH = 1024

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


class _Marker(NamedTuple):
    value: object
    record: bytes


def messages(cls: type[S], count: int, records: Records, demand: Demand) -> tuple[S, ...]:
    """`count` messages, whose canonical bytes `records` will give when asked."""
    if count < SMALLEST_BATCH:
        return tuple([parsed(cls, record) for record in records()])
    if count > LARGEST_BATCH:
        whole = records()
        parts = [whole[i : i + LARGEST_BATCH] for i in range(0, count, LARGEST_BATCH)]
        batches = [messages(cls, len(part), part.copy, demand) for part in parts]
        return tuple(chain.from_iterable(batches))
    members = tuple(starmap(allocate, repeat((cls,), count)))
    _assign(set_edits, members, repeat(None))
    _assign(set_source, members, repeat(Batch(members, records, demand)))
    return members


def _assign(fill: Setter, members: Iterable[Stored], values: Iterable[object]) -> None:
    """Set one slot in each member. An empty deque runs the loop without Python's overhead."""
    deque(starmap(fill, zip(members, values, strict=False)), maxlen=0)


class Batch:
    """Siblings whose slots are empty until one of them is read."""

    def __init__(self, members: tuple[Stored, ...], records: Records, demand: Demand) -> None:
        self._members = members
        self._records = records
        self._demand = demand
        self._tried: set[Field] = set()
        self._filled: set[Field] = set()
        self._absent: set[Field] = set()
        self.unset_values: dict[str, object] = {}
        """By field name, the value that a slot holds only if the field is unset.

        A field is missing here if some member has set it to its default."""

    def fill_bytes(self) -> None:
        _assign(set_wire, self._members, self._records())

    def fill(self, field: Field) -> bool:
        """Fill this field's slot in every member. False if it must be read from each one's row."""
        if field not in self._tried and field not in self._absent:
            self._demand.setdefault(field, {})
            wanted = self._demand.keys() - self._tried
            self._tried |= wanted
            self._decode(wanted)
        if field in self._absent:
            _assign(field.fill, self._members, repeat(field.default))
            self.unset_values[field.name] = field.default
            return True
        return field in self._filled

    def _decode(self, wanted: set[Field]) -> None:
        schema = self._members[0]._schema
        count = len(self._members)
        shape, markers = _plan(schema)
        wanted = wanted & markers.keys()
        records = self._records()
        has_numbers = any(isinstance(markers[field].value, int | float) for field in wanted)
        if has_numbers and _has_unknown_with_known_number(schema, records):
            return
        separator = b"".join([markers[field].record for field in wanted])
        try:
            table = shape.FromString(separator.join([*records, b""]))
        except upb.DecodeError:
            return
        for field, (marker, _) in markers.items():
            column = getattr(table, field.name)
            marker_count = count if field in wanted else 0
            if len(column) == marker_count:
                self._absent.add(field)
            elif field in wanted:
                self._fill_column(field, column, marker)

    def _fill_column(self, field: Field, column: Any, marker: object) -> None:
        if isinstance(field, Scalars | Children):
            values = self._tuples(field, column, marker)
            default_means_unset = False
        else:
            values, default_means_unset = self._single_values(field, column, marker)
        if len(values) != len(self._members):
            return  # A value was equal to the marker.
        _assign(field.fill, self._members, values)
        self._filled.add(field)
        if default_means_unset and not field.repeated:
            self.unset_values[field.name] = field.default

    def _tuples(self, field: Scalars | Children, column: Any, marker: object) -> Sequence[object]:
        """Each member's items."""
        groups = _grouped(column[:], marker, len(self._members))
        convert = self._converter(field, chain.from_iterable(groups))
        if convert is None:
            return groups
        converted = {group: tuple(map(convert, group)) for group in set(groups)}
        return list(map(converted.get, groups))

    def _single_values(
        self, field: Field, column: Any, marker: object
    ) -> tuple[Sequence[object], bool]:
        """Each member's value, and whether only those that have not set it have the default."""
        count = len(self._members)
        if len(column) == 2 * count:  # Every member has a value, and then its marker.
            groups = None
            values = column[::2]
        else:
            groups = _grouped(column[:], marker, count)
            values = list(chain.from_iterable(groups))
        if convert := self._converter(field, values):
            values = list(map(convert, values))
        default_means_unset = isinstance(field, Child) or field.default not in values
        if groups is not None:
            next_value = iter(values).__next__
            values = [next_value() if group else field.default for group in groups]
        return values, default_means_unset

    def _converter(self, field: Field, values: Iterable[Any]) -> Callable[..., object] | None:
        """A function from each of upb's `values` to a getter's, or None if they are the same."""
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
        return list(zip(flat[::2]))  # Each group has exactly one value.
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
def _plan(schema: Schema) -> tuple[shapes.Shape, dict[Field, _Marker]]:
    """The shape that parses columns, and the marker of each field that can have one."""
    fields = [field for field in schema.fields if not field.is_group]
    shape = shapes.columns(schema.descriptor, fields)
    markers: dict[Field, _Marker] = {}
    for field in fields:
        value_type = type(field.item) if isinstance(field, Scalar | Scalars) else BytesType
        value = MARKERS.get(value_type)
        if value is not None and not isinstance(field, Map):
            record = shapes.to_bytes(shape(**{field.name: [value]}))
            markers[field] = _Marker(value, record)
    return shape, markers


def _has_unknown_with_known_number(schema: Schema, records: list[bytes]) -> bool:
    """A column could take such a field, such as an unknown enum number, for one of its values."""
    unknown: Any = UnknownFieldSet(schema.row.FromString(b"".join(records)))
    return any(field.field_number in schema.by_number for field in unknown)
