"""Normalizations, and the Softmax family."""

from __future__ import annotations

from .call import Call, Rule
from .common import axis_in, broadcast_shapes, like_first, require_least_rank, shaped
from .partial import divided, matched, of_rank, positive
from .sizes import Size
from .types import UNKNOWN, Type


def _along_axis(call: Call) -> Type:
    """The rule for a result like the first input, which must have the attribute `axis`."""
    if (shape := call.shape(0)) is not None:
        axis_in(call.get_int("axis"), len(shape))
    return like_first(call)


def _softmax(call: Call) -> Type:
    # Before opset 11 the range of the axis was left open.
    return _along_axis(call) if call.version >= 11 else like_first(call)


def _channels(call: Call, *vectors: str) -> Size | None:
    """The number of channels, for each of which the inputs after the first have a value."""
    data = call.shape(0)
    channels: Size | None = None if not data else data[1] if len(data) > 1 else 1
    for index, name in enumerate(vectors, 1):
        vector = of_rank(call, index, name, 1)
        channels = matched(channels, vector[0], data, vector)
    return channels


def _batch_normalization(call: Call) -> list[Type]:
    if call.version < 9:
        # With spatial=0, there is a mean for each element.
        return [like_first(call), *[shaped(call.shape(3))] * 4]
    channels = _channels(call, "scale", "B", "input_mean", "input_var")
    return [like_first(call), *[shaped([channels])] * 4]


def _instance_normalization(call: Call) -> Type:
    require_least_rank(call.shape(0), "input", 2)
    _channels(call, "scale", "B")
    return like_first(call)


def _group_normalization(call: Call) -> Type:
    require_least_rank(data := call.shape(0), "X", 2)
    if data and 0 not in data:
        divided(data[1], positive(call, "num_groups"), "the number of channels")
    return like_first(call)


def layer_normalization(call: Call) -> list[Type]:
    """The result, and the statistics, which have size 1 from `axis` on."""
    if (data := call.shape(0)) is None:
        return [UNKNOWN] * 3
    axis = axis_in(call.get_int("axis", -1), len(data))
    broadcast_shapes(data, call.shape(1), call.shape(2))
    statistics = shaped((*data[:axis], *[1] * (len(data) - axis)))
    return [shaped(data), statistics, statistics]


RULES: dict[str, Rule] = {
    **dict.fromkeys(["Hardmax", "LogSoftmax", "Softmax"], _softmax),
    "BatchNormalization": _batch_normalization,
    "GroupNormalization": _group_normalization,
    "InstanceNormalization": _instance_normalization,
    "LRN": like_first,
    "LayerNormalization": layer_normalization,
    "LpNormalization": _along_axis,
    "MeanVarianceNormalization": like_first,
    "RMSNormalization": layer_normalization,
}
