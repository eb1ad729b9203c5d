"""Follows the values of small tensors as rules move them about."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import product
from typing import cast

from .types import MOST_VALUES, Scalar, Shape, Type


def small_count(shape: Shape | None) -> int | None:
    """How many values a tensor of this shape has, if they are few enough to follow."""
    if shape is None:
        return None
    count = 1
    for size in shape:
        if not isinstance(size, int) or not 0 <= size <= MOST_VALUES:
            return None
        count *= size
    return count if count <= MOST_VALUES else None


def holding(element: str | None, shape: Shape | None, values: Iterable[Scalar] | None) -> Type:
    """A tensor with these values, which are read only if they are few."""
    count = None if values is None else small_count(shape)
    if values is None or count is None:
        return Type(element, shape)
    flat = tuple(values) if count else ()
    is_known = len(flat) == count and (not count or flat.count(None) < count)
    return Type(element, shape, flat if is_known else None)


def flat_values(tensor: Type) -> tuple[Scalar, ...]:
    """A small tensor's values, with None for each that is not known."""
    return tensor.values or (None,) * (small_count(tensor.shape) or 0)


def static_shape(tensor: Type) -> tuple[int, ...]:
    """The shape of a small tensor."""
    return cast("tuple[int, ...]", tensor.shape)


def picked(
    tensor: Type, indices: Sequence[Sequence[int]], order: Iterable[int] | None = None
) -> Iterable[Scalar]:
    """A small tensor's values at these indices of each axis, with the axes in this order."""
    offsets = []
    stride = 1
    for size, chosen in zip(reversed(static_shape(tensor)), reversed(indices), strict=True):
        offsets.append([index * stride for index in chosen])
        stride *= size
    offsets.reverse()
    values = flat_values(tensor)
    for place in product(*(offsets if order is None else [offsets[axis] for axis in order])):
        yield values[sum(place)]


def picked_along(tensor: Type, axis: int, chosen: Sequence[int]) -> Iterable[Scalar]:
    indices: list[Sequence[int]] = list(map(range, static_shape(tensor)))
    indices[axis] = chosen
    return picked(tensor, indices)


def repeated_to(tensor: Type, shape: Shape) -> Iterable[Scalar]:
    """A small tensor's values, broadcast or tiled to a small shape that is not empty."""
    values, count = flat_values(tensor), small_count(shape) or 0
    if len(values) in (1, count):
        return values * (count // len(values))
    own = (1,) * (len(shape) - len(static_shape(tensor))) + static_shape(tensor)
    wanted = cast("tuple[int, ...]", shape)
    indices = [[at % size for at in range(new)] for size, new in zip(own, wanted, strict=True)]
    return picked(tensor._replace(shape=own), indices)
