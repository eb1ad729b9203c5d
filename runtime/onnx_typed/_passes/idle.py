"""Removes what does nothing."""

from __future__ import annotations

from collections.abc import Sequence

from onnx_ops import op

from .._graph.graph import Graph
from .._values.operator import Op
from .._values.value import Value
from .places import Uses, is_output, place_of
from .proofs import has_same_shape, integers, is_filled_with


def remove_copies(node: Op) -> Value | None:
    """An operator that moves data about, and leaves it all where it was."""
    match node:
        case op.Identity(x) | op.Concat((x,)) | op.Sum((x,)) | op.Max((x,)) | op.Min((x,)):
            return x
        case op.Cast(x) if x.elem_type == node.to:
            return x
        case op.Split(x) if len(node.outputs) == 1 and has_same_shape(node, x):
            return x
        case op.Expand(x) | op.Tile(x) if has_same_shape(node, x):
            return x
        case op.Slice(x, steps=steps) if has_same_shape(node, x) and _goes_forward(steps):
            return x
        case op.Pad(x, pads) if set(integers(pads) or ()) == {0}:
            return x
        case op.Concat(parts) if any(_is_empty(each, node.axis) for each in parts):
            rest = [each for each in parts if not _is_empty(each, node.axis)]
            return node.copy(inputs=rest) if rest else None
        case _:
            return None


def _goes_forward(steps: Value | None) -> bool:
    return steps is None or min(integers(steps) or [0]) > 0


def _is_empty(value: Value, axis: int) -> bool:
    dims = value.dims or ()
    return -len(dims) <= axis < len(dims) and dims[axis] == 0


def remove_neutral_operands(node: Op) -> Value | None:
    """Adding 0.0 is not among these, as it makes 0.0 of -0.0."""
    match node:
        case op.Mul(x, c) | op.Div(x, c) | op.And(x, c) if _leaves(node, x, c, 1):
            return x
        case op.Mul(c, x) | op.And(c, x) if _leaves(node, x, c, 1):
            return x
        case op.Add(x, c) | op.Or(x, c) if _leaves(node, x, c, -0.0):
            return x
        case op.Add(c, x) | op.Or(c, x) if _leaves(node, x, c, -0.0):
            return x
        case op.Sub(x, c) if _leaves(node, x, c, 0.0):
            return x
        case _:
            return None


def _leaves(node: Op, x: Value, operand: Value, neutral: float) -> bool:
    """Whether the operand is the neutral number, and does not broadcast `x`."""
    return is_filled_with(operand, neutral) and (operand.dims == () or has_same_shape(node, x))


def remove_dropout(uses: Uses, node: Op) -> Value | None:
    """Outside training, and if nothing reads its mask."""
    match node:
        case op.Dropout(x, _, training) if training is None or integers(training) == (0,):
            masks = node.outputs[1:]
            return None if any(is_output(each) or uses.users(each) for each in masks) else x
        case _:
            return None


def take_known_branch(node: Op) -> Sequence[Value] | None:
    match node:
        case op.If(condition) if (known := integers(condition)) and len(known) == 1:
            branch = node.then_branch if known[0] else node.else_branch
            results = branch()
            return [results[each.name or ""] for each in branch.outputs]
        case op.Where(condition, a, b) if (known := integers(condition)) and len(set(known)) == 1:
            chosen = a if known[0] else b
            return [chosen] if has_same_shape(node, chosen) else None
        case _:
            return None


def remove_output_identities(graph: Graph) -> Graph:
    """An `Identity` that only gives an output its name goes, and the node before takes that."""
    changes: dict[Value, Value] = {}
    for node in graph.find(op.Identity):
        source = node.input
        if not isinstance(source, Op) or not is_output(node) or source in changes:
            continue
        if place_of(source) == place_of(node) and not any(map(is_output, source.outputs)):
            heir = source.copy()
            pairs = zip(source.outputs, heir.outputs, strict=True)
            changes.update({old: new for old, new in pairs if old.name})
            changes[node] = heir
    return graph.replace(changes, keep_shapes=True) if changes else graph
