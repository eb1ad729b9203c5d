"""Rules for the operators that add, drop, merge, reorder and repeat axes."""

from __future__ import annotations

from .call import Call, Rule, ShapeError, Sizes
from .common import axes_in, axis_in, broadcast_shapes, require_rank, require_size
from .contents import holding, picked, repeated_to, small_count, static_shape
from .sizes import Size, differ, product
from .types import Shape, Type, shape_text, size_text


def _flatten(call: Call) -> Type:
    data, shape, axis = call.input(0), call.shape(0), call.get_int("axis", 1)
    if shape is None:
        return Type(data.element, (1 if axis == 0 else None, None))
    if axis != len(shape):
        axis = axis_in(axis, len(shape))
    return holding(data.element, (product(shape[:axis]), product(shape[axis:])), data.values)


def _squeeze(call: Call) -> Type:
    require_rank(call.shape(1), "axes", 1)
    data, shape, axes = call.input(0), call.shape(0), call.constants(1)
    if shape is None:
        return Type(data.element)
    if not axes:
        return holding(data.element, _without_ones(call, shape), data.values)
    dropped = {axis_in(axis, len(shape)) for axis in axes}
    for axis in sorted(dropped):
        if differ(shape[axis], 1):
            raise ShapeError(
                f"axis {axis} of {shape_text(shape)} is {size_text(shape[axis])}, not 1"
            )
    kept = [size for axis, size in enumerate(shape) if axis not in dropped]
    return holding(data.element, tuple(kept), data.values)


def _without_ones(call: Call, shape: Sizes) -> Shape | None:
    """What Squeeze leaves when it is not known to be given any axis."""
    kept = tuple([size for size in shape if differ(size, 1)])
    if not call.has(1):
        return kept if len(kept) + shape.count(1) == len(shape) else None
    count = call.length(1)
    if len(kept) == len(shape) or (count and len(kept) == len(shape) - 1):
        return kept
    # For no axes, onnxruntime drops every 1 and the standard none. Two axes may be the same.
    return (None,) * (len(shape) - 1) if count == 1 else None


def _unsqueeze(call: Call) -> Type:
    require_rank(call.shape(1), "axes", 0, 1)
    data, shape, axes, count = call.input(0), call.shape(0), call.constants(1), call.length(1)
    if shape is None or count is None:
        return Type(data.element)
    if axes is None:
        return Type(data.element, (None,) * (len(shape) + count))
    sizes = list(shape)
    for axis in sorted(axes_in(axes, len(shape) + len(axes))):
        sizes.insert(axis, 1)
    return holding(data.element, tuple(sizes), data.values)


def _transpose(call: Call) -> Type:
    data, shape, order = call.input(0), call.shape(0), call.get_ints("perm")
    if shape is None:
        return Type(data.element, (None,) * len(order) if order else None)
    if not order:
        order = tuple(reversed(range(len(shape))))
    if sorted(order) != list(range(len(shape))):
        raise ShapeError(f"perm {list(order)} is no order of the axes of {shape_text(shape)}")
    values = data.values and picked(data, list(map(range, static_shape(data))), order)
    return holding(data.element, tuple([shape[axis] for axis in order]), values)


def _repeated(data: Type, shape: Shape | None) -> Type:
    if shape is not None and data.values and small_count(shape):
        return holding(data.element, shape, repeated_to(data, shape))
    return Type(data.element, shape)


def _expand(call: Call) -> Type:
    data, shape, target = call.input(0), call.shape(0), call.sizes(1)
    if shape is None or target is None:
        return Type(data.element)
    for size in target:
        require_size(size, "a size")
    known = tuple([1 if size is None else size for size in target])
    sizes: list[Size | None] = list(broadcast_shapes(shape, known, named=[shape, target]) or ())
    for axis, size in enumerate(target, -len(target)):
        own = sizes[axis]
        if size is None and own is not None and not differ(own, 1):
            sizes[axis] = None
    return _repeated(data, tuple(sizes))


def _tile(call: Call) -> Type:
    require_rank(call.shape(1), "repeats", 1)
    data, shape, repeats = call.input(0), call.shape(0), call.sizes(1)
    if shape is None or repeats is None:
        either = repeats if shape is None else shape
        return Type(data.element, None if either is None else (None,) * len(either))
    if len(repeats) != len(shape):
        raise ShapeError(f"{shape_text(shape)} needs {len(shape)} repeats, not {len(repeats)}")
    for count in repeats:
        require_size(count, "a number of repeats")
    sizes = [None if n is None else size * n for size, n in zip(shape, repeats, strict=True)]
    return _repeated(data, tuple(sizes))


RULES: dict[str, Rule] = {
    "Expand": _expand,
    "Flatten": _flatten,
    "Squeeze": _squeeze,
    "Tile": _tile,
    "Transpose": _transpose,
    "Unsqueeze": _unsqueeze,
}
