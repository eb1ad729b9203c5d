"""A message as a constructor call, cut short so that any size prints quickly."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any

from . import unknown
from .reading import count, has, head, stored
from .schema import Field
from .state import State

_CHARACTERS = 2000
_ITEMS = 12
_TEXT = 120
_DEPTH = 12


class _Printer:
    def __init__(self) -> None:
        self._left = _CHARACTERS

    def message(self, message: State, depth: int) -> str:
        name = self._spend(type(message).__qualname__)
        if depth > _DEPTH or self._left <= 0:
            return f"{name}(...)"
        parts = [
            f"{self._spend(field.name)}={self._field(message, field, depth)}"
            for field in message._schema.fields
            if has(message, field)
        ]
        if numbers := list(unknown.read(message)):
            shown = self._items(numbers, len(numbers), lambda number: f"{number}: ...")
            parts.append(f"unknown_fields={{{shown}}}")
        return f"{name}({', '.join(parts)})"

    def _field(self, message: State, field: Field, depth: int) -> str:
        if not field.repeated:
            return self._value(stored(message, field), depth)
        total = count(message, field)
        is_scalar = field.kind not in ("message", "map")
        value = head(message, field, _ITEMS) if is_scalar else stored(message, field)
        if field.kind == "map":
            pairs = self._items(
                value.items(), total, lambda pair: ": ".join(self._value(p, depth) for p in pair)
            )
            return f"{{{pairs}}}"
        # A long list of messages gets half of what is left, so that the fields after it show.
        reserved = max(self._left, 0) // 2 if total > _ITEMS else 0
        self._left -= reserved
        shown = self._items(map(value.__getitem__, range(total)), total, self._value, depth)
        self._left += reserved
        return f"[{shown}]"

    def _items(self, items: Iterable[Any], total: int, show: Callable[..., str], *args: int) -> str:
        parts: list[str] = []
        for item in islice(items, _ITEMS):
            if self._left <= 0:
                break
            parts.append(show(item, *args))
        if len(parts) < total:
            parts.append(f"...{total - len(parts):,} more")
        return ", ".join(parts)

    def _value(self, value: object, depth: int) -> str:
        if isinstance(value, State):
            return self.message(value, depth + 1)
        if isinstance(value, str) and len(value) > _TEXT:
            return self._spend(f"{value[:_TEXT]!r}...{len(value):,} characters")
        if isinstance(value, bytes | memoryview):
            if len(value) > _TEXT // 4:
                return self._spend(f"{bytes(value[:8])!r}...{len(value):,} bytes")
            value = bytes(value)
        return self._spend(repr(value))

    def _spend(self, text: str) -> str:
        self._left -= len(text) + 2
        return text


def show(message: State) -> str:
    return _Printer().message(message, 0)
