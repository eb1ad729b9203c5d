"""How far a replacement's shape may differ from that of the value which it replaces.

This infers no shapes. It only looks for a proof that two are the same, or have the same rank.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from itertools import chain, repeat, zip_longest
from math import prod
from typing import Any, TypeAlias, TypeVar

from onnx_messages.onnx import TensorShapeProto, TypeProto, ValueInfoProto
from typedpb import transform

from .._references import has_reference
from .draft import Draft
from .operator import CustomOp, Op, Output
from .values import Const, Value, type_of

# How far two tensors may differ. Each includes those before it.
NOT_AT_ALL, VALUES, SIZES, RANK = range(4)

T = TypeVar("T")
Outline: TypeAlias = frozenset[Any]
"""Tuples that broadcast to a value's shape. Each is a shape, or else a mark for an unknown one:

(Value, edge)                   that of a value which was not looked into
(_product, outline, width)      the outline with its last axis of another size
(_keeps_dims, outline, ...)     the outline with some axes of size 1
(a class of Op, ...)            that of such an operator, with the arguments that follow
"""

Rank: TypeAlias = frozenset[tuple[Hashable, int]]
"""The largest of some numbers, each added to an unknown rank that has a mark, or to None."""

_SCALAR: Outline = frozenset()
_MOST_OPERATORS = 64
# onnxruntime's fused operators whose result has the shape to which their inputs broadcast.
_FUSED = frozenset(["BiasAdd", "BiasGelu", "FastGelu", "Gelu", "QuickGelu"]) | {
    "SkipLayerNormalization",
    "SkipSimplifiedLayerNormalization",
}


def loosened(info: ValueInfoProto, level: int) -> ValueInfoProto:
    """A declaration, less what may be false at a level."""
    return info.with_type(_loosened(info.type, level)) if info.has_type() else info


def loosen_new(draft: Draft, level: int, owner: str | None = None) -> None:
    """Loosen what an edit has brought in. `owner` is the operator, if the draft is a new body."""
    draft.infos = {key: loosened(info, level) for key, info in draft.infos.items()}
    if owner is not None:
        draft.outputs = [(loosened(info, level), key) for info, key in draft.outputs or ()]
        for key in carried(owner, list(draft.inputs)):
            draft.inputs[key] = loosened(draft.inputs[key], level)
    for added, body in draft.new_bodies():
        loosen_new(body, level, added.op_type)


def carried(op_type: str, inputs: Sequence[T]) -> Sequence[T]:
    """A body's inputs, less a loop's counter and condition, which are always scalars."""
    return inputs[2:] if op_type == "Loop" else inputs


@lru_cache(maxsize=1024)
def _loosened(type: TypeProto, level: int) -> TypeProto:
    if level == SIZES:
        return transform(type, TensorShapeProto.Dimension, lambda each: each.clear_value())
    return transform(type, TypeProto.Tensor, lambda each: each.clear_shape())


def _sure_dims(value: Value) -> tuple[int | str, ...] | None:
    dims: Any = value.dims
    if dims is None or None in dims:
        return None
    return dims if all(type(size) is str or size >= 0 for size in dims) else None


def _shape_rule(op: Op) -> str:
    if op._schema is not None:
        return op._schema.shape
    return "broadcast" if op.domain == "com.microsoft" and op.op_type in _FUSED else ""


def _keeps_dims(op: Op) -> bool:
    return op.op_type.startswith("Reduce") and getattr(op, "keepdims", False)


def _passes_on(old: Any, new: Value) -> bool:
    """Whether `old` is an operator that gives `new` unchanged."""
    if type(old).__name__ not in ("Identity", "Cast") or old.input != new:
        return False
    return old.op_type == "Identity" or None is not type_of(new) == type_of(old)


class Comparison:
    """Compares replacements with what they replace.

    Args:
        in_graph: Gives a value as the graph has it, or None if it is a new one.
        trusts: Whether the caller has promised that no shape changes.
    """

    def __init__(self, in_graph: Callable[[Value], Value | None], trusts: bool) -> None:
        self._in_graph, self._trusts = in_graph, trusts
        self._ranks: dict[Hashable, Rank] = {}
        self._budget, self._reads_dims = 0, False
        self._opened: Hashable = None
        self.leaves: dict[Hashable, Value] = {}
        """The values of the graph that the last replacement is built on."""

    def level(self, old: Value, new: Value) -> int:
        self.leaves = {}
        if self._trusts:
            return NOT_AT_ALL
        if _passes_on(old, new):
            self.leaves[new._edge] = new
            return NOT_AT_ALL
        # The first try is the quickest, and finds the leaves. Then `old` is looked into, for a
        # replacement that adds to it; and then what is declared.
        for opened, reads_dims in ((None, False), (old._edge, False), (old._edge, True)):
            self._opened, self._reads_dims, self._budget = opened, reads_dims, _MOST_OPERATORS
            outline = self._outline(new, True)
            self._budget = _MOST_OPERATORS
            if outline == self._outline(old, False):
                return VALUES
        dims = _sure_dims(old)
        if dims is not None and outline == {dims} - {()}:
            return VALUES
        rank, old_rank = self._rank(new), self._rank(old)
        # Nothing can be known of a custom operator, so its rank is taken on trust.
        is_trusted = any(mark is CustomOp for mark, _ in rank) or (
            isinstance(old, CustomOp) and old.dims is None
        )
        return SIZES if rank == old_rank or is_trusted else RANK

    def known_rank(self, value: Value) -> int | None:
        (mark, number), *others = self._rank(value)
        return number if mark is None and not others else None

    def _outline(self, value: Any, is_new: bool) -> Outline:
        if type(value) is Const:
            return frozenset([dims]) if (dims := value._stored.dims) else _SCALAR
        if value is None:
            return _SCALAR
        if is_new and (found := self._in_graph(value)) is not None:
            value = self.leaves[found._edge] = found
            is_new = False
        self._budget -= 1
        op = value._op if type(value) is Output else value
        is_leaf = value._edge in self.leaves and value._edge != self._opened
        if is_leaf or not isinstance(op, Op) or self._budget < 0:
            sure = _sure_dims(value) if self._reads_dims else None
            return frozenset([(Value, value._edge)] if sure is None else [sure] if sure else [])
        inputs, rule = op._loaded(), _shape_rule(op) if op is value else ""
        if rule == "same" and inputs:
            return self._outline(inputs[0], is_new)
        parts = list(map(self._outline, inputs, repeat(is_new)))
        if rule == "broadcast":
            return self._broadcast(parts)
        op_type = op._schema and op._schema.op_type
        attributes, place = op._attributes, value._position if op is not value else 0
        if op_type in ("MatMul", "Gemm") and len(parts) > 1:
            flags = [key for key in ("transA", "transB") if key in attributes and attributes[key].i]
            return self._broadcast([_product(parts[0], parts[1], flags), *parts[2:]])
        if op_type is None or op._bodies or not inputs:
            # All that is known of these is that the same call gives the same shapes.
            own = [each for name, each in attributes.items() if name not in op._bodies]
            bodies = [getattr(each, "key", each) for some in op._bodies.values() for each in some]
            return frozenset([(type(op), op.op_type, *inputs, *map(id, own), *bodies, place)])
        if _keeps_dims(op):
            return frozenset(
                [(_keeps_dims, parts[0], _sizing(op), attributes.get("noop_with_empty_axes"))]
            )
        if op_type in ("Conv", "ConvTranspose"):
            # Neither a bias nor an attribute that repeats the filters' size makes a difference.
            del parts[2:]
            attributes = {key: each for key, each in attributes.items() if key != "kernel_shape"}
        written = frozenset((name, each.i, each.ints, each.s) for name, each in attributes.items())
        return frozenset([(type(op), *parts, written, _sizing(op), place)])

    def _broadcast(self, parts: Sequence[Outline]) -> Outline:
        whole = _SCALAR.union(*parts)
        if len(whole) < 2:
            return whole
        shapes = []
        for each in whole:
            if type(each[0]) is int or type(each[0]) is str:
                shapes.append(each)
            elif each[0] is _keeps_dims and each[1] < whole:
                # What was reduced from a shape fits back into it.
                whole -= {each}
            elif each[0] is _product:
                # So does a bias, into a product of its width.
                whole -= {(each[2],), (1,)}
        shapes = [each for each in shapes if each in whole]
        if len(shapes) > 1:
            columns = zip_longest(*map(reversed, shapes), fillvalue=1)
            sizes = [set(column) - {1} or {1} for column in columns]
            if all(len(each) == 1 for each in sizes):
                return whole.difference(shapes) | {tuple(each.pop() for each in reversed(sizes))}
        return whole

    def _rank(self, value: Value) -> Rank:
        ranks, pending = self._ranks, [value]
        while pending:
            found = self._in_graph(pending[-1])
            last = pending[-1] if found is None else found
            if last._edge not in ranks:
                mark, inputs, more = _rank_from(last)
                if needs := [each for each in inputs if each._edge not in ranks]:
                    pending += needs
                    continue
                most: dict[Hashable, int] = {} if inputs else {mark: 0}
                for mark, number in chain.from_iterable(ranks[each._edge] for each in inputs):
                    most[mark] = max(number, most.get(mark, number))
                if max((n for mark, n in most.items() if mark), default=-1) >= most.get(None, 0):
                    most.pop(None, None)
                # A product with a vector loses an axis.
                is_product = len(inputs) == 2 and type(last).__name__ == "MatMul"
                if is_product and any(max(n for _, n in ranks[v._edge]) < 2 for v in inputs):
                    most = {last._edge: 0}
                most = most if len(most) < 8 else {last._edge: 0}
                ranks[last._edge] = frozenset((mark, n + more) for mark, n in most.items())
            ranks[pending.pop()._edge] = ranks[last._edge]
        return ranks[value._edge]


def _product(left: Outline, right: Outline, flags: Sequence[str]) -> Outline:
    """A product with a matrix of known size has the rows of its first operand, and a width."""
    matrix: Any = next(iter(right)) if len(right) == 1 else ()
    if "transA" in flags or len(matrix) != 2 or type(matrix[0]) is not int:
        return frozenset([(Op, left, right, *flags)])
    if len(left) == 1 and (rows := next(iter(left)))[0] is _product:
        left = rows[1]
    return frozenset([(_product, left, matrix["transB" not in flags])])


def _sizing(op: Op) -> tuple[Hashable, ...]:
    """The values that decide the shape of an operator's output."""

    def mark(value: Value | None) -> Hashable:
        if not isinstance(value, Const) or prod(value.dims) > 16:
            return value
        is_at_hand = value.tensor.raw_data_payload.is_in_memory and not has_reference(value.tensor)
        return tuple(value.array.flat) if is_at_hand else value

    return tuple(mark(getattr(op, name)) for name in op._schema.sizing) if op._schema else ()


def _least_length(shape: Value) -> int:
    """Of a computed shape, which exporters join from constants and single sizes."""
    parts = shape._loaded() if isinstance(shape, Op) and shape.op_type == "Concat" else ()
    lengths = [prod(each.dims) for each in parts if isinstance(each, Const)]
    return sum(lengths) + sum(type(each).__name__ == "Unsqueeze" for each in parts)


def _rank_from(value: Value) -> tuple[Hashable, Sequence[Value], int]:
    """A value's rank: a mark or else the largest of some values' ranks, and a number to add."""
    if (dims := value.dims) is not None:
        return None, (), len(dims)
    op, unknown = getattr(value, "_op", value), (value._edge, (), 0)
    if not isinstance(op, Op) or not (inputs := [v for v in op._loaded() if v is not None]):
        return unknown
    op_type, rule = op.op_type, _shape_rule(op)
    if rule and (op is value or op_type in ("Split", "TopK")):
        return None, inputs if rule == "broadcast" else inputs[:1], 0
    if isinstance(op, CustomOp):
        return (CustomOp, (), 0) if op._view is None else unknown
    second = _sure_dims(inputs[1]) if inputs[1:] else None
    length = second[0] if second and type(second[0]) is int else None
    if getattr(op, "keepdims", False) and op_type != "SplitToSequence":
        return None, inputs[:1], 0
    match op_type:
        case "Gemm":
            return None, inputs[:1], 0
        case "MatMul" if second and len(second) <= 2:
            return None, inputs[:1], len(second) - 2
        case "MatMul":
            return None, inputs[:2], 0
        case "Reshape" if length is not None:
            return None, (), length
        case "Reshape" if inputs[1:]:
            return (Op, inputs[1]._edge), (), _least_length(inputs[1])
        case "Flatten" | "Shape":
            return None, (), 1 + (op_type == "Flatten")
        case "ArgMax" | "ArgMin":
            return None, inputs[:1], -1
        case "Gather" if inputs[1:]:
            for known, other in (inputs[:2], inputs[1::-1]):
                if known.dims is not None:
                    return None, [other], len(known.dims) - 1
        case "Unsqueeze" if length:
            return None, inputs[:1], length
        case _ if length and (op_type == "Squeeze" or op_type.startswith("Reduce")):
            return None, inputs[:1], -length
    return unknown
