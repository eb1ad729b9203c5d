"""The repeated and map fields that a builder has open for changes in place."""

from collections.abc import Iterable
from itertools import compress
from typing import Any

from ._schema.fields import Children, Floats, Map, Scalars
from ._store import reading
from ._store.lists import MessageList
from ._store.state import Stored
from .maps import FrozenMap


class ValuesDraft:
    """Numbers or strings. Reading them twice in a row copies them once."""

    def __init__(self, message: Stored, field: Scalars | Floats) -> None:
        self._field, self._frozen = field, reading.held(message, field)
        self.items: list[object] = list(getattr(message, field.name))

    def splice(self, start: int, stop: int, new: tuple[object, ...]) -> None:
        self.items[start:stop], self._frozen = new, None

    def build_partial(self) -> object:
        if self._frozen is None:
            is_packed = isinstance(self._field, Floats)
            self._frozen = self._field.check(self.items) if is_packed else tuple(self.items)
        return self._frozen


class MessagesDraft:
    """Messages and live builders. Building costs only what has changed since the last time."""

    def __init__(self, message: Stored, field: Children) -> None:
        self.field = field
        self._frozen: MessageList = reading.held(message, field)
        self.items: list[Any] = list(self._frozen.items)
        self._messages = self.items.copy()
        """What `_frozen` holds, in a form that one copy makes a tuple of."""
        self._read: tuple[MessageList, tuple[Stored, ...]] = self._frozen, self._frozen.items
        self.stale: dict[int, int] = {}
        """By `id`, the builders that have changed, each with the index that it last had."""
        self._replaced: set[int] = set()

    def splice(self, start: int, stop: int, new: tuple[Stored, ...]) -> None:
        """New items at the end wait for the next build, as do replaced ones."""
        if len(new) == stop - start == 1:
            self._replaced.add(start)
        elif start < len(self._messages):
            self._frozen = self.build_partial().spliced(start, stop, new)
            self._messages[start:stop] = new
        self.items[start:stop] = new

    def build_partial(self) -> MessageList:
        items, messages, frozen = self.items, self._messages, len(self._messages)
        if changed := [i for i in (*self._replaced, *self._stale_indices()) if i < frozen]:
            for index in changed:
                item = items[index]
                messages[index] = item if isinstance(item, Stored) else item.build_partial()
            self._frozen = self._frozen.replaced(messages, changed)
        if rest := [m if isinstance(m, Stored) else m.build_partial() for m in items[frozen:]]:
            self._frozen = self._frozen.spliced(frozen, frozen, tuple(rest))
            messages += rest
        self.stale.clear()
        self._replaced.clear()
        return self._frozen

    def _stale_indices(self) -> Iterable[int]:
        items, stale, length = self.items, self.stale, len(self.items)
        if all(index < length and id(items[index]) == key for key, index in stale.items()):
            return stale.values()
        # One has moved, or is no longer in the list.
        return compress(range(length), map(stale.__contains__, map(id, items)))

    def read(self) -> tuple[Stored, ...]:
        if self._read[0] is not self.build_partial():
            self._read = self._frozen, tuple(self._messages)
        return self._read[1]


class MapDraft:
    def __init__(self, message: Stored, field: Map) -> None:
        self.items: dict[object, object] = dict(getattr(message, field.name))

    def build_partial(self) -> object:
        return FrozenMap(self.items.copy())
