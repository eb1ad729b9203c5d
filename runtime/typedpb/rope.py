"""Encoded bytes in pieces, so that large payloads are never joined or copied."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeAlias


class Rope:
    __slots__ = ("depth", "parts", "size")

    def __init__(self, parts: list[Piece], depth: int) -> None:
        self.parts = parts
        self.size: int = sum(map(size_of, parts))
        self.depth = depth
        """The deepest place in a message where these bytes are known to stay readable."""


Wire: TypeAlias = bytes | Rope
Piece: TypeAlias = bytes | memoryview | Rope


def size_of(piece: Piece) -> int:
    return piece.size if isinstance(piece, Rope) else len(piece)


def leaves(piece: Piece) -> Iterator[bytes | memoryview]:
    """The buffers of `piece`, in order."""
    pending = [piece]
    while pending:
        piece = pending.pop()
        if isinstance(piece, Rope):
            pending += reversed(piece.parts)
        else:
            yield piece


def flatten(wire: Wire) -> bytes:
    return wire if isinstance(wire, bytes) else b"".join(leaves(wire))
