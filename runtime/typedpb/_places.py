"""Places in a message. Each can check a value, get the one that it has, and put another there."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, SupportsIndex, TypeAlias

from ._schema.fields import Check, Map, Member, Sequential
from ._store import editing, reading
from ._store.state import Stored


class Whole:
    """The value that `update` or `foreach` starts from."""

    __slots__ = ("check",)

    def __init__(self, check: Check) -> None:
        self.check = check

    def get(self, value: object) -> object:
        return value

    def put(self, value: object, checked: object) -> object:
        return checked


class InField:
    """A field or a oneof."""

    __slots__ = ("check", "member")

    def __init__(self, member: Member) -> None:
        self.member = member
        self.check: Check = member.check

    def get(self, message: Stored) -> object:
        return getattr(message, self.member.name)

    def put(self, message: Stored, checked: object) -> Stored:
        return editing.assign(message, self.member, checked)


class AtIndex:
    __slots__ = ("_field", "_index", "check")

    def __init__(self, field: Sequential, index: SupportsIndex) -> None:
        self._field = field
        self._index = index
        self.check: Check = field.item.check

    def get(self, message: Stored) -> object:
        return reading.item(message, self._field, self._position(message))

    def put(self, message: Stored, checked: object) -> Stored:
        at = self._position(message)
        new = () if checked is None else (checked,)
        return editing.splice(message, self._field, at, at + 1, new)

    def _position(self, message: Stored) -> int:
        return editing.position(self._field, self._index, reading.count(message, self._field))


class AtKey:
    __slots__ = ("_field", "_key", "check")

    def __init__(self, field: Map, key: object) -> None:
        self._field = field
        self._key = field.key.item.check(key)
        self.check: Check = field.item.check

    def get(self, message: Stored) -> object:
        return getattr(message, self._field.name).get(self._key, self._field.value.default)

    def put(self, message: Stored, checked: object) -> Stored:
        return editing.put(message, self._field, self._key, checked)


Place: TypeAlias = Whole | InField | AtIndex | AtKey
"""`put` gives a changed copy of what holds the place. Putting None unsets or removes."""

Change: TypeAlias = Callable[[Any], object]


def change_along(path: tuple[Place, ...], holder: Any, change: Change) -> object:
    """Apply `change` at the end of `path`, and rebuild each message on the way there."""
    if not path:
        return change(holder)
    return path[0].put(holder, change_along(path[1:], path[0].get(holder), change))
