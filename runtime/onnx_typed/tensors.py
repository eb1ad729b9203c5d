"""Tensors to NumPy arrays and back. NumPy is imported on first use, to keep our import quick."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from onnx_messages.onnx import SparseTensorProto, TensorProto
from typedpb import Payload, string_bytes
from typedpb.errors import wrong_type

from ._references import has_reference, refuse_reference
from .elements import (
    ELEMENTS,
    DataType,
    Element,
    data_type_of,
    describe,
    element_count,
    element_of,
    numpy_dtype,
    raw_size,
    wrong_size,
)

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


def to_numpy(tensor: TensorProto | SparseTensorProto) -> NDArray[Any]:
    """The tensor's values as a read-only, aligned array: a view, where the layout allows.

    Strings are `str` objects, with surrogate escapes for bytes that are not UTF-8. A sparse
    tensor gives its dense form. External data is read now, at each call.
    """
    if isinstance(tensor, TensorProto):
        array = _dense(tensor)
    elif isinstance(tensor, SparseTensorProto):
        array = _densified(tensor)
    else:
        raise wrong_type("to_numpy", "a TensorProto or SparseTensorProto", tensor)
    array.setflags(write=False)
    return array


def _dense(tensor: TensorProto) -> NDArray[Any]:
    import numpy as np

    element, count = element_of(tensor), element_count(tensor)
    if tensor.has_segment():
        raise ValueError(f"{describe(tensor)} is one segment of a tensor, not a whole one")
    dtype = numpy_dtype(tensor.data_type)
    if not element.bits:
        flat = _strings(tensor, count)
    elif element.bits < 8:
        flat = _narrow_codes(tensor, element, count).view(dtype)
    else:
        flat = np.frombuffer(raw_payload(tensor).view(), dtype)
        if not np.little_endian:
            flat = flat.byteswap()
        elif not flat.flags.aligned:
            flat = flat.copy()
    try:
        return flat.reshape(tensor.dims)
    except ValueError as error:
        raise ValueError(f"{describe(tensor)} has a shape that NumPy refuses: {error}") from None


def _strings(tensor: TensorProto, count: int) -> NDArray[Any]:
    import numpy as np

    if has_reference(tensor) or tensor.raw_data_payload.size:
        raise ValueError(f"{describe(tensor)} holds strings, which can only be in string_data")
    if tensor.string_data_count != count:
        raise wrong_size(tensor, tensor.string_data_count, count, "strings")
    return np.array([s.decode("utf-8", "surrogateescape") for s in tensor.string_data], object)


def _narrow_codes(tensor: TensorProto, element: Element, count: int) -> NDArray[np.uint8]:
    import numpy as np

    from ._packing import unpack

    return unpack(np.frombuffer(raw_payload(tensor).view(), np.uint8), element.bits, count)


def raw_payload(tensor: TensorProto) -> Payload:
    """The data as `raw_data` would hold it, checked against the shape. It reads no file."""
    refuse_reference(tensor)
    data = tensor.raw_data_payload
    if not data.size:
        return _typed_payload(tensor, element_of(tensor))
    if tensor.data_type in ELEMENTS and data.size != raw_size(tensor):
        raise wrong_size(tensor, data.size, raw_size(tensor), "bytes of raw_data")
    return data


def stored_size(tensor: TensorProto) -> int:
    """The size of `raw_payload`; 0 if the tensor has no data that could take that form."""
    size, element = tensor.raw_data_payload.size, ELEMENTS.get(tensor.data_type)
    if not element:
        return size
    if size:
        return size if size == raw_size(tensor) else 0
    is_whole = getattr(tensor, f"{element.field}_count") and not tensor.has_segment()
    return raw_size(tensor) if is_whole else 0


def _typed_payload(tensor: TensorProto, element: Element) -> Payload:
    import numpy as np

    size = raw_size(tensor)
    if element.field in ("float_data", "double_data"):
        data: Payload = getattr(tensor, f"{element.field}_payload")
        width = 4 if element.field == "float_data" else 8
        if len(data) != size:
            raise wrong_size(tensor, len(data) // width, size // width, f"in {element.field}")
        return data

    # An entry holds one element's bits, or one byte of packed 2- or 4-bit elements.
    width = max(element.bits // 8, 1)
    expected = element_count(tensor) if element.bits == 6 else size // width
    values = getattr(tensor.to_pb(), element.field)
    if len(values) != expected:
        raise wrong_size(tensor, len(values), expected, f"in {element.field}")
    entries = np.asarray(values, element.field.removesuffix("_data"))
    entries = entries.astype(f"<u{width}", copy=False)
    if element.bits == 6:
        from ._packing import pack

        entries = pack(entries, 6)
    return Payload.of(entries.tobytes())


def _densified(sparse: SparseTensorProto) -> NDArray[Any]:
    import numpy as np

    label, dims = f"sparse {describe(sparse.values)}", sparse.dims
    values = _dense(sparse.values)
    indices = _dense(sparse.indices) if sparse.has_indices() else np.zeros(0, np.int64)
    total = element_count(sparse.values.with_dims(dims))
    shapes = (values.shape, (*values.shape, len(dims)))
    if values.ndim != 1 or indices.shape not in shapes or indices.dtype.kind not in "iu":
        raise ValueError(f"{label} has {values.shape} values, which its indices do not match")
    limits = np.array(dims if indices.ndim == 2 else min(total, 2**63 - 1), np.int64)
    if ((indices < 0) | (indices >= limits)).any():
        raise ValueError(f"{label} has an index outside its shape {list(dims)}")
    try:
        is_text = values.dtype == object
        dense = np.full(dims, "", object) if is_text else np.zeros(dims, values.dtype)
    except (MemoryError, ValueError):
        raise ValueError(f"{label} is too large to make dense: {list(dims)}") from None
    if values.size:
        flat = np.ravel_multi_index(tuple(indices.T), dims) if indices.ndim == 2 else indices
        dense.reshape(-1)[flat] = values
    return dense


def from_numpy(array: ArrayLike, name: str | None = None) -> TensorProto:
    """A tensor with its own copy of the array's values."""
    import numpy as np

    values = np.asarray(array)
    data_type = data_type_of(values.dtype)
    dims = values.shape
    if data_type is DataType.STRING:
        # `asarray` would have made fixed-width strings of a list, and lost trailing NULs.
        items = values if isinstance(array, np.ndarray) else np.array(array, object)
        strings = list(map(_encoded, items.ravel().tolist()))
        return TensorProto(
            name=name or None, dims=dims, data_type=int(data_type), string_data=strings
        )

    bits = ELEMENTS[data_type].bits
    if bits < 8:
        from ._packing import pack

        values = pack(values.ravel().view(np.uint8), bits)
    elif values.dtype.isnative != np.little_endian:
        values = values.byteswap()
    return TensorProto(
        name=name or None, dims=dims, data_type=int(data_type), raw_data=values.tobytes()
    )


def _encoded(item: object) -> bytes:
    if isinstance(item, str):
        return string_bytes(item)
    if isinstance(item, bytes):
        return item
    raise TypeError(f"an array of objects must hold str or bytes, not {type(item).__qualname__}")
