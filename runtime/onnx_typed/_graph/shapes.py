"""Which declared shapes an edit may have made false.

This infers no shapes. It only tells how far a replacement may differ from what it replaces, and
follows that through the nodes that read it.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from itertools import zip_longest
from math import prod
from typing import Any

from onnx_messages.onnx import TensorShapeProto, TypeProto, ValueInfoProto
from typedpb import transform

from .operator import CustomOp, Op
from .values import Const, Value

# How far two tensors may differ. Each includes those before it.
VALUES, SIZES, RANK = 1, 2, 3

_MOST_OPERATORS = 64
_CONVOLUTIONS = ("Conv", "ConvTranspose")


def loosened(info: ValueInfoProto, level: int) -> ValueInfoProto:
    if level == SIZES:
        return transform(info, TensorShapeProto.Dimension, lambda each: each.clear_value())
    return (
        transform(info, TypeProto.Tensor, lambda each: each.clear_shape())
        if level > SIZES
        else info
    )


def _sure_dims(value: Value) -> tuple[int | str, ...] | None:
    dims: Any = value.dims
    is_sure = dims is not None and all(type(d) is str or (d is not None and d >= 0) for d in dims)
    return dims if is_sure else None


class Comparison:
    """Compares replacements with what they replace.

    Args:
        in_graph: Gives a value as the graph has it, or None if it is a new one.
    """

    def __init__(self, in_graph: Callable[[Value], Value | None]) -> None:
        self._in_graph = in_graph
        self._ranks: dict[Hashable, frozenset[Hashable]] = {}
        self._budget = 0
        self.leaves: dict[Hashable, Value] = {}
        """The values of the graph that the last replacement is built on."""

    def level(self, old: Value, new: Value) -> int:
        self.leaves, self._budget = {}, _MOST_OPERATORS
        outline = self._outline(new, is_new=True)
        self._budget = _MOST_OPERATORS
        if outline == self._outline(old, is_new=False):
            return VALUES
        dims = _sure_dims(old)
        if dims is not None and outline == {dims} - {()}:
            return VALUES
        rank = self._rank(new)
        # Nothing can be known of a custom operator, so its rank is taken on trust.
        return SIZES if rank == self._rank(old) or None in rank else RANK

    def _outline(self, value: Value, is_new: bool) -> frozenset[Hashable]:
        """Shapes, and marks for unknown ones, that broadcast to a value's shape."""
        if is_new and (found := self._in_graph(value)) is not None:
            value = self.leaves[found._edge] = found
        self._budget -= 1
        if not isinstance(value, Op) or value._edge in self.leaves or self._budget < 0:
            dims = _sure_dims(value)
            return frozenset([(Value, value._edge)] if dims is None else [dims] if dims else [])
        schema, inputs = value._schema, value._loaded()
        if schema is None or schema.has_bodies or not inputs or inputs[0] is None:
            return frozenset([(Value, value._edge)])
        if schema.shape == "same":
            return self._outline(inputs[0], is_new)
        parts: list[Any] = [self._outline(v, is_new) if v else frozenset() for v in inputs]
        if schema.shape == "broadcast":
            return _broadcast(parts)
        get, op_type = value._attributes.get, schema.op_type
        if op_type in ("MatMul", "Gemm"):
            flipped = [(flag := get(name)) is not None and flag.i for name in ("transA", "transB")]
            product: Hashable = "product", parts[0], parts[1], *map(bool, flipped)
            return _broadcast([frozenset([product]), *parts[2:]])
        if op_type.startswith("Reduce") and getattr(value, "keepdims", False):
            return frozenset([("within", parts[0], _sizing(value, inputs))])
        del parts[2 if op_type in _CONVOLUTIONS else len(parts) :]
        written = frozenset(
            (name, each.i, each.ints, each.s) for name, each in value._attributes.items()
        )
        return frozenset([(op_type, *parts, written, _sizing(value, inputs))])

    def _rank(self, value: Value) -> frozenset[Hashable]:
        """Ranks, and marks for unknown ones, of which a value has the largest."""
        ranks, pending = self._ranks, [value]
        while pending:
            last = self._in_graph(pending[-1]) or pending[-1]
            own, inputs = _rank_from(last) if last._edge not in ranks else (ranks[last._edge], [])
            if needs := [each for each in inputs if each._edge not in ranks]:
                pending += needs
                continue
            found = frozenset(own).union(*(ranks[each._edge] for each in inputs))
            numbers = [each for each in found if type(each) is int]
            # Next to an unknown rank, a bias or a number counts for nothing.
            kept = (
                [max(numbers)]
                if numbers and (max(numbers) > 1 or len(numbers) == len(found))
                else []
            )
            found = found.difference(numbers).union(kept)
            ranks[last._edge] = found if len(found) < 8 else frozenset([(Value, last._edge)])
            ranks[pending.pop()._edge] = ranks[last._edge]
        return ranks[value._edge]


def _sizing(op: Op, inputs: Sequence[Value | None]) -> tuple[Hashable, ...]:
    """The values that decide the shape of an operator's output."""
    schema = op._schema
    given = [inputs[schema.newest.slots[name]] for name in schema.sizing] if schema else []
    return tuple(
        each.array.tobytes()
        if isinstance(each, Const) and prod(each.dims) <= 16
        else each and each._edge
        for each in given
    )


def _broadcast(parts: Sequence[frozenset[Hashable]]) -> frozenset[Hashable]:
    whole: Any = frozenset().union(*parts)
    if len(whole) < 2:
        return whole  # type: ignore[no-any-return]
    # What was reduced from a shape fits back into it.
    whole = {each for each in whole if each[0] != "within" or not each[1] <= whole}
    shapes = [each for each in whole if all(isinstance(size, int | str) for size in each)]
    columns = [
        set(column) - {1} or {1} for column in zip_longest(*map(reversed, shapes), fillvalue=1)
    ]
    if len(shapes) > 1 and all(len(column) == 1 for column in columns):
        whole = whole.difference(shapes) | {tuple(column.pop() for column in reversed(columns))}
    return frozenset(whole)


def _rank_from(value: Value) -> tuple[Sequence[Hashable], Sequence[Value]]:
    """What a value's rank is the largest of: numbers or marks, and the ranks of other values."""
    unknown = [(Value, value._edge)], ()
    if (dims := value.dims) is not None:
        return [len(dims)], ()
    if isinstance(value, CustomOp) and value._view is None:
        return [None], ()
    if not isinstance(value, Op) or (schema := value._schema) is None:
        return unknown
    inputs, op_type = [each for each in value._loaded() if each is not None], schema.op_type
    if schema.shape == "broadcast":
        return (), inputs
    if op_type in ("MatMul", "Gemm"):
        is_vector = any(each.dims is not None and len(each.dims) < 2 for each in inputs[:2])
        return unknown if is_vector else ((), inputs[:2])
    if schema.shape or (op_type.startswith("Reduce") and getattr(value, "keepdims", False)):
        return (), inputs[:1]
    if op_type == "Reshape" and len(inputs) == 2:
        sizes = _sure_dims(inputs[1])
        return [sizes[0] if sizes and type(sizes[0]) is int else (Op, inputs[1]._edge)], ()
    return ([2], ()) if op_type == "Flatten" else unknown
