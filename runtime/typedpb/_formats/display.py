"""A message as a constructor call, cut short so that any size prints quickly."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice
from typing import TypeVar

from .._schema.fields import Field, Sequential
from .._store.editing import unknown_fields
from .._store.reading import count, has, head, held
from .._store.state import Stored
from ..payload import Payload

T = TypeVar("T")

_ITEMS = _DEPTH = 12
_TEXT = 120


class _Printer:
    _left = 2000  # Characters.

    def message(self, message: Stored, depth: int) -> str:
        name = self._spend(type(message).__qualname__)
        if depth > _DEPTH or self._left <= 0:
            return f"{name}(...)"
        fields = [field for field in message._schema.fields if has(message, field)]
        parts = [f"{self._spend(f.name)}={self._field(message, f, depth)}" for f in fields]
        if numbers := list(unknown_fields(message)):
            shown = self._items(numbers, len(numbers), lambda number: f"{number}: ...")
            parts.append(f"unknown_fields={{{shown}}}")
        return f"{name}({', '.join(parts)})"

    def _field(self, message: Stored, field: Field, depth: int) -> str:
        show = partial(self._value, depth=depth)
        if not field.repeated:
            return show(held(message, field))
        total = count(message, field)
        if not isinstance(field, Sequential):
            entries = held(message, field).items()
            return f"{{{self._items(entries, total, lambda pair: ': '.join(map(show, pair)))}}}"
        # A long list of messages gets half of what is left, so that the fields after it show.
        reserved = max(self._left, 0) // 2 if total > _ITEMS else 0
        self._left -= reserved
        shown = self._items(head(message, field, _ITEMS), total, show)
        self._left += reserved
        return f"[{shown}]"

    def _items(self, items: Iterable[T], total: int, show: Callable[[T], str]) -> str:
        parts = [show(item) for item in islice(items, _ITEMS) if self._left > 0]
        if len(parts) < total:
            parts.append(f"...{total - len(parts):,} more")
        return ", ".join(parts)

    def _value(self, value: object, depth: int) -> str:
        if isinstance(value, Stored):
            return self.message(value, depth + 1)
        if isinstance(value, str) and len(value) > _TEXT:
            return self._spend(f"{value[:_TEXT]!r}...{len(value):,} characters")
        return self._spend(repr(Payload.of(value) if isinstance(value, bytes) else value))

    def _spend(self, text: str) -> str:
        self._left -= len(text) + 2
        return text


def show(message: Stored) -> str:
    return _Printer().message(message, 0)
