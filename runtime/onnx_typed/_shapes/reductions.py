"""Rules for the operators that reduce, or accumulate, along axes."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial

from .call import Call, Rule, Sizes
from .common import axis_in, like_first, require_least_rank, require_rank, shaped
from .contents import holding
from .elementwise import folded
from .scalars import ARITHMETIC, Operation, exact_in_float64, whole
from .types import Shape, Type


def _reduced_shape(call: Call, shape: Sizes, axes: Iterable[int]) -> Shape | None:
    keeps = call.get_int("keepdims", 1)
    if keeps not in (0, 1):
        return None  # onnxruntime takes it for 0.
    # onnxruntime takes any axis of a scalar, and an axis twice.
    reduced = {axis_in(axis, len(shape)) for axis in axes} if shape else set()
    if keeps:
        return tuple([1 if axis in reduced else size for axis, size in enumerate(shape)])
    return tuple([size for axis, size in enumerate(shape) if axis not in reduced])


def _reduce(call: Call) -> Type:
    require_rank(call.shape(1), "axes", 1)
    element, shape = call.input(0).element, call.shape(0)
    axes = call.constants(1) if call.has(1) else ()
    is_whole = axes == () and not call.get_int("noop_with_empty_axes")
    keeps = call.get_int("keepdims", 1)
    if shape is None:
        return Type(element, () if is_whole and keeps == 0 else None)
    if axes is not None:
        return Type(element, _reduced_shape(call, shape, range(len(shape)) if is_whole else axes))
    if keeps == 1:
        return Type(element, tuple([1 if size == 1 else None for size in shape]))
    # Of more axes than one, two may be the same.
    return Type(element, (None,) * (len(shape) - 1) if keeps == 0 and call.length(1) == 1 else None)


def _reduce_values(operation: Operation, call: Call) -> Type:
    """Follows integers that are reduced to one. The order of summing would round floats."""
    result, values = _reduce(call), call.sizes(0) if call.input(0).values else None
    if not values or result.shape is None or result.shape.count(1) < len(result.shape):
        return result
    total = folded(operation, result.element, values)
    if None in map(exact_in_float64, [*values, whole(total)]):
        return result
    return holding(result.element, result.shape, [total])


def _arg_reduce(call: Call) -> Type:
    shape = call.shape(0)
    return shaped(None if shape is None else _reduced_shape(call, shape, [call.get_int("axis")]))


def _accumulate(call: Call) -> Type:
    shape = call.shape(0)
    require_least_rank(shape, "the input", 1)
    axis = call.scalar(1) if call.has(1) else call.get_int("axis")
    # onnxruntime does not look at the axis of an empty input.
    if shape and 0 not in shape and isinstance(axis, int):
        axis_in(axis, len(shape))
    return like_first(call)


_OTHERS = "ReduceL1 ReduceL2 ReduceLogSum ReduceLogSumExp ReduceMean ReduceSumSquare"

RULES: dict[str, Rule] = {
    **dict.fromkeys(_OTHERS.split(), _reduce),
    **dict.fromkeys(["ArgMax", "ArgMin"], _arg_reduce),
    **dict.fromkeys(["CumProd", "CumSum", "LogCumSumExp"], _accumulate),
    "ReduceMax": partial(_reduce_values, ARITHMETIC["Max"]),
    "ReduceMin": partial(_reduce_values, ARITHMETIC["Min"]),
    "ReduceProd": partial(_reduce_values, ARITHMETIC["Mul"]),
    "ReduceSum": partial(_reduce_values, ARITHMETIC["Add"]),
}
