"""Operators that sample, crop, rearrange and decode images."""

from __future__ import annotations

from .call import Call, Rule, ShapeError
from .common import axes_in, require_rank, shaped
from .partial import best, divided, matched, of_rank, positive, times, unknown_sizes
from .types import UNKNOWN, Type


def _depth_to_space(call: Call) -> Type:
    batch, channels, height, width = of_rank(call, 0, "input", 4)
    block = positive(call, "blocksize")
    channels = divided(channels, block * block, "the number of channels")
    return shaped((batch, channels, times(height, block), times(width, block)))


def _space_to_depth(call: Call) -> Type:
    batch, channels, height, width = of_rank(call, 0, "input", 4)
    block = positive(call, "blocksize")
    height, width = divided(height, block, "the height"), divided(width, block, "the width")
    return shaped((batch, times(channels, block, block), height, width))


def grid_sample(call: Call) -> Type:
    known = call.shape(0) or call.shape(1)
    if known is None:
        return UNKNOWN
    rank = max(len(known), 3)
    data, grid = of_rank(call, 0, "X", rank), of_rank(call, 1, "grid", rank)
    matched(grid[-1], rank - 2, data, grid)
    return shaped((matched(data[0], grid[0], data, grid), data[1], *grid[1:-1]))


def _affine_grid(call: Call) -> Type:
    theta, size = of_rank(call, 0, "theta", 3), call.sizes(1)
    if size is None and isinstance(theta[1], int):
        size = unknown_sizes(theta[1] + 2)
    if size is None:
        return UNKNOWN
    require_rank(size, "the image", 4, 5)
    return shaped((best(size[0], theta[0]), *size[2:], len(size) - 2))


def _roi_align(call: Call) -> Type:
    regions, indices = of_rank(call, 1, "rois", 2), of_rank(call, 2, "batch_indices", 1)
    count, channels = matched(regions[0], indices[0], regions, indices), of_rank(call, 0, "X", 4)[1]
    return shaped((count, channels, call.get_int("output_height"), call.get_int("output_width")))


def _center_crop_pad(call: Call) -> Type:
    named, wanted = call.get_ints("axes"), call.sizes(1)
    data = call.shape(0)
    if data is None:
        return shaped(None if named else wanted)
    axes = axes_in(named or range(len(data)), len(data))
    if wanted is None:
        wanted = (None,) * len(axes)
    if len(wanted) != len(axes):
        raise ShapeError(f"shape must have {len(axes)} values, but has {len(wanted)}")
    sizes = dict(zip(axes, wanted, strict=True))
    return shaped([sizes.get(axis, size) for axis, size in enumerate(data)])


def _image_decoder(call: Call) -> Type:
    channels = {"RGB": 3, "BGR": 3, "Grayscale": 1}.get(call.get_str("pixel_format"))
    return shaped((None, None, channels))


RULES: dict[str, Rule] = {
    "AffineGrid": _affine_grid,
    "CenterCropPad": _center_crop_pad,
    "DepthToSpace": _depth_to_space,
    "GridSample": grid_sample,
    "ImageDecoder": _image_decoder,
    "RoiAlign": _roi_align,
    "SpaceToDepth": _space_to_depth,
}
