"""Where a value is stored, which changes no number but decides what a pass can save."""

from __future__ import annotations

from collections.abc import Hashable
from math import prod
from typing import TypeAlias, TypeGuard, cast

from onnx_messages.onnx import TensorProto

from .._edits.copying import is_large
from .._graph.graph import Graph
from .._ir.frame import Frame
from .._references import has_reference
from .._values.operator import Op
from .._values.value import Const, Value, ref_of
from ..elements import ELEMENTS

Place: TypeAlias = tuple[Hashable, ...]
"""The main graph or a function, and then each body on the way in."""

_FEW = 64


def _frame_of(value: Value) -> Frame:
    return cast(Frame, ref_of(value).source)


def place_of(value: Value) -> Place:
    frame = _frame_of(value)
    bodies: list[Hashable] = []
    while frame.site is not None:
        bodies.append((frame.site.key, frame.site.number))
        frame = frame.site.frame
    function = frame.context.function
    return (function and function.id, *reversed(bodies))


def home_of(constant: Const) -> Place:
    """Where an edit would store it: a small one stays in its body, for inference to see."""
    place = place_of(constant)
    return place[:1] if is_large(constant.tensor) else place


def is_output(value: Value) -> bool:
    """Whether it is an output of the graph, the body or the function that makes it."""
    source, id = ref_of(value)
    return isinstance(source, Frame) and id in source.block.output_ids


class Uses:
    """For one `rewrite`: `graph.users`, without asking again for each user of a shared value."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._shared: dict[Value, tuple[Op, ...]] = {}

    def users(self, value: Value) -> tuple[Op, ...]:
        users = self._shared.get(value) or self._graph.users(value)
        if len(users) > 1:
            self._shared[value] = users
        return users

    def is_only_for(self, value: Value, user: Op) -> bool:
        """Whether a value goes when this user does."""
        return not is_output(value) and self.users(value) == (user,)


def is_dense(value: Value | None) -> TypeGuard[Const]:
    """Whether it is a constant that can be read, and takes no more room then than now."""
    if not isinstance(value, Const):
        return False
    stored = ref_of(value).tensor
    if not isinstance(stored, TensorProto):
        return False
    return stored.data_type in ELEMENTS and not has_reference(stored)


def is_small(value: Value | None) -> TypeGuard[Const]:
    """Whether it is a constant that costs next to nothing to read."""
    return is_dense(value) and prod(value.dims) <= _FEW


def could_be_initializer(constant: Const) -> bool:
    """Whether it is a `Constant` node that need not be one. A function has no initializers."""
    if ref_of(constant).node.is_leaf:
        return False
    function, *bodies = place_of(constant)
    return function is None and not (bodies and is_output(constant))
