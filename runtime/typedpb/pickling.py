"""The stored form of a message: its class by name, its bytes, and any attachments."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from .attachments import Path, attach, attachments
from .decoding import decode, decode_buffer
from .encoding import encode_readable
from .errors import MAX_BYTES, DecodeError, EncodeError
from .lens import Step, apply
from .rope import Wire, flatten, size_of
from .sources import BufferSource
from .state import S, State


def reduce(message: State) -> tuple[Any, ...]:
    if message._edits is None:
        return restore, (type(message), message._wire)
    pieces = encode_readable(message, any_size=True)
    wire = flatten(pieces) if size_of(pieces) <= MAX_BYTES else _oversized(type(message), pieces)
    attached = list(attachments(message))
    return restore, (type(message), wire, attached) if attached else (type(message), wire)


def _oversized(cls: type[State], pieces: Wire) -> bytes:
    """Bytes past protobuf's limit, which can be opened only if framing splits them for upb."""
    size = size_of(pieces)
    try:
        # Shared parts can add up to any size. This fails at once, where joining them would not.
        bytes(size)
        wire = flatten(pieces)
        restore(cls, wire)
    except (MemoryError, OverflowError, DecodeError):
        raise EncodeError(f"{cls.__qualname__} takes {size:,} bytes, too many to pickle") from None
    return wire


def restore(cls: type[S], wire: bytes, attached: Sequence[tuple[Path, object]] = ()) -> S:
    """Open a pickled message. Stored pickles name this function, so its arguments are fixed."""
    is_usual = len(wire) <= MAX_BYTES
    message = decode_buffer(cls, wire) if is_usual else decode(cls, BufferSource(wire), len(wire))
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
