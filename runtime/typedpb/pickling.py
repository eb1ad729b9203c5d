"""The stored form of a message: its class by name, its bytes, and any attachments."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .decoding import decode
from .encoding import encode_readable
from .lens import Step, apply
from .rope import flatten
from .sources import BufferSource
from .state import S, State
from .tree import Path, attach, attachments


def reduce(message: State) -> tuple[Any, ...]:
    wire = flatten(encode_readable(message, any_size=True))
    attached = list(attachments(message))
    return restore, (type(message), wire, attached) if attached else (type(message), wire)


def restore(cls: type[S], wire: bytes, attached: Sequence[tuple[Path, object]] = ()) -> S:
    """Open a pickled message. Stored pickles name this function, so its arguments are fixed."""
    message = decode(cls, BufferSource(wire), len(wire))
    for path, value in attached:
        message = apply(message, _steps(cls, path), lambda old, new=value: attach(old, new))
    return message


restore.__module__ = "typedpb"


def _steps(cls: Any, path: Path) -> tuple[Step, ...]:
    steps = []
    for number, key in path:
        field = cls._schema.by_number[number]
        steps.append((field, key))
        cls = field.child
    return tuple(steps)
