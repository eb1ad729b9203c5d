"""Joins two `Transpose`s, `Slice`s or `Cast`s into one."""

from __future__ import annotations

from typing import NamedTuple

from onnx_messages.onnx import TensorProto
from onnx_ops import op

from .._values.operator import Op
from .._values.value import Value
from .proofs import integers

_T = TensorProto.DataType
_FLOATS = {_T.FLOAT16, _T.FLOAT, _T.DOUBLE}
_SIGNED = {_T.INT8, _T.INT16, _T.INT32, _T.INT64}
_UNSIGNED = {_T.UINT8, _T.UINT16, _T.UINT32, _T.UINT64}
_WIDER = {
    _T.BOOL: _FLOATS | _SIGNED | _UNSIGNED,
    _T.INT8: _FLOATS | {_T.INT16, _T.INT32, _T.INT64},
    _T.INT16: {_T.FLOAT, _T.DOUBLE, _T.INT32, _T.INT64},
    _T.INT32: {_T.DOUBLE, _T.INT64},
    _T.UINT8: _FLOATS | {_T.INT16, _T.INT32, _T.INT64, _T.UINT16, _T.UINT32, _T.UINT64},
    _T.UINT16: {_T.FLOAT, _T.DOUBLE, _T.INT32, _T.INT64, _T.UINT32, _T.UINT64},
    _T.UINT32: {_T.DOUBLE, _T.INT64, _T.UINT64},
    _T.BFLOAT16: {_T.FLOAT, _T.DOUBLE},
    _T.FLOAT16: {_T.FLOAT, _T.DOUBLE},
    _T.FLOAT: {_T.DOUBLE},
}
"""The other types that hold every value of each."""


def join_transposes(node: Op) -> Value | None:
    match node:
        case op.Transpose(x) if (order := _order(node)) is not None:
            if order == sorted(order):
                return x
            if isinstance(x, op.Transpose) and len(inner := _order(x) or ()) == len(order):
                order = [inner[axis] for axis in order]
                return x.data if order == sorted(order) else op.Transpose(x.data, perm=order)
    return None


def _order(node: op.Transpose) -> list[int] | None:
    if node.perm is not None:
        return list(node.perm) if sorted(node.perm) == list(range(len(node.perm))) else None
    return None if node.dims is None else list(reversed(range(len(node.dims))))


class _Range(NamedTuple):
    start: int
    end: int
    step: int


def join_slices(node: Op) -> Value | None:
    match node:
        case op.Slice(op.Slice(x) as first):
            inner, outer = _ranges(first), _ranges(node)
            if not inner or not outer:
                return None
            ranges = inner | outer
            for axis in inner.keys() & outer.keys():
                if (both := _range_within(inner[axis], outer[axis])) is None:
                    return None
                ranges[axis] = both
            starts, ends, steps = zip(*ranges.values(), strict=True)
            return op.Slice(x, starts, ends, list(ranges), None if set(steps) == {1} else steps)
        case _:
            return None


def _ranges(node: op.Slice) -> dict[int, _Range] | None:
    """By axis, if all are known."""
    starts, ends = integers(node.starts), integers(node.ends)
    if not starts or not ends or not node.dims:
        return None
    axes = range(len(starts)) if node.axes is None else integers(node.axes)
    steps = [1] * len(starts) if node.steps is None else integers(node.steps)
    if axes is None or steps is None:
        return None
    rank = len(node.dims)
    return {
        axis % rank: _Range(*each) for axis, *each in zip(axes, starts, ends, steps, strict=True)
    }


def _range_within(first: _Range, second: _Range) -> _Range | None:
    """Only if both count from the front, as the size of the axis then does not matter."""
    if first.step != 1 or min(*first, *second) < 0:
        return None
    start, end = (min(first.start + each, first.end) for each in (second.start, second.end))
    return _Range(start, end, second.step)


def join_casts(node: Op) -> Value | None:
    match node:
        case op.CastLike(x, like) if like.elem_type is not None:
            return op.Cast(x, to=like.elem_type, **node.attributes)
        case op.Cast(op.Cast(x, to=middle), to=last) if _holds(middle, x.elem_type):
            if last == x.elem_type:
                return x
            # Out of range, a float becomes another integer than an integer does.
            is_same = last in _FLOATS or last == _T.BOOL or _holds(last, x.elem_type)
            return node.copy(input=x) if is_same else None
        case _:
            return None


def _holds(wide: int, narrow: TensorProto.DataType | None) -> bool:
    return narrow is not None and wide in _WIDER.get(narrow, ())
