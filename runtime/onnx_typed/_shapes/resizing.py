"""Resize and Upsample. onnxruntime works their sizes out in float32."""

from __future__ import annotations

import struct
from math import floor

from .call import Call, Rule, ShapeError
from .common import axes_in, require_size, shaped
from .partial import agreed, unknown_sizes
from .sizes import Size
from .types import UNKNOWN, Scalar, Shape, Type

_LARGEST_SCALE = 2.0**63

_PER_AXIS = "one for each axis or each of `axes`"


def _float32(number: float) -> float:
    rounded: float = struct.unpack("f", struct.pack("f", number))[0]
    return rounded


def _scaled(size: Size | None, scale: Scalar) -> Size | None:
    if size is None or not isinstance(scale, float | int) or scale > _LARGEST_SCALE:
        return None
    if scale <= 0:
        raise ShapeError(f"a scale must be positive, but one is {scale:g}")
    above, below = scale.as_integer_ratio()
    exact = size * above // below
    if isinstance(size, int):
        return agreed(exact, floor(_float32(_float32(size) * scale)))
    # With such a scale float32 is exact for sizes into the millions. With 0.7 it is not for 10.
    return exact if above == 1 or below <= 8 else None


def _with_aspect_ratio(old: Shape, wanted: Shape, policy: str) -> Shape:
    """All sizes are scaled alike, by the least or the greatest of the scales that are asked for."""
    sizes = [size for size in old if isinstance(size, int) and size > 0]
    targets = [size for size in wanted if isinstance(size, int) and size >= 0]
    if not len(sizes) == len(targets) == len(old) > 0:
        return (None,) * len(old)
    pick = min if policy == "not_larger" else max
    above, below = pick(zip(targets, sizes, strict=True), key=lambda pair: pair[0] / pair[1])
    scale = _float32(_float32(above) / _float32(below))
    return tuple(
        agreed((2 * size * above + below) // (2 * below), floor(_float32(scale * size) + 0.5))
        for size in sizes
    )


def _by_scales(call: Call, index: int, old: Shape) -> Shape:
    if (count := call.length(index)) and count != len(old):
        raise ShapeError(f"there must be {len(old)} scales, {_PER_AXIS}, but there are {count}")
    scales = call.input(index).values if count else None
    return tuple(map(_scaled, old, scales or (None,) * len(old)))


def _by_sizes(call: Call, old: Shape, wanted: Shape) -> Shape:
    if len(wanted) != len(old):
        raise ShapeError(
            f"there must be {len(old)} sizes, {_PER_AXIS}, but there are {len(wanted)}"
        )
    policy = call.get_str("keep_aspect_ratio_policy", "stretch")
    if policy == "stretch":
        return tuple([require_size(size, "a size") for size in wanted])
    if min(call.get_ints("axes") or [0]) < 0:
        # onnxruntime then leaves a negative axis as it is.
        return (None,) * len(old)
    return _with_aspect_ratio(old, wanted, policy)


def _resized(call: Call, old: Shape) -> Shape:
    if wanted := call.sizes(3):
        return _by_sizes(call, old, wanted)
    sizes = _by_scales(call, 2, old)
    if call.get_str("coordinate_transformation_mode") != "tf_crop_and_resize":
        return sizes
    # The specification scales the region, and onnxruntime the whole axis.
    region = call.input(1).values or ()
    if len(region) != 2 * len(old):
        return (None,) * len(old)
    is_whole = [ends == (0, 1) for ends in zip(region, region[len(old) :], strict=False)]
    return tuple([size if is_whole[at] else None for at, size in enumerate(sizes)])


def _resize(call: Call) -> Type:
    data: Shape | None = call.shape(0)
    named = call.get_ints("axes")
    if data is None and not named:
        data = unknown_sizes(call.length(3) or call.length(2) or None)
    if data is None:
        return UNKNOWN
    axes = axes_in(named or range(len(data)), len(data))
    sizes = dict(zip(axes, _resized(call, tuple([data[axis] for axis in axes])), strict=True))
    return shaped([sizes.get(axis, size) for axis, size in enumerate(data)])


def _upsample(call: Call) -> Type:
    data = call.shape(0) or unknown_sizes(call.length(1))
    return shaped(data and _by_scales(call, 1, data))


RULES: dict[str, Rule] = {"Resize": _resize, "Upsample": _upsample}
