"""Derives one message from another, sharing all that does not change."""

from __future__ import annotations

from operator import index as as_index
from typing import Any, SupportsIndex

from . import checks, chunks, unknown
from .chunks import Chunks
from .maps import FrozenMap
from .reading import public, stored
from .schema import Field, Oneof, Schema
from .state import Edits, S, State, edited


def derive(message: S, changes: Edits) -> S:
    """The message with checked `changes`, which the result keeps, on top."""
    edits = message._edits
    if edits is None:
        base, edits = message, changes
    else:
        base, edits = message._source, {**edits, **changes}
    closed_enums = message._schema.closed_enums
    if closed_enums and base._wire and not closed_enums.isdisjoint(changes):
        base = unknown.without_stale_enums(base, closed_enums.intersection(changes))
    return edited(base, edits)


def check_arguments(schema: Schema, given: Edits) -> Edits:
    """The edits for the keyword arguments of a constructor or of `copy`."""
    changes: Edits = {}
    chosen: dict[Oneof, str] = {}
    members = schema.members
    for name, value in given.items():
        member = members.get(name)
        if member is None:
            raise TypeError(f"{schema.label} has no field {name!r}")
        oneof = member.oneof
        if oneof is None:
            changes[name] = None if value is None else member.check(value)
        elif value is None:
            # A choice outranks a clear, so `copy(a=None, b=1)` selects `b` in either order.
            changes = {**member.changes(None), **changes}
        elif chosen.setdefault(oneof, name) == name:
            changes.update(member.changes(member.check(value)))
        else:
            raise ValueError(f"{oneof.label} is a oneof: give {chosen[oneof]} or {name}, not both")
    return changes


def items_of(message: State, field: Field) -> Any:
    """A repeated field's values, as something that can be indexed and extended cheaply."""
    value = stored(message, field)
    return public(field, value) if type(value) is memoryview else value


def joined(field: Field, first: Any, second: Any) -> Any:
    """Two values of a repeated or map field, one after the other."""
    if field.kind == "map":
        return FrozenMap(first | second)
    if field.kind == "message" and (
        len(first) + len(second) > chunks.RUN_ITEMS or Chunks in (type(first), type(second))
    ):
        return Chunks.of(first) + Chunks.of(second)
    return first + second


def extend(message: S, field: Field, checked: Any) -> S:
    return derive(message, {field.name: joined(field, items_of(message, field), checked)})


def position(field: Field, index: SupportsIndex, length: int) -> int:
    """A valid index, counted from the front."""
    if not hasattr(index, "__index__"):
        raise checks.wrong_type(field.label, "an int as its index", index)
    number = as_index(index)
    if not -length <= number < length:
        raise IndexError(f"{field.label} has {length} items, so there is none at {number}")
    return number % length


def spliced(field: Field, items: Any, index: int, new: tuple[Any, ...]) -> Any:
    """`items` with `new` in place of the one at a valid `index`."""
    if field.kind == "message" and (type(items) is Chunks or len(items) > chunks.RUN_ITEMS):
        return Chunks.of(items).splice(index, new)
    return items[:index] + new + items[index + 1 :]
