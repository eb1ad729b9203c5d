"""onnx's converter writes a graph anew, with only the fields that it knows.

This puts what it changed into the original graph, which so keeps all else.
"""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Iterator

from onnx_messages.onnx import AttributeProto, GraphProto, NodeProto, TensorProto, ValueInfoProto

from .skeleton import Skeleton
from .text import type_text


def graft(old: GraphProto, new: GraphProto, skeleton: Skeleton) -> GraphProto:
    """`old`, with the nodes, initializers and types of `new`."""
    weights = {tensor.name: tensor for tensor in old.initializer}
    initializers = [_tensor(weights.get(each.name), each, skeleton) for each in new.initializer]
    value_info = _values(old.value_info, new.value_info)
    # It declares only nodes' outputs.
    undeclared = {each.name for each in new.initializer} | {v.name for v in new.input + new.output}
    value_info += (value for value in old.value_info if value.name in undeclared)
    return old.copy(
        node=[_node(*pair, skeleton) for pair in _pairs(old.node, new.node)],
        initializer=initializers,
        input=_values(old.input, new.input),
        output=_values(old.output, new.output),
        value_info=value_info,
    )


def _pairs(
    old: tuple[NodeProto, ...], new: tuple[NodeProto, ...]
) -> Iterator[tuple[NodeProto | None, NodeProto]]:
    """Each new node, after the old one that it was made from."""
    unmatched = {(node.op_type, node.output): node for node in old}
    matches = [unmatched.pop((node.op_type, node.output), None) for node in new]
    # A node whose output now goes through others keeps only its labels and its place in the order.
    rewired: defaultdict[tuple[str, str, str], deque[NodeProto]] = defaultdict(deque)
    for node in unmatched.values():
        rewired[node.op_type, node.name, node.doc_string].append(node)
    for match, node in zip(matches, new, strict=True):
        if match is None and (queue := rewired.get((node.op_type, node.name, node.doc_string))):
            match = queue.popleft()
        yield match, node


def _node(old: NodeProto | None, new: NodeProto, skeleton: Skeleton) -> NodeProto:
    if old is None:
        return skeleton.restore(new)
    if old == new:
        return old
    attributes = {attribute.name: attribute for attribute in old.attribute}
    merged = [_attribute(attributes.get(each.name), each, skeleton) for each in new.attribute]
    return old.copy(input=new.input, output=new.output, attribute=merged)


def _attribute(
    old: AttributeProto | None, new: AttributeProto, skeleton: Skeleton
) -> AttributeProto:
    if old is None or old.type != new.type:
        return skeleton.restore(new)
    if new.has_g():
        return old.with_g(graft(old.g, new.g, skeleton))
    if new.has_t():
        return old.with_t(_tensor(old.t, new.t, skeleton))
    if old.copy(doc_string=None, unknown_fields=None) == new:
        return old
    return skeleton.restore(new).copy(
        doc_string=old.doc_string or None, unknown_fields=old.unknown_fields
    )


def _tensor(old: TensorProto | None, new: TensorProto, skeleton: Skeleton) -> TensorProto:
    restored = skeleton.restore(new)
    if old is None or restored is not new:
        return restored
    is_same = (
        old == new or old.copy(doc_string=None, metadata_props=None, unknown_fields=None) == new
    )
    return old if is_same else new


def _values(
    old: tuple[ValueInfoProto, ...], new: tuple[ValueInfoProto, ...]
) -> list[ValueInfoProto]:
    by_name = {value.name: value for value in old}
    return [_value(by_name.get(value.name, value), value) for value in new]


def _value(old: ValueInfoProto, new: ValueInfoProto) -> ValueInfoProto:
    # Types that read the same differ only in what it drops, such as denotations.
    if old == new or not new.has_type() or type_text(old.type) == type_text(new.type):
        return old
    return old.with_type(new.type)
