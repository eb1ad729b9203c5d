"""Rules for the operators that make a tensor from attributes, or from a shape."""

from __future__ import annotations

from math import ceil
from typing import cast

from onnx_messages.onnx import SparseTensorProto, TensorProto

from .call import Call, Rule, ShapeError
from .common import require_rank, require_size
from .contents import holding, small_count
from .protos import MOST_FLOATS, of_tensor
from .scalars import is_float, stored, whole
from .sizes import Size, ceil_divide, maximum, product
from .types import UNKNOWN, Scalar, Type

_LITERALS = {"value_int": "int64", "value_float": "float32", "value_string": "string"}


def _constant(call: Call) -> Type:
    for name, value in call.attributes.items():
        if isinstance(value, (TensorProto, SparseTensorProto)):
            return of_tensor(value)
        if element := _LITERALS.get(name.removesuffix("s")):
            values = cast("tuple[Scalar, ...]", value if isinstance(value, tuple) else (value,))
            shape = (len(values),) if isinstance(value, tuple) else ()
            if element == "string" or (element == "float32" and len(values) > MOST_FLOATS):
                return Type(element, shape)
            return holding(element, shape, (stored(each, element) for each in values))
    return UNKNOWN


def _constant_of_shape(call: Call) -> Type:
    value = call.attributes.get("value")
    filling = of_tensor(value) if isinstance(value, TensorProto) else Type("float32", (1,), (0.0,))
    sizes = call.sizes(0)
    shape = sizes and tuple([require_size(size, "a size") for size in sizes])
    values = filling.values and filling.values * (small_count(shape) or 0)
    return holding(filling.element, shape, values)


def _shape(call: Call) -> Type:
    shape = call.shape(0)
    if shape is None:
        return Type("int64", (None,))
    sizes = shape[call.get_int("start") : call.get_int("end", len(shape))]
    return holding("int64", (len(sizes),), sizes)


def _size(call: Call) -> Type:
    shape = call.shape(0)
    return holding("int64", (), None if shape is None else [stored(product(shape), "int64")])


def _range(call: Call) -> Type:
    for index, name in enumerate(["start", "limit", "delta"]):
        require_rank(call.shape(index), name, 0, 1)
    element = call.input(0).element
    start, limit, delta = [(call.input(index).values or (None,))[0] for index in range(3)]
    if delta == 0:
        raise ShapeError("delta cannot be 0")
    if isinstance(start, float) and isinstance(limit, float) and isinstance(delta, float):
        return Type(element, (_float_steps(start, limit, delta, element),))
    first, step = whole(start), whole(delta)
    if first is None or (last := whole(limit)) is None or not isinstance(step, int):
        return Type(element, (None,))
    count = steps(last - first, step)
    values = (stored(first + at * step, element) for at in range(small_count((count,)) or 0))
    return holding(element, (count,), values)


def steps(distance: Size, step: int) -> Size:
    """How many numbers `range(0, distance, step)` has."""
    return ceil_divide(maximum(distance if step > 0 else -distance, 0), abs(step))


def _float_steps(start: float, limit: float, delta: float, element: str | None) -> int | None:
    """Runtimes round at different steps, so this is known only where that makes no difference."""
    distance = stored(limit - start, element)
    if not is_float(element) or not isinstance(distance, float):
        return None
    quotients = [(limit - start) / delta, distance / delta]
    rounded = [stored(each, element) for each in quotients]
    if None in rounded:
        return None
    counts = {max(ceil(each), 0) for each in [*quotients, *rounded] if isinstance(each, float)}
    return counts.pop() if len(counts) == 1 else None


RULES: dict[str, Rule] = {
    "Constant": _constant,
    "ConstantOfShape": _constant_of_shape,
    "Range": _range,
    "Shape": _shape,
    "Size": _size,
}
