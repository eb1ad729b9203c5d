"""Tensors whose values are made when they are needed, and not kept."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from typing import TYPE_CHECKING

from onnx_messages.onnx import TensorProto
from typedpb import Payload
from typedpb.payload import BLOCK

from .._ir.node import new_id
from ..elements import ELEMENTS, describe, numpy_dtype, raw_size
from ..tensors import from_numpy

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


class _Recipe:
    def __init__(self, make: Callable[[], ArrayLike], tensor: TensorProto) -> None:
        self._make, self._tensor, self.serial = make, tensor, new_id()

    def made(self) -> memoryview:
        import numpy as np

        tensor, array = self._tensor, np.asarray(self._make())
        dtype = numpy_dtype(tensor.data_type)
        if array.dtype.newbyteorder("=") != dtype or array.shape != tensor.dims:
            raise ValueError(
                f"Const.lazy: {describe(tensor)} is declared as {dtype}{list(tensor.dims)}, but its"
                f" function gave {array.dtype}{list(array.shape)}"
            )
        if ELEMENTS[tensor.data_type].bits < 8 or array.dtype.isnative != np.little_endian:
            return from_numpy(array).raw_data_payload.view()
        # Without `from_numpy`'s copy, so that a weight is in memory once.
        return np.ascontiguousarray(array).reshape(-1).view(np.uint8).data.toreadonly()


class _Lazy(Payload):
    __slots__ = ("_recipe", "_start")

    def __init__(self, recipe: _Recipe, start: int, size: int) -> None:
        self._recipe, self._start, self.size = recipe, start, size

    def view(self) -> memoryview:
        return self._recipe.made()[self._start : self._start + self.size]

    def slice(self, start: int, stop: int) -> Payload:
        return _Lazy(self._recipe, self._start + start, stop - start)

    def place(self) -> Hashable:
        return _Lazy, self._recipe.serial, self._start, self.size

    def blocks(self, size: int = BLOCK) -> Iterator[memoryview]:
        whole = self.view()
        for start in range(0, self.size, size):
            yield whole[start : start + size]

    def __reduce__(self) -> tuple[object, ...]:
        return Payload.of, (bytes(self),)


def lazy_tensor(make: Callable[[], ArrayLike], header: TensorProto) -> TensorProto:
    """`header` has the element type and the shape, and the name for errors."""
    if header.data_type not in ELEMENTS or not ELEMENTS[header.data_type].bits:
        raise TypeError("Const.lazy takes a type of numbers, as it must know the tensor's size")
    payload = _Lazy(_Recipe(make, header), 0, raw_size(header))
    return header.copy(name=None, raw_data=payload)
