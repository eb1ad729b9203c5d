"""Convolutions, and their kin."""

from __future__ import annotations

from .call import Call, Rule, ShapeError
from .common import misfit, require_rank, shaped
from .partial import agreed, best, divided, matched, of_rank, plus, positive, times, unknown_sizes
from .sizes import Size, bounds, ceil_divide, minimum
from .types import UNKNOWN, Shape, Type, size_text
from .windows import Window, covered, for_each_axis, spatial_rank, steps, windows_of


def _operands(
    call: Call, data: Shape | None, weights: Shape | None
) -> tuple[Shape, Shape, list[Window]] | None:
    """The data's and the weights' shapes, and the windows. None if the rank is not known."""
    if (rank := spatial_rank(call, data, weights)) is None:
        return None
    require_rank(weights, "the weights", rank + 2)
    unknown: Shape = (None,) * (rank + 2)
    data, weights = data or unknown, weights or unknown
    kernel = weights[2:]
    if call.get_ints("kernel_shape"):
        stated = for_each_axis(call, "kernel_shape", rank, 1)
        kernel = tuple([matched(a, b, stated, kernel) for a, b in zip(stated, kernel, strict=True)])
    return data, weights, windows_of(call, kernel)


def convolved(call: Call, data: Shape | None, weights: Shape | None) -> Shape | None:
    """The shape of a convolution's result, with the channels after the batch."""
    if (operands := _operands(call, data, weights)) is None:
        return None
    data, weights, windows = operands
    group = positive(call, "group", 1)
    matched(data[1], times(weights[1], group), data, weights)
    divided(weights[0], group, "the number of filters")
    sizes = list(map(_convolved_size, data[2:], windows))
    for size, result, window in zip(data[2:], sizes, windows, strict=True):
        if result is not None and not window.is_same and bounds(result)[1] < 1:
            reason = f"a window of {size_text(window.span)} is larger than {size_text(size)}"
            raise misfit([data, weights], f"{reason} with its padding")
    return (data[0], weights[0], *sizes)


def _convolved_size(size: Size | None, window: Window) -> Size | None:
    if not window.is_same:
        return steps(size, window)
    # With an empty kernel, onnxruntime does not keep the size.
    has_kernel = window.span is not None and bounds(window.span)[0] > 0
    return ceil_divide(size, window.stride) if size is not None and has_kernel else None


def conv(call: Call) -> Type:
    shape = convolved(call, call.shape(0), call.shape(1))
    if shape is not None:
        bias = of_rank(call, 2, "B", 1)
        matched(shape[1], bias[0], call.shape(1), bias)
    return shaped(shape)


def _conv_transpose(call: Call) -> Type:
    if (operands := _operands(call, call.shape(0), call.shape(1))) is None:
        return UNKNOWN
    data, weights, windows = operands
    matched(data[1], weights[0], data, weights)
    channels = times(weights[1], positive(call, "group", 1))
    if stated := call.get_ints("output_shape"):
        # onnxruntime also takes it with the batch and the channels in front.
        if len(stated) not in (len(windows), len(data)):
            raise ShapeError(f"output_shape must have {len(windows)} values, not {len(stated)}")
        return shaped((data[0], channels, *stated[-len(windows) :]))
    extras = for_each_axis(call, "output_padding", len(windows), 0)
    return shaped((data[0], channels, *map(_transposed_size, data[2:], windows, extras)))


def _transposed_size(size: Size | None, window: Window, extra: int) -> Size | None:
    whole = plus(covered(size, window), extra)
    if not window.is_same or size is None or whole is None:
        return whole
    # onnxruntime only ever crops, where the specification also pads.
    return agreed(size * window.stride, minimum(size * window.stride, whole))


def _deform_conv(call: Call) -> Type:
    if (operands := _operands(call, call.shape(0), call.shape(1))) is None:
        return UNKNOWN
    data, weights, windows = operands
    offset = of_rank(call, 2, "offset", len(data))
    return shaped((data[0], weights[0], *map(best, map(steps, data[2:], windows), offset[2:])))


def history_length(call: Call) -> Size | None:
    """How many past samples a causal convolution keeps."""
    return times(plus(of_rank(call, 1, "weight", 3)[2], -1), positive(call, "dilation", 1))


def causal_conv(call: Call) -> list[Type]:
    data, past = of_rank(call, 0, "input", 3), of_rank(call, 3, "past_state", 3)
    return [shaped(data), shaped((*data[:2], best(history_length(call), past[2])))]


def _col2im(call: Call) -> Type:
    batch, columns, _ = of_rank(call, 0, "input", 3)
    image, block = call.sizes(1), call.sizes(2)
    counted = block or call.get_ints("strides") or call.get_ints("dilations") or ()
    image = image or unknown_sizes(len(counted) or len(call.get_ints("pads") or ()) // 2)
    if not image:
        return UNKNOWN
    area = None if block is None else times(*block)
    channels = None if columns is None or area is None or area == 0 else columns // area
    return shaped((batch, channels, *image))


RULES: dict[str, Rule] = {
    "CausalConvWithState": causal_conv,
    "Col2Im": _col2im,
    "Conv": conv,
    "ConvInteger": lambda call: shaped(convolved(call, call.shape(0), call.shape(1))),
    "ConvTranspose": _conv_transpose,
    "DeformConv": _deform_conv,
    "QLinearConv": lambda call: shaped(convolved(call, call.shape(0), call.shape(3))),
}
