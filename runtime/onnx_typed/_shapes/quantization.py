"""Operators that quantize, dequantize and pack."""

from __future__ import annotations

from .call import Call, Rule, ShapeError
from .common import axis_in, require_size, same_size, shaped, with_size
from .partial import positive
from .products import matmul_shape
from .sizes import ceil_divide, differ
from .types import NAMES, UNKNOWN, Type

_WORD_BITS = {"uint8": 8, "uint32": 32}


def _scaled_by_axis(call: Call) -> Type:
    data, scale = call.shape(0), call.shape(1)
    is_for_each_slice = call.version >= 13 and not call.get_int("block_size")
    if is_for_each_slice and data and scale and len(scale) == 1 and differ(scale[0], 1):
        same_size(data[axis_in(call.get_int("axis", 1), len(data))], scale[0], data, scale)
    return shaped(data)


def _group(call: Call) -> tuple[int, int]:
    """How many codes are packed together, and in how many bits."""
    if "bits" in call.attributes:
        return 1, positive(call, "bits")
    count, radix = positive(call, "group_size"), positive(call, "radix")
    if count > 63:
        raise ShapeError(f"a group of {count} codes does not fit in 63 bits")
    return count, (radix**count - 1).bit_length()


def _pack(call: Call) -> Type:
    if (data := call.shape(0)) is None:
        return UNKNOWN
    axis, (count, bits) = axis_in(call.get_int("axis"), len(data)), _group(call)
    word = _WORD_BITS.get(NAMES.get(call.get_int("output_type"), ""))
    size = word and ceil_divide(ceil_divide(data[axis], count) * bits, word)
    return shaped(with_size(data, axis, size))


def _unpack(call: Call) -> Type:
    if (data := call.shape(0)) is None:
        return UNKNOWN
    count = require_size(call.scalar(1), "count")
    return shaped(with_size(data, axis_in(call.get_int("axis"), len(data)), count))


RULES: dict[str, Rule] = {
    "DequantizeLinear": _scaled_by_axis,
    "DequantizePacked": lambda call: shaped(call.get_ints("shape")),
    "DynamicQuantizeLinear": lambda call: [shaped(call.shape(0)), shaped(()), shaped(())],
    "MatMulInteger": lambda call: shaped(matmul_shape(call.shape(0), call.shape(1))),
    "Pack": _pack,
    "QLinearMatMul": lambda call: shaped(matmul_shape(call.shape(0), call.shape(3))),
    "QuantizeLinear": _scaled_by_axis,
    "Unpack": _unpack,
}
