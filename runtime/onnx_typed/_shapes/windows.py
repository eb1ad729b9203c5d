"""The windows that convolutions and pools slide along each spatial axis."""

from __future__ import annotations

from typing import NamedTuple

from .call import Call, ShapeError
from .common import require_least_rank
from .partial import plus, times
from .sizes import Size
from .types import HIGHEST_RANK, Shape

_SAME = ("SAME_UPPER", "SAME_LOWER")


class Window(NamedTuple):
    span: Size | None
    """From its first element to its last, with the gaps of a dilation."""
    stride: int
    dilation: int
    before: int
    after: int
    is_same: bool
    """Whether the padding is whatever makes the size depend on the stride alone."""

    @property
    def padding(self) -> int:
        return self.before + self.after


def windows_of(call: Call, kernel: Shape) -> list[Window]:
    rank, auto_pad = len(kernel), call.get_str("auto_pad")
    pads = for_each_axis(call, "pads", 2 * rank, 0)
    if auto_pad == "VALID" or auto_pad in _SAME:
        pads = (0,) * 2 * rank
    strides = for_each_axis(call, "strides", rank, 1)
    dilations = for_each_axis(call, "dilations", rank, 1)
    return [
        Window(_span(width, dilation), stride, dilation, before, after, auto_pad in _SAME)
        for width, stride, dilation, before, after in zip(
            kernel, strides, dilations, pads[:rank], pads[rank:], strict=True
        )
    ]


def _span(width: Size | None, dilation: int) -> Size | None:
    return None if width == 0 else plus(times(width, dilation), 1 - dilation)


def for_each_axis(call: Call, name: str, count: int, least: int) -> tuple[int, ...]:
    """An attribute of `count` numbers, whose default is the least that each can be."""
    numbers = call.get_ints(name) or (least,) * count
    if len(numbers) != count:
        raise ShapeError(f"{name} must have {count} values, but has {len(numbers)}")
    if numbers and min(numbers) < least:
        raise ShapeError(f"{name} must be {least} or more, but is {list(numbers)}")
    return numbers


def spatial_rank(call: Call, *shapes: Shape | None) -> int | None:
    """How many axes follow the batch and the channels, by the first shape known or the kernel."""
    for shape in shapes:
        if shape is not None:
            require_least_rank(shape, "each image and kernel", 3)
            return len(shape) - 2
    rank = len(call.get_ints("kernel_shape") or ())
    return rank if 0 < rank <= HIGHEST_RANK else None


def steps(size: Size | None, window: Window) -> Size | None:
    """How many times the window fits in the padded size."""
    if size is None or window.span is None:
        return None
    return (size + window.padding - window.span) // window.stride + 1


def covered(count: Size | None, window: Window) -> Size | None:
    """The size that so many windows cover, less the padding."""
    if count is None or window.span is None:
        return None
    return (count - 1) * window.stride + window.span - window.padding
