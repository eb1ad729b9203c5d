"""Folds what is beside a `Conv`, a `ConvTranspose` or a `Gemm` into its weights or attributes."""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from onnx_messages.onnx import TensorProto
from onnx_ops import op

from .._values.operator import Op
from .._values.value import Const, Value
from ..elements import numpy_dtype
from .places import Uses, is_dense, place_of
from .proofs import integers, is_filled_with

Layer: TypeAlias = op.Conv | op.ConvTranspose | op.Gemm
Array: TypeAlias = NDArray[Any]

_T = TensorProto.DataType
_FLOATS = (_T.FLOAT16, _T.FLOAT, _T.DOUBLE)


def fold_into_layer(uses: Uses, node: Op) -> Value | None:
    """A factor or a bias for each channel of a layer's result."""
    match node:
        case op.BatchNormalization(x) if isinstance(x, Layer):
            layer, change = x, _normalization(node, x)
        case op.Mul(a, b) | op.Add(a, b) | op.Sub(a, b) | op.Div(a, b) if isinstance(a, Layer):
            layer, change = a, _arithmetic(node, a, b)
        case op.Mul(a, b) | op.Add(a, b) if isinstance(b, Layer):
            layer, change = b, _arithmetic(node, b, a)
        case _:
            return None
    if change is None or place_of(layer) != place_of(node) or not uses.is_only_for(layer, node):
        return None
    return _changed(uses, layer, *change)


def _channels(layer: Layer) -> int | None:
    size = layer.dims[1] if layer.dims and layer.elem_type in _FLOATS else None
    return size if isinstance(size, int) else None


def _normalization(node: op.BatchNormalization, layer: Layer) -> tuple[Array, Array] | None:
    given = [each for each in node.inputs[1:] if is_dense(each)]
    if node.training_mode or len(node.outputs) > 1:
        return None
    if [each.dims for each in given] != [(_channels(layer),)] * 4:
        return None
    scale, bias, mean, variance = (each.array.astype(np.float64) for each in given)
    with np.errstate(all="ignore"):
        factor = scale / np.sqrt(variance + node.epsilon)
        return factor, bias - mean * factor


def _arithmetic(node: Op, layer: Layer, operand: Value) -> tuple[Array, Array] | None:
    numbers = _for_each_channel(layer, operand)
    if numbers is None:
        return None
    if isinstance(node, op.Add | op.Sub):
        return np.ones_like(numbers), numbers if isinstance(node, op.Add) else -numbers
    with np.errstate(all="ignore"):
        return numbers if isinstance(node, op.Mul) else 1 / numbers, np.full_like(numbers, -0.0)


def _for_each_channel(layer: Layer, operand: Value | None) -> Array | None:
    """The numbers of a constant that is the same all along the result's other axes."""
    channels, rank = _channels(layer), len(layer.dims or ())
    if not channels or not is_dense(operand):
        return None
    dims = (1,) * (rank - len(operand.dims)) + operand.dims
    if dims not in [(1, size, *[1] * (rank - 2)) for size in (1, channels)]:
        return None
    return np.broadcast_to(operand.array.astype(np.float64).reshape(-1), channels)


def _changed(uses: Uses, layer: Layer, factor: Array, shift: Array) -> Value | None:
    """The layer that gives `layer * factor + shift`."""
    x, weights, bias = layer.inputs
    old = _bias(layer)
    if old is None or not is_dense(weights):
        return None
    new_weights = weights if (factor == 1).all() else _scaled(uses, layer, factor)
    if new_weights is None:
        return None
    # Only adding -0.0 changes nothing.
    if bias is None and not shift.any() and np.signbit(shift).all():
        return layer.copy(inputs=[x, new_weights])
    with np.errstate(all="ignore"):
        new_bias = (old * factor + shift).astype(numpy_dtype(layer.elem_type or 0))
    if not np.isfinite(new_bias).all():
        return None
    attributes = {"beta": None} if isinstance(layer, op.Gemm) else {}
    return layer.copy(inputs=[x, new_weights, new_bias], attributes=attributes)


def _bias(layer: Layer) -> Array | None:
    """What it adds to each channel, if that is constant."""
    bias = layer.inputs[2]
    if bias is None:
        return np.zeros(())
    if not isinstance(layer, op.Gemm):
        return bias.array.astype(np.float64) if is_dense(bias) else None
    numbers = _for_each_channel(layer, bias)
    with np.errstate(all="ignore"):
        return None if numbers is None else numbers * layer.beta


def _scaled(uses: Uses, layer: Layer, factor: Array) -> Array | None:
    """The layer's weights, times one factor or one for each channel of its result."""
    weights = layer.inputs[1]
    if not is_dense(weights) or 0 in weights.dims or not uses.is_only_for(weights, layer):
        return None
    array = weights.array
    # Seen as [groups, inputs, channels of a group, the rest].
    if isinstance(layer, op.ConvTranspose):
        grouped = array.reshape(layer.group, len(array) // layer.group, array.shape[1], -1)
    elif isinstance(layer, op.Gemm) and not layer.transB:
        grouped = array.reshape(1, *array.shape, 1)
    else:
        grouped = array.reshape(1, 1, len(array), -1)
    factors = factor.reshape(len(grouped), 1, -1, 1) if factor.ndim else factor
    if not _stays_in_range(grouped, factors):
        return None
    scaled = np.empty_like(grouped)
    np.multiply(grouped, factors, out=scaled, dtype=np.float64)
    return scaled.reshape(array.shape)


def _stays_in_range(grouped: Array, factors: Array) -> bool:
    """Whether no weight overflows, and no channel sinks to where its type loses digits."""
    limits = np.finfo(grouped.dtype)
    before = np.abs(grouped).max(axis=(1, 3), keepdims=True).astype(np.float64)
    with np.errstate(all="ignore"):
        after = before * np.abs(factors)
    sinks = (after > 0) & (after < np.minimum(before, limits.tiny))
    return bool((after <= limits.max).all() and not sinks.any())


def fold_input_factor(uses: Uses, node: Op) -> Value | None:
    """One factor for all of a layer's input."""
    if not isinstance(node, Layer) or node.elem_type not in _FLOATS:
        return None
    match product := node.inputs[0]:
        case op.Mul(x, Const() as factor) | op.Mul(Const() as factor, x) if is_dense(factor):
            if set(factor.dims) - {1} or len(factor.dims) > len(x.dims or ()):
                return None
            if not uses.is_only_for(product, node):
                return None
            weights = _scaled(uses, node, factor.array.astype(np.float64).reshape(()))
            return None if weights is None else node.copy(inputs=[x, weights, node.inputs[2]])
        case _:
            return None


def fold_padding(node: Op) -> Value | None:
    """Zeros around a convolution's spatial axes."""
    match node:
        case op.Conv(op.Pad(x, mode="constant") as pad, auto_pad="NOTSET" | "VALID") if node.dims:
            if pad.constant_value is not None and not is_filled_with(pad.constant_value, 0.0):
                return None
            if (sides := _padding(pad)) is None:
                return None
            before, after = sides
            if any(before[:2] + after[:2]) or min(before + after) < 0:
                return None
            added = before[2:] + after[2:]
            own = node.pads if node.pads and node.auto_pad == "NOTSET" else [0] * len(added)
            pads = [a + b for a, b in zip(added, own, strict=True)]
            return node.copy(X=x, pads=pads, auto_pad=None)
        case _:
            return None


def _padding(pad: op.Pad) -> tuple[list[int], list[int]] | None:
    """What it puts before each axis, and after."""
    rank, amounts = len(pad.dims or ()), integers(pad.pads)
    axes = range(rank) if pad.axes is None else integers(pad.axes)
    if not rank or amounts is None or axes is None:
        return None
    before, after = [0] * rank, [0] * rank
    for at, axis in enumerate(axes):
        before[axis], after[axis] = amounts[at], amounts[at + len(axes)]
    return before, after
