"""Pools."""

from __future__ import annotations

from .call import Call, Rule, ShapeError
from .common import require_least_rank, shaped
from .partial import agreed, of_rank, unknown_sizes
from .sizes import Size, bounds, ceil_divide, maximum, minimum
from .types import UNKNOWN, Shape, Type
from .windows import Window, covered, for_each_axis, spatial_rank, windows_of


def _operands(call: Call, data: Shape | None) -> tuple[Shape, list[Window]] | None:
    if (rank := spatial_rank(call, data)) is None:
        return None
    if not call.get_ints("kernel_shape"):
        raise ShapeError(f"kernel_shape must have {rank} values, but has none")
    kernel = for_each_axis(call, "kernel_shape", rank, 1)
    return data or (None,) * (rank + 2), windows_of(call, kernel)


def pooled(call: Call, data: Shape | None, *, drops_last: bool = True) -> Shape | None:
    """The shape of a pool's result, with the channels after the batch.

    `drops_last` says that `ceil_mode` is specified to drop a last window that starts in the
    padding, as onnxruntime always does.
    """
    if (operands := _operands(call, data)) is None:
        return None
    data, windows = operands
    pairs = zip(data[2:], windows, strict=True)
    return (*data[:2], *[_pooled_size(call, size, window, drops_last) for size, window in pairs])


def _pooled_size(call: Call, size: Size | None, window: Window, drops_last: bool) -> Size | None:
    span, stride = window.span, window.stride
    if size is None or size == 0 or not isinstance(span, int):
        return None
    if window.is_same:
        # onnxruntime pads as if there were no dilation.
        return ceil_divide(size, stride) if window.dilation == 1 or span == 1 else None
    # The count of windows is (size + reach) // stride.
    reach = window.padding - span + stride
    if not call.get_int("ceil_mode"):
        return _rounded_down(size, reach, stride)
    if call.get_int("ceil_mode") != 1:
        return None
    rounded_up = reach + stride - 1
    by_runtime = by_spec = min(rounded_up, window.before + stride - 1)
    if call.get_str("auto_pad") == "VALID":
        by_spec = reach
    elif not drops_last:
        by_spec = rounded_up
    return agreed((size + by_spec) // stride, (size + by_runtime) // stride)


def _rounded_down(size: Size, reach: int, stride: int) -> Size | None:
    """onnxruntime rounds toward zero, so it takes one window that only nearly fits."""
    fitting, overhanging = (size + reach) // stride, (size + reach + stride - 1) // stride
    if isinstance(size, int):
        return agreed(fitting, maximum(fitting, minimum(overhanging, 1)))
    # A pool refuses an image with no pixels.
    least = max(bounds(size)[0], 1)
    if least + reach >= stride or stride == 1:
        return fitting
    return maximum(fitting, 1 if least + reach > 0 else minimum(overhanging, 1))


def _pool(call: Call) -> list[Type]:
    return [shaped(pooled(call, call.shape(0), drops_last=call.version >= 22))] * 2


def pooled_whole(data: Shape | None) -> Shape | None:
    require_least_rank(data, "X", 2)
    return data and (*data[:2], *[1] * (len(data) - 2))


def global_pool(call: Call) -> Type:
    return shaped(pooled_whole(call.shape(0)))


def _max_unpool(call: Call) -> Type:
    data: Shape | None = call.shape(0)
    # onnxruntime takes negative pads here, though the specification does not.
    if call.has(2) or min(call.get_ints("pads") or [0]) < 0:
        return shaped(call.sizes(2) or (data and unknown_sizes(len(data))))
    if (operands := _operands(call, data)) is None:
        return UNKNOWN
    data, windows = operands
    return shaped((*data[:2], *map(covered, data[2:], windows)))


def _max_roi_pool(call: Call) -> Type:
    channels, regions = of_rank(call, 0, "X", 4)[1], of_rank(call, 1, "rois", 2)[0]
    return shaped((regions, channels, *for_each_axis(call, "pooled_shape", 2, 1)))


RULES: dict[str, Rule] = {
    **dict.fromkeys(["AveragePool", "LpPool", "MaxPool"], _pool),
    **dict.fromkeys(["GlobalAveragePool", "GlobalLpPool", "GlobalMaxPool"], global_pool),
    "MaxRoiPool": _max_roi_pool,
    "MaxUnpool": _max_unpool,
}
