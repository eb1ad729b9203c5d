"""Writes the types that a graph's values are known to have into its model."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain

from onnx_messages.onnx import GraphProto, ModelProto, TypeProto, ValueInfoProto

from .._arguments import require_model
from .._ir.block import Block, Declaration, Stray, outputs_of
from .._ir.frame import Frame
from .._ir.node import Node
from .._ir.table import Table
from .._ir.writing import write_graph
from .._ops.inference import Fault
from .._shapes.protos import of_proto, to_proto
from .._shapes.types import Type
from .text import printable


def infer_shapes(model: ModelProto, *, strict: bool = False) -> ModelProto:
    """`model` with each value's type and shape declared, in subgraphs too. It shares its weights.

    Args:
        strict: Whether a node that cannot run is a `ValueError`. If not, it gives no shape.
    """
    require_model("infer_shapes", model)
    if not model.has_graph():
        return model
    frame = Frame.of(model)
    if strict and (fault := next(_faults(frame), None)):
        raise ValueError(printable(fault))
    return model.with_graph(typed_graph(frame))


def typed_graph(frame: Frame) -> GraphProto:
    """Its message, with all that is known of its values declared."""
    frame.complete_types()
    return write_graph(_declared(frame), frame.captured_names)


def faults_in(frame: Frame) -> Iterator[Fault]:
    """Why each of its own nodes that cannot run does not, with the node's name."""
    frame.complete_types()
    inference = frame.inference
    for node in frame.block.order:
        if fault := inference.results(node).fault:
            yield fault[0], f"{frame.block.describe(node)} cannot run: {fault[1]}"


def _faults(frame: Frame) -> Iterator[str]:
    yield from (message for _, message in faults_in(frame))
    for node in map(frame.node_of, sorted(frame.block.holders)):
        for number, (name, _) in enumerate(node.bodies):
            if name != _branch_never_taken(frame, node):
                yield from _faults(frame.body(node.key, number))


def _branch_never_taken(frame: Frame, node: Node) -> str | None:
    if node.kind.op_type != "If" or not node.inputs or not node.inputs[0]:
        return None
    condition = frame.type_of(node.inputs[0]).values
    return "then_branch" if condition == (0,) else "else_branch" if condition == (1,) else None


def _declared(frame: Frame) -> Block:
    """A copy of its block that is only fit to be written."""
    block, symbols = frame.block.fork(), frame.typing.symbols

    def mended(info: ValueInfoProto, id: int | None) -> ValueInfoProto:
        value = frame.find(id) if id else None
        return info if value is None else _mended(info, value.type, symbols)

    infos = {
        id: Declaration(place, mended(info, id)) for id, (place, info) in block.infos.flat().items()
    }
    captured = {name: id for id, name in block.free.items()}
    block.strays = tuple(
        Stray(Declaration(place, mended(info, id or captured.get(info.name))), id)
        for (place, info), id in block.strays
    )
    block.infos = Table(infos | _new_declarations(frame))
    block.output_infos = tuple(map(mended, block.output_infos, block.outputs))
    if frame.site is not None:
        block.inputs = {id: mended(info, id) for id, info in block.inputs.items()}
    if block.holders:
        nodes = [_with_declared_bodies(frame, n) if n.bodies else n for n in block.nodes]
        block.set_order(block.leaves, nodes)
        for key in block.holders:
            # The writer takes a node to be intact unless it is told one of its names.
            block.names[key] = block.name_of(key)
    return block


def _with_declared_bodies(frame: Frame, node: Node) -> Node:
    names = [name for name, _ in node.bodies]
    return node._replace(bodies=tuple(zip(names, map(_declared, frame.bodies(node)), strict=True)))


def _new_declarations(frame: Frame) -> dict[int, Declaration]:
    block = frame.block
    old = block.infos.flat()
    entries = chain(old.values(), (stray.declaration for stray in block.strays))
    place = max((each.place for each in entries), default=0)
    new = {}
    for id in chain.from_iterable(map(outputs_of, block.nodes)):
        if id not in old and id not in block.output_ids:
            name, type = block.name_of(id), to_proto(frame.type_of(id))
            if name and type is not None:
                place += 1
                new[id] = Declaration(place, ValueInfoProto(name=name, type=type))
    return new


def _mended(info: ValueInfoProto, type: Type, symbols: frozenset[str]) -> ValueInfoProto:
    """The same message, if it already says just what is known."""
    old, new = info.type, to_proto(type)
    if new is None or new == old or old.has_sparse_tensor_type() or old.has_opaque_type():
        return info
    if new == to_proto(of_proto(old, symbols)):
        return info
    return info.with_type(_with_denotations(new, old))


def _with_denotations(new: TypeProto, old: TypeProto) -> TypeProto:
    """They say what a tensor and its axes stand for, which inference cannot know."""
    if old.denotation:
        new = new.with_denotation(old.denotation)
    meanings = [each.denotation or None for each in old.tensor_type.shape.dim]
    dims = new.tensor_type.shape.dim
    if any(meanings) and len(meanings) == len(dims):
        marked = [dim.copy(denotation=each) for dim, each in zip(dims, meanings, strict=True)]
        new = new.update(lambda type: type.tensor_type.shape.dim.set(marked))
    return new
