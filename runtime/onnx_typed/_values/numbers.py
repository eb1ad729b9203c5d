"""Python's numbers, strings and lists as tensors."""

from __future__ import annotations

import reprlib
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, cast

from onnx_messages.onnx import TensorProto
from typedpb.errors import wrong_type

from .._shapes.types import NAMES, NUMBERS
from ..elements import numpy_dtype
from ..tensors import from_numpy
from .sameness import Sameness, misused

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray


def is_integer(element: str) -> bool:
    return element.startswith(("int", "uint"))


def is_float(element: str) -> bool:
    return element.startswith(("float", "bfloat"))


def is_literal(value: object) -> bool:
    """Whether it is a number, a string or a list, and so has no element type of its own."""
    return not hasattr(value, "dtype") and not isinstance(value, TensorProto)


def array_of(literal: object) -> NDArray[Any]:
    """A literal's values, with nothing lost."""
    import numpy as np

    if isinstance(literal, Sameness):
        raise misused()
    if not isinstance(literal, int | float | complex | str | Sequence):
        raise wrong_type("a constant", "a TensorProto, an array, a number or a list", literal)
    array = np.asarray(literal)
    if array.dtype == object:
        odd = next(item for item in array.flat if type(item) is not int or abs(item) >= 2**63)
        if type(odd) is int:
            raise ValueError(f"{odd} does not fit in 64 bits")
        if isinstance(odd, Sameness):
            raise misused()
        raise wrong_type("a list", "numbers or strings", odd)
    # NumPy makes floats of integers that are too far apart for int64 and for uint64.
    if array.ndim and array.dtype == np.float64 and (array >= 2.0**63).any():
        items = np.asarray(literal, object).ravel()
        if all(type(item) is int for item in items):
            raise ValueError(f"{max(items)} does not fit in int64")
    return array


def check_rounding(exact: NDArray[Any], rounded: NDArray[Any], type: str) -> None:
    """Raise ValueError if a number has overflowed, or has become zero."""
    import numpy as np

    back = rounded.astype(np.complex128 if "complex" in type else np.float64)
    lost = (np.isfinite(back) != np.isfinite(exact)) | ((back == 0) != (exact == 0))
    if lost.any():
        raise ValueError(f"{exact[lost].flat[0]} does not fit in {type}")


def tensor_of(value: object) -> TensorProto:
    if isinstance(value, TensorProto):
        if value.data_type not in NAMES:
            raise ValueError(
                f"the tensor has no element type that is known: its data_type is {value.data_type}"
            )
        return value
    if is_literal(value) and (array := array_of(value)).dtype == "float64":
        import numpy as np

        with np.errstate(over="ignore"):
            value = array.astype(np.float32)
        check_rounding(array, value, "float32")
    return from_numpy(cast("ArrayLike", value))


def as_vector(value: object) -> TensorProto:
    """A tensor, with one dimension if it would have none."""
    tensor = tensor_of(value)
    return tensor if tensor.dims else tensor.with_dims([1])


def typed_tensor(literal: object, element: str) -> TensorProto:
    """Raises ValueError if more than rounding is lost."""
    # 0.0 and -0.0 are equal as keys.
    if type(literal) is int or (type(literal) is float and literal):
        return _shared(literal, element)
    if type(literal) is list and len(literal) <= 8 and all(type(each) is int for each in literal):
        return _shared(tuple(literal), element)
    return _tensor(literal, element)


def _tensor(literal: object, type: str) -> TensorProto:
    import numpy as np

    array = array_of(literal)
    is_text = array.dtype.kind in "US"
    if type not in NUMBERS or (is_text != (type == "string") and array.size):
        raise TypeError(f"it must be {type}, not {reprlib.repr(literal)}")
    if is_text:
        return from_numpy(cast("ArrayLike", literal))
    if array.dtype.kind == "c" and "complex" not in type:
        raise ValueError(f"{reprlib.repr(literal)} does not fit in {type}")
    with np.errstate(all="ignore"):
        rounded = array.astype(numpy_dtype(NUMBERS[type]))
        if "float" in type or "complex" in type:
            check_rounding(array, rounded, type)
        # A cast there and back would hide a change of sign.
        elif (
            lost := (rounded.astype(array.dtype) != array) | ((rounded < 0) != (array < 0))
        ).any():
            raise ValueError(f"{array[lost].flat[0]} does not fit in {type}")
    return from_numpy(rounded)


# A graph's literals are mostly the same few, such as 0.5 and [1].
_shared = lru_cache(maxsize=1024, typed=True)(_tensor)
