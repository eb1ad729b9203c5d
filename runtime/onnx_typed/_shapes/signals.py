"""Fourier transforms, and their windows."""

from __future__ import annotations

from .call import Call, Rule, ShapeError
from .common import axis_in, require_least_rank, require_rank, require_size, shaped, with_size
from .partial import best, of_rank, plus, times
from .sizes import Size, bounds
from .types import UNKNOWN, Type


def _one_side(length: Size | None) -> Size | None:
    return None if length is None or bounds(length)[1] < 0 else length // 2 + 1


def _dft(call: Call) -> Type:
    if (data := call.shape(0)) is None:
        return UNKNOWN
    require_least_rank(data, "input", 2)
    is_one_sided, is_inverse = call.get_int("onesided"), call.get_int("inverse")
    parts = 1 if is_one_sided and is_inverse else 2
    if not is_one_sided and not call.has(1):
        return shaped((*data[:-1], parts))
    axis = call.scalar(2) if call.has(2) else -2
    if not isinstance(axis, int):
        return shaped((*[None] * (len(data) - 1), parts))
    axis = axis_in(axis, len(data))
    if axis == len(data) - 1:
        return shaped([None] * len(data))
    if call.has(1):
        length = call.scalar(1)
    else:
        length = times(plus(data[axis], -1), 2) if is_inverse else data[axis]
    length = _one_side(length) if is_one_sided and not is_inverse else length
    return shaped((*with_size(data[:-1], axis, length), parts))


def _stft(call: Call) -> Type:
    # onnxruntime also takes a real signal with no last axis.
    require_rank(call.shape(0), "signal", 2, 3)
    batch, samples = (call.shape(0) or (None, None))[:2]
    length = samples
    if call.has(2) or call.has(3):
        length = best(call.scalar(3), of_rank(call, 2, "window", 1)[0])
    step, frames = call.scalar(1), None
    if step is not None and bounds(step)[1] < 1:
        raise ShapeError("frame_step must be positive")
    if samples is not None and length is not None and step is not None:
        frames = (samples - length) // step + 1
    return shaped((batch, frames, _one_side(length) if call.get_int("onesided") else length, 2))


def _window(call: Call) -> Type:
    return shaped([require_size(call.scalar(0), "size")])


RULES: dict[str, Rule] = {
    **dict.fromkeys(["BlackmanWindow", "HammingWindow", "HannWindow"], _window),
    "DFT": _dft,
    "MelWeightMatrix": lambda call: shaped((_one_side(call.scalar(1)), call.scalar(0))),
    "STFT": _stft,
}
