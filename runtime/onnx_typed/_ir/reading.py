"""From a graph's or a function's message to a block.

A name means the innermost definition around it. A body may read the names of the graphs that hold
it, and a function may not.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain, compress, islice, repeat
from operator import attrgetter, lt
from typing import TYPE_CHECKING, TypeAlias, cast

from onnx_messages.onnx import FunctionProto, GraphProto, NodeProto, ValueInfoProto

from .._ops.call import Stored
from .._ops.catalog import SCHEMAS, custom_form, domain_of
from .._spelling import nearest
from .block import Block, Declaration, Stray, first_of, name_of_stored, outputs_of, reads_of
from .node import INPUT, SKIPPED, WEIGHT, Kind, Node, Note, kind_of, new_ids, records
from .table import Table

if TYPE_CHECKING:
    from .module import Function

FunctionId: TypeAlias = tuple[str, str, str]
"""A domain, a name and an overload."""
Lookup: TypeAlias = Callable[[str], int]
"""From a name to its id. Raises KeyError."""

DEEPEST = 100
"""How deeply bodies may nest, and functions call one another."""

_name_of, _op_type_of, _domain_of = attrgetter("name"), attrgetter("op_type"), attrgetter("domain")


def called_by(node: NodeProto) -> FunctionId:
    return domain_of(node.domain), node.op_type, node.overload


def describe_node(node: NodeProto) -> str:
    if node.name:
        return f"{node.op_type} node {node.name!r}"
    return f"the {node.op_type} node that gives {next(filter(None, node.output), '')!r}"


def _graphs_in(node: NodeProto) -> Iterator[tuple[str, GraphProto]]:
    for attribute in node.attribute:
        if attribute.has_g():
            yield attribute.name, attribute.g
        for graph in attribute.graphs:
            yield attribute.name, graph


class _Undefined(Exception):
    """A name, and the place that reads it."""


class Reader:
    """Reads a model's main graph, or one of its functions. Raises ValueError for a broken one.

    Args:
        lists_weights: Whether initializers are listed as inputs and yet cannot be fed, as in IR 3.
    """

    def __init__(
        self,
        opsets: Mapping[str, int],
        functions: Mapping[FunctionId, Function],
        *,
        lists_weights: bool = False,
    ) -> None:
        self._opsets, self._functions, self._lists_weights = opsets, functions, lists_weights
        self._kinds: dict[FunctionId, Kind] = {}
        self._in_function = False
        self._names: list[Mapping[str, int]] = []

    def read(self, message: GraphProto | FunctionProto) -> Block:
        self._in_function = isinstance(message, FunctionProto)
        try:
            return self._block(message, None, 0)
        except _Undefined as error:
            name, place = error.args
            hint = nearest(name, set(chain.from_iterable(self._names)))
            raise ValueError(f"{place} reads {name!r}, which is undefined{hint}") from None

    def _block(
        self, message: GraphProto | FunctionProto, outer: Lookup | None, depth: int
    ) -> Block:
        if depth > DEEPEST:
            raise ValueError(f"graph {message.name!r} is nested more than {DEEPEST} deep")
        block, messages = Block(message), message.node
        ids: dict[str, int] = {}
        self._names.append(ids)
        leaves = self._leaves(block, ids)
        outputs = _outputs(block, messages, ids)
        ids[""] = SKIPPED
        lookup = ids.__getitem__ if outer is None else _Scope(ids, outer, block.free).__getitem__

        inputs = _inputs(block, messages, lookup)
        kinds = self._kinds_of(messages)
        rest = repeat(None), repeat(()), repeat(None), repeat(())
        nodes = records(kinds, inputs, outputs, inputs, messages, *rest)
        self._add_bodies(block, nodes, kinds, lookup, depth)
        _set_outputs(block, lookup)
        del ids[""]

        block.ids = Table(ids)
        block.set_order(leaves, nodes)
        block.definitions = Table(definitions_of(leaves, nodes))
        _add_infos(block, ids)
        if isinstance(message, GraphProto) and message.quantization_annotation:
            _add_notes(block, message, ids)
        block.is_sorted = _is_sorted(block.nodes)
        block.order  # noqa: B018
        return block

    def _leaves(self, block: Block, ids: dict[str, int]) -> list[Node]:
        message = block.message
        stored: list[Stored]
        has_sparse = isinstance(message, GraphProto) and message.sparse_initializer_count
        if isinstance(message, FunctionProto):
            infos, stored = tuple([ValueInfoProto(name=name) for name in message.input]), []
        else:
            infos, stored = message.input, [*message.initializer, *message.sparse_initializer]
        input_names = list(map(_name_of, infos))
        weight_names = list(map(name_of_stored if has_sparse else _name_of, stored))
        for names in (input_names, weight_names):
            if len(set(names)) < len(names):
                raise ValueError(f"{block} defines {Counter(names).most_common(1)[0][0]!r} twice")
        weights = dict(zip(weight_names, stored, strict=True))
        names = list(dict.fromkeys(input_names + weight_names))
        ids.update(zip(names, new_ids(len(names)), strict=True))
        block.inputs = {ids[info.name]: info for info in infos}
        fed = set(input_names).difference(weights if self._lists_weights else ())
        # Weights are written in the order of their leaves.
        names = list(dict.fromkeys(weight_names + input_names))
        kinds = [INPUT if name in fed else WEIGHT for name in names]
        outputs, nothing, none = zip(map(ids.__getitem__, names)), repeat(()), repeat(None)
        fields = (
            kinds,
            nothing,
            outputs,
            nothing,
            none,
            none,
            nothing,
            map(weights.get, names),
            nothing,
        )
        return records(*fields)

    def _kinds_of(self, messages: Sequence[NodeProto]) -> list[Kind]:
        if any(map(_domain_of, messages)) or self._functions or self._in_function:
            return list(map(self._kind, messages))
        op_types = list(map(_op_type_of, messages))
        samples = dict(zip(op_types, messages, strict=True))
        if "Scan" in samples:
            return list(map(self._kind, messages))
        kinds = {op_type: self._kind(node) for op_type, node in samples.items()}
        return list(map(kinds.__getitem__, op_types))

    def _kind(self, node: NodeProto) -> Kind:
        name = called_by(node)
        kind = self._kinds.get(name) or self._kinds.setdefault(name, self._new_kind(node, name))
        form = kind.form
        if form is None:
            return kind
        if self._in_function and any(each.ref_attr_name for each in node.attribute):
            return Kind(kind.domain, kind.op_type, version=self._opsets[kind.domain], refers=form)
        # Only Scan 8 has an input that the newest schema lacks.
        if form.fixed > form.schema.newest.fixed and any(node.input[:1]):
            return Kind(kind.domain, kind.op_type, version=self._opsets[kind.domain])
        return kind

    def _new_kind(self, node: NodeProto, name: FunctionId) -> Kind:
        domain, op_type, _ = name
        if domain not in self._opsets:
            shown = node.domain or "ai.onnx"
            raise ValueError(f"no opset of {shown!r} is imported for {describe_node(node)}")
        version, schema = self._opsets[domain], SCHEMAS.get((domain, op_type))
        if schema and (form := schema.form_at(version)):
            return kind_of(form)
        function = self._functions.get(name)
        declared = None if function else custom_form(domain, op_type, version)
        return Kind(domain, op_type, version=version, function=function, declared=declared)

    def _add_bodies(
        self, block: Block, nodes: list[Node], kinds: list[Kind], lookup: Lookup, depth: int
    ) -> None:
        may_hold = {kind for kind in set(kinds) if not kind.form or kind.form.schema.has_bodies}
        holders = []
        for index in compress(range(len(nodes)), map(may_hold.__contains__, may_hold and kinds)):
            node = nodes[index]
            bodies = []
            for name, graph in _graphs_in(cast(NodeProto, node.message)):
                bodies.append((name, self._block(graph, lookup, depth + 1)))
            if bodies:
                nodes[index] = node.relinked(node.inputs, tuple(bodies), ())
                holders.append(node.key)
        block.holders = frozenset(holders)


class _Scope(dict[str, int]):
    """A body's names. It notes those that it has to look up outside."""

    def __init__(self, own: Mapping[str, int], outer: Lookup, free: dict[int, str]) -> None:
        super().__init__(own)
        self._outer, self._free = outer, free

    def __missing__(self, name: str) -> int:
        id = self[name] = self._outer(name)
        self._free[id] = name
        return id


def definitions_of(leaves: Sequence[Node], nodes: Sequence[Node]) -> dict[int, Node]:
    every = [*leaves, *nodes]
    outputs = list(map(outputs_of, every))
    definitions = dict(zip(map(first_of, outputs), every, strict=True))
    if sum(map(len, outputs)) > len(every):
        for node in compress(every, map(lt, repeat(1), map(len, outputs))):
            definitions.update(dict.fromkeys(node.outputs, node))
    return definitions


def _outputs(
    block: Block, messages: Sequence[NodeProto], ids: dict[str, int]
) -> list[tuple[int, ...]]:
    """Each node's outputs. Their names are added to `ids`."""
    written = list(map(attrgetter("output"), messages))
    if not all(written):
        written = [names or ("",) for names in written]
    names = list(chain.from_iterable(written))
    numbers, given = new_ids(len(names)), list(ids)
    ids.update(zip(names, numbers, strict=True))
    skipped = names.count("") - 1 if "" in ids else 0
    if len(ids) + skipped < len(given) + len(names):
        name = Counter(filter(None, [*given, *names])).most_common(1)[0][0]
        last = describe_node([node for node in messages if name in node.output][-1])
        raise ValueError(f"{block} defines {name!r} twice, the last time in {last}")
    if len(names) == len(messages):
        return list(zip(numbers))
    return list(map(tuple, map(islice, repeat(iter(numbers)), map(len, written))))


def _inputs(block: Block, messages: Sequence[NodeProto], lookup: Lookup) -> list[tuple[int, ...]]:
    try:
        return list(map(tuple, map(map, repeat(lookup), map(attrgetter("input"), messages))))
    except KeyError as error:
        (name,) = error.args
        node = next(each for each in messages if name in each.input)
        raise _Undefined(name, f"{describe_node(node)} in {block}") from None


def _set_outputs(block: Block, lookup: Lookup) -> None:
    message = block.message
    if isinstance(message, FunctionProto):
        block.output_infos = tuple([ValueInfoProto(name=name) for name in message.output])
    else:
        block.output_infos = message.output
    try:
        block.outputs = tuple([lookup(info.name) for info in block.output_infos])
    except KeyError as error:
        raise _Undefined(error.args[0], f"an output of {block}") from None
    if SKIPPED in block.outputs:
        raise ValueError(f"{block} has an output with no name")


def _add_infos(block: Block, ids: Mapping[str, int]) -> None:
    infos = block.message.value_info
    owners = list(map(ids.get, map(_name_of, infos)))
    declarations: list[Declaration] = list(
        map(tuple.__new__, repeat(Declaration), enumerate(infos))
    )
    table = dict(zip(owners, declarations, strict=True))
    table.pop(None, None)
    if len(table) < len(infos):
        pairs = zip(declarations, owners, strict=True)
        block.strays = tuple([Stray(each, id) for each, id in pairs if table.get(id) is not each])
    block.infos = Table(cast("dict[int, Declaration]", table))


def _add_notes(block: Block, message: GraphProto, ids: Mapping[str, int]) -> None:
    """Each quantization annotation goes with its value's node, and keeps its parameters alive."""

    def weight(name: str) -> int:
        id = ids.get(name, SKIPPED)
        return id if id and block.node(id).stored is not None else SKIPPED

    for annotation in message.quantization_annotation:
        if id := ids.get(annotation.tensor_name):
            node = block.node(id)
            names = [entry.value for entry in annotation.quant_parameter_tensor_names]
            note = Note(node.position_of(id), annotation, tuple(map(weight, names)))
            node = node.relinked(node.inputs, node.bodies, (*node.notes, note))
            block.definitions.update(dict.fromkeys(node.outputs, node))
    leaves, nodes = ([block.node(n.key) for n in some] for some in (block.leaves, block.nodes))
    block.set_order(leaves, nodes)


def _is_sorted(nodes: Sequence[Node]) -> bool:
    """Ids rise from node to node, so each must read only smaller ones than its own."""
    reads = list(map(reads_of, nodes))
    keys = compress(map(first_of, map(outputs_of, nodes)), reads)
    return all(map(lt, map(max, filter(None, reads)), keys))
