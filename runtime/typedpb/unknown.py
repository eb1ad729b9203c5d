"""Fields that the schema does not declare."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from .maps import FrozenMap


class UnknownField(NamedTuple):
    """One record that the schema does not declare."""

    wire_type: int
    """0 for a varint, 1 for 64 bits, 2 for bytes, 3 for a group, 5 for 32 bits."""
    value: int | bytes | UnknownFields


class UnknownFields(FrozenMap[int, tuple[UnknownField, ...]]):
    """A message's unknown records, by field number."""

    __slots__ = ("_in_order",)

    def __init__(self, records: Iterable[tuple[int, UnknownField]] = ()) -> None:
        self._in_order = tuple(records)
        grouped: dict[int, list[UnknownField]] = {}
        for number, record in self._in_order:
            grouped.setdefault(number, []).append(record)
        super().__init__({number: tuple(group) for number, group in grouped.items()})

    def in_order(self) -> tuple[tuple[int, UnknownField], ...]:
        """Each record with its number, in the order in which they are written."""
        return self._in_order

    def __reduce__(self) -> tuple[object, ...]:
        return UnknownFields, (self._in_order,)


UnknownFieldsLike = Mapping[int, Iterable[UnknownField]]
