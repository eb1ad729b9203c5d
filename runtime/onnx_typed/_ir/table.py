"""A dict that is cheap to copy, so that a small edit of a large graph stays small."""

from __future__ import annotations

from collections.abc import Callable
from itertools import compress, repeat
from operator import is_
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")
_allocate = dict.__new__
_MOST_COPIED = 16
"""More changes than these become a layer."""
_GROWTH = 8
"""How many times as large as the one above it each layer is, at least."""


class Table(dict[K, V | None]):
    """Recent changes, over layers of older ones that copies share.

    Read it only with `[]` or `flat`, as dict's own methods see just the changes. A key that is
    absent gives None, and setting one to None removes it.
    """

    # As a slot, `__missing__` is the next layer's own method, so a lookup runs no Python code.
    __slots__ = ("__missing__", "_base")

    __missing__: Callable[[K], V | None]

    def __init__(self, base: dict[K, V] | Table[K, V] | None = None) -> None:
        """`base` must never change afterwards."""
        self._base = base = {} if base is None else base
        self.__missing__ = base.__getitem__ if isinstance(base, Table) else base.get

    def fork(self) -> Table[K, V]:
        """A copy. In a chain of edits, it costs about the logarithm of the table's size."""
        size = len(self)
        if size > _MOST_COPIED:
            return Table(self._as_layer())
        # Every edit forks a dozen, so this does without `__init__`.
        copy: Table[K, V] = _allocate(Table)
        copy._base, copy.__missing__ = self._base, self.__missing__
        if size:
            copy.update(self)
        return copy

    def _as_layer(self) -> dict[K, V] | Table[K, V]:
        """Its changes, merged with each layer below that is not much larger."""
        # One copy first, as another thread may be adding inferred types.
        changes, base = self.copy(), self._base
        while len(base) < _GROWTH * len(changes):
            if not isinstance(base, Table):
                return _merged(base, changes)
            changes, base = base | changes, base._base
        layer: Table[K, V] = Table(base)
        layer.update(changes)
        return layer

    def flat(self) -> dict[K, V]:
        """All the entries, to read and not to change."""
        changes, base = self.copy(), self._base
        while isinstance(base, Table):
            changes, base = base | changes, base._base
        return _merged(base, changes) if changes else base


def _merged(base: dict[K, V], changes: dict[K, V | None]) -> dict[K, V]:
    merged = base | changes if base else changes
    for key in list(compress(changes, map(is_, changes.values(), repeat(None)))):
        del merged[key]
    return merged  # type: ignore[return-value]
