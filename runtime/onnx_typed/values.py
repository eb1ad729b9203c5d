"""The names, types and shapes of a graph's values."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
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
        wire = tensor_type_bytes(data_type, None if shape is None else map(_hashable, shape))
    except TypeError as error:
        raise TypeError(f"the shape of {name!r} must be a list of dimensions: {error}") from None
    return ValueInfoProto(name=name, type=TypeProto.parse_from(wire))


def _hashable(size: Any) -> object:
    return size.item() if type(size) is not int and getattr(size, "shape", None) == () else size


def tensor_type_bytes(data_type: int, shape: Iterable[Any] | None) -> bytes:
    """A TypeProto as pieces laid end to end, which a parser merges into one.

    Shapes vary, but their pieces repeat, so this spares building three messages and one a size.
    """
    if shape is None:
        return _piece(elem_type=data_type)
    return b"".join([_ranked(data_type), *map(_dimension, shape)])


def _piece(elem_type: int | None = None, shape: TensorShapeProto | None = None) -> bytes:
    return TypeProto(tensor_type=TypeProto.Tensor(elem_type=elem_type, shape=shape)).to_bytes()


@cache
def _ranked(data_type: int) -> bytes:
    return _piece(data_type, TensorShapeProto())


@lru_cache(maxsize=4096, typed=True)
def _dimension(size: Any) -> bytes:
    if isinstance(size, Dimension):
        return _piece(shape=TensorShapeProto(dim=[size]))
    field = "dim_param" if isinstance(size, str) else "dim_value"
    return _piece(shape=TensorShapeProto(dim=[TensorShapeProto.Dimension(**{field: size})]))


def add_input_to_graph(
    value: NDArray[Any] | np.generic, name: str, graph: GraphProto
) -> GraphProto:
    """The graph with one more input, typed and shaped like `value`."""
    if not isinstance(graph, GraphProto):
        raise wrong_type("add_input_to_graph", "a GraphProto", graph)
    if not hasattr(value, "dtype") or not hasattr(value, "shape"):
        raise wrong_type(f"input {name!r}", "a NumPy array", value)
    return graph.add_input(make_value_info(name, value.dtype, value.shape))
