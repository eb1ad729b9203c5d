"""Rules for the operators that join, split, slice and pad."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import prod

from .call import Call, Rule, ShapeError, Sizes
from .common import axes_in, axis_in, misfit, require_rank, require_size, same_size, with_size
from .contents import flat_values, holding, picked, picked_along, small_count, static_shape
from .sizes import Size, bounds, ceil_divide, differ, maximum, minimum
from .sources import steps
from .types import Scalar, Shape, Type, shape_text, size_text

_TO_THE_END = (2**31 - 1, 2**63 - 1)
"""Exporters write these for a slice with no end, and onnxruntime reads them so."""


def concat_shape(shapes: Sequence[Sizes | None], axis: int) -> Shape | None:
    known = [shape for shape in shapes if shape is not None]
    if not known:
        return None
    axis = axis_in(axis, len(known[0]))
    # onnxruntime takes no notice of the other sizes of an empty input.
    filled = [shape for shape in known if 0 not in shape] or known[:1]
    sizes = list(filled[0])
    for shape in known:
        if len(shape) != len(sizes):
            raise misfit([filled[0], shape], "their ranks differ")
    for shape in filled[1:]:
        for at, size in enumerate(shape):
            if at != axis and size != sizes[at]:
                sizes[at] = same_size(sizes[at], size, filled[0], shape)
    total = sum([shape[axis] for shape in known]) if len(known) == len(shapes) else None
    return with_size(tuple(sizes), axis, total)


def _concat(call: Call) -> Type:
    tensors = list(map(call.input, range(len(call.inputs))))
    shape = concat_shape(list(map(call.shape, range(len(tensors)))), call.get_int("axis"))
    element = call.input(0).element
    if not shape or not any(each.values for each in tensors) or not small_count(shape):
        return Type(element, shape)
    rows = prod(static_shape(Type(element, shape))[: call.get_int("axis")])
    return holding(element, shape, _interleaved(list(map(flat_values, tensors)), rows))


def _interleaved(parts: list[tuple[Scalar, ...]], rows: int) -> Iterable[Scalar]:
    for row in range(rows):
        for values in parts:
            width = len(values) // rows
            yield from values[row * width : (row + 1) * width]


def _split(call: Call) -> list[Type]:
    data, shape = call.input(0), call.shape(0)
    if shape is None or not call.count:
        return [Type(data.element)] * call.count
    axis = axis_in(call.get_int("axis"), len(shape))
    is_given = call.has(1) and call.length(1) != 0
    sizes = (_given_parts if is_given else _equal_parts)(call, shape[axis])
    parts = []
    start = 0
    for size in sizes:
        require_size(size, "the size of a part")
        values = None
        if data.values and all(isinstance(each, int) for each in sizes) and isinstance(size, int):
            values = picked_along(data, axis, range(start, start + size))
            start += size
        parts.append((with_size(shape, axis, size), values))
    return [holding(data.element, *part) for part in parts]


def _given_parts(call: Call, total: Size) -> Sequence[Size | None]:
    sizes = call.sizes(1) or (None,) * call.count
    if len(sizes) != call.count:
        raise ShapeError(f"there are {len(sizes)} sizes for {call.count} outputs")
    rest = total - sum([size for size in sizes if size is not None])
    if None not in sizes and differ(rest, 0):
        raise ShapeError(f"the sizes {shape_text(sizes)} do not add up to {size_text(total)}")
    return [rest if size is None else size for size in sizes] if sizes.count(None) == 1 else sizes


def _equal_parts(call: Call, total: Size) -> Sequence[Size | None]:
    if call.version < 18:
        if differ(total % call.count, 0):
            raise ShapeError(f"{size_text(total)} does not split into {call.count} equal parts")
        return [total // call.count] * call.count
    part = ceil_divide(total, call.count)
    return [*[part] * (call.count - 1), total - part * (call.count - 1)]


def _slice(call: Call) -> Type:
    for index, name in enumerate(["starts", "ends", "axes", "steps"], 1):
        require_rank(call.shape(index), name, 1)
    data, shape = call.input(0), call.shape(0)
    if shape is None:
        return Type(data.element)
    lengths = {call.length(index) for index in range(1, 5)} - {None}
    if len(lengths) > 1:
        raise ShapeError("starts, ends, axes and steps must be of one length")
    count = lengths.pop() if lengths else None
    axes = call.constants(3) if call.has(3) else range(count or 0)
    if count is None or axes is None:
        return Type(data.element, (None,) * len(shape))
    starts, ends = (call.sizes(index) or (None,) * count for index in (1, 2))
    strides = (call.sizes(4) or (None,) * count) if call.has(4) else (1,) * count
    sizes: list[Size | None] = list(shape)
    indices = list(map(range, static_shape(data))) if data.values else None
    for axis, start, end, step in zip(
        axes_in(axes, len(shape)), starts, ends, strides, strict=True
    ):
        first, sizes[axis] = _sliced(shape[axis], start, end, step)
        size = sizes[axis]
        if indices and isinstance(first, int) and isinstance(size, int) and isinstance(step, int):
            indices[axis] = range(first, first + size * step, step)
        else:
            indices = None
    return holding(data.element, tuple(sizes), picked(data, indices) if indices else None)


def _sliced(
    size: Size, start: Size | None, end: Size | None, step: Size | None
) -> tuple[Size | None, Size | None]:
    """The first index of a slice, and its length."""
    if step == 0:
        raise ShapeError("a step cannot be 0")
    if start is None or end is None or not isinstance(step, int):
        return None, None
    if end in _TO_THE_END and (step < 0 or bounds(size)[0] > bounds(end)[0]):
        return None, None  # By the standard, these end elsewhere.
    if step < 0:
        first = minimum(maximum(_position(start, size), 0), size - 1)
        return first, steps(maximum(_position(end, size), -1) - first, step)
    first, last = _position(start, size), _position(end, size)
    first = first if bounds(start)[0] >= 0 else maximum(first, 0)
    last = last if bounds(end)[1] < 0 else minimum(last, size)
    if first == 0 and (last == size or bounds(end)[0] >= 0):
        return 0, ceil_divide(last, step)  # It is not negative, though its bounds may not say so.
    return first, steps(last - first, step)


def _position(index: Size, size: Size) -> Size:
    """An index counted from the front. It may lie outside the axis."""
    low, high = bounds(index)
    if index == size or index in _TO_THE_END or low >= 2**62:
        return size if index == size or not isinstance(size, int) else min(size, int(low))
    if high <= -(2**62):
        return -1
    is_negative = 0 if low >= 0 else 1 if high < 0 else minimum(maximum(-index, 0), 1)
    return index + size * is_negative


def _pad(call: Call) -> Type:
    data, shape, pads = call.input(0), call.shape(0), call.sizes(1)
    if shape is None:
        is_counted = pads is not None and not call.has(3)
        return Type(data.element, (None,) * (len(pads or ()) // 2) if is_counted else None)
    given = call.constants(3) if call.has(3) else range(len(shape))
    if given is None:
        return Type(data.element, (None,) * len(shape))
    axes = [axis_in(axis, len(shape)) for axis in given]
    pads = (None,) * 2 * len(axes) if pads is None else pads
    if len(pads) != 2 * len(axes):
        raise ShapeError(f"{len(axes)} axes need {2 * len(axes)} pads, not {len(pads)}")
    sizes: list[Size | None] = list(shape)
    for axis, before, after in zip(axes, pads, pads[len(axes) :], strict=False):
        if before is None or after is None or axes.count(axis) > 1:
            sizes[axis] = None
        else:
            sizes[axis] = require_size(shape[axis] + before + after, "a padded size")
    return Type(data.element, tuple(sizes))


RULES: dict[str, Rule] = {"Concat": _concat, "Pad": _pad, "Slice": _slice, "Split": _split}
