"""Reads the fields of many sibling messages at once.

Asking upb for each field of each message costs a call and, for a repeated field, a container.
Instead, siblings are laid end to end with a marker after each, and parsed by a schema in which
every field repeats. One call then gives a field's values for all of them.

This only saves time. Whatever it declines to fill is read from the message's own row.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable
from functools import cache
from itertools import chain, repeat
from typing import TYPE_CHECKING, Any, TypeVar

from google.protobuf import message as upb
from google.protobuf.unknown_fields import UnknownFieldSet

from .state import State, allocate, parsed, set_edits, set_source, set_wire

if TYPE_CHECKING:
    from .schema import Field, Schema

S = TypeVar("S", bound=State)

SMALLEST_BATCH = 8
LARGEST_BATCH = 1024

# Unlikely values. A column that does hold its marker has too many of them, and is declined.
_MARKERS: dict[str, object] = {
    "string": "\0",
    "bytes": b"\xf7\x00\x9d\x81",
    "message": b"\0",
    "float": -(2.0**-119),
    "double": -(2.0**-119),
}
_INTEGER_MARKER = 0x7A6B_5C4D


def messages(cls: type[S], count: int, records: Callable[[], list[bytes]]) -> tuple[S, ...]:
    """`count` messages whose bytes, as upb wrote them, `records` will give when asked."""
    if count < SMALLEST_BATCH:
        return tuple([parsed(cls, record) for record in records()])
    if count > LARGEST_BATCH:
        whole = records()
        parts = [whole[i : i + LARGEST_BATCH] for i in range(0, count, LARGEST_BATCH)]
        return tuple(chain.from_iterable([messages(cls, len(p), p.copy) for p in parts]))
    members = tuple(map(allocate, repeat(cls, count)))
    _assign(set_source, members, repeat(Batch(members, records)))
    return members


def _assign(store: Callable[[Any, Any], None], members: Iterable[State], values: Any) -> None:
    deque(map(store, members, values), 0)


class Batch:
    """Siblings whose slots are all empty until one of them is read."""

    __slots__ = ("_absent", "_members", "_records")

    def __init__(self, members: tuple[State, ...], records: Callable[[], list[bytes]]) -> None:
        self._members = members
        self._records = records
        self._absent: set[str] | None = None

    def fill_state(self) -> None:
        _assign(set_edits, self._members, repeat(None))
        _assign(set_wire, self._members, self._records())

    def absent(self) -> set[str]:
        """The fields that no member has. The first call fills the slots of the others."""
        if self._absent is None:
            self._absent = self._decode()
        return self._absent

    def fill_default(self, field: Field) -> None:
        _assign(field.store, self._members, repeat(field.default))

    def _decode(self) -> set[str]:
        schema, count = self._members[0]._schema, len(self._members)
        fields, separator, has_numbers = _plan(schema)
        records = self._records()
        if has_numbers and _has_impostors(schema, records):
            return set()
        try:
            table = schema.columns.FromString(separator.join([*records, b""]))
        except upb.DecodeError:
            return set()
        absent = set()
        for field, marker in fields:
            column = getattr(table, field.name)
            if len(column) == count:
                absent.add(field.name)
            elif (values := _values(field, column, marker, count)) is not None:
                _assign(field.store, self._members, values)
        return absent


@cache
def _plan(schema: Schema) -> tuple[list[tuple[Field, object]], bytes, bool]:
    fields = [
        (field, _MARKERS.get(field.kind, _INTEGER_MARKER))
        for field in schema.fields
        if field.kind not in ("map", "bool") and not field.is_group
    ]
    separator = schema.columns(**{field.name: [marker] for field, marker in fields})
    has_numbers = any(not isinstance(marker, str | bytes) for _, marker in fields)
    return fields, separator.SerializeToString(), has_numbers


def _has_impostors(schema: Schema, records: list[bytes]) -> bool:
    """Whether an unknown field has a known number, as a column could take it for a value."""
    unknown: Any = UnknownFieldSet(schema.row.FromString(b"".join(records)))
    return any(field.field_number in schema.by_number for field in unknown)


def _values(field: Field, column: Any, marker: object, count: int) -> Iterable[object] | None:
    """One value for each member, or None if the markers are ambiguous."""
    if not field.repeated and len(column) == 2 * count:
        return _convert(field, column[::2], None)
    flat = column[:]
    if flat.count(marker) != count:
        return None
    if field.repeated and len(flat) == 2 * count and flat[1::2].count(marker) == count:
        return zip(_convert(field, flat[::2], None))

    items = tuple(_convert(field, flat, marker))
    find = flat.index
    groups = []
    start = 0
    for _ in range(count):
        end = find(marker, start)
        groups.append(items[start:end])
        start = end + 1
    default = field.default
    return groups if field.repeated else [group[0] if group else default for group in groups]


def _convert(field: Field, flat: list[Any], marker: object) -> Iterable[object]:
    """Make messages and enums, each distinct one once: most attributes of a graph repeat."""
    if field.kind not in ("message", "enum"):
        return flat
    distinct = dict.fromkeys(flat)
    distinct.pop(marker, None)
    keys = list(distinct)
    if field.kind == "enum":
        made: Iterable[object] = map(field.enum.from_value, keys)
    else:
        made = messages(field.message, len(keys), keys.copy)
    return map(dict(zip(keys, made, strict=True)).get, flat)
