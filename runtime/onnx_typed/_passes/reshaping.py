"""Makes computed shapes constant, and joins the operators that only change a shape."""

from __future__ import annotations

from onnx_ops import op

from .._values.operator import Op
from .._values.value import Const, Value
from .proofs import equal_sizes, has_same_shape, integers

RESHAPES = (op.Reshape, op.Squeeze, op.Unsqueeze, op.Flatten)


def source_of(value: Value) -> Value | None:
    """What a value is, but for its shape."""
    return value.inputs[0] if isinstance(value, RESHAPES) else None


def join_reshapes(node: Op) -> Value | None:
    """A chain becomes one operator, or none if it ends in the shape that it began with."""
    x = source_of(node)
    if x is None:
        return None
    if has_same_shape(node, x):
        return x
    source = source_of(x)
    if source is None:
        return None
    if has_same_shape(node, source):
        return source
    if (joined := _joined_axes(node)) is not None:
        return joined
    if (target := _constant_target(node, source)) is not None:
        return op.Reshape(source, target)
    if isinstance(node, op.Reshape) and (node.allowzero or _has_no_zero(node.shape)):
        return node.copy(data=source)
    return None


def _joined_axes(node: Op) -> Value | None:
    match node:
        case op.Unsqueeze(op.Unsqueeze(x, inner), outer) if node.dims is not None:
            axes = _both_axes(len(node.dims), integers(outer), integers(inner))
            return op.Unsqueeze(x, axes) if axes else None
        case op.Squeeze(op.Squeeze(x, inner), outer) if x.dims is not None:
            axes = _both_axes(len(x.dims), integers(inner), integers(outer))
            return op.Squeeze(x, axes) if axes else None
        case _:
            return None


def _both_axes(
    rank: int, first: tuple[int, ...] | None, second: tuple[int, ...] | None
) -> list[int] | None:
    """Some axes of a tensor, and some of those that are left without them."""
    if not first or not second:
        return None
    taken = {axis % rank for axis in first}
    left = [axis for axis in range(rank) if axis not in taken]
    return sorted({*taken, *(left[axis] for axis in second)})


def _has_no_zero(target: Value) -> bool:
    zeros = integers(op.Equal(target, 0))
    return zeros is not None and not any(zeros)


def fix_reshape_target(node: Op) -> Value | None:
    match node:
        case op.Reshape(x, shape) if not isinstance(shape, Const):
            target = _constant_target(node, x)
            return None if target is None else node.copy(shape=target, allowzero=None)
        case _:
            return None


def _constant_target(node: Op, x: Value) -> list[int] | None:
    """A `Reshape` target that gives `x` the shape of `node`, also where a size is 0."""
    if not node.dims:
        return None
    copied = _copied_axes(node, x)
    target = [
        size if isinstance(size, int) and size > 0 else 0 if axis in copied else -1
        for axis, size in enumerate(node.dims)
    ]
    if -1 not in target:
        return target
    # Beside a size of 0, nothing says what -1 stands for.
    others = {axis for axis, size in enumerate(target) if size == 0}
    return target if target.count(-1) == 1 and others <= _nonzero_axes(node) else None


def _copied_axes(node: Op, x: Value) -> set[int]:
    """Those on which the result has the size that `x` has."""
    if not x.dims:
        return set()
    return {axis for axis, same in enumerate(equal_sizes(op.Shape(node), op.Shape(x))) if same}


def _nonzero_axes(node: Op) -> set[int]:
    """Those on which the result is not empty, in any run that gets past it."""
    positive = op.Greater(op.Shape(node), 0).contents or ()
    axes = {axis for axis, each in enumerate(positive) if each == 1}
    # A -1 fails beside a size of 0. Only with `allowzero` does onnxruntime let that pass.
    if isinstance(node, op.Reshape) and not node.allowzero:
        target = node.shape.contents or ()
        axes.update(axis for axis, size in enumerate(target) if -1 in target and size != -1)
    return axes


def fix_expand_target(node: Op) -> Value | None:
    """Where the input has the size already, 1 does as well."""
    match node:
        case op.Expand(x, shape) if not isinstance(shape, Const) and node.dims and x.dims:
            added = len(node.dims) - len(x.dims)
            kept = equal_sizes(op.Shape(node, start=added), op.Shape(x))
            pairs = zip([False] * added + kept, node.dims, strict=True)
            target = [1 if is_kept else size for is_kept, size in pairs]
            sizes = [size for size in target if isinstance(size, int)]
            return node.copy(shape=sizes) if sizes == target else None
        case _:
            return None
