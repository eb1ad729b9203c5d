"""Objects that travel with a message, off the wire."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeAlias

from .editing import derive
from .state import ATTACHMENT, S, State
from .tree import children

Path: TypeAlias = tuple[tuple[int, object], ...]
"""Field numbers, each with an index, a map key or None."""


def attach(message: S, value: object) -> S:
    """An equal message that carries `value`, which is never written to the wire.

    It stays with the message through edits, merges, builders and pickling, also inside others.
    """
    return derive(message, {ATTACHMENT: value})


def attachment(message: State) -> object:
    """What `attach` gave the message, or None."""
    edits = message._edits
    return edits.get(ATTACHMENT) if edits else None


def attachments(message: State, path: Path = ()) -> Iterator[tuple[Path, object]]:
    """Every attachment in the message. Only edits can hold one, so bytes go unread."""
    edits = message._edits
    if not edits:
        return
    if ATTACHMENT in edits:
        yield path, edits[ATTACHMENT]
    for field in message._schema.holders:
        if value := edits.get(field.name):
            for key, child in children(field, value):
                if child._edits:
                    yield from attachments(child, (*path, (field.number, key)))
