"""Merges equal constants, and makes initializers of `Constant` nodes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from functools import cache
from hashlib import sha256

from onnx_messages.onnx import TensorProto
from onnx_ops import op

from .._graph.graph import Graph
from .._values.value import Const, Value
from ..tensors import raw_payload
from .places import could_be_initializer, home_of, is_dense, is_output, place_of

_GLANCE = 64
"""So many bytes tell most weights apart."""


class Fingerprints:
    """Keys for constants' bits. Each is read once, however many rounds there are."""

    def __init__(self) -> None:
        self.start = cache(_start)
        self.whole = cache(_whole)


def share_weights(graph: Graph, fingerprints: Fingerprints) -> Graph:
    constants = [each for each in graph.find(Const) if is_dense(each)]
    changes: dict[Value, Value] = {
        each: _renewed(each) for each in constants if could_be_initializer(each)
    }
    groups = [[each for each in constants if not is_output(each)]]
    for key in (_header, fingerprints.start, fingerprints.whole):
        groups = [part for group in groups for part in _alike(group, key)]
    for group in groups:
        changes.update(_shared(group))
    return graph.replace(changes, keep_shapes=True) if changes else graph


def _shared(equals: list[Const]) -> dict[Value, Value]:
    """The replacements that leave one of some equal constants."""
    home = home_of(equals[0])
    for first in equals:
        if place_of(first) == home:
            return {each: first for each in equals if each != first}
    # Each is in a body. What a new node reads goes to the graph around them all.
    hoisted = _renewed(equals[0])
    return {each: op.Identity(hoisted) for each in equals}


def _renewed(constant: Const) -> Const:
    """Another with the same tensor and name, which an edit stores as an initializer."""
    return Const(constant.tensor.copy(name=constant.name))


def _alike(constants: Iterable[Const], key: Callable[[Const], Hashable]) -> list[list[Const]]:
    """The groups of two or more that have one key."""
    groups = defaultdict(list)
    for each in constants:
        groups[key(each)].append(each)
    return [group for group in groups.values() if len(group) > 1]


def _header(constant: Const) -> Hashable:
    return home_of(constant), constant.elem_type, constant.dims


def _start(constant: Const) -> bytes:
    if constant.elem_type == TensorProto.DataType.STRING:
        return b""
    payload = raw_payload(constant.tensor)
    return bytes(payload.slice(0, min(_GLANCE, payload.size)))


def _whole(constant: Const) -> Hashable:
    """Equal only for constants with the same type, shape and bits. It reads a block at a time."""
    if constant.elem_type == TensorProto.DataType.STRING:
        return constant.dims, constant.tensor.string_data
    digest = sha256()
    for block in raw_payload(constant.tensor).blocks():
        digest.update(block)
    return constant.elem_type, constant.dims, digest.digest()
