"""What became of each edge, so that a value of an earlier graph can be used in a later one."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence, Set
from typing import NamedTuple

from .values import Const, Value, describe


class History(NamedTuple):
    """One edit. It holds names and numbers alone, and so keeps no model alive."""

    earlier: History | None
    source: Hashable
    """The key of the view that was edited."""
    replaced: Set[str]
    renamed: Mapping[str, str]
    removed: Set[str | int]
    placed: Mapping[Hashable, int]
    copies: Mapping[Hashable, Mapping[str, int]]
    """By view, the same for the names of the nodes that were copied from it."""
    names: Sequence[str]
    """With those two, the names of the values that the edit put in."""
    serial: int
    """No value that was made later can be in the graph."""

    def knows(self, source: Hashable) -> bool:
        """Whether the graph comes from a view, or has nodes that do, by any number of edits."""
        step: History | None = self
        while step is not None and step.source != source and source not in step.copies:
            step = step.earlier
        return step is not None

    def locate(self, value: Value) -> str | None:
        """The name that a value's edge now has, or None if it is not in the graph."""
        edge, later = value._edge, []
        if type(edge) is int and edge > self.serial:
            return None
        source = getattr(value._view, "key", None)
        step: History | None = self
        while step is not None:
            if step.source == source and value._name:
                name = value._name
                later.append(step)
                break
            key = step.placed.get(edge) or step.copies.get(source, {}).get(value._name or "")
            if key and key not in step.removed:
                name = step.names[key]
                break
            later.append(step)
            step = step.earlier
        else:
            return None
        for step in reversed(later):
            if name in step.replaced and not isinstance(value, Const):
                raise ValueError(
                    f"{describe(value)} is from an earlier graph, and has since been replaced;"
                    " take it from this graph, or make all the replacements in one call"
                )
            if name in step.replaced or name in step.removed:
                return None
            name = step.renamed.get(name, name)
        return name
