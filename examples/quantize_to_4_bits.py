"""Store the weights of a model's MatMuls in 4 bits: python quantize_to_4_bits.py MODEL OUTPUT

Each weight is read and quantised only while it is saved, so the model can be larger than memory.
"""

import sys
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from onnx_typed import Const, Graph, Op, TensorProto, Value, contrib, load, op, save

BLOCK = 32
"""So many weights of a column share one scale."""


def quantize(weights: NDArray[Any]) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
    """Codes from 0 to 15, two to a byte, and scales. A weight is about (code - 8) * scale."""
    blocks = weights.reshape(-1, BLOCK, weights.shape[1])
    least, most = blocks.min(axis=1, keepdims=True), blocks.max(axis=1, keepdims=True)
    scales = np.where(-least > most, least, most) / -8
    levels = blocks / np.where(scales == 0, 1, scales)
    levels += 8.5
    codes = levels.clip(0, 15, out=levels).astype(np.uint8)
    packed = codes[:, 0::2] + 16 * codes[:, 1::2]
    return packed.transpose(2, 0, 1), scales[:, 0].T


@cache  # A weight that several nodes read is still stored once.
def quantized(weight: Const) -> tuple[Const, ...]:
    rows, columns = weight.dims
    return Const.lazy_group(
        lambda: quantize(weight.array),
        (np.uint8, [columns, rows // BLOCK, BLOCK // 2]),
        (np.float32, [columns, rows // BLOCK]),
    )


def to_4_bits(node: Op) -> Value | None:
    match node:
        case op.MatMul(
            x, Const(elem_type=TensorProto.DataType.FLOAT, dims=(rows, columns)) as weight
        ) if rows % BLOCK == 0:
            packed, scales = quantized(weight)
            return contrib.MatMulNBits(x, packed, scales, K=rows, N=columns, block_size=BLOCK)
        case _:
            return None


save(Graph(load(sys.argv[1])).rewrite(to_4_bits).model, sys.argv[2], external_data=True)
