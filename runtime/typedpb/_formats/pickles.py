"""The stored form of a message: its class by name, its bytes, and any fields held apart."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from .._schema.fields import Children
from .._store import editing, reading
from .._store.parsing import parse, parse_buffer
from .._store.state import S, Stored
from .._store.writing import in_parts
from .._wire.sources import BufferSource
from ..errors import MAX_BYTES

Path: TypeAlias = Sequence[tuple[int, Any]]
"""Field numbers, each with an index if the field is repeated."""


def reduce(message: Stored) -> tuple[object, ...]:
    wire, apart = in_parts(message)
    return restore, (type(message), wire, (), apart) if apart else (type(message), wire)


def restore(
    cls: type[S],
    wire: bytes,
    attached: Sequence[tuple[Path, object]] = (),
    apart: Mapping[int, object] | None = None,
) -> S:
    """Open a pickled message. Stored pickles name this function, so its arguments are fixed.

    Only version 0.1 wrote a `wire` of over 2 GiB, or anything in `attached`: objects that stood
    beside a message. One that has a `migrate` method is given the message above that one to mend.
    """
    if len(wire) <= MAX_BYTES:
        message = parse_buffer(cls, wire)
    else:
        message = parse(cls, BufferSource(wire), len(wire), any_size=True)
    for number, value in (apart or {}).items():
        message = editing.assign(message, cls._schema.by_number[number], value)
    for path, attachment in attached:
        if path and hasattr(attachment, "migrate"):
            message = _changed_at(message, path[:-1], attachment.migrate)
    return message


restore.__module__ = "typedpb"


def _changed_at(message: S, path: Path, change: Callable[[S], S]) -> S:
    if not path:
        return change(message)
    (number, index), *rest = path
    field = message._schema.by_number[number]
    if isinstance(field, Children):
        new = _changed_at(reading.item(message, field, index), rest, change)
        return editing.splice(message, field, index, index + 1, (new,))
    if index is None:
        return editing.assign(
            message, field, _changed_at(getattr(message, field.name), rest, change)
        )
    entries = getattr(message, field.name)
    changed = entries | {index: _changed_at(entries[index], rest, change)}
    return editing.assign(message, field, field.check(changed))
