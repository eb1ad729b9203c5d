"""What a message stores.

A message is either *parsed* or *edited*:

|           | parsed                               | edited                                 |
|-----------|--------------------------------------|----------------------------------------|
| `_edits`  | None                                 | checked values by name; None clears    |
| `_source` | None, its upb row, or its batch      | the parsed message under the edits     |
| `_wire`   | its bytes, as upb writes them        | its encoding, once asked for           |

Each field also has a slot of its own, filled on first read. Every write to a slot caches
something that follows from the above, so threads that race write equal values.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeAlias, TypeVar

if TYPE_CHECKING:
    from .rope import Wire
    from .schema import Schema

Edits: TypeAlias = dict[str, Any]

ATTACHMENT = "<attachment>"
"""The key in `_edits` of an object that travels with the message, off the wire."""


class State:
    __slots__ = ("__weakref__", "_edits", "_hash", "_source", "_wire")

    _schema: ClassVar[Schema]
    _default: ClassVar[Self]
    _edits: Edits | None
    _source: Any
    _wire: Wire | None
    _hash: int


S = TypeVar("S", bound=State)

# Messages refuse `setattr`, and a slot's own setter is the quickest way past that.
_Setter: TypeAlias = Callable[[State, object], None]
set_edits: _Setter = vars(State)["_edits"].__set__
set_source: _Setter = vars(State)["_source"].__set__
set_wire: _Setter = vars(State)["_wire"].__set__
get_hash: Callable[[State], int] = vars(State)["_hash"].__get__
set_hash: _Setter = vars(State)["_hash"].__set__
allocate = object.__new__


def parsed(cls: type[S], wire: bytes) -> S:
    """Wrap bytes that upb wrote."""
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


def layers(message: S) -> tuple[S, Edits]:
    """The parsed message at the bottom, and the edits on top of it."""
    edits = message._edits
    return (message, {}) if edits is None else (message._source, edits)


def base_bytes(message: State) -> bytes:
    """The bytes of the parsed message at the bottom."""
    base = message if message._edits is None else message._source
    wire: bytes = base._wire  # type: ignore[assignment]
    return wire
