"""The names, types and shapes of a graph's values."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, SupportsIndex

from onnx_messages.onnx import GraphProto, TensorShapeProto, TypeProto, ValueInfoProto

from .elements import data_type_of
from .tensors import not_ours

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import DTypeLike, NDArray


def make_value_info(
    name: str, dtype: int | DTypeLike, shape: Iterable[SupportsIndex | str | None] | None
) -> ValueInfoProto:
    """A tensor value. `dtype` is ONNX's or NumPy's.

    A dimension is a size, a symbol, or None if unknown. `shape=None` is an unknown rank.
    """
    if isinstance(shape, str | bytes) or not (shape is None or isinstance(shape, Iterable)):
        raise TypeError(f"the shape of {name!r} must be a list of dimensions, not {shape!r}")
    data_type = data_type_of(dtype)
    if shape is None:
        return ValueInfoProto(
            name=name, type=TypeProto(tensor_type=TypeProto.Tensor(elem_type=data_type))
        )
    dims: Iterable[Any] = shape
    return ValueInfoProto(name=name, type=_tensor_type(data_type, *dims))


# A graph has few distinct types, and sharing one also shares the work of encoding it.
@lru_cache(maxsize=1024, typed=True)
def _tensor_type(data_type: int, *dims: Any) -> TypeProto:
    shape = TensorShapeProto(dim=list(map(_dimension, dims)))
    return TypeProto(tensor_type=TypeProto.Tensor(elem_type=data_type, shape=shape))


@lru_cache(maxsize=1024, typed=True)
def _dimension(size: Any) -> TensorShapeProto.Dimension:
    if isinstance(size, str):
        return TensorShapeProto.Dimension(dim_param=size)
    return TensorShapeProto.Dimension(dim_value=size)


def value_info_like(value: NDArray[Any] | np.generic, name: str) -> ValueInfoProto:
    if not hasattr(value, "dtype") or not hasattr(value, "shape"):
        raise not_ours(f"input {name!r}", "a NumPy array", value)
    return ValueInfoProto(name=name, type=_tensor_type(data_type_of(value.dtype), *value.shape))


def add_input_to_graph(
    value: NDArray[Any] | np.generic, name: str, graph: GraphProto
) -> GraphProto:
    """The graph with one more input, typed and shaped like `value`."""
    if not isinstance(graph, GraphProto):
        raise not_ours("add_input_to_graph", "a GraphProto", graph)
    return graph.add_input(value_info_like(value, name))
