"""Fused and quantized matrix products."""

from __future__ import annotations

from ..call import Call, Rule, Sizes
from ..common import require_rank, shaped
from ..partial import matched
from ..products import matmul_shape
from ..types import UNKNOWN, Shape, Type


def _matmul(call: Call) -> Type:
    return shaped(matmul_shape(call.shape(0), call.shape(1)))


def _transposed(call: Call, index: int, name: str) -> Sizes | None:
    shape = call.shape(index)
    if shape is None or len(shape) < 2:
        return shape
    if call.get_int(f"transBatch{name}"):
        shape = (*shape[1:-1], shape[0], shape[-1])
    return (*shape[:-2], shape[-1], shape[-2]) if call.get_int(f"trans{name}") else shape


def _fused_matmul(call: Call) -> Type:
    return shaped(matmul_shape(_transposed(call, 0, "A"), _transposed(call, 1, "B")))


def _gemm_shape(call: Call, right_index: int) -> Shape:
    left: Shape | None = call.shape(0)
    right: Shape | None = call.shape(right_index)
    require_rank(left, "A", 1, 2)
    require_rank(right, "B", 2)
    # A vector is a row.
    left, right = (1, *left)[-2:] if left else (None, None), right or (None, None)
    rows, inner = left[::-1] if call.get_int("transA") else left
    other, columns = right[::-1] if call.get_int("transB") else right
    matched(inner, other, left, right)
    return rows, columns


def _quantized_gemm(call: Call) -> Type:
    return Type(call.input(8).element if call.has(8) else "float32", _gemm_shape(call, 3))


def _packed_matmul(call: Call) -> Type:
    """The weights are packed into blocks, so attributes give their shape."""
    return shaped(matmul_shape(call.shape(0), (call.get_int("K"), call.get_int("N"))))


def _bnb4_matmul(call: Call) -> Type:
    return _packed_matmul(call) if call.get_int("transB", 1) else UNKNOWN


def _matmul_integer16(call: Call) -> Type:
    elements = {call.input(0).element, call.input(1).element}
    element = "int32" if "int16" in elements else "uint32" if elements == {"uint16"} else None
    return Type(element, _matmul(call).shape)


RULES: dict[str, Rule] = {
    **dict.fromkeys(["DynamicQuantizeMatMul", "MatMulIntegerToFloat"], _matmul),
    **dict.fromkeys(["FusedMatMul", "TransposeMatMul"], _fused_matmul),
    "FusedGemm": lambda call: shaped(_gemm_shape(call, 1)),
    "MatMulBnb4": _bnb4_matmul,
    "MatMulInteger16": _matmul_integer16,
    "MatMulNBits": _packed_matmul,
    "QGemm": _quantized_gemm,
}
