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

_MOST_ITEMS = 12
_MOST_LEVELS = 12
_LONGEST_TEXT = 120


class _Printer:
    _left = 2000  # How many more characters may be printed.

    def message(self, message: Stored, depth: int) -> str:
        name = self._spend(type(message).__qualname__)
        if depth > _MOST_LEVELS or self._left <= 0:
            return f"{name}(...)"
        fields = [field for field in message._schema.fields if has(message, field)]
        parts = [
            f"{self._spend(field.name)}={self._field(message, field, depth)}" for field in fields
        ]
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
            shown = self._items(entries, total, lambda pair: ": ".join(map(show, pair)))
            return f"{{{shown}}}"
        # A long list of messages gets half of what is left, so that the fields after it show.
        reserved = max(self._left, 0) // 2 if total > _MOST_ITEMS else 0
        self._left -= reserved
        shown = self._items(head(message, field, _MOST_ITEMS), total, show)
        self._left += reserved
        return f"[{shown}]"

    def _items(self, items: Iterable[T], total: int, show: Callable[[T], str]) -> str:
        parts = [show(item) for item in islice(items, _MOST_ITEMS) if self._left > 0]
        if len(parts) < total:
            parts.append(f"...{total - len(parts):,} more")
        return ", ".join(parts)

    def _value(self, value: object, depth: int) -> str:
        if isinstance(value, Stored):
            return self.message(value, depth + 1)
        if isinstance(value, str) and len(value) > _LONGEST_TEXT:
            return self._spend(f"{value[:_LONGEST_TEXT]!r}...{len(value):,} characters")
        if isinstance(value, bytes):
            value = Payload.of(value)  # Its repr is cut short.
        return self._spend(repr(value))

    def _spend(self, text: str) -> str:
        """Count `text`, and the separator after it, as printed."""
        self._left -= len(text) + 2
        return text


def show(message: Stored) -> str:
    return _Printer().message(message, 0)
