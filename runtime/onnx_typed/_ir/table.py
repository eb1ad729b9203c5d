"""A dict that is cheap to copy, so that a small edit of a large graph stays small."""

from __future__ import annotations

from collections.abc import Callable
from itertools import compress, repeat
from operator import is_
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")
_allocate = dict.__new__


class Table(dict[K, V | None]):
    """Recent changes, over a base that copies share.

    Read it only with `[]` or `flat`, as dict's own methods see just the changes. A key that is
    absent gives None, and setting one to None removes it.
    """

    # As a slot, `__missing__` is the base's own `get`, so a lookup runs no Python code.
    __slots__ = ("__missing__", "_base")

    __missing__: Callable[[K], V | None]

    def __init__(self, base: dict[K, V] | None = None) -> None:
        """`base` must never change afterwards."""
        self._base = {} if base is None else base
        self.__missing__ = self._base.get

    def fork(self) -> Table[K, V]:
        """A copy. In a chain of edits, it costs about the square root of the table's size."""
        size = len(self)
        if size > 32 and size * size > 16 * len(self._base):
            return Table(self.flat())
        # Every edit forks a dozen, so this does without `__init__`.
        copy: Table[K, V] = _allocate(Table)
        copy._base, copy.__missing__ = self._base, self.__missing__
        if size:
            copy.update(self)
        return copy

    def flat(self) -> dict[K, V]:
        """All the entries, to read and not to change."""
        if not self:
            return self._base
        # One copy first, as another thread may be adding inferred types.
        changes = self.copy()
        merged = self._base | changes if self._base else changes
        for key in list(compress(changes, map(is_, changes.values(), repeat(None)))):
            del merged[key]
        return merged  # type: ignore[return-value]
