"""What a replacement has in common with the old value, where their types cannot tell."""

from __future__ import annotations

from onnx_messages.onnx import TensorProto

from .._ir.made import Made
from .._ir.node import INPUT, Node
from .._ir.ref import Ref
from .._shapes.elementwise import ELEMENTWISE
from ..tensors import raw_payload
from .draft import Draft


def computes_the_same(draft: Draft, old: Ref, new: int) -> bool:
    """Whether a replacement is plainly the old value again."""
    owner = draft.owner_of(new)
    if owner is None:
        return False
    node, before = owner.block.node(new), old.node
    origin = owner.added.get(node.key)
    if not node.reads and node.kind is not INPUT:
        return _are_equal_constants(node, before)
    if node.kind is not before.kind or node.is_leaf or node.inputs != before.inputs:
        return False
    # A copy's bodies may list what they capture in another order.
    if set(node.reads) != set(before.reads) or node.position_of(new) != before.position_of(old.id):
        return False
    if node.bodies:
        made = origin and origin.source
        return isinstance(made, Made) and made.node.bodies == before.bodies
    return node.attributes == before.attributes


def _are_equal_constants(one: Node, other: Node) -> bool:
    """Only of those in memory, as no edit reads a file."""
    first, second = one.constant, other.constant
    if not isinstance(first, TensorProto) or not isinstance(second, TensorProto):
        return first is second is not None
    if (first.dims, first.data_type) != (second.dims, second.data_type):
        return False
    if not all(each.raw_data_payload.is_in_memory for each in (first, second)):
        return first is second
    try:
        return raw_payload(first) == raw_payload(second)
    except ValueError:
        return False


def has_the_same_shape(draft: Draft, old: Ref, new: int) -> bool:
    """Whether a replacement is element-wise in the old value, or in just what that is."""
    type_of = draft.frame.type_of
    inputs = old.node.inputs if _is_elementwise(old.node) else ()
    operands = {id for id in inputs if id and old.source.type_of(id).shape != ()}
    pending, seen, found = [new], set(), set()
    while pending:
        id = pending.pop()
        if not id or id in seen or type_of(id).shape == ():
            continue
        seen.add(id)
        node = draft.block.definitions[id]
        if id == old.id or id in operands:
            found.add(id)
        elif node is not None and draft.causes.get(node.key) is old.node and _is_elementwise(node):
            pending += node.inputs
        else:
            return False
    return old.id in found or (bool(found) and found == operands)


def _is_elementwise(node: Node) -> bool:
    kind = node.kind
    return kind.form is not None and not kind.domain and kind.op_type in ELEMENTWISE
