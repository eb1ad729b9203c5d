"""The differences between opsets that need code. The generator's table says where each applies."""

from __future__ import annotations

from collections.abc import Callable
from math import inf, isnan
from typing import NamedTuple

from .._shapes.types import NAMES
from .call import Call, Unwritable, literal


def _nothing(call: Call) -> None:
    return None


class Quirk(NamedTuple):
    read: Callable[[Call], None] = _nothing
    """Puts a node of the old form in the newest terms."""
    write: Callable[[Call], None] = _nothing
    """The reverse. Raises Unwritable for what the old form cannot take."""
    differs: Callable[[Call], str | None] = _nothing
    """How the old form's result may differ from the newest's, for these arguments."""


def _refuse_if(condition: object, reason: str) -> None:
    if condition:
        raise Unwritable(reason)


def _flattens(call: Call) -> str | None:
    axis, dims = call.integer("axis"), call.dims(0)
    if axis == -1 or (dims is not None and axis == len(dims) - 1):
        return None
    return f"before opset 13 it flattens the axes from {axis} on, which is not known to be the last"


def _nearest_rounding(call: Call) -> str | None:
    scales = call.array(2)
    if call.get("mode") != "nearest" or (scales is not None and (scales >= 1).all()):
        return None
    return "opset 10 does not say how `nearest` rounds when it shrinks, as it may here"


def _dropped_coordinates(call: Call) -> str | None:
    is_dropped = call.get("coordinate_transformation_mode") == "tf_half_pixel_for_nn"
    return "only opsets 11 and 12 have tf_half_pixel_for_nn" if is_dropped else None


def _drop_unused_rounding(call: Call) -> None:
    if call.get("mode") != "nearest":
        call.set("nearest_mode", "floor")


def _negative_indices(call: Call) -> str | None:
    indices = call.array(0)
    if call.element(0).startswith("uint") or (indices is not None and (indices >= 0).all()):
        return None
    return "before opset 11 a negative index selects nothing, and its indices may be negative"


def _odd_padding(call: Call) -> str | None:
    if call.get("auto_pad") in ("NOTSET", "VALID") and call.get("output_shape") is None:
        return None
    return "before opset 11 it puts odd padding at the other end; give `pads`"


def _window_in_padding(call: Call) -> str | None:
    kernel, dims = call.integers("kernel_shape"), call.dims(0)
    if not call.get("ceil_mode") or call.get("auto_pad") != "NOTSET":
        return None
    rank = len(kernel)
    strides = call.integers("strides") or [1] * rank
    dilations = call.integers("dilations") or [1] * rank
    pads = call.integers("pads") or [0] * 2 * rank
    sizes = dims[2:] if dims else [None] * rank
    for width, stride, dilation, before, after, size in zip(
        kernel, strides, dilations, pads, pads[rank:], sizes, strict=False
    ):
        span = (width - 1) * dilation + 1
        if after + stride > span and (
            not isinstance(size, int)
            or -((span - size - before - after) // max(stride, 1)) * stride >= size + before
        ):
            return "before opset 22 `ceil_mode` keeps a last window that starts in the padding"
    return None


def _infinity_to_nan(call: Call) -> str | None:
    target = NAMES.get(call.integer("to"), "") if call.schema.op_type == "Cast" else call.element(1)
    if target.endswith("fnuz") and call.get("saturate"):
        return f"before opset 24 infinity becomes NaN in {target}, and does not saturate"
    return None


def _nan_keys(call: Call) -> str | None:
    keys = call.attributes.get("keys_floats")
    if keys is None or not any(map(isnan, keys.floats)):
        return None
    return "before opset 4 a NaN key need not match a NaN"


def _narrow_variance(call: Call) -> str | None:
    if call.element(0) not in ("float16", "bfloat16"):
        return None
    return (
        f"before opset 29 it squares X in {call.element(0)}, which can give NaN; cast X to float32"
    )


def _drop_spatial(call: Call) -> None:
    if "spatial" in call.attributes and call.attributes["spatial"].i == 1:
        del call.attributes["spatial"]


def _per_element(call: Call) -> str | None:
    return "only opsets 7 and 8 have spatial=0" if "spatial" in call.attributes else None


def _read_training(call: Call) -> None:
    if call.count > 1:
        call.set("training_mode", 1)


def _write_training(call: Call) -> None:
    is_training = call.get("training_mode")
    _refuse_if(call.count > 1 and not is_training, "before opset 14, more outputs mean training")
    call.attributes.pop("training_mode", None)
    call.count = 5 if is_training else 1


def _read_split(call: Call) -> None:
    if call.inputs[1] is None:
        call.set("num_outputs", call.count)


def _write_split(call: Call) -> None:
    dims, axis = call.dims(0), call.integer("axis")
    size = dims[axis] if dims and -len(dims) <= axis < len(dims) else None
    if call.attributes.pop("num_outputs", None) and isinstance(size, int) and size % call.count:
        part = -(-size // call.count)
        last = size - part * (call.count - 1)
        _refuse_if(last < 0, f"{size} does not split into {call.count} parts")
        call.inputs[1] = literal([*[part] * (call.count - 1), last], "int64")


def _renamer(old: str, new: str) -> Callable[[Call], None]:
    def rename(call: Call) -> None:
        if old in call.attributes:
            call.attributes[new] = call.attributes.pop(old).with_name(new)

    return rename


def _dft_axis(default: int) -> Callable[[Call], None]:
    def fill(call: Call) -> None:
        if call.inputs[2] is None:
            call.inputs[2] = literal(default, "int64")

    return fill


def _bounds(limit: float) -> Callable[[Call], None]:
    """A missing bound was float32's limit, for float64 too."""

    def fill(call: Call) -> None:
        for slot, bound in ((1, -limit), (2, limit)) if call.element(0) == "float64" else ():
            if call.inputs[slot] is None:
                call.inputs[slot] = literal(bound, "float64")

    return fill


def _empty_axes(call: Call) -> None:
    axes = call.array(1)
    if axes is not None and axes.size:
        call.attributes.pop("noop_with_empty_axes", None)
    elif axes is not None:
        call.inputs[1] = None


def _one_scale(call: Call) -> None:
    dims = call.dims(1)
    is_one = dims is not None and all(size == 1 for size in dims)
    _refuse_if(dims and not is_one, "before opset 13 there is one scale for the whole tensor")
    if is_one:
        call.attributes.pop("axis", None)


def _matrices_only(call: Call) -> None:
    dims = call.dims(0)
    _refuse_if(dims is not None and len(dims) != 2, "before opset 29, A must be a matrix")


def _images_only(call: Call) -> None:
    dims = call.dims(0) or call.dims(1)
    _refuse_if(dims and len(dims) != 4, "before opset 20, X must have four dimensions")


def _no_broadcast(call: Call) -> None:
    shapes = {call.dims(index) for index in range(len(call.inputs))} - {None}
    _refuse_if(len(shapes) > 1, "opset 7 does not broadcast its inputs")


def _floats_need_fmod(call: Call) -> None:
    _refuse_if(
        "float" in call.element(0) and not call.get("fmod"), "floats need fmod before opset 28"
    )


def _whole_mask(call: Call) -> None:
    keys, mask, past = call.dims(1), call.dims(3), call.dims(4)
    if keys and len(keys) > 1 and mask and (past or call.inputs[4] is None):
        sizes = [mask[-1], keys[-2], past[-2] if past and len(past) > 1 else 0]
        known = [size for size in sizes if isinstance(size, int)]
        is_short = len(known) == 3 and known[0] < known[1] + known[2]
        _refuse_if(is_short, "opset 23 does not pad a mask that is shorter than the keys")


def _axes_from_the_front(call: Call) -> None:
    op_type, dims = call.schema.op_type, call.dims(0)
    if op_type == "Scan":
        axes = [*call.integers("scan_input_axes"), *call.integers("scan_output_axes")]
        dims = None
    elif "axis" in call.schema.attributes:
        axes = [call.integer("axis")]
    else:
        given = call.array(slot := call.schema.newest.slots["axes"])
        axes = [] if given is None else given.ravel().tolist()
    if min(axes, default=0) >= 0:
        return
    _refuse_if(dims is None, "before opset 11 an axis cannot be negative, and the rank is unknown")
    rank = len(dims or ()) + (len(axes) if op_type == "Unsqueeze" else 0)
    axes = [axis + rank if axis < 0 else axis for axis in axes]
    if "axis" in call.schema.attributes:
        call.set("axis", axes[0])
    else:
        call.inputs[slot] = literal(axes, call.element(slot))


QUIRKS = {
    "axes_from_the_front": Quirk(write=_axes_from_the_front),
    "batched_scan": Quirk(
        _renamer("directions", "scan_input_directions"),
        _renamer("scan_input_directions", "directions"),
        lambda call: "in opset 8 every input and output has a batch axis in front",
    ),
    "class_list": Quirk(differs=lambda call: "opset 1 has a list of classes in place of a table"),
    "dft_axis": Quirk(_dft_axis(1), _dft_axis(-2)),
    "dropped_coordinates": Quirk(differs=_dropped_coordinates),
    "empty_axes": Quirk(write=_empty_axes),
    # onnx's inference fails on the default.
    "explicit_axes": Quirk(write=lambda call: call.set("axes", call.get("axes"))),
    "flattens": Quirk(differs=_flattens),
    "float32_bounds": Quirk(_bounds(float.fromhex("0x1.fffffep127")), _bounds(inf)),
    "floats_need_fmod": Quirk(write=_floats_need_fmod),
    "images_only": Quirk(write=_images_only),
    "infinity_to_nan": Quirk(differs=_infinity_to_nan),
    "matrices_only": Quirk(write=_matrices_only),
    "nan_keys": Quirk(differs=_nan_keys),
    "narrow_variance": Quirk(differs=_narrow_variance),
    "nearest_rounding": Quirk(write=_drop_unused_rounding, differs=_nearest_rounding),
    "negative_indices": Quirk(differs=_negative_indices),
    "no_broadcast": Quirk(write=_no_broadcast),
    "odd_padding": Quirk(differs=_odd_padding),
    "one_scale": Quirk(write=_one_scale),
    "scale_for_each_group": Quirk(
        differs=lambda call: "before opset 21 it has a scale for each group, not each channel"
    ),
    "spatial": Quirk(read=_drop_spatial, differs=_per_element),
    "splits_by_outputs": Quirk(_read_split, _write_split),
    "trains_by_outputs": Quirk(_read_training, _write_training),
    "whole_mask": Quirk(write=_whole_mask),
    "window_in_padding": Quirk(differs=_window_in_padding),
}
