"""Rules for the operators that gather and scatter."""

from __future__ import annotations

from .call import Call, Rule, ShapeError, Sizes
from .common import axis_in, like_first, misfit, require_least_rank, same_size
from .contents import holding, picked_along
from .sizes import Size, bounds
from .types import Type, size_text


def _gather(call: Call) -> Type:
    data, shape, places = call.input(0), call.shape(0), call.shape(1)
    if shape is None:
        return Type(data.element)
    axis = axis_in(call.get_int("axis"), len(shape))
    if places is None:
        return Type(data.element)
    result = shape[:axis] + places + shape[axis + 1 :]
    return _gathered(call, result, axis, shape[axis])


def _gathered(call: Call, result: Sizes, axis: int, size: Size) -> Type:
    """The result of taking the second input's indices along an axis of the first."""
    data, indices = call.input(0), call.constants(1) or ()
    most = bounds(size)[1]
    for index in indices:
        if not -most <= index < most:
            raise ShapeError(f"index {index} is out of range for a size of {size_text(size)}")
    if not data.values or not indices or not isinstance(size, int):
        return Type(data.element, result)
    return holding(data.element, result, picked_along(data, axis, [at % size for at in indices]))


def _one_rank(call: Call, count: int) -> int | None:
    """The rank that the first inputs must share, in which `axis` must lie."""
    shapes = [shape for shape in map(call.shape, range(count)) if shape is not None]
    if len(set(map(len, shapes))) > 1:
        raise misfit(shapes, "their ranks differ")
    if not shapes:
        return None
    axis_in(call.get_int("axis"), len(shapes[0]))
    return len(shapes[0])


def _gather_elements(call: Call) -> Type:
    rank, shape, places = _one_rank(call, 2), call.shape(0), call.shape(1)
    if rank == 1 and shape and places:
        return _gathered(call, places, 0, shape[0])
    return Type(call.input(0).element, places or (None if rank is None else (None,) * rank))


def _gather_nd(call: Call) -> Type:
    element, shape, places = call.input(0).element, call.shape(0), call.shape(1)
    require_least_rank(places, "indices", 1)
    batch = call.get_int("batch_dims")
    if shape is None or places is None or not isinstance(places[-1], int) or batch < 0:
        return Type(element)
    require_least_rank(shape, "data", batch + places[-1])
    return Type(element, places[:-1] + shape[batch + places[-1] :])


def _scatter_elements(call: Call) -> Type:
    rank, places, updates = _one_rank(call, 3), call.shape(1), call.shape(2)
    for place, update in zip(places or (), updates or (), strict=False):
        same_size(place, update, places, updates)
    return Type(call.input(0).element, call.shape(0) or (None if rank is None else (None,) * rank))


def _scatter_nd(call: Call) -> Type:
    wanted, updates = _gather_nd(call).shape, call.shape(2)
    if wanted is not None and updates is not None:
        if len(wanted) != len(updates):
            raise misfit([wanted, updates], "the updates have another rank than their places")
        for place, update in zip(wanted, updates, strict=True):
            if place is not None:
                same_size(place, update, wanted, updates)
    return like_first(call)


RULES: dict[str, Rule] = {
    "Gather": _gather,
    "GatherElements": _gather_elements,
    "GatherND": _gather_nd,
    "Scatter": _scatter_elements,
    "ScatterElements": _scatter_elements,
    "ScatterND": _scatter_nd,
    "TensorScatter": like_first,
}
