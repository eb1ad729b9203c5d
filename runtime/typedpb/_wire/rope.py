"""A rope is encoded bytes in pieces, so that large payloads are never joined or copied."""

import io
from collections.abc import Iterator
from typing import TypeAlias

from ..payload import BLOCK, Payload


class Rope:
    __slots__ = ("depth", "is_in_memory", "parts", "size")

    def __init__(self, parts: "list[Piece]", depth: int) -> None:
        """`depth` is the greatest depth at which these bytes are known to be within the limit."""
        self.parts = parts
        self.depth = depth
        self.size: int = sum(map(size_of, parts))
        self.is_in_memory: bool = all(map(is_in_memory, parts))


Wire: TypeAlias = bytes | Rope
Piece: TypeAlias = bytes | Payload | Rope


def size_of(piece: Piece) -> int:
    return len(piece) if isinstance(piece, bytes) else piece.size


def is_in_memory(piece: Piece) -> bool:
    return isinstance(piece, bytes) or piece.is_in_memory


def blocks(piece: Piece, size: int = BLOCK) -> Iterator[bytes | memoryview]:
    """The bytes in order. Those that are not in memory are read `size` at a time."""
    pending = [piece]
    while pending:
        piece = pending.pop()
        if isinstance(piece, bytes):
            yield piece
        elif isinstance(piece, Rope):
            pending += reversed(piece.parts)
        elif piece.is_in_memory:
            yield piece.view()
        else:
            yield from piece.blocks(size)


def flatten(wire: Wire) -> bytes:
    if isinstance(wire, bytes):
        return wire
    if wire.is_in_memory:
        return b"".join(blocks(wire))
    joined = io.BytesIO()  # `join` would hold all that it read from files, beside its result.
    joined.writelines(blocks(wire))
    return joined.getvalue()
