"""The names, types and shapes of a graph's values."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, SupportsIndex

from onnx_messages.onnx import GraphProto, TensorShapeProto, TypeProto, ValueInfoProto
from typedpb.errors import wrong_type

from .elements import data_type_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import DTypeLike, NDArray

Dimension = TensorShapeProto.Dimension


def make_value_info(
    name: str,
    dtype: int | DTypeLike,
    shape: Iterable[SupportsIndex | str | Dimension | None] | None,
) -> ValueInfoProto:
    """A tensor value. `dtype` is ONNX's or NumPy's.

    A dimension is a size, a symbol, another value's `Dimension`, or None if unknown.
    `shape=None` is an unknown rank.
    """
    if not isinstance(name, str):
        raise wrong_type("make_value_info", "a str as the name", name)
    if isinstance(shape, (str, bytes, set, frozenset, dict)):
        raise TypeError(f"the shape of {name!r} must be a list of dimensions, not {shape!r}")
    data_type = data_type_of(dtype)
    try:
        dims = None if shape is None else TensorShapeProto(dim=list(map(_dimension, shape)))
    except TypeError as error:
        raise TypeError(f"the shape of {name!r} must be a list of dimensions: {error}") from None
    tensor_type = TypeProto.Tensor(elem_type=data_type, shape=dims)
    return ValueInfoProto(name=name, type=TypeProto(tensor_type=tensor_type))


def _dimension(size: SupportsIndex | str | Dimension | None) -> Dimension:
    if type(size) is int:
        return _sized(size)
    if isinstance(size, Dimension):
        return size
    return Dimension(dim_param=size) if isinstance(size, str) else Dimension(dim_value=size)


@lru_cache(maxsize=4096)
def _sized(size: int) -> Dimension:
    """Shapes vary, but their sizes repeat."""
    return Dimension(dim_value=size)


def add_input_to_graph(
    value: NDArray[Any] | np.generic, name: str, graph: GraphProto
) -> GraphProto:
    """The graph with one more input, typed and shaped like `value`."""
    if not isinstance(graph, GraphProto):
        raise wrong_type("add_input_to_graph", "a GraphProto", graph)
    if not hasattr(value, "dtype") or not hasattr(value, "shape"):
        raise wrong_type(f"input {name!r}", "a NumPy array", value)
    return graph.add_input(make_value_info(name, value.dtype, value.shape))
