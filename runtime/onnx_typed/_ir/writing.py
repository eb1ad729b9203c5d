"""From a block to its message. Whatever no edit has touched is used as it is."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, compress
from operator import and_, attrgetter, is_, not_
from typing import Any, TypeVar, cast

from onnx_messages.onnx import (
    AttributeProto,
    FunctionProto,
    GraphProto,
    NodeProto,
    SparseTensorProto,
    TensorAnnotation,
    TensorProto,
    ValueInfoProto,
)

from .._ops.attributes import AttributeType
from .._ops.call import Stored
from .block import Block, outputs_of, reads_of
from .node import SKIPPED, Node

Named = TypeVar("Named", TensorProto, ValueInfoProto)


def named(message: Named, name: str) -> Named:
    return message if message.name == name else message.with_name(name)


def write_graph(block: Block, captured: Mapping[int, str]) -> GraphProto:
    """`captured` has the names of the values that it reads from outside."""
    return cast(GraphProto, _write(block, captured))


def write_function(block: Block) -> FunctionProto:
    return cast(FunctionProto, _write(block, {}))


def write_node(block: Block, node: Node, captured: Mapping[int, str]) -> NodeProto:
    return _node(block, node, _Names(block, captured))


class _Names(dict[int, str]):
    """By id."""

    def __init__(self, block: Block, known: Mapping[int, str]) -> None:
        super().__init__(known)
        self[SKIPPED] = ""
        self._block = block

    def __missing__(self, id: int) -> str:
        return self._block.name_of(id)


def _write(block: Block, captured: Mapping[int, str]) -> GraphProto | FunctionProto:
    message, changed = block.message, block.names.flat()
    names = _Names(block, changed | dict(captured))
    stale = changed.keys() | [id for id, name in block.free.items() if names[id] != name]
    fields: dict[str, Sequence[object]] = {
        "node": _nodes(block, names, stale),
        "value_info": _value_info(block, names, stale),
    }
    if isinstance(message, FunctionProto):
        fields["input"] = [names[id] for id in block.inputs]
        fields["output"] = [names[id] for id in block.outputs]
    else:
        outputs = zip(block.outputs, block.output_infos, strict=True)
        fields["input"] = [named(info, names[id]) for id, info in block.inputs.items()]
        fields["output"] = [named(info, names[id]) for id, info in outputs]
        weights = list(_weights(block, changed))
        fields["initializer"] = [each for each in weights if isinstance(each, TensorProto)]
        fields["sparse_initializer"] = [e for e in weights if isinstance(e, SparseTensorProto)]
        fields["quantization_annotation"] = _annotations(block, names)
    changes: dict[str, Any] = {
        name: new for name, new in fields.items() if not _is_same(new, getattr(message, name))
    }
    return message.copy(**changes) if changes else message


def _is_same(new: Sequence[object], old: Sequence[object]) -> bool:
    # By identity, as `==` would read weights.
    return len(new) == len(old) and all(map(is_, new, old))


def _nodes(block: Block, names: _Names, stale: set[int]) -> list[NodeProto]:
    nodes = block.nodes
    messages = list(map(attrgetter("message"), nodes))
    if stale:
        misses = stale.isdisjoint
        is_intact = map(
            and_, map(misses, map(reads_of, nodes)), map(misses, map(outputs_of, nodes))
        )
        for index in compress(range(len(nodes)), map(not_, is_intact)):
            messages[index] = _node(block, nodes[index], names)
    return messages


def _node(block: Block, node: Node, names: _Names) -> NodeProto:
    kind, message, name_of = node.kind, node.message, names.__getitem__
    inputs, outputs = tuple(map(name_of, node.inputs)), tuple(map(name_of, node.outputs))
    label, attributes = block.labels[node.outputs[0]], node.changed_attributes
    if node.bodies:
        attributes = _with_bodies(node, names)
    if message is None:
        return NodeProto(
            input=inputs,
            output=outputs,
            name=label,
            op_type=kind.op_type,
            domain=kind.domain or None,
            overload=(kind.function and kind.function.id[2]) or None,
            attribute=attributes or None,
        )
    changes: dict[str, Any] = {}
    if inputs != message.input:
        changes["input"] = inputs
    if outputs != message.output and any(outputs):
        changes["output"] = outputs
    if label is not None and label != message.name:
        changes["name"] = label
    if attributes is not None and not _is_same(attributes, message.attribute):
        changes["attribute"] = attributes
    if kind.op_type != message.op_type:
        changes["op_type"] = kind.op_type
    if not changes:
        return message
    written = message.copy(**changes)
    return _with_sharding(written, message) if message.device_configurations else written


def _with_sharding(new: NodeProto, old: NodeProto) -> NodeProto:
    """A node's device configurations name its inputs and outputs too."""
    inputs = zip(old.input, new.input, strict=False)
    names = dict(chain(inputs, zip(old.output, new.output, strict=False)))
    return new.update(
        lambda node: node.device_configurations.foreach(
            lambda each: each.sharding_spec.foreach(
                lambda spec: spec.tensor_name.modify(lambda name: names.get(name, name))
            )
        )
    )


def _with_bodies(node: Node, names: _Names) -> tuple[AttributeProto, ...]:
    graphs: dict[str, list[GraphProto]] = {}
    for name, body in node.bodies:
        graphs.setdefault(name, []).append(write_graph(body, {id: names[id] for id in body.free}))
    attributes = []
    for each in node.attributes:
        new = graphs.get(each.name)
        if new is not None and (each.graphs or each.type is AttributeType.GRAPHS):
            each = each if _is_same(new, each.graphs) else each.with_graphs(new)
        elif new is not None and new[0] is not each.g:
            each = each.with_g(new[0])
        attributes.append(each)
    return tuple(attributes)


def _value_info(block: Block, names: _Names, stale: set[int]) -> list[ValueInfoProto]:
    entries = [
        (place, named(info, names[id]) if id in stale else info)
        for id, (place, info) in block.infos.flat().items()
    ]
    captured = {name: id for id, name in block.free.items()}
    for declaration, id in block.strays:
        name = declaration.info.name
        # It stays for as long as its name means what it did.
        if block.ids[name] == id and stale.isdisjoint([id, captured.get(name)]):
            entries.append(declaration)
    entries.sort(key=lambda entry: entry[0])
    return [info for _, info in entries]


def _weights(block: Block, changed: Mapping[int, str]) -> Iterator[Stored]:
    for node in block.leaves:
        stored, name = node.stored, changed.get(node.outputs[0])
        if stored is None:
            continue
        if name is None:
            yield stored
        elif isinstance(stored, TensorProto):
            yield named(stored, name)
        else:
            yield stored.with_values(named(stored.values, name))


def _annotations(block: Block, names: _Names) -> list[TensorAnnotation]:
    written = []
    for node in filter(attrgetter("notes"), chain(block.leaves, block.nodes)):
        for output, message, parameters in node.notes:
            pairs = zip(message.quant_parameter_tensor_names, parameters, strict=True)
            new = message.copy(
                tensor_name=names[node.outputs[output]],
                quant_parameter_tensor_names=[
                    e.with_value(names[id] or e.value) for e, id in pairs
                ],
            )
            written.append((message, message if new == message else new))
    if not written:
        return []
    old = cast(GraphProto, block.message).quantization_annotation
    places = {id(each): place for place, each in enumerate(old)}
    written.sort(key=lambda pair: places.get(id(pair[0]), len(old)))
    return [new for _, new in written]
