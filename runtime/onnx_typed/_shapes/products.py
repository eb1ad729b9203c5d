"""Rules for matrix products."""

from __future__ import annotations

from .call import Call, Rule, Sizes
from .common import broadcast_shapes, misfit, require_least_rank, require_rank, same_size
from .sizes import differ
from .types import Shape, Type


def matmul_shape(left: Sizes | None, right: Sizes | None) -> Sizes | None:
    """As in NumPy: a vector is a row on the left and a column on the right, and loses that axis."""
    require_least_rank(left, "A", 1)
    require_least_rank(right, "B", 1)
    if left is None or right is None:
        return None
    same_size(left[-1], right[-2:][0], left, right)
    batch = broadcast_shapes(left[:-2], right[:-2], named=[left, right]) or ()
    return batch + left[-2:-1] + right[1:][-1:]


def _matmul(call: Call) -> Type:
    return Type(call.input(0).element, matmul_shape(call.shape(0), call.shape(1)))


def _gemm(call: Call) -> Type:
    element, left, right = call.input(0).element, call.shape(0), call.shape(1)
    require_least_rank(left, "A", 1)
    require_rank(right, "B", 2)
    is_matrix = call.version < 29
    if left and call.get_int("transA"):
        left = left[:-2] + left[-2:][::-1]
    if right and call.get_int("transB"):
        right = right[::-1]
    if (left is None and not is_matrix) or (left and len(left) == 1 and is_matrix):
        return Type(element)  # onnxruntime takes a vector before the standard does, as a row.
    if left and right:
        same_size(left[-1], right[0], left, right)
    shape = (*(left[:-1] if left else [None]), right[1] if right else None)
    _require_addable(call.shape(2), shape)
    return Type(element, shape)


def _require_addable(bias: Sizes | None, shape: Shape) -> None:
    pairs = zip(reversed(bias or ()), reversed(shape), strict=False)
    if len(bias or ()) > len(shape) or any(
        size is not None and differ(own, 1) and differ(own, size) for own, size in pairs
    ):
        raise misfit([shape, bias], "C does not broadcast to the product")


RULES: dict[str, Rule] = {"Gemm": _gemm, "MatMul": _matmul}
