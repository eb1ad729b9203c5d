"""The names in one graph or function: what defines each, what reads it, and what it captures.

A name means the innermost definition around it. A body may read the names of the graphs that hold
it, and a function may not. Every edit stands on this.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterator, Mapping, Sequence, Set
from functools import cached_property
from itertools import chain, compress
from operator import attrgetter, not_

from onnx_messages.onnx import (
    FunctionProto,
    GraphProto,
    NodeProto,
    SparseTensorProto,
    TensorProto,
    ValueInfoProto,
)

from . import late
from .types import Type
from .values import serials

Names = tuple[str, ...]
DEEPEST = 100
"""How deeply bodies may nest, and functions call one another."""

_inputs_of, _outputs_of = attrgetter("input"), attrgetter("output")
_op_type_of, _domain_of = attrgetter("op_type"), attrgetter("domain")


def describe_node(node: NodeProto) -> str:
    if node.name:
        return f"{node.op_type} node {node.name!r}"
    return f"the {node.op_type} node that gives {next(filter(None, node.output), '')!r}"


def graphs_in(node: NodeProto) -> Iterator[tuple[str, GraphProto]]:
    """Each body of a node, with its attribute's name."""
    for attribute in node.attribute:
        if attribute.has_g():
            yield attribute.name, attribute.g
        for graph in attribute.graphs:
            yield attribute.name, graph


class Scope:
    """An index of one graph or function. Raises ValueError if a name is defined twice.

    Args:
        is_sound: Whether an edit made it, and so its names are known to be in order.
        depth: How many graphs are around it.
    """

    def __init__(
        self, proto: GraphProto | FunctionProto, is_sound: bool = False, depth: int = 0
    ) -> None:
        if depth > DEEPEST:
            raise ValueError(f"graph {proto.name!r} is nested more than {DEEPEST} deep")
        self.proto, self.token, self.is_sound = proto, next(serials), is_sound
        self.nodes = nodes = proto.node
        self.weights: dict[str, TensorProto | SparseTensorProto] = {}
        self.types: dict[str, Type] = {"": None}
        """The types that have been asked for."""
        if isinstance(proto, FunctionProto):
            self.input_names, self.output_names = proto.input, proto.output
        else:
            self.input_names = tuple([each.name for each in proto.input])
            self.output_names = tuple([each.name for each in proto.output])
            self.weights = {each.name: each for each in proto.initializer}
            self.weights.update({each.values.name: each for each in proto.sparse_initializer})
        self.inputs = {name: index for index, name in enumerate(self.input_names)}
        self.outputs = frozenset(self.output_names)
        self.writes: list[Names] = list(map(_outputs_of, nodes))
        self.producers = {name: i for i, names in enumerate(self.writes) for name in names}
        self.producers.pop("", None)
        if not is_sound:
            self._check_unique()

        self.op_types: list[str] = list(map(_op_type_of, nodes))
        self.operators = set(self.op_types)
        self.bodies: dict[int, list[tuple[str, Scope]]] = {}
        """For each node that holds graphs: those, each with its attribute's name."""
        self.reads: list[Names] = list(map(_inputs_of, nodes))
        """For each node: its inputs, and then what its bodies capture."""
        for index in self._may_hold_graphs():
            graphs = graphs_in(nodes[index])
            if bodies := [(name, Scope(graph, is_sound, depth + 1)) for name, graph in graphs]:
                self.bodies[index] = bodies
                self.reads[index] += tuple(name for _, body in bodies for name in body.free)

    def __str__(self) -> str:
        kind = "function" if isinstance(self.proto, FunctionProto) else "graph"
        return f"{kind} {self.proto.name!r}"

    @cached_property
    def domains(self) -> set[str]:
        return set(map(_domain_of, self.nodes))

    def _may_hold_graphs(self) -> list[int]:
        found = {op_type: late.operators.get(("", op_type)) for op_type in self.operators}
        unusual = {name for name, cls in found.items() if not cls or cls._schema.has_bodies}
        if self.domains - {""}:
            return [
                i for i, node in enumerate(self.nodes) if node.domain or node.op_type in unusual
            ]
        return self.indexes_of(unusual)

    def indexes_of(self, op_types: Set[str]) -> list[int]:
        if op_types.isdisjoint(self.operators):
            return []
        return list(compress(range(len(self.nodes)), map(op_types.__contains__, self.op_types)))

    def _check_unique(self) -> None:
        proto, weights = self.proto, []
        if isinstance(proto, GraphProto):
            weights = [each.name for each in proto.initializer]
            weights += [each.values.name for each in proto.sparse_initializer]
        for names in (self.input_names, weights):
            if len(set(names)) < len(names):
                raise ValueError(f"{self} defines {Counter(names).most_common(1)[0][0]!r} twice")
        given = {*self.inputs, *weights}
        count = sum(map(len, self.writes))
        if count > len(self.producers) or not given.isdisjoint(self.producers):
            written = filter(None, chain.from_iterable(self.writes))
            for name, times in Counter([*given, *written]).most_common(1):
                if times > 1:
                    node = describe_node(self.nodes[self.producers[name]])
                    raise ValueError(f"{self} defines {name!r} twice, the last time in {node}")

    def defines(self, name: object) -> bool:
        return name in self.producers or name in self.weights or name in self.inputs

    @cached_property
    def uses(self) -> Counter[str]:
        """How often each name is read, as an output too."""
        return Counter(chain(chain.from_iterable(self.reads), self.output_names))

    @cached_property
    def free(self) -> Names:
        """The names that it reads and does not define."""
        free = self._read_too_soon.union(self.outputs).difference(self.producers)
        return tuple(sorted(free.difference(self.inputs, self.weights)))

    @cached_property
    def _read_too_soon(self) -> set[str]:
        """The names that are read before anything here defines them."""
        known = {"", *self.inputs, *self.weights}
        early: set[str] = set()
        has_all, define = known.issuperset, known.update
        for reads, writes in zip(self.reads, self.writes, strict=True):
            if not has_all(reads):
                early.update(set(reads) - known)
            define(writes)
        return early

    @cached_property
    def all_names(self) -> set[str]:
        """Every name that is defined here or in a body."""
        inner = (body.all_names for bodies in self.bodies.values() for _, body in bodies)
        return set(self.producers).union(self.inputs, self.weights, *inner)

    @cached_property
    def declared(self) -> Mapping[str, ValueInfoProto]:
        proto = self.proto
        infos = proto.value_info
        if isinstance(proto, GraphProto):
            infos = (*infos, *(each for each in proto.output if each.has_type()), *proto.input)
        return {each.name: each for each in infos}

    @cached_property
    def readers(self) -> Mapping[str, list[int]]:
        """For each name, the nodes that read it, also from inside a body."""
        readers: dict[str, list[int]] = {}
        for index, names in enumerate(self.reads):
            for name in names:
                found = readers.setdefault(name, [])
                if not found or found[-1] != index:
                    found.append(index)
        return readers

    def reading(self, names: Mapping[str, object] | set[str]) -> Iterator[int]:
        """The nodes that read any of a few names, without making `readers`."""
        untouched = map(set(names).isdisjoint, self.reads if names else ())
        return compress(range(len(self.nodes)), map(not_, untouched))

    def needed_by(self, last: int, known: Container[str]) -> list[int]:
        """A node and those that it needs, but for the `known` names, in order."""
        position, reads = self.producers.get, self.reads
        cone, pending = {last}, [last]
        while pending:
            for name in reads[pending.pop()]:
                index = position(name)
                if index is not None and index not in cone and name not in known:
                    cone.add(index)
                    pending.append(index)
        order = self.order
        return sorted(cone) if isinstance(order, range) else [i for i in order if i in cone]

    def walk(self) -> Iterator[Scope]:
        """This scope, and every body in it."""
        yield self
        for bodies in self.bodies.values():
            for _, body in bodies:
                yield from body.walk()

    @cached_property
    def order(self) -> Sequence[int]:
        """The nodes, each after those that it reads: a `range` if they are so already.

        Raises ValueError for a cycle.
        """
        if not self.is_sound and not self.producers.keys().isdisjoint(self._read_too_soon):
            return self._sorted()
        return range(len(self.nodes))

    def _sorted(self) -> list[int]:
        """Each node stays where it is, unless an earlier one needs it."""
        position, reads = self.producers.get, self.reads
        entered, done, order = bytearray(len(reads)), bytearray(len(reads)), []
        pending = list(reversed(range(len(reads))))
        while pending:
            index = pending.pop()
            if done[index]:
                continue
            needs = [
                i for name in reads[index] if (i := position(name)) is not None and not done[i]
            ]
            if not needs:
                done[index] = True
                order.append(index)
                continue
            entered[index] = True
            for need in needs:
                if entered[need]:
                    name = next(each for each in reads[index] if position(each) == need)
                    node = describe_node(self.nodes[index])
                    raise ValueError(f"{self} has a cycle: {node} reads {name!r}, which needs it")
            needs.sort(reverse=True)
            pending += index, *needs
        return order

    def where_read(self, name: str) -> str:
        """The place that reads a name which this scope does not define."""
        for index in self.reading({name}):
            if name in self.nodes[index].input:
                return f"{describe_node(self.nodes[index])} in {self}"
            return next(b for _, b in self.bodies[index] if name in b.free).where_read(name)
        return f"an output of {self}"
