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
        self._field = field
        self._frozen = reading.held(message, field)
        self.items: list[object] = list(getattr(message, field.name))

    def splice(self, start: int, stop: int, new: tuple[object, ...]) -> None:
        self.items[start:stop] = new
        self._frozen = None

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
        """The messages of `_frozen`, in one flat list."""
        self._last_read: tuple[Stored, ...] = self._frozen.items
        self._last_read_from = self._frozen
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
        items = self.items
        messages = self._messages
        built = len(messages)
        changed = [index for index in (*self._replaced, *self._stale_indices()) if index < built]
        if changed:
            for index in changed:
                item = items[index]
                messages[index] = item if isinstance(item, Stored) else item.build_partial()
            self._frozen = self._frozen.replaced(messages, changed)
        added = [
            item if isinstance(item, Stored) else item.build_partial() for item in items[built:]
        ]
        if added:
            self._frozen = self._frozen.spliced(built, built, tuple(added))
            messages += added
        self.stale.clear()
        self._replaced.clear()
        return self._frozen

    def _stale_indices(self) -> Iterable[int]:
        items = self.items
        stale = self.stale
        length = len(self.items)
        if all(index < length and id(items[index]) == key for key, index in stale.items()):
            return stale.values()
        # One has moved, or is no longer in the list.
        return compress(range(length), map(stale.__contains__, map(id, items)))

    def read(self) -> tuple[Stored, ...]:
        if self.build_partial() is not self._last_read_from:
            self._last_read = tuple(self._messages)
            self._last_read_from = self._frozen
        return self._last_read


class MapDraft:
    def __init__(self, message: Stored, field: Map) -> None:
        self.items: dict[object, object] = dict(getattr(message, field.name))

    def build_partial(self) -> object:
        return FrozenMap(self.items.copy())
