"""ONNX's element types, and the NumPy types that match them."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cache
from math import prod
from operator import index
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex, cast

from onnx_messages.onnx import TensorProto

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import DTypeLike

DataType = TensorProto.DataType


class Element(NamedTuple):
    numpy_name: str
    bits: int
    """In `raw_data`. 0 for strings, which cannot be there."""
    field: str
    """The typed field that can hold it instead."""
    ir_version: int
    """The oldest that has it."""


ELEMENTS: dict[int, Element] = {
    DataType.FLOAT: Element("float32", 32, "float_data", 3),
    DataType.UINT8: Element("uint8", 8, "int32_data", 3),
    DataType.INT8: Element("int8", 8, "int32_data", 3),
    DataType.UINT16: Element("uint16", 16, "int32_data", 3),
    DataType.INT16: Element("int16", 16, "int32_data", 3),
    DataType.INT32: Element("int32", 32, "int32_data", 3),
    DataType.INT64: Element("int64", 64, "int64_data", 3),
    DataType.STRING: Element("object", 0, "string_data", 3),
    DataType.BOOL: Element("bool", 8, "int32_data", 3),
    DataType.FLOAT16: Element("float16", 16, "int32_data", 3),
    DataType.DOUBLE: Element("float64", 64, "double_data", 3),
    DataType.UINT32: Element("uint32", 32, "uint64_data", 3),
    DataType.UINT64: Element("uint64", 64, "uint64_data", 3),
    DataType.COMPLEX64: Element("complex64", 64, "float_data", 3),
    DataType.COMPLEX128: Element("complex128", 128, "double_data", 3),
    DataType.BFLOAT16: Element("bfloat16", 16, "int32_data", 4),
    DataType.FLOAT8E4M3FN: Element("float8_e4m3fn", 8, "int32_data", 9),
    DataType.FLOAT8E4M3FNUZ: Element("float8_e4m3fnuz", 8, "int32_data", 9),
    DataType.FLOAT8E5M2: Element("float8_e5m2", 8, "int32_data", 9),
    DataType.FLOAT8E5M2FNUZ: Element("float8_e5m2fnuz", 8, "int32_data", 9),
    DataType.UINT4: Element("uint4", 4, "int32_data", 10),
    DataType.INT4: Element("int4", 4, "int32_data", 10),
    DataType.FLOAT4E2M1: Element("float4_e2m1fn", 4, "int32_data", 11),
    DataType.FLOAT8E8M0: Element("float8_e8m0fnu", 8, "int32_data", 12),
    DataType.UINT2: Element("uint2", 2, "int32_data", 13),
    DataType.INT2: Element("int2", 2, "int32_data", 13),
    DataType.FLOAT6E2M3: Element("float6_e2m3fn", 6, "int32_data", 14),
    DataType.FLOAT6E3M2: Element("float6_e3m2fn", 6, "int32_data", 14),
}
_BY_NUMPY_NAME = {element.numpy_name: DataType(number) for number, element in ELEMENTS.items()}


def describe(tensor: TensorProto) -> str:
    return f"tensor {tensor.name!r}" if tensor.name else "an unnamed tensor"


def element_of(tensor: TensorProto) -> Element:
    element = ELEMENTS.get(tensor.data_type)
    if element is None:
        raise ValueError(f"{describe(tensor)} has the unknown element type {tensor.data_type}")
    return element


def element_count(tensor: TensorProto) -> int:
    dims = tensor.dims
    if len(dims) > 64 or (dims and min(dims) < 0):
        raise ValueError(f"{describe(tensor)} has a negative dimension, or more than 64 of them")
    return prod(dims)


def raw_size(tensor: TensorProto) -> int:
    """How many bytes of raw data the tensor's type and shape call for."""
    return -(-element_count(tensor) * element_of(tensor).bits // 8)


def wrong_size(tensor: TensorProto, found: int, expected: int, unit: str) -> ValueError:
    shape = f"{DataType.from_value(tensor.data_type).name}{list(tensor.dims)}"
    return ValueError(f"{describe(tensor)} has {found:,} {unit}, but {shape} needs {expected:,}")


@cache
def numpy_dtype(data_type: int) -> np.dtype[Any]:
    """The NumPy type for an ONNX element type. Strings are objects."""
    import numpy as np

    element = ELEMENTS.get(data_type)
    if element is None:
        raise ValueError(f"{data_type!r} is not an ONNX element type")
    if element.ir_version == 3:
        return np.dtype(element.numpy_name)
    import ml_dtypes

    dtype: np.dtype[Any] = np.dtype(getattr(ml_dtypes, element.numpy_name))
    return dtype


def data_type_of(dtype: int | DTypeLike) -> TensorProto.DataType:
    """The ONNX element type for one of NumPy's or of ONNX's own."""
    if hasattr(type(dtype), "__index__") and not isinstance(dtype, bool):
        number = index(cast(SupportsIndex, dtype))
        if number not in ELEMENTS and number != DataType.UNDEFINED:
            raise ValueError(f"{number} is not an ONNX element type")
        return DataType(number)
    if dtype is None:
        raise TypeError("an element type is needed, not None")
    return _from_numpy(cast(Hashable, dtype))


@cache
def _from_numpy(dtype: DTypeLike) -> TensorProto.DataType:
    import numpy as np

    if isinstance(dtype, str) and dtype in _BY_NUMPY_NAME:
        return _BY_NUMPY_NAME[dtype]
    resolved = np.dtype(dtype)
    found = DataType.STRING if resolved.kind in "OSUT" else _BY_NUMPY_NAME.get(resolved.name)
    if found is None:
        raise TypeError(f"ONNX has no element type for NumPy's {resolved}")
    return found
