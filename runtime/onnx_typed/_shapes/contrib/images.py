"""Convolutions and pools that are fused or quantized, or that lay their channels out otherwise."""

from __future__ import annotations

from collections.abc import Callable

from ..call import Call, Rule
from ..common import require_least_rank, shaped
from ..convolutions import conv, convolved
from ..images import grid_sample
from ..partial import of_rank, times
from ..pools import global_pool, pooled, pooled_whole
from ..types import Shape, Type
from ..windows import for_each_axis

_WIDEST_BLOCK = 16
"""How many channels a block has depends on the processor, but it divides this."""


def _channels_first(shape: Shape) -> Shape:
    return (shape[0], shape[-1], *shape[1:-1])


def _channels_last(shape: Shape) -> Shape:
    return (shape[0], *shape[2:], shape[1])


def _in_layout(call: Call, result: Callable[[Shape | None], Shape | None]) -> Type:
    """Applies a rule for channels that come first, wherever they are."""
    data = call.shape(0)
    if not call.get_int("channels_last", 1):
        return shaped(result(data))
    require_least_rank(data, "X", 3)
    shape = result(data and _channels_first(data))
    return shaped(shape and _channels_last(shape))


def _quantized_conv(call: Call) -> Type:
    return _in_layout(call, lambda data: convolved(call, data, call.shape(3)))


def _pool(call: Call) -> Type:
    return _in_layout(call, lambda data: pooled(call, data))


def _reorder_input(call: Call) -> Type:
    data = of_rank(call, 0, "X", 4)
    batch, channels, *sizes = _channels_first(data) if call.get_int("channels_last") else data
    fills_blocks = isinstance(channels, int) and channels % _WIDEST_BLOCK == 0
    return shaped((batch, channels if fills_blocks else None, *sizes))


def _reorder_output(call: Call) -> Type:
    batch, _, *sizes = of_rank(call, 0, "X", 4)
    shape = (batch, call.get_int("channels"), *sizes)
    return shaped(_channels_last(shape) if call.get_int("channels_last") else shape)


def _upsample(call: Call) -> Type:
    return shaped(map(times, of_rank(call, 0, "X", 4), for_each_axis(call, "scales", 4, 1)))


RULES: dict[str, Rule] = {
    **dict.fromkeys(["NhwcMaxPool", "QLinearAveragePool"], _pool),
    "FusedConv": conv,
    "GridSample": lambda call: Type(call.input(0).element, grid_sample(call).shape),
    "QLinearConv": _quantized_conv,
    "QLinearGlobalAveragePool": lambda call: _in_layout(call, pooled_whole),
}
BLOCKED_RULES: dict[str, Rule] = {
    **dict.fromkeys(["AveragePool", "MaxPool"], lambda call: shaped(pooled(call, call.shape(0)))),
    **dict.fromkeys(["GlobalAveragePool", "GlobalMaxPool"], global_pool),
    "Conv": conv,
    "ReorderInput": _reorder_input,
    "ReorderOutput": _reorder_output,
    "Upsample": _upsample,
}
