"""A list of messages, held in runs so that an edit or a write touches only some of them."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable
from functools import cached_property, partial
from itertools import accumulate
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
"""From the records of many messages to what a function would make of them, or None to decline."""


class _Run:
    """Neighbours in a list. Once they have been written, it also has their records."""

    wire: Wire | None = None  # The records with their tags: the parent, had it nothing else.
    depth = -1  # The deepest parent in which `wire` is known to stay readable.

    def __init__(self, items: Items) -> None:
        self.items, self.count = items, len(items)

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
        self.field, self.demand = field, demand
        self.wire, self.count, self.depth = wire, count, depth
        self._records = partial(records_of, field, wire)

    @cached_property
    def items(self) -> Items:  # type: ignore[override]
        return batches.messages(self.field.item.cls, self.count, self._records, self.demand)


def _cut(items: Items) -> list[_Run]:
    """Of even lengths, so that inserting again and again at one place leaves no crumbs."""
    if len(items) <= 2 * RUN_ITEMS:
        return [_Run(items)] if items else []
    size = -(-len(items) // (len(items) // RUN_ITEMS))
    return [_Run(items[i : i + size]) for i in range(0, len(items), size)]


class MessageList:
    """Immutable. A list that is made from another shares the runs that it does not change."""

    def __init__(self, items: Items) -> None:
        """Most lists are short and never edited, so runs are made only when they are needed."""
        self.items, self._size = items, len(items)

    @classmethod
    def _of_runs(cls, runs: list[_Run], ends: list[int] | None = None) -> MessageList:
        made = object.__new__(cls)
        made._runs, made._ends = runs, ends or list(accumulate([run.count for run in runs]))
        made._size = made._ends[-1] if runs else 0
        return made

    @classmethod
    def parsed(
        cls, field: Children, parts: Iterable[list[Stored] | tuple[bytes, int]], depth: int
    ) -> MessageList:
        """Each part is some messages, or canonical records with how many there are."""
        runs: list[_Run] = []
        run = partial(_ParsedRun, field, {}, depth=depth)
        for part in parts:
            runs += _cut(tuple(part)) if isinstance(part, list) else [run(*part)]
        return cls._of_runs(runs)

    @cached_property
    def _runs(self) -> list[_Run]:
        return _cut(self.items)

    @cached_property
    def _ends(self) -> list[int]:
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
        return self._runs[which].items[index - self._ends[which]]

    def __add__(self, other: MessageList) -> MessageList:
        if len(other) <= RUN_ITEMS:
            return self.spliced(len(self), len(self), other.items)
        return self._of_runs(self._runs + other._runs)

    def spliced(self, start: int, stop: int, new: Items) -> MessageList:
        """With `new` in place of the items from `start` to `stop`."""
        if self._size < RUN_ITEMS:
            return MessageList(self.items[:start] + new + self.items[stop:])
        runs, ends = self._runs, self._ends
        first = min(bisect_right(ends, start), len(runs) - 1)
        last = max(bisect_right(ends, stop - 1), first)
        before = ends[first] - runs[first].count
        head = runs[first].items[: start - before]
        tail = runs[last].items[stop - ends[last] + runs[last].count :]
        result = runs[:first] + _cut(head + new + tail) + runs[last + 1 :]
        counts = [run.count for run in result[first:]]
        return self._of_runs(result, ends[:first] + list(accumulate(counts, initial=before))[1:])

    def replaced(self, items: list[Stored], changed: Iterable[int]) -> MessageList:
        """A list of `items`, which differ from this one's only at the indices `changed`."""
        runs, ends = self._runs.copy(), self._ends
        for which in set(map(partial(bisect_right, ends), changed)):
            runs[which] = _Run(tuple(items[ends[which] - runs[which].count : ends[which]]))
        return self._of_runs(runs, ends)

    def mapped(self, function: Callable[[Stored], Stored], shortcut: Shortcut) -> MessageList:
        """`function` of each item: this very list, if that changes none."""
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
                wire, owner = run.wire, field.owner
                wire = require_fit(owner, wire, depth) if type(wire) is bytes else frame(run.items)
                run.wire, run.depth = wire, depth
        return [run.wire for run in self._runs if run.wire]
