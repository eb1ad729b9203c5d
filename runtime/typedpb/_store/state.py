"""What a message stores: bytes, and perhaps edits on top of them.

|           | a parsed message             | an edited message                             |
|-----------|------------------------------|-----------------------------------------------|
| `_edits`  | None                         | values by field name; None clears a field     |
| `_wire`   | its canonical bytes          | its encoding, once that has been asked for    |
| `_source` | what decodes its fields      | the parsed message under the edits: its base  |

A parsed message's `_source` is a batch (`batches.py`), if it has many siblings. Otherwise it is
None until the first read, and then a row: its fields in upb, one level deep.

An edit holds what the field's check gave, but for a repeated message field, a `MessageList`.

Each field also has a slot, which is filled when it is first read. Every write to a slot keeps
something that follows from the above, so threads that race write equal values.
"""

from collections.abc import Callable
from typing import Any, ClassVar, Self, TypeAlias, TypeVar

from .._schema.schema import Schema
from .._wire.rope import Wire

Edits: TypeAlias = dict[str, Any]


class Stored:
    __slots__ = ("__weakref__", "_edits", "_hash", "_source", "_wire")

    _schema: ClassVar[Schema]
    _default: ClassVar[Self]
    _edits: Edits | None
    _source: Any
    _wire: Wire | None
    _hash: int


S = TypeVar("S", bound=Stored)

# Messages refuse `setattr`, and a slot's own setter is the quickest way past that.
Setter: TypeAlias = Callable[[Stored, object], None]
set_edits: Setter = vars(Stored)["_edits"].__set__
set_source: Setter = vars(Stored)["_source"].__set__
set_wire: Setter = vars(Stored)["_wire"].__set__
set_hash: Setter = vars(Stored)["_hash"].__set__
get_hash: Callable[[Stored], int] = vars(Stored)["_hash"].__get__
allocate = object.__new__


def parsed(cls: type[S], wire: bytes) -> S:
    """Wrap canonical bytes."""
    message = allocate(cls)
    set_edits(message, None)
    set_source(message, None)
    set_wire(message, wire)
    return message


def edited(base: S, edits: Edits) -> S:
    """Lay `edits`, which the result keeps, over the parsed message `base`."""
    message = allocate(type(base))
    set_edits(message, edits)
    set_source(message, base)
    set_wire(message, None)
    return message


def layered(base: S, edits: Edits | None) -> S:
    return edited(base, edits) if edits else base


def layers(message: S) -> tuple[S, Edits]:
    """The parsed message at the bottom, and the edits on top of it."""
    return (message, {}) if message._edits is None else (message._source, message._edits)


def base_bytes(message: Stored) -> bytes:
    """The bytes of the parsed message at the bottom."""
    wire: bytes = (message if message._edits is None else message._source)._wire  # type: ignore[assignment]
    return wire


def rebased(message: S, wire: bytes) -> S:
    """The message's edits, over other canonical bytes."""
    is_same = wire == base_bytes(message)
    return message if is_same else layered(parsed(type(message), wire), message._edits)
