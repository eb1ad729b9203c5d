"""Which nodes read each value."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import TypeAlias

from .node import SKIPPED, Node
from .table import Table

Users: TypeAlias = Table[int, Collection[int]]
"""By id, the keys of the nodes that read a value. A key may be there twice."""

_FEW = 8
"""Fewer keys than these are a tuple, which is small. More are a dict, which is quick to change."""


def users_in(nodes: Iterable[Node]) -> Users:
    users: dict[int, Collection[int]] = {}
    several: dict[int, list[int]] = {}
    for node in nodes:
        # Most values have one user with one output, and so share that node's own tuple.
        alone = node.outputs[:1]
        for id in node.reads:
            if id not in users:
                users[id] = alone
            elif id in several:
                several[id] += alone
            else:
                several[id] = [*users[id], *alone]
    users.update(several)
    users.pop(SKIPPED, None)
    return Table(users)


class Links:
    """Changes one fork of a table of users, and nothing that it shares with another."""

    __slots__ = ("_own",)

    def __init__(self) -> None:
        self._own: dict[int, dict[int, None]] = {}

    def add(self, users: Users, ids: Iterable[int], key: int) -> None:
        for id in filter(None, ids):
            keys = users[id] or ()
            if len(keys) >= _FEW:
                self._to_change(users, id, keys)[key] = None
            elif key not in keys:
                users[id] = (*keys, key)

    def remove(self, users: Users, ids: Iterable[int], key: int) -> None:
        for id in filter(None, ids):
            keys = users[id] or ()
            if len(keys) >= _FEW:
                self._to_change(users, id, keys).pop(key, None)
            else:
                users[id] = tuple(filter(key.__ne__, keys))

    def _to_change(self, users: Users, id: int, keys: Collection[int]) -> dict[int, None]:
        if self._own.get(id) is not keys:
            users[id] = self._own[id] = dict.fromkeys(keys)
        return self._own[id]
