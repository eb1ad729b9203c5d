"""How far apart the values of two tensors are, read a piece at a time."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from onnx_messages.onnx import TensorProto

from ..elements import DataType, element_count, element_of, raw_size
from ..tensors import raw_payload, to_numpy

if TYPE_CHECKING:
    from numpy.typing import NDArray

_PIECE = 1 << 17
"""In elements: few enough for the processor's cache, and whole bytes at any width."""


def is_readable(tensor: TensorProto) -> bool:
    """Whether it has the data that its type and shape call for."""
    try:
        if tensor.data_type == DataType.STRING:
            return not tensor.has_raw_data() and tensor.string_data_count == element_count(tensor)
        return not tensor.has_segment() and len(raw_payload(tensor)) == raw_size(tensor)
    except ValueError:
        return False


def gaps(a: TensorProto, b: TensorProto) -> tuple[int, float | None]:
    """How many values differ, and the largest gap. The tensors have the same shape."""
    import numpy as np

    if DataType.STRING in (a.data_type, b.data_type):
        return int(np.count_nonzero(to_numpy(a) != to_numpy(b))), None
    count, largest = 0, 0.0
    with np.errstate(all="ignore"):
        for x, y in zip(_pieces(a), _pieces(b), strict=True):
            differs = _differs(x, y)
            if found := int(np.count_nonzero(differs)):
                count += found
                gap = _largest_gap(x, y)
                if np.isnan(gap):  # It may come from infinities or NaNs that are the same.
                    gap = _largest_gap(x[differs], y[differs])
                largest = float(np.maximum(largest, gap))
    return count, largest


def _pieces(tensor: TensorProto) -> Iterator[NDArray[Any]]:
    data, bits, total = raw_payload(tensor), element_of(tensor).bits, element_count(tensor)
    for start in range(0, total, _PIECE):
        stop = min(start + _PIECE, total)
        piece = data.slice(start * bits // 8, -(-stop * bits // 8))
        yield to_numpy(TensorProto(data_type=tensor.data_type, dims=[stop - start], raw_data=piece))


def _differs(x: NDArray[Any], y: NDArray[Any]) -> NDArray[Any]:
    """By their bits, as `==` on messages goes, unless their types differ."""
    import numpy as np

    if x.dtype != y.dtype:
        x, y = _widened(x), _widened(y)
        return np.asarray((x != y) & ((x == x) | (y == y)))
    if x.itemsize > 8:
        return np.asarray((x.view("u8") != y.view("u8")).reshape(len(x), -1).any(axis=1))
    return np.asarray(x.view(f"u{x.itemsize}") != y.view(f"u{y.itemsize}"))


def _widened(values: NDArray[Any]) -> NDArray[Any]:
    wide: NDArray[Any] = values.astype(complex if values.dtype.kind == "c" else float, copy=False)
    return wide


def _largest_gap(x: NDArray[Any], y: NDArray[Any]) -> float:
    import numpy as np

    if x.dtype == y.dtype and x.dtype.kind in "iu":
        # Floats would round 64-bit integers, and the gap may only fit an unsigned one.
        return float((np.maximum(x, y) - np.minimum(x, y)).view(f"u{x.itemsize}").max())
    return float(np.abs(_widened(x) - _widened(y)).max())
