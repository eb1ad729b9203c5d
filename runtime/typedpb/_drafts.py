"""The repeated and map fields that a builder has open for changes in place."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any
from weakref import ref

from ._schema.fields import Children, Floats, Map, Scalars
from ._store import reading
from ._store.lists import MessageList
from ._store.state import Stored
from .maps import FrozenMap
from .readers import Readers


class Draftable(Readers):
    """What a list needs of the builders in it."""

    __slots__ = ("__weakref__", "_index", "_parent", "_stale")

    _parent: ref[Draftable] | None
    """Weak, so that builders make no reference cycle, which would keep weights alive."""
    _stale: dict[int, int] | None
    """If it is in a list, where that notes which of its items have changed."""
    _index: int

    def build_partial(self) -> Stored:
        raise NotImplementedError

    def _report_change(self) -> None:
        builder: Draftable | None = self
        while builder is not None and (parent := builder._parent) is not None:
            if builder._stale is not None:
                builder._stale[id(builder)] = builder._index
            builder = parent()


class ValuesDraft:
    """Numbers or strings. Reading them twice in a row copies them once."""

    def __init__(self, message: Stored, field: Scalars | Floats) -> None:
        self._field = field
        self._frozen = reading.held(message, field)
        self.items: list[object] = list(getattr(message, field.name))

    def splice(self, start: int, stop: int, new: tuple[object, ...]) -> None:
        self.items[start:stop] = new
        self._frozen = None

    def freeze(self) -> object:
        if self._frozen is None:
            is_packed = isinstance(self._field, Floats)
            self._frozen = self._field.check(self.items) if is_packed else tuple(self.items)
        return self._frozen


class MessagesDraft:
    """Messages and live builders. Freezing costs only what has changed since the last time."""

    def __init__(self, message: Stored, field: Children) -> None:
        self.field = field
        self._frozen = reading.message_list(message, field)
        self.items: list[Any] = list(self._frozen.items)
        self._messages = self.items.copy()
        """What `_frozen` holds, in a form that one copy makes a tuple of."""
        self._read = self._frozen, self._frozen.items
        self.stale: dict[int, int] = {}
        """By `id`, the builders that have changed, each with the index that it last had."""
        self._replaced: set[int] = set()

    def splice(self, start: int, stop: int, new: tuple[Stored, ...]) -> None:
        """New items at the end wait for the next freeze, as do replaced ones."""
        if len(new) == stop - start == 1:
            self._replaced.add(start)
        elif start < len(self._messages):
            self._frozen = self.freeze().spliced(start, stop, new)
            self._messages[start:stop] = new
        self.items[start:stop] = new

    def freeze(self) -> MessageList:
        frozen = len(self._messages)
        if self.stale or self._replaced:
            changes = {i: _built(self.items[i]) for i in self._stale_indices() if i < frozen}
            self._frozen = self._frozen.replaced(changes)
            for index, message in changes.items():
                self._messages[index] = message
        if frozen < len(self.items):
            rest = tuple(map(_built, self.items[frozen:]))
            self._frozen = self._frozen.spliced(frozen, frozen, rest)
            self._messages += rest
        self.stale.clear()
        self._replaced.clear()
        return self._frozen

    def _stale_indices(self) -> Iterator[int]:
        items, indices = self.items, None
        yield from self._replaced
        for identity, index in self.stale.items():
            if index < len(items) and id(items[index]) == identity:
                yield index
                continue
            # It has moved, or is no longer in the list.
            indices = indices or dict(zip(map(id, items), range(len(items)), strict=True))
            if identity in indices:
                yield indices[identity]

    def read(self) -> tuple[Stored, ...]:
        if self._read[0] is not self.freeze():
            self._read = self._frozen, tuple(self._messages)
        return self._read[1]


def _built(item: Stored | Draftable) -> Stored:
    return item.build_partial() if isinstance(item, Draftable) else item


class MapDraft:
    def __init__(self, message: Stored, field: Map) -> None:
        self.items: dict[object, object] = dict(getattr(message, field.name))

    def freeze(self) -> object:
        return FrozenMap(self.items.copy())
