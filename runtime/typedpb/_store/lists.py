"""A list of messages, held in runs so that an edit or a write touches only some of them."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from itertools import accumulate
from math import ceil
from operator import is_
from typing import TypeAlias

from .._schema.fields import Children
from .._wire.canonical import require_fit
from .._wire.encoding import records_of
from .._wire.rope import Piece, Wire
from . import batches
from .state import Stored

RUN_ITEMS = 256

Items: TypeAlias = tuple[Stored, ...]
Shortcut: TypeAlias = Callable[[bytes], bytes | None]
"""Gives the new records of a whole run from its old ones, or None to visit each message."""


class _Run:
    """Neighbours in a list. Once they have been written, it also has their records."""

    wire: Wire | None = None  # The records, with their tags and lengths.
    depth = -1  # The greatest depth of a parent at which `wire` is known to be within the limit.

    def __init__(self, items: Items) -> None:
        self.items = items
        self.count = len(items)

    def mapped(self, function: Callable[[Stored], Stored], shortcut: Shortcut) -> _Run:
        if isinstance(self.wire, bytes) and (wire := shortcut(self.wire)) is not None:
            if wire == self.wire:
                return self
            if isinstance(self, _ParsedRun):
                return _ParsedRun(self.field, self.demand, wire, self.count, self.depth)
        items = tuple(map(function, self.items))
        return self if all(map(is_, items, self.items)) else _Run(items)


class _ParsedRun(_Run):
    """Canonical records, which become messages when one is asked for."""

    def __init__(
        self, field: Children, demand: batches.Demand, wire: bytes, count: int, depth: int
    ) -> None:
        self.field = field
        self.demand = demand
        self.wire = wire
        self.count = count
        self.depth = depth
        self._records = partial(records_of, field, wire)

    @cached_property
    def items(self) -> Items:  # type: ignore[override]
        return batches.messages(self.field.item.cls, self.count, self._records, self.demand)


def _cut(items: Items) -> list[_Run]:
    """Runs of about equal length, so that many insertions at one place leave no tiny runs."""
    if len(items) <= 2 * RUN_ITEMS:
        return [_Run(items)] if items else []
    count = len(items) // RUN_ITEMS
    size = ceil(len(items) / count)
    return [_Run(items[i : i + size]) for i in range(0, len(items), size)]


class MessageList:
    """Immutable. A list that is made from another shares the runs that it does not change."""

    def __init__(self, items: Items) -> None:
        """Most lists are short and never edited, so runs are made only when they are needed."""
        self.items = items
        self._size = len(items)

    @classmethod
    def _of_runs(cls, runs: list[_Run], ends: list[int] | None = None) -> MessageList:
        made = object.__new__(cls)
        made._runs = runs
        made._ends = ends or list(accumulate([run.count for run in runs]))
        made._size = made._ends[-1] if runs else 0
        return made

    @classmethod
    def parsed(
        cls, field: Children, parts: Iterable[list[Stored] | tuple[bytes, int]], depth: int
    ) -> MessageList:
        """Each part is some messages, or canonical records with how many there are."""
        runs: list[_Run] = []
        demand: batches.Demand = {}
        for part in parts:
            if isinstance(part, list):
                runs += _cut(tuple(part))
            else:
                wire, count = part
                runs.append(_ParsedRun(field, demand, wire, count, depth))
        return cls._of_runs(runs)

    @cached_property
    def _runs(self) -> list[_Run]:
        return _cut(self.items)

    @cached_property
    def _ends(self) -> list[int]:
        """For each run, the index after its last item."""
        return list(accumulate([run.count for run in self._runs]))

    @cached_property
    def items(self) -> Items:
        joined: list[Stored] = []
        for run in self._runs:
            joined += run.items
        return tuple(joined)

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, index: int) -> Stored:
        which = bisect_right(self._ends, index)
        from_end = index - self._ends[which]  # Negative.
        return self._runs[which].items[from_end]

    def __add__(self, other: MessageList) -> MessageList:
        if len(other) <= RUN_ITEMS:
            return self.spliced(len(self), len(self), other.items)
        return self._of_runs(self._runs + other._runs)

    def spliced(self, start: int, stop: int, new: Items) -> MessageList:
        """With `new` in place of the items from `start` to `stop`."""
        if self._size < RUN_ITEMS:
            return MessageList(self.items[:start] + new + self.items[stop:])
        runs = self._runs
        ends = self._ends
        first = min(bisect_right(ends, start), len(runs) - 1)
        last = max(bisect_right(ends, stop - 1), first)
        first_start = ends[first] - runs[first].count
        last_start = ends[last] - runs[last].count
        head = runs[first].items[: start - first_start]
        tail = runs[last].items[stop - last_start :]
        new_runs = runs[:first] + _cut(head + new + tail) + runs[last + 1 :]
        counts = [run.count for run in new_runs[first:]]
        later_ends = list(accumulate(counts, initial=first_start))[1:]
        return self._of_runs(new_runs, ends[:first] + later_ends)

    def replaced(self, items: list[Stored], changed: Iterable[int]) -> MessageList:
        """A list of `items`, which differ from this one's only at the indices `changed`."""
        runs = self._runs.copy()
        ends = self._ends
        for which in set(map(partial(bisect_right, ends), changed)):
            start = ends[which] - runs[which].count
            runs[which] = _Run(tuple(items[start : ends[which]]))
        return self._of_runs(runs, ends)

    def mapped(self, function: Callable[[Stored], Stored], shortcut: Shortcut) -> MessageList:
        """Apply `function` to each item. If it changes none, the result is this very list."""
        runs = [run.mapped(function, shortcut) for run in self._runs]
        return self if all(map(is_, runs, self._runs)) else self._of_runs(runs, self._ends)

    def equals(self, other: MessageList, equal: Callable[[Stored, Stored], bool]) -> bool:
        if self._ends != other._ends:
            return len(self) == len(other) and all(map(equal, self.items, other.items))
        return all(
            ours is theirs
            or (isinstance(ours.wire, bytes) and ours.wire == theirs.wire)
            or all(map(equal, ours.items, theirs.items))
            for ours, theirs in zip(self._runs, other._runs, strict=True)
        )

    def encoded(self, field: Children, depth: int, frame: Callable[[Items], Wire]) -> list[Piece]:
        """The records of `field`, in a parent that is `depth` levels down."""
        for run in self._runs:
            if run.depth < depth:
                if type(run.wire) is bytes:
                    require_fit(field.owner, run.wire, depth)
                else:
                    run.wire = frame(run.items)
                run.depth = depth
        return [run.wire for run in self._runs if run.wire]
