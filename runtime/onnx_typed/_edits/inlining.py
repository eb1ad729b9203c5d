"""`inline`: a function's nodes in place of each call.

They take over the ids of the call's outputs, so those stay the same edges, and no user changes.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from onnx_messages.onnx import AttributeProto, NodeProto, StringStringEntryProto

from .._ir.block import Block
from .._ir.calls import Typing, with_references_bound
from .._ir.frame import Frame
from .._ir.module import Function
from .._ir.node import SKIPPED, Node, kind_of, new_id
from .._ir.reading import Reader
from .._ir.ref import Ref
from .._ops.attributes import by_name
from .copying import add_identity
from .draft import Draft
from .edit import Edit
from .substitution import Substitution

MOST_NODES = 1_000_000
"""How many nodes the calls of one graph may come to, counting the calls among them."""
DEEPEST_BODIES = 30
"""Any deeper, and the model would be past protobuf's 100 levels of messages."""


def inline(source: Frame) -> Frame:
    if not source.context.module.functions:
        return source
    defaults = _DefaultGraphs()
    _Sizes(source.block, defaults).check()
    with Edit(source, substitution=lambda root: _Inlining(root, defaults)) as edit:
        root, inlining = edit.root, edit.main.substitution
        assert isinstance(inlining, _Inlining)
        edit.prunes = True
        inlining.visit(root)
        # A node can tell more of its types than a call did.
        root.open()
        root.set_typing(Typing(source.typing.symbols, source.typing.given))
        for draft in root.walk():
            _finish_copies(draft)
        return edit.finish()


class _DefaultGraphs(dict[Function, Sequence[tuple[str, Block]]]):
    """The graphs that a function's attributes have by default."""

    def __missing__(self, function: Function) -> Sequence[tuple[str, Block]]:
        self[function] = [
            (each.name, Reader(function.opsets, function.callees).read(graph))
            for each in function.header.attribute_proto
            for graph in ([each.g] if each.has_g() else each.graphs)
        ]
        return self[function]


class _Sizes:
    """Counts what calls come to without making it, as that can double with each function."""

    def __init__(self, graph: Block, defaults: _DefaultGraphs) -> None:
        self._graph, self._defaults = graph, defaults
        self._most = MOST_NODES + sum(len(each.nodes) for each in graph.walk())
        self._known: dict[object, int] = {}

    def check(self) -> None:
        self._of_block(self._graph, {}, 0)

    def _of_block(self, block: Block, given: Mapping[str, int], depth: int) -> int:
        """`given` has the sizes of the graphs that its function's call has as attributes."""
        if depth > DEEPEST_BODIES:
            raise ValueError(
                f"inline: {block} would be nested more than {DEEPEST_BODIES} deep, which is more"
                " than a model can hold"
            )
        size = len(block.nodes)
        for node in block.nodes:
            if node.kind.form is None or node.bodies:
                size += self._inside(node, given, depth)
            if size > self._most:
                raise ValueError(
                    f"inline: the calls would come to more than {MOST_NODES:,} nodes, from"
                    f" {block.describe(node)} in {block} on"
                )
        return size

    def _inside(self, node: Node, given: Mapping[str, int], depth: int) -> int:
        graphs = self._of_bodies(node.bodies, given, depth)
        for each in node.attributes if given else ():
            if each.ref_attr_name in given:
                graphs[each.name] = given[each.ref_attr_name]
        function = node.kind.function
        if function is None:
            return sum(graphs.values())
        key = function, depth, *graphs.items()
        if key not in self._known:
            graphs = self._of_bodies(self._defaults[function], {}, depth) | graphs
            self._known[key] = self._of_block(function.block, graphs, depth)
        return self._known[key]

    def _of_bodies(
        self, bodies: Sequence[tuple[str, Block]], given: Mapping[str, int], depth: int
    ) -> dict[str, int]:
        sizes: dict[str, int] = {}
        for name, body in bodies:
            sizes[name] = sizes.get(name, 0) + self._of_block(body, given, depth + 1)
        return sizes


class _Argument(NamedTuple):
    """A graph that is a call's attribute."""

    frame: Frame
    captured: Mapping[int, int]
    caller: _Call
    """The call in whose function it is written."""


class _Call(NamedTuple):
    """One that is being replaced."""

    prefix: str
    attributes: Mapping[str, AttributeProto]
    graphs: Mapping[str, Sequence[_Argument]]
    results: Mapping[int, int]
    """The ids that some of its function's values must get."""
    metadata: Sequence[StringStringEntryProto]


_NO_CALL = _Call("", {}, {}, {}, ())


class _Inlining(Substitution):
    """Binds the attributes of each node that it copies, and copies a function for a call."""

    changes_operators = True

    def __init__(self, root: Draft, defaults: _DefaultGraphs) -> None:
        super().__init__(root)
        self._defaults, self._call = defaults, _NO_CALL
        self._prefixes: Counter[str] = Counter()

    def visit(self, draft: Draft) -> None:
        for node in draft.source.block.nodes:
            if node.kind.function is not None:
                self._replace(node, draft)
            elif node.bodies:
                for child in draft.children_of(node):
                    self.visit(child)

    def _replace(self, call: Node, draft: Draft) -> None:
        source = draft.source
        names = {id: name for id in call.outputs if (name := source.name_of(id))}
        draft.place_after(draft.position_of(call.key))
        draft.vacate(call)
        same = dict(zip(call.reads, call.reads, strict=True))
        results = [id if id in names else SKIPPED for id in call.outputs]
        self._expand(Ref(source, call.key), call.inputs, same, results, draft)
        draft.claims.update(names)
        block = draft.block
        for id in call.outputs:
            # What the caller declares is of this very call, and so comes first.
            if source.declaration_of(id) is not None or id not in names:
                block.infos[id], block.doubted[id] = source.block.infos[id], None
        for note in call.notes:
            node = block.node(id := call.outputs[note.output])
            notes = (*node.notes, note._replace(output=node.position_of(id)))
            draft.put(node.relinked(node.inputs, node.bodies, notes))

    def _expand(
        self,
        origin: Ref,
        inputs: Sequence[int],
        captured: Mapping[int, int],
        results: Sequence[int],
        draft: Draft,
    ) -> tuple[int, ...]:
        """Add a call's nodes, and give its outputs. `results` has the ids that those must have."""
        function = origin.node.kind.function
        assert function is not None
        frame, block = self.root.source.function(function), function.block
        _check_counts(origin, block)
        done = dict.fromkeys([SKIPPED, *block.inputs], SKIPPED)
        done.update(zip(block.inputs, inputs, strict=False))
        wanted = [pair for pair in zip(block.outputs, results, strict=False) if pair[1]]

        caller = self._call
        self._call = self._call_at(origin, frame, captured, dict(reversed(wanted)))
        self.copy_nodes(frame, block.order, done, draft, keeps_ids=False, is_trusted=False)
        for id, result in wanted:
            if done[id] == SKIPPED:
                raise ValueError(
                    f"inline: {_describe(origin)} leaves out the input {block.name_of(id)!r},"
                    " which its function gives as an output"
                )
            if done[id] != result:
                draft.block.unnamed[add_identity(draft, done[id], result)] = self._call.prefix
        self._call = caller

        outputs = [done[id] for id in block.outputs]
        outputs[: len(results)] = [a or b for a, b in zip(results, outputs, strict=False)]
        draft.suspects += [id for id in outputs if id not in results]
        return tuple(outputs[: len(results)])

    def _call_at(
        self, origin: Ref, callee: Frame, captured: Mapping[int, int], results: Mapping[int, int]
    ) -> _Call:
        source, node, caller = origin.source, origin.node, self._call
        function = node.kind.function
        assert isinstance(source, Frame) and function is not None
        given = node.attributes
        if caller is not _NO_CALL:
            given = with_references_bound(given, caller.attributes)
        attributes = by_name([*function.header.attribute_proto, *given])

        stem = source.block.label_of(node) or node.kind.op_type
        stem = f"{caller.prefix}/{stem}" if caller.prefix else stem
        prefix = f"{stem}_{self._prefixes[stem]}" if stem in self._prefixes else stem
        self._prefixes[stem] += 1
        metadata = _merged(node.message, caller.metadata)
        call = _Call(prefix, attributes, {}, results, metadata)

        defaults: dict[str, list[_Argument]] = {}
        for name, body in self._defaults[function]:
            defaults.setdefault(name, []).append(_Argument(Frame(body, callee.context), {}, call))
        graphs = dict(self._referred_graphs(node))
        for (name, _), frame in zip(node.bodies, source.bodies(node), strict=True):
            graphs[name] = [*graphs.get(name, ()), _Argument(frame, captured, caller)]
        return call._replace(graphs={**defaults, **graphs})

    def _referred_graphs(self, node: Node) -> list[tuple[str, Sequence[_Argument]]]:
        graphs = self._call.graphs
        referring = node.attributes if graphs else ()
        return [(e.name, graphs[e.ref_attr_name]) for e in referring if e.ref_attr_name in graphs]

    def add_operator(
        self,
        origin: Ref,
        node: Node,
        inputs: tuple[int, ...],
        others: Mapping[int, int],
        draft: Draft,
        keeps_ids: bool = True,
        is_verbatim: bool = False,
    ) -> tuple[int, ...]:
        call, new = self._call, node
        results = call.results
        if node.kind.function is not None:
            wanted = [results.get(id, SKIPPED) for id in node.outputs]
            return self._expand(origin, inputs, others, wanted, draft)
        if draft.parent is None and not node.reads and node.constant is not None:
            # A constant is the same in every call, and so is shared.
            keeps_ids = True
        if node.kind.form is None or node.changed_attributes:
            new = _bound(new, call.attributes)
        if call.metadata:
            new = _with_metadata(new, call.metadata)
        if not results.keys().isdisjoint(node.outputs):
            new = new._replace(outputs=tuple([results.get(id) or new_id() for id in node.outputs]))
            keeps_ids = True
        # Runtimes can trip over a skipped input at the end.
        while inputs and not inputs[-1] and node.inputs[len(inputs) - 1] and not node.bodies:
            inputs = inputs[:-1]

        outputs = super().add_operator(origin, new, inputs, others, draft, keeps_ids)
        key = outputs[0]
        if draft.added.get(key) is origin:
            assert isinstance(origin.source, Frame)
            draft.block.unnamed[key] = call.prefix
            draft.block.labels[key] = origin.source.block.label_of(node)
        if call.graphs:
            self._add_referred_graphs(node, key, draft)
        return outputs

    def _add_referred_graphs(self, old: Node, key: int, draft: Draft) -> None:
        call, node = self._call, draft.block.node(key)
        bodies = list(node.bodies)
        for name, arguments in self._referred_graphs(old):
            for frame, captured, self._call in arguments:
                body = self.copy_body(frame, len(bodies), captured, draft, key, is_trusted=False)
                bodies.append((name, body))
        self._call = call
        draft.put(node.relinked(node.inputs, tuple(bodies), ()))


def _describe(call: Ref) -> str:
    assert isinstance(call.source, Frame)
    return call.source.block.describe(call.node)


def _check_counts(call: Ref, function: Block) -> None:
    node = call.node
    for what, given, most in (
        ("inputs", len(node.inputs), len(function.inputs)),
        ("outputs", len(node.outputs), len(function.outputs)),
    ):
        if given > most:
            raise ValueError(
                f"inline: {_describe(call)} has {given} {what}, but its function has {most}"
            )


def _bound(node: Node, given: Mapping[str, AttributeProto]) -> Node:
    if not any(each.ref_attr_name for each in node.attributes):
        return node
    attributes, kind = with_references_bound(node.attributes, given), node.kind
    # In a function's body that is shown alone, a call's own attributes can be references.
    if kind.refers is not None and not any(each.ref_attr_name for each in attributes):
        kind = kind_of(kind.refers)
    return node._replace(kind=kind, changed_attributes=attributes)


def _merged(
    message: NodeProto | None, outer: Sequence[StringStringEntryProto]
) -> Sequence[StringStringEntryProto]:
    """A node's metadata, and that of the calls around it for the keys that it lacks."""
    own = () if message is None else message.metadata_props
    keys = {each.key for each in own}
    return (*own, *[each for each in outer if each.key not in keys])


def _with_metadata(node: Node, outer: Sequence[StringStringEntryProto]) -> Node:
    message = node.message or NodeProto(domain=node.kind.domain or None)
    return node._replace(message=message.with_metadata_props(_merged(message, outer)))


def _finish_copies(draft: Draft) -> None:
    """Put each call's prefix on the copied names, and infer only what a declaration needs."""
    block = draft.block
    names, labels, doubted = block.names, block.labels, block.doubted
    for key in draft.added:
        node, prefix = block.node(key), block.unnamed[key]
        if prefix:
            labels[key] = labels[key] and f"{prefix}/{labels[key]}"
            for id in node.outputs:
                names[id] = names[id] and f"{prefix}/{names[id]}"
        if not node.bodies and not any(map(doubted.__getitem__, node.outputs)):
            draft.unsettled.discard(key)
