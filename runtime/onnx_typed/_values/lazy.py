"""Tensors whose values are made when they are needed, and not kept."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from operator import index
from typing import TYPE_CHECKING, SupportsIndex
from weakref import WeakKeyDictionary

from onnx_messages.onnx import TensorProto
from typedpb import Payload
from typedpb.errors import wrong_type
from typedpb.payload import BLOCK

from ..elements import ELEMENTS, data_type_of, describe, numpy_dtype, raw_size
from ..tensors import from_numpy

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from .value import ElementType


class _Recipe:
    """Makes the values of one tensor, or of several together."""

    def __init__(
        self, owner: str, make: Callable[[], object], headers: Sequence[TensorProto]
    ) -> None:
        self._owner, self._make, self._headers = owner, make, headers

    def made(self, position: int) -> memoryview:
        found = _UNREAD.get(self, {}).pop(position, None)
        if found is not None:
            return found
        if len(self._headers) == 1:
            return self._all()[0]
        _UNREAD.clear()
        views = dict(enumerate(self._all()))
        found = views.pop(position)
        _UNREAD[self] = views
        return found

    def _all(self) -> list[memoryview]:
        arrays, count = self._make(), len(self._headers)
        if not isinstance(arrays, list | tuple) or len(arrays) != count:
            given = len(arrays) if isinstance(arrays, list | tuple) else type(arrays).__name__
            raise ValueError(
                f"{self._owner}: its function must give a tuple of {count} arrays, not {given}"
            )
        return list(map(self._bytes_of, arrays, self._headers))

    def _bytes_of(self, given: ArrayLike, header: TensorProto) -> memoryview:
        import numpy as np

        array, dtype = np.asarray(given), numpy_dtype(header.data_type)
        if array.dtype.newbyteorder("=") != dtype or array.shape != header.dims:
            raise ValueError(
                f"{self._owner}: {describe(header)} is declared as {dtype}{list(header.dims)}, but"
                f" its function gave {array.dtype}{list(array.shape)}"
            )
        if ELEMENTS[header.data_type].bits < 8 or array.dtype.isnative != np.little_endian:
            return from_numpy(array).raw_data_payload.view()
        # Without `from_numpy`'s copy, so that a weight is in memory once.
        return np.ascontiguousarray(array).reshape(-1).view(np.uint8).data.toreadonly()


_UNREAD: WeakKeyDictionary[_Recipe, dict[int, memoryview]] = WeakKeyDictionary()
"""What the last group made and nothing has read yet. Only one waits, so these never add up."""


class _Lazy(Payload):
    __slots__ = ("_position", "_recipe", "_start")

    def __init__(self, recipe: _Recipe, position: int, start: int, size: int) -> None:
        self._recipe, self._position, self._start, self.size = recipe, position, start, size

    def view(self) -> memoryview:
        return self._recipe.made(self._position)[self._start : self._start + self.size]

    def slice(self, start: int, stop: int) -> Payload:
        return _Lazy(self._recipe, self._position, self._start + start, stop - start)

    def place(self) -> Hashable:
        return self._recipe, self._position, self._start, self.size

    def blocks(self, size: int = BLOCK) -> Iterator[memoryview]:
        whole = self.view()
        for start in range(0, self.size, size):
            yield whole[start : start + size]

    def __reduce__(self) -> tuple[object, ...]:
        return Payload.of, (bytes(self),)


def lazy_header(
    dtype: ElementType, shape: Iterable[SupportsIndex], name: str | None = None
) -> TensorProto:
    """A tensor without its values. The name is for errors."""
    data_type = data_type_of(dtype)
    if not ELEMENTS[data_type].bits:
        raise TypeError("a lazy constant must be of numbers, as its size must be known")
    try:
        dims = list(map(index, shape))
    except TypeError:
        raise wrong_type("a lazy constant's shape", "a list of ints", shape) from None
    return TensorProto(name=name, data_type=int(data_type), dims=dims)


def lazy_tensors(
    owner: str, make: Callable[[], object], headers: Sequence[TensorProto]
) -> list[TensorProto]:
    """`make` gives a tuple with the values for each header."""
    recipe = _Recipe(owner, make, headers)
    return [
        header.copy(name=None, raw_data=_Lazy(recipe, position, 0, raw_size(header)))
        for position, header in enumerate(headers)
    ]
