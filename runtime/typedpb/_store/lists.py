"""A list of messages, held in runs so that an edit or a write touches only some of them."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial
from itertools import accumulate
from operator import is_
from typing import TypeAlias

from .._schema.fields import Children
from .._wire.canonical import require_fit
from .._wire.encoding import frame_messages, records_of
from .._wire.rope import Piece, Rope, Wire
from . import batches
from .state import Stored

RUN_ITEMS = 256

Items: TypeAlias = tuple[Stored, ...]
EncodeAll: TypeAlias = Callable[[Items, int], list[Wire]]
Shortcut: TypeAlias = Callable[[bytes], bytes | None]
"""From the records of many messages to what a function would make of them, or None to decline."""


class _Run:
    """Neighbours in a list, known as messages, as records, or as both."""

    __slots__ = ("_items", "_parse", "count", "depth", "wire")

    def __init__(self, items: Items) -> None:
        self._items: Items | None = items
        self._parse: Callable[[_Run], Items] | None = None
        self.count = len(items)
        self.wire: Wire | None = None
        """The records with their tags: the parent, had it nothing else."""
        self.depth = -1
        """The deepest parent in which `wire` is known to stay readable."""

    @classmethod
    def parsed(cls, parse: Callable[[_Run], Items], wire: bytes, count: int, depth: int) -> _Run:
        run = cls(())
        run._items, run._parse, run.count, run.wire, run.depth = None, parse, count, wire, depth
        return run

    @property
    def items(self) -> Items:
        if self._items is None:
            assert self._parse
            self._items = self._parse(self)
        return self._items

    def mapped(self, function: Callable[[Stored], Stored], shortcut: Shortcut) -> _Run:
        if isinstance(self.wire, bytes) and (wire := shortcut(self.wire)) is not None:
            if wire == self.wire:
                return self
            if self._parse:
                return _Run.parsed(self._parse, wire, self.count, self.depth)
        items = tuple(map(function, self.items))
        return self if all(map(is_, items, self.items)) else _Run(items)


def _parse(field: Children, demand: batches.Demand, run: _Run) -> Items:
    assert isinstance(run.wire, bytes)
    return batches.messages(field.item.cls, run.count, partial(records_of, field, run.wire), demand)


def _cut(items: Items) -> list[_Run]:
    """Of even lengths, so that inserting again and again at one place leaves no crumbs."""
    if len(items) <= 2 * RUN_ITEMS:
        return [_Run(items)] if items else []
    size = -(-len(items) // (len(items) // RUN_ITEMS))
    return [_Run(items[i : i + size]) for i in range(0, len(items), size)]


class MessageList:
    """Immutable. A list that is made from another shares the runs that it does not change."""

    def __init__(self, runs: list[_Run], ends: list[int] | None = None) -> None:
        self._runs = runs
        self._ends = ends or list(accumulate([run.count for run in runs]))
        self._size = self._ends[-1] if runs else 0

    @classmethod
    def of(cls, items: Items) -> MessageList:
        """Most lists are short and never edited, so runs are made only when they are needed."""
        made = object.__new__(cls)
        made.items, made._size = items, len(items)
        return made

    @cached_property
    def _runs(self) -> list[_Run]:
        return _cut(self.items)

    @cached_property
    def _ends(self) -> list[int]:
        return list(accumulate([run.count for run in self._runs]))

    @classmethod
    def parsed(
        cls, field: Children, parts: Iterable[Items | tuple[bytes, int]], depth: int
    ) -> MessageList:
        """Each part is some messages, or canonical records with how many there are."""
        parse = partial(_parse, field, {})
        runs: list[_Run] = []
        for part in parts:
            match part:
                case (bytes() as wire, int() as count):
                    runs.append(_Run.parsed(parse, wire, count, depth))
                case _:
                    runs += _cut(part)
        return cls(runs)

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
        return MessageList(self._runs + other._runs)

    def spliced(self, start: int, stop: int, new: Items) -> MessageList:
        """With `new` in place of the items from `start` to `stop`."""
        runs, ends = self._runs, self._ends
        if not runs:
            return MessageList.of(new)
        first = min(bisect_right(ends, start), len(runs) - 1)
        last = max(bisect_right(ends, stop - 1), first)
        before = ends[first] - runs[first].count
        head = runs[first].items[: start - before]
        tail = runs[last].items[stop - ends[last] + runs[last].count :]
        middle = _cut(head + new + tail)
        result = runs[:first] + middle + runs[last + 1 :]
        counts = [run.count for run in result[first:]]
        return MessageList(result, ends[:first] + list(accumulate(counts, initial=before))[1:])

    def replaced(self, changes: Mapping[int, Stored]) -> MessageList:
        """With other items at some indices."""
        opened: dict[int, list[Stored]] = {}
        for index, item in changes.items():
            which = bisect_right(self._ends, index)
            if which not in opened:
                opened[which] = list(self._runs[which].items)
            opened[which][index - self._ends[which]] = item
        runs = self._runs.copy()
        for which, items in opened.items():
            runs[which] = _Run(tuple(items))
        return MessageList(runs, self._ends)

    def mapped(self, function: Callable[[Stored], Stored], shortcut: Shortcut) -> MessageList:
        """`function` of each item: this very list, if that changes none."""
        runs = [run.mapped(function, shortcut) for run in self._runs]
        return self if all(map(is_, runs, self._runs)) else MessageList(runs, self._ends)

    def equals(self, other: MessageList, equal: Callable[[Stored, Stored], bool]) -> bool:
        if self._ends != other._ends:
            return len(self) == len(other) and all(map(equal, self.items, other.items))
        return all(
            ours is theirs
            or (isinstance(ours.wire, bytes) and ours.wire == theirs.wire)
            or all(map(equal, ours.items, theirs.items))
            for ours, theirs in zip(self._runs, other._runs, strict=True)
        )

    def encoded(self, field: Children, depth: int, encode_all: EncodeAll) -> list[Piece]:
        """The records of `field`, in a parent that is `depth` levels down."""
        pieces: list[Piece] = []
        for run in self._runs:
            wire = run.wire
            if wire is None or run.depth < depth:
                if isinstance(wire, bytes):
                    require_fit(field.owner, wire, depth)
                else:
                    parts = frame_messages(field, encode_all(run.items, depth + 1), depth)
                    only = parts[0] if len(parts) == 1 else None
                    wire = only if isinstance(only, bytes) else Rope(parts, depth)
                run.wire, run.depth = wire, depth
            pieces.append(wire)
        return pieces
