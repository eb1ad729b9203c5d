"""An edit of one graph or function, before its new values have names.

A value that the scope already has goes by its name, and a new one by a number: its key. Names are
given last, in `assembly`, once it is known what the edit leaves unused.
"""

from __future__ import annotations

from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias

from onnx_messages.onnx import (
    AttributeProto,
    GraphProto,
    NodeProto,
    SparseTensorProto,
    TensorProto,
    ValueInfoProto,
)

from .scope import Scope

Key: TypeAlias = str | int
SKIPPED = 0
"""The key of an input or an output that is left out."""


class Added:
    """A new node."""

    __slots__ = ("anchor", "attributes", "bodies", "domain", "inputs", "like", "op_type", "outputs")

    def __init__(
        self,
        like: NodeProto | None,
        domain: str,
        op_type: str,
        attributes: tuple[AttributeProto, ...] | None,
        inputs: tuple[int, ...],
        outputs: tuple[int, ...],
        anchor: int,
    ) -> None:
        """`like` gives the other fields, and the attributes too if those are None."""
        self.like, self.domain, self.op_type, self.attributes = like, domain, op_type, attributes
        self.inputs, self.outputs, self.anchor = inputs, outputs, anchor
        self.bodies: Mapping[str, Sequence[Draft]] | None = None

    def reads(self) -> Sequence[Key]:
        if not self.bodies:
            return self.inputs
        drafts = [draft for each in self.bodies.values() for draft in each]
        return (*self.inputs, *(key for draft in drafts for key in draft.free))


class Draft:
    """What is to change in one scope.

    Args:
        home: What marks the operators that belong here.
        in_function: Whether it is a function, or a body in one.
    """

    def __init__(
        self, scope: Scope, parent: Draft | None, home: Hashable, *, in_function: bool = False
    ) -> None:
        self.scope, self.parent, self.home = scope, parent, home
        self.in_function: bool = parent.in_function if parent else in_function
        self.names: list[str] = parent.names if parent else [""]
        """By key: the name that a value would like, and in the end the one that it has."""
        self.children: dict[Scope, Draft] = {}
        self.anchor = -1
        """The node after which new ones now go."""

        self.added: list[Added] = []
        self.makers: dict[int, Added] = {}
        self.weights: dict[int, TensorProto | SparseTensorProto] = {}
        self.inputs: dict[int, ValueInfoProto] = {}
        self.infos: dict[int, ValueInfoProto] = {}
        self.aliases: dict[int, str] = {}
        """The keys by which new nodes read what the scope has. Redirects do not touch them."""
        self.placed: dict[Hashable, int] = {}
        """The key of each value that was put here."""

        self.redirects: dict[str, int] = {}
        """What the scope's own nodes and outputs are to read in place of a name."""
        self.renames: dict[str, str] = {}
        self.claims: dict[int, str] = {}
        """The names that new values must have."""
        self.outputs: list[tuple[ValueInfoProto, Key]] | None = None
        self.input_order: list[Key] | None = None
        self.stale: dict[str, int] = {}
        """How much may be false in the shape that is declared for a name."""
        self.weights_listed: Collection[str] = ()
        """The inputs that are weights, as all were before IR 4, and no part of the interface."""
        self.drops_inputs = self.prunes = self.sorts = False

        self.dead: set[Key] = set()
        self.free: list[Key] = []
        self.is_disordered = False

    def new_key(self, name: str) -> int:
        self.names.append(name)
        return len(self.names) - 1

    def alias(self, name: str) -> int:
        key = self.new_key(name)
        self.aliases[key] = name
        self.anchor = max(self.anchor, self.scope.producers.get(name, -1))
        return key

    def add(self, added: Added) -> None:
        self.added.append(added)
        for key in added.outputs:
            self.makers[key] = added

    def child(self, scope: Scope, home: Hashable = None) -> Draft:
        if scope not in self.children:
            self.children[scope] = Draft(scope, self, scope.token if home is None else home)
        return self.children[scope]

    def walk(self) -> Iterator[Draft]:
        """This draft, and those of the bodies that its scope has."""
        yield self
        for child in self.children.values():
            yield from child.walk()

    def new_bodies(self) -> Iterator[tuple[Added, Draft]]:
        for added in self.added:
            if added.bodies:
                yield from ((added, draft) for some in added.bodies.values() for draft in some)

    def release(self) -> None:
        """Part it from the drafts in it, so that what it holds is freed at once."""
        self.parent = None
        for draft in (*self.children.values(), *(body for _, body in self.new_bodies())):
            draft.release()

    def output_keys(self) -> Sequence[Key]:
        return self.scope.output_names if self.outputs is None else [key for _, key in self.outputs]

    def owns(self, key: Key) -> bool:
        """Whether a key is of a new value that is defined here."""
        return key in self.makers or key in self.weights or key in self.inputs

    def close(self) -> None:
        """Finish a new body, in which nothing is unused."""
        reads = {key for added in self.added for key in added.reads()}.union(self.output_keys())
        self.free = [key for key in reads if key and not self.owns(key)]

    def sweep(self, kept: Iterable[str] = ()) -> None:
        """Find what the edit leaves unused, what is then captured, and whether order is lost."""
        scope, redirects, aliases = self.scope, self.redirects, self.aliases
        counts: dict[Any, int] = dict(scope.uses)
        suspects: list[Key] = [*redirects, *self.makers, *self.weights, *self.inputs]

        def count(keys: Iterable[Key], step: int) -> None:
            for key in keys:
                counts[key] = counts.get(key, 0) + step

        # What each key comes to: a name of the scope's, or a new value.
        meant: dict[Any, Key] = {name: aliases.get(key, key) for name, key in redirects.items()}
        meant.update(aliases)
        reads = self._sweep_bodies()
        for index, keys in reads.items():
            count(scope.reads[index], -1)
            count(keys, 1)
            suspects += scope.reads[index]
        if self.outputs is not None:
            count(scope.output_names, -1)
            count(self.output_keys(), 1)
            suspects += scope.output_names
        for added in self.added:
            count(added.reads(), 1)
        count([*kept, *self._annotated()], 1)
        moves = [(new, counts.pop(key, 0)) for key, new in meant.items()]
        for key, number in moves:
            count((key,), number)
        if self.input_order is not None:
            suspects += scope.inputs
        if self.prunes:
            suspects += (*scope.producers.keys() - scope.uses.keys(), *scope.weights)

        self._remove_unused(suspects, counts, reads, meant)
        self.dead.difference_update(self._staying_inputs())
        if self.parent is not None:
            defined = (key for key, n in counts.items() if n and key and not scope.defines(key))
            self.free = [key for key in defined if not self.owns(key)]

    def _sweep_bodies(self) -> dict[int, Sequence[Key]]:
        """What each node with an edited body now reads."""
        reads: dict[int, Sequence[Key]] = {}
        for index, bodies in self.scope.bodies.items():
            if any(body in self.children for _, body in bodies):
                keys: list[Key] = list(self.scope.nodes[index].input)
                for _, body in bodies:
                    if child := self.children.get(body):
                        child.sweep()
                    keys += child.free if child else body.free
                reads[index] = keys
                new = [key for key in keys if type(key) is int]
                self.is_disordered |= any(self.position(key) >= index for key in new)
        return reads

    def position(self, key: int) -> int:
        """The node after which a key can be read."""
        if key in self.makers:
            return self.makers[key].anchor
        return self.scope.producers.get(self.aliases.get(key, ""), -1)

    def _annotated(self) -> list[str]:
        proto = self.scope.proto
        notes = proto.quantization_annotation if isinstance(proto, GraphProto) else ()
        return [entry.value for note in notes for entry in note.quant_parameter_tensor_names]

    def _remove_unused(
        self,
        suspects: list[Key],
        counts: dict[Key, int],
        reads: Mapping[int, Sequence[Key]],
        meant: Mapping[Key, Key],
    ) -> None:
        dead, makers, uses = self.dead, self.makers, counts.get
        producers: Mapping[Key, int] = self.scope.producers  # type: ignore[assignment]
        all_writes, all_reads = self.scope.writes, self.scope.reads
        gives: Sequence[Key]
        while suspects:
            key = suspects.pop()
            if uses(key) or key in dead or not key:
                continue
            if (index := producers.get(key)) is not None:
                gives, takes = all_writes[index], reads.get(index) or all_reads[index]
            elif key in makers:
                added = makers[key]
                gives, takes = added.outputs, added.reads()
            else:
                dead.add(key)
                continue
            if len(gives) == 1 or not any(uses(each) for each in gives if each):
                dead.update(gives)
                for each in takes:
                    each = meant.get(each, each)
                    left = counts[each] = counts[each] - 1
                    if not left:
                        suspects.append(each)
        dead.difference_update(("", SKIPPED))

    def _staying_inputs(self) -> Collection[Key]:
        scope = self.scope
        if self.input_order is not None:
            return self.input_order
        if self.drops_inputs:
            return ()
        return [name for name in scope.inputs if name not in self.weights_listed]
