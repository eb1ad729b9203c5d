"""A long list of messages, held in runs so that an edit or a write touches only some of them."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable
from itertools import accumulate, chain
from typing import TYPE_CHECKING

from . import columns

if TYPE_CHECKING:
    from .rope import Wire
    from .schema import Field
    from .state import State

RUN_ITEMS = 256


class Run:
    """Neighbours in a repeated field, known as messages, as bytes, or as both."""

    __slots__ = ("_items", "count", "depth", "parsed_as", "wire")

    def __init__(self, items: tuple[State, ...]) -> None:
        self._items: tuple[State, ...] | None = items
        self.count = len(items)
        self.parsed_as: Field | None = None
        self.wire: Wire | None = None
        """The records with their tags: the parent, had it nothing else."""
        self.depth = -1
        """The deepest parent in which `wire` is known to stay readable."""

    @classmethod
    def parsed(cls, field: Field, wire: bytes, count: int, depth: int) -> Run:
        run = cls(())
        run._items, run.count, run.parsed_as = None, count, field
        run.wire, run.depth = wire, depth
        return run

    @property
    def items(self) -> tuple[State, ...]:
        if self._items is None:
            field, wire = self.parsed_as, self.wire
            assert field
            self._items = columns.messages(
                field.message,
                self.count,
                lambda: getattr(field.parent.row.FromString(wire), field.name)[:],
            )
        return self._items


class Chunks:
    """An immutable sequence of runs."""

    __slots__ = ("_ends", "_items", "runs")

    def __init__(self, runs: Iterable[Run], ends: list[int] | None = None) -> None:
        self.runs = tuple(runs)
        self._ends = ends or list(accumulate([run.count for run in self.runs]))
        self._items: tuple[State, ...] | None = None

    @classmethod
    def of(cls, items: tuple[State, ...] | Chunks) -> Chunks:
        if isinstance(items, Chunks):
            return items
        chunks = cls(Run(items[i : i + RUN_ITEMS]) for i in range(0, len(items), RUN_ITEMS))
        chunks._items = items
        return chunks

    @property
    def items(self) -> tuple[State, ...]:
        if self._items is None:
            self._items = tuple(chain.from_iterable([run.items for run in self.runs]))
        return self._items

    def __len__(self) -> int:
        return self._ends[-1] if self._ends else 0

    def __getitem__(self, index: int) -> State:
        which, offset = self._locate(index)
        return self.runs[which].items[offset]

    def splice(self, index: int, new: tuple[State, ...]) -> Chunks:
        """With `new` in place of the item at `index`."""
        which, offset = self._locate(index)
        items = self.runs[which].items
        run = Run(items[:offset] + new + items[offset + 1 :])
        runs = list(self.runs)
        runs[which : which + 1] = [run] if run.count else []
        return Chunks(runs, self._ends if len(new) == 1 else None)

    def __add__(self, other: Chunks) -> Chunks:
        if not self.runs or not other.runs:
            return self if self.runs else other
        last, first = self.runs[-1], other.runs[0]
        if len(other.runs) == 1 and last.count + first.count <= RUN_ITEMS:
            joined = Run(last.items + first.items)
            return Chunks((*self.runs[:-1], joined), [*self._ends[:-1], len(self) + len(other)])
        return Chunks(self.runs + other.runs)

    def _locate(self, index: int) -> tuple[int, int]:
        which = bisect_right(self._ends, index)
        return which, index - (self._ends[which - 1] if which else 0)


def stored_messages(items: tuple[State, ...]) -> tuple[State, ...] | Chunks:
    """The form in which edits hold a repeated message field."""
    return items if len(items) <= RUN_ITEMS else Chunks.of(items)
