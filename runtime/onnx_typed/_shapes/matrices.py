"""Operators on matrices, other than MatMul, Gemm and Einsum."""

from __future__ import annotations

from .call import Call, Rule
from .common import like_first, require_least_rank, same_size, shaped
from .partial import matched, of_rank
from .types import UNKNOWN, Type


def _det(call: Call) -> Type:
    if (data := call.shape(0)) is None:
        return UNKNOWN
    require_least_rank(data, "X", 2)
    same_size(data[-2], data[-1])
    return shaped(data[:-2])


def _trilu(call: Call) -> Type:
    require_least_rank(call.shape(0), "input", 2)
    return like_first(call)


def _grouped_matmul(call: Call) -> Type:
    data, weights = of_rank(call, 0, "input", 2), of_rank(call, 1, "weights", 3)
    indices = of_rank(call, 2, "group_indices", 2)
    inner, outer = weights[:0:-1] if call.get_int("transB") else weights[1:]
    matched(data[1], inner, data, weights)
    return shaped((matched(data[0], indices[0], data, indices), indices[1], outer))


RULES: dict[str, Rule] = {
    "Det": _det,
    "EyeLike": lambda call: shaped(of_rank(call, 0, "input", 2)),
    "GroupedMatMul": _grouped_matmul,
    "Trilu": _trilu,
}
