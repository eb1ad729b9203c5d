"""Elements narrower than a byte, packed low bits first."""

from __future__ import annotations

from collections.abc import Iterator
from math import lcm

import numpy as np
from numpy.typing import NDArray


def _layout(bits: int) -> tuple[int, int]:
    """The elements and the bytes in the shortest group that ends on a byte."""
    return lcm(bits, 8) // bits, lcm(bits, 8) // 8


def _places(bits: int) -> Iterator[tuple[int, int, int]]:
    """Each element of a group, with the byte and the bit at which it starts."""
    for index in range(_layout(bits)[0]):
        yield index, *divmod(index * bits, 8)


def _grouped(flat: NDArray[np.uint8], width: int) -> NDArray[np.uint8]:
    if short := -len(flat) % width:
        flat = np.concatenate([flat, np.zeros(short, np.uint8)])
    return flat.reshape(-1, width)


def pack(codes: NDArray[np.uint8], bits: int) -> NDArray[np.uint8]:
    elements, size = _layout(bits)
    groups = _grouped(codes, elements)
    packed = np.zeros((len(groups), size), np.uint8)
    for index, byte, shift in _places(bits):
        code = groups[:, index] & np.uint8(2**bits - 1)
        if shift + bits > 8:
            packed[:, byte + 1] = code >> np.uint8(8 - shift)
        # NumPy multiplies bytes several times as fast as it shifts them left.
        packed[:, byte] |= code * np.uint8(2**shift) if shift else code
    return packed.reshape(-1)[: -(-len(codes) * bits // 8)]


def unpack(packed: NDArray[np.uint8], bits: int, count: int) -> NDArray[np.uint8]:
    elements, size = _layout(bits)
    groups = _grouped(packed, size)
    codes = np.empty((len(groups), elements), np.uint8)
    for index, byte, shift in _places(bits):
        code = groups[:, byte] >> np.uint8(shift) if shift else groups[:, byte]
        if shift + bits > 8:
            code |= groups[:, byte + 1] * np.uint8(2 ** (8 - shift))
        codes[:, index] = code
    codes &= np.uint8(2**bits - 1)
    return codes.reshape(-1)[:count]
