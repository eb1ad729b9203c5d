"""What is certain of an operator, or of two shapes.

`dims` shows a size that depends on data as None, but inference knows which of those are equal. So
these ask it, by making operators that go into no graph and reading their `contents`.
"""

from __future__ import annotations

from typing import cast

import numpy as np

from onnx_ops import op

from .._values.operator import CustomOp, Op
from .._values.value import Value
from .places import is_small

_RANDOM = (
    op.Bernoulli,
    op.Dropout,
    op.Multinomial,
    op.RandomNormal,
    op.RandomNormalLike,
    op.RandomUniform,
    op.RandomUniformLike,
)
_OPAQUE = (CustomOp, op.If, op.Loop, op.Scan, op.SequenceMap)
"""These may hold something random. A node that refers to its function's attribute is custom."""
_UNSURE = (*_RANDOM, *_OPAQUE)


def is_deterministic(node: Op) -> bool:
    return not isinstance(node, _UNSURE)


def integers(value: Value | None) -> tuple[int, ...] | None:
    """The elements of a small tensor of integers or booleans, if all are known."""
    contents = None if value is None else value.contents
    if contents is None or not all(isinstance(each, int) for each in contents):
        return None
    return cast("tuple[int, ...]", contents)


def static_dims(value: Value) -> tuple[int, ...] | None:
    dims = value.dims
    if dims is None or not all(isinstance(size, int) for size in dims):
        return None
    return cast("tuple[int, ...]", dims)


def equal_sizes(first: Value, second: Value) -> list[bool]:
    """For each position that two vectors of known length share, whether they are equal there."""
    lengths = [cast("tuple[int]", each.dims)[0] for each in (first, second)]
    count = min(lengths)
    left, right = (
        each if length == count else op.Slice(each, [0], [count])
        for each, length in zip((first, second), lengths, strict=True)
    )
    return [each == 1 for each in op.Equal(left, right).contents or [None] * count]


def has_same_shape(first: Value, second: Value) -> bool:
    dims = first.dims
    if dims is None or dims != second.dims:
        return False
    return None not in dims or all(equal_sizes(op.Shape(first), op.Shape(second)))


def is_filled_with(value: Value | None, number: float) -> bool:
    """Whether it is a small constant with only this number in it. 0.0 is not -0.0."""
    if not is_small(value):
        return False
    array = value.array
    return array.tobytes() == np.full_like(array, number).tobytes()
