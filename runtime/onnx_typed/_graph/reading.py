"""Finds a graph's operators, and the users of a value."""

from __future__ import annotations

from collections.abc import Iterator

from .._ir.frame import Frame
from .._ir.node import WEIGHT
from .._ir.ref import Ref


def nodes_in(frame: Frame, op_type: str | None) -> Iterator[Ref]:
    """Those of one operator or of all, in bodies too. Weights count as `Constant`s."""
    block = frame.block
    if op_type == "Constant":
        yield from (Ref(frame, node.key) for node in block.leaves if node.kind is WEIGHT)
    for node in block.nodes:
        if op_type is None or node.kind.op_type == op_type:
            yield Ref(frame, node.key)
        if node.bodies:
            for body in frame.bodies(node):
                yield from nodes_in(body, op_type)


def users_of(frame: Frame, id: int) -> Iterator[Ref]:
    """The operators that read a value: here, or in a body that captures it."""
    block = frame.block
    keys = dict.fromkeys(block.users[id] or ())
    if len(keys) > 1:
        keys = dict.fromkeys(sorted(keys, key=lambda key: block.positions[key] or ()))
    for node in block.nodes_at(keys):
        if len(node.reads) == len(node.inputs):
            yield Ref(frame, node.key)
            continue
        captors = [body for body in frame.bodies(node) if id in body.block.free]
        if id in node.inputs or any(id in body.block.output_ids for body in captors):
            yield Ref(frame, node.key)
        for body in captors:
            yield from users_of(body, id)
