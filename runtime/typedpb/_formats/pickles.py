"""The stored form of a message: its class by name, its bytes, and any fields held apart."""

from collections.abc import Mapping, Sequence

from .._store.editing import assign
from .._store.parsing import parse, parse_buffer
from .._store.state import S, Stored
from .._store.writing import in_parts
from .._wire.sources import Source
from ..errors import MAX_BYTES


def reduce(message: Stored) -> tuple[object, ...]:
    wire, apart = in_parts(message)
    if apart:
        return restore, (type(message), wire, (), apart)
    return restore, (type(message), wire)


def restore(
    cls: type[S],
    wire: bytes,
    attached: Sequence[tuple[object, object]] = (),
    apart: Mapping[int, object] | None = None,
) -> S:
    """Open a pickled message. Stored pickles name this function, so its arguments are fixed.

    Only version 0.1 wrote a `wire` of over 2 GiB, or anything in `attached`: objects that stood
    beside a part of the message, each with its path. One with a `migrate` method mends the message.
    """
    message = parse_buffer(cls, wire) if len(wire) <= MAX_BYTES else parse(cls, Source(wire))
    for number, value in (apart or {}).items():
        message = assign(message, cls._schema.by_number[number], value)
    for path, attachment in attached:
        if hasattr(attachment, "migrate"):
            message = attachment.migrate(message, path)
    return message


restore.__module__ = "typedpb"
