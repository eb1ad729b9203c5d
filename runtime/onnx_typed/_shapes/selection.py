"""Operators that choose elements by their values."""

from __future__ import annotations

from .call import Call, Rule, ShapeError
from .common import axis_in, like_first, require_least_rank, require_size, shaped, with_size
from .partial import matched, of_rank
from .sizes import Size, bounds, product
from .types import UNKNOWN, Type, size_text


def _top_k(call: Call) -> list[Type]:
    if (data := call.shape(0)) is None:
        return []
    axis, count = axis_in(call.get_int("axis"), len(data)), require_size(call.scalar(1), "K")
    if count is not None and bounds(count - data[axis])[0] > 0:
        raise ShapeError(f"K is {size_text(count)}, but the axis has only {size_text(data[axis])}")
    return [shaped(with_size(data, axis, count))] * 2


def _non_zero(call: Call) -> Type:
    data, values = call.shape(0), call.constants(0)
    # For a scalar, the specification has no rows, and onnxruntime has one.
    return shaped((len(data) if data else None, None if values is None else sum(map(bool, values))))


def _compress(call: Call) -> Type:
    data, flags = call.shape(0), call.constants(1)
    if "axis" not in call.attributes:
        return shaped([_count_kept(flags, None if data is None else product(data))])
    if data is None:
        return UNKNOWN
    axis = axis_in(call.get_int("axis"), len(data))
    return shaped(with_size(data, axis, _count_kept(flags, data[axis])))


def _count_kept(flags: tuple[int, ...] | None, size: Size | None) -> int | None:
    # onnxruntime passes over flags past the end.
    if flags is None or size is None or bounds(size)[0] < len(flags):
        return None
    return sum(map(bool, flags))


def _unique(call: Call) -> list[Type]:
    data, vector = call.shape(0), shaped([None])
    if "axis" not in call.attributes:
        return [vector, vector, shaped([None if data is None else product(data)]), vector]
    if data is None:
        return [UNKNOWN, vector, vector, vector]
    axis = axis_in(call.get_int("axis"), len(data))
    return [shaped(with_size(data, axis, None)), vector, shaped([data[axis]]), vector]


def _non_max_suppression(call: Call) -> Type:
    boxes, scores = of_rank(call, 0, "boxes", 3), of_rank(call, 1, "scores", 3)
    for left, right in ((boxes[0], scores[0]), (boxes[1], scores[2]), (boxes[2], 4)):
        matched(left, right, boxes, scores)
    return shaped((None, 3))


def _one_hot(call: Call) -> Type:
    if (indices := call.shape(0)) is None:
        return UNKNOWN
    axis = axis_in(call.get_int("axis"), len(indices) + 1)
    depth = (call.input(1).values or [None])[0]
    depth = int(depth) if isinstance(depth, float) else depth
    return shaped((*indices[:axis], require_size(depth, "depth"), *indices[axis:]))


def _reverse_sequence(call: Call) -> Type:
    require_least_rank(call.shape(0), "input", 2)
    return like_first(call)


RULES: dict[str, Rule] = {
    "Compress": _compress,
    "NonMaxSuppression": _non_max_suppression,
    "NonZero": _non_zero,
    "OneHot": _one_hot,
    "ReverseSequence": _reverse_sequence,
    "TopK": _top_k,
    "Unique": _unique,
}
