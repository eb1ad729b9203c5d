"""A main graph, a body or a function."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from functools import cached_property
from itertools import chain, count
from operator import attrgetter, itemgetter
from typing import NamedTuple, TypeAlias

from onnx_messages.onnx import FunctionProto, GraphProto, TensorProto, ValueInfoProto

from .._ops.call import Stored
from .listing import Cycle, Listing
from .node import INPUT, WEIGHT, Node
from .table import Table
from .users import Users, users_in

Position: TypeAlias = tuple[float, ...]
"""Nodes are in the order of these. Leaves are below `START`; a longer one follows its prefix."""
START: Position = (0,)

first_of = itemgetter(0)
reads_of, outputs_of = attrgetter("reads"), attrgetter("outputs")

# The tables that an edit keeps up to date, once something has asked for them.
_TABLES = (
    *("definitions", "users", "positions", "infos", "doubted"),
    *("names", "ids", "labels", "label_counts", "unnamed"),
)


class Declaration(NamedTuple):
    """An entry of `value_info`."""

    place: float
    """Entries are written in the order of these."""
    info: ValueInfoProto


class Stray(NamedTuple):
    """An entry of `value_info` that repeats another, or is not of one of the block's values."""

    declaration: Declaration
    id: int | None
    """What its name meant when it was read."""


def name_of_stored(stored: Stored) -> str:
    return (stored if isinstance(stored, TensorProto) else stored.values).name


class Block:
    """Nodes over ids that stay the same from edit to edit. Only its draft changes one.

    Tables that follow from others are made when they are first asked for. The order is held either
    by `listing`, or by `positions`.
    """

    def __init__(self, message: GraphProto | FunctionProto) -> None:
        self.message = message
        """What it was read from. The writer takes from it all that has not changed."""
        self.definitions: Table[int, Node] = Table()
        """The node that gives each value."""
        self.names: Table[int, str] = Table()
        """The names that messages may not have right. A node that has none of these is intact."""
        self.labels: Table[int, str] = Table()
        """By key, the nodes' own names, where their messages do not have them."""
        self.inputs: dict[int, ValueInfoProto] = {}
        self.outputs: tuple[int, ...] = ()
        self.output_infos: tuple[ValueInfoProto, ...] = ()
        self.infos: Table[int, Declaration] = Table()
        self.strays: tuple[Stray, ...] = ()
        self.free: dict[int, str] = {}
        """The values that it captures, each with the name by which its messages read it."""
        self.holders: frozenset[int] = frozenset()
        """The keys of the nodes that have bodies."""
        self.is_sorted = True
        self.unnamed: Table[int, str] = Table()
        """The keys of new nodes, each with its `scope`. Their names are only wishes so far."""
        self.doubted: Table[int, bool] = Table()
        """During an edit, the values whose declared shapes may have become false."""
        self.is_written = True
        """False until its new nodes have names, and the forms of its model's opsets."""

    def __str__(self) -> str:
        kind = "function" if isinstance(self.message, FunctionProto) else "graph"
        return f"{kind} {self.message.name!r}"

    def fork(self) -> Block:
        """A copy for a draft to change."""
        copy = object.__new__(Block)
        state = vars(copy)
        state.update(vars(self))
        for name in _TABLES:
            if name in state:
                state[name] = state[name].fork()
        copy.inputs, copy.free = self.inputs.copy(), self.free.copy()
        if "output_declarations" in state:
            copy.output_declarations = self.output_declarations.copy()
        return copy

    def forget(self, *names: str) -> None:
        """Drop tables that a change has made wrong. They are made again if they are needed."""
        for name in names:
            vars(self).pop(name, None)

    def has(self, table: str) -> bool:
        return table in vars(self)

    def set_order(self, leaves: list[Node], nodes: list[Node]) -> None:
        self.forget("positions")
        self.listing = Listing(leaves, nodes)

    @cached_property
    def listing(self) -> Listing:
        position = self.positions.flat()
        keys = sorted(position, key=position.__getitem__)
        start = bisect_left(keys, START, key=position.__getitem__)
        every = list(map(self.definitions.flat().__getitem__, keys))
        return Listing(every[:start], every[start:])

    @property
    def leaves(self) -> list[Node]:
        """The inputs and the weights."""
        return self.listing.leaves

    @property
    def nodes(self) -> list[Node]:
        """The operators, in the order in which they are written."""
        return self.listing.nodes

    @property
    def order(self) -> list[Node]:
        """The operators, each after those that it reads. Raises ValueError for a cycle."""
        if self.is_sorted:
            return self.nodes
        try:
            return self.listing.order
        except Cycle as cycle:
            cause = f"{self.describe(cycle.node)} reads {self.name_of(cycle.id)!r}"
            raise ValueError(f"{self} has a cycle: {cause}, which needs it") from None

    @cached_property
    def positions(self) -> Table[int, Position]:
        """By key."""
        keys = map(first_of, map(outputs_of, chain(self.leaves, self.nodes)))
        numbers = chain(range(-len(self.leaves), 0), count(1))
        return Table(dict(zip(keys, zip(numbers), strict=False)))

    @cached_property
    def users(self) -> Users:
        """The keys of the nodes that read each value, also from inside a body."""
        return users_in(chain(self.leaves, self.nodes))

    @cached_property
    def ids(self) -> Table[str, int]:
        """By name."""
        ids = self.definitions.flat()
        found = dict(zip(map(self.name_of, ids), ids, strict=True))
        found.pop("", None)
        return Table(found)

    @cached_property
    def label_counts(self) -> Table[str, int]:
        """How many nodes have each name."""
        if self.labels.flat():
            named = (node for node in self.nodes if self.unnamed[node.outputs[0]] is None)
            return Table(Counter(map(self.label_of, named)))
        messages = filter(None, map(attrgetter("message"), self.nodes))
        return Table(Counter(map(attrgetter("name"), messages)))

    @cached_property
    def inner_names(self) -> frozenset[str]:
        """The names that its bodies give to values, at any depth."""
        return frozenset().union(*[{*body.ids.flat(), *body.inner_names} for body in self.bodies()])

    @cached_property
    def inner_labels(self) -> frozenset[str]:
        """The names of the nodes in its bodies, at any depth."""
        each = [{*body.label_counts.flat(), *body.inner_labels} for body in self.bodies()]
        return frozenset().union(*each)

    @cached_property
    def output_declarations(self) -> dict[int, ValueInfoProto]:
        pairs = zip(self.outputs, self.output_infos, strict=True)
        return {id: info for id, info in pairs if info.has_type()}

    @cached_property
    def output_ids(self) -> frozenset[int]:
        return frozenset(self.outputs)

    def node(self, id: int) -> Node:
        """The node that gives one of its own values."""
        node = self.definitions[id]
        assert node is not None
        return node

    def nodes_at(self, ids: Iterable[int]) -> Iterator[Node]:
        return map(self.definitions.__getitem__, ids)  # type: ignore[arg-type]

    def bodies(self) -> Iterator[Block]:
        for key in sorted(self.holders):
            for _, body in self.node(key).bodies:
                yield body

    def walk(self) -> Iterator[Block]:
        """This block, and every body in it."""
        yield self
        for body in self.bodies():
            yield from body.walk()

    def name_of(self, id: int) -> str:
        """Empty for an output that is skipped, and for a new value until it is named."""
        name = self.names[id]
        if name is not None:
            return name
        node = self.definitions[id]
        if node is None:
            return self.free.get(id, "")
        if node.message is not None:
            names = node.message.output
            return names[0 if id == node.outputs[0] else node.position_of(id)] if names else ""
        if node.kind is INPUT:
            return self.inputs[id].name
        return name_of_stored(node.stored) if node.kind is WEIGHT and node.stored else ""

    def label_of(self, node: Node) -> str:
        label = self.labels[node.outputs[0]]
        if label is not None:
            return label
        return "" if node.message is None else node.message.name

    def declaration_of(self, id: int) -> ValueInfoProto | None:
        """What the model says of a value's type."""
        listed = self.inputs.get(id)
        if listed is not None and listed.has_type():
            return listed
        declaration = self.infos[id]
        return self.output_declarations.get(id) or (declaration.info if declaration else listed)

    @property
    def parameters(self) -> list[int]:
        """The inputs that have no default."""
        return [id for id in self.inputs if self.node(id).stored is None]

    def describe(self, node: Node) -> str:
        if label := self.label_of(node):
            return f"{node.kind.op_type} node {label!r}"
        name = next(filter(None, map(self.name_of, node.outputs)), None)
        return f"the {node.kind.op_type} node that gives {name!r}" if name else node.kind.op_type

    def needed_by(self, ids: Iterable[int], known: Container[int] = ()) -> set[int]:
        """The keys of the nodes that some values need, but not through the `known` values."""
        definition = self.definitions.__getitem__
        keys: set[int] = set()
        pending = list(ids)
        while pending:
            id = pending.pop()
            if id not in known and (node := definition(id)) and node.outputs[0] not in keys:
                keys.add(node.outputs[0])
                pending += node.reads
        return keys

    def in_order(self, keys: Iterable[int]) -> list[Node]:
        """Some nodes, each after those that it reads, and leaves first."""
        rank = self.positions.__getitem__ if self.is_sorted else self.listing.ranks.__getitem__
        return list(self.nodes_at(sorted(keys, key=rank)))  # type: ignore[arg-type]

    def count_outputs(self, node: Node) -> int:
        """Skipped ones at the end do not count."""
        count = len(node.outputs)
        if count > 1 and self.unnamed[node.key] is None:
            while count > 1 and not self.name_of(node.outputs[count - 1]):
                count -= 1
        return count
