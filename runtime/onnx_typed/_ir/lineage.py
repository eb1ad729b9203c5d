"""Which earlier graphs' values a graph has. It holds only numbers, and so keeps no graph alive."""

from __future__ import annotations

from collections.abc import Iterable

from .node import new_id
from .table import Table


class Lineage:
    """Two graphs can have a value of one id and compute it differently, as after `replace`.

    So a value is taken for a graph's own only if it comes from that graph's past.
    """

    __slots__ = ("copied", "earlier", "replaced", "sources", "stamp")

    def __init__(self, parent: Lineage | None = None) -> None:
        self.stamp = new_id()
        """Graphs share one for as long as no edit changes what a value computes."""
        self.earlier: Table[int, bool] = parent.earlier.fork() if parent else Table()
        """The stamps that led to it, and its own."""
        self.replaced: Table[int, int] = parent.replaced.fork() if parent else Table()
        """For each value that was replaced, the stamp of that edit."""
        self.copied: Table[int, int] = parent.copied.fork() if parent else Table()
        """For each value that was copied in from an unrelated graph, that graph's stamp."""
        self.sources: Table[int, bool] = parent.sources.fork() if parent else Table()
        """Those graphs' stamps."""
        self.earlier[self.stamp] = True

    def fork(self) -> Lineage:
        """For an edit that only adds values."""
        copy = object.__new__(Lineage)
        copy.stamp, copy.earlier, copy.replaced = self.stamp, self.earlier, self.replaced
        copy.copied, copy.sources = self.copied.fork(), self.sources.fork()
        return copy

    def descends_from(self, other: Lineage | None) -> bool:
        """None stands for values that were made, and are in no graph."""
        return other is None or self.earlier[other.stamp] is not None

    def is_related_to(self, other: Lineage) -> bool:
        return self.descends_from(other) or self.sources[other.stamp] is not None

    def note_copies(self, ids: Iterable[int], other: Lineage) -> None:
        """Note that values of another lineage have come in, and kept their ids."""
        if self.descends_from(other):
            self.copied.update({id: other.copied[id] for id in ids})
        else:
            self.copied.update(dict.fromkeys(ids, other.stamp))
            self.sources[other.stamp] = True

    def owns(self, id: int, other: Lineage | None) -> bool:
        """Whether the graph's value of an id is the one that another lineage has."""
        copied = self.copied[id]
        if other is None:
            return copied is None
        if copied == other.stamp:
            return True
        return self.earlier[other.stamp] is not None and copied == other.copied[id]

    def has_replaced(self, id: int, other: Lineage | None) -> bool:
        """Whether a value of another lineage has since been replaced in this one."""
        stamp = self.replaced[id]
        if stamp is None or (other is not None and other.replaced[id] == stamp):
            return False
        return self.owns(id, other)
