"""Types from ONNX's messages, and back."""

from __future__ import annotations

import struct
from collections.abc import Iterable
from functools import lru_cache
from math import isfinite, prod

from onnx_messages.onnx import (
    SparseTensorProto,
    TensorProto,
    TensorShapeProto,
    TypeProto,
    ValueInfoProto,
)

from .._references import has_reference
from ..elements import ELEMENTS
from .expressions import declared_symbols, parse
from .sizes import Size, shown
from .types import (
    HIGHEST_RANK,
    MOST_VALUES,
    NAMES,
    NUMBERS,
    UNKNOWN,
    Scalar,
    Shape,
    Type,
    inner,
    wrapped,
)

Dimension = TensorShapeProto.Dimension

MOST_FLOATS = 8
"""Floats are followed for scales and ranges, which are short."""
FLOAT_CODES = {"float16": "e", "float32": "f", "float64": "d"}
_CODES = {
    **FLOAT_CODES,
    **{"bool": "B", "int8": "b", "int16": "h", "int32": "i", "int64": "q"},
    **{"uint8": "B", "uint16": "H", "uint32": "I", "uint64": "Q"},
}


def of_tensor(tensor: TensorProto | SparseTensorProto) -> Type:
    """With the values of a small tensor that is in memory. It never raises."""
    dims = tensor.dims
    element = NAMES.get((tensor if isinstance(tensor, TensorProto) else tensor.values).data_type)
    if len(dims) > HIGHEST_RANK or (dims and min(dims) < 0):
        return Type(element)
    count = prod(dims)
    if count > MOST_VALUES or element not in _CODES or not isinstance(tensor, TensorProto):
        return Type(element, dims)
    if element in FLOAT_CODES and (count > MOST_FLOATS or len(dims) > 1):
        return Type(element, dims)
    return Type(element, dims, _values(tensor, element, count))


def _values(tensor: TensorProto, element: str, count: int) -> tuple[Scalar, ...] | None:
    if has_reference(tensor):
        return None
    layout = f"<{count}{_CODES[element]}"
    payload = tensor.raw_data_payload
    if not payload.size:
        values = _typed_values(tensor, layout, count)
    elif payload.is_in_memory and payload.size == struct.calcsize(layout):
        values = struct.unpack(layout, payload.view())
    else:
        return None
    if values and element in FLOAT_CODES:
        return tuple([each if isfinite(each) else None for each in values])
    return None if element == "bool" and values and max(values) > 1 else values


def _typed_values(tensor: TensorProto, layout: str, count: int) -> tuple[float, ...] | None:
    field = ELEMENTS[tensor.data_type].field
    if getattr(tensor, f"{field}_count") != count:
        return None
    try:
        # A float16 is stored as its bits. Packing also finds numbers that the type cannot hold.
        return struct.unpack(layout, struct.pack(layout.replace("e", "H"), *getattr(tensor, field)))
    except struct.error:
        return None


# A graph has few distinct types.
@lru_cache(maxsize=1024)
def of_proto(proto: TypeProto, symbols: frozenset[str]) -> Type:
    """A declared type. `symbols` are those of the model's inputs."""
    match proto.value:
        case TypeProto.Value.TensorType(tensor):
            if not tensor.has_shape():
                return Type(NAMES.get(tensor.elem_type))
            sizes = [_declared_size(each, symbols) for each in tensor.shape.dim]
            return Type(NAMES.get(tensor.elem_type), tuple(sizes))
        case TypeProto.Value.SequenceType(sequence):
            return _holding("seq", of_proto(sequence.elem_type, symbols))
        case TypeProto.Value.OptionalType(optional):
            return _holding("optional", of_proto(optional.elem_type, symbols))
        case TypeProto.Value.MapType(mapping):
            key, value = NAMES.get(mapping.key_type), of_proto(mapping.value_type, symbols).element
            return Type(key and value and f"map({key},{value})")
    return UNKNOWN


def _holding(container: str, held: Type) -> Type:
    return Type(wrapped(container, held.element), held.shape) if held.element else UNKNOWN


def _declared_size(dimension: Dimension, symbols: frozenset[str]) -> Size | None:
    if dimension.has_dim_value():
        return dimension.dim_value if dimension.dim_value >= 0 else None
    return parse(dimension.dim_param, symbols)


def input_symbols(infos: Iterable[ValueInfoProto]) -> frozenset[str]:
    """The symbols that these inputs declare, by themselves or within expressions."""
    return frozenset().union(*[_symbols_of(info.type) for info in infos])


@lru_cache(maxsize=1024)
def _symbols_of(proto: TypeProto) -> frozenset[str]:
    match proto.value:
        case TypeProto.Value.TensorType(tensor):
            return frozenset().union(*[declared_symbols(d.dim_param) for d in tensor.shape.dim])
        case TypeProto.Value.SequenceType(holder) | TypeProto.Value.OptionalType(holder):
            return _symbols_of(holder.elem_type)
    return frozenset()


def to_proto(type: Type) -> TypeProto | None:
    """None if the element type is not known, as ONNX cannot declare a shape without one."""
    return None if type.element is None else _proto(type.element, type.shape)


@lru_cache(maxsize=1024)
def _proto(element: str, shape: Shape | None) -> TypeProto:
    container, _, held = element[:-1].partition("(")
    if not held:
        dims = None if shape is None else TensorShapeProto(dim=list(map(_dimension, shape)))
        return TypeProto(tensor_type=TypeProto.Tensor(elem_type=NUMBERS[element], shape=dims))
    item = to_proto(Type(inner(element), shape))
    if container == "seq":
        return TypeProto(sequence_type=TypeProto.Sequence(elem_type=item))
    if container == "optional":
        return TypeProto(optional_type=TypeProto.Optional(elem_type=item))
    key = NUMBERS[held.partition(",")[0]]
    return TypeProto(map_type=TypeProto.Map(key_type=key, value_type=item))


@lru_cache(maxsize=1024)
def _dimension(size: Size | None) -> Dimension:
    seen = shown(size)
    return Dimension(dim_param=seen) if isinstance(seen, str) else Dimension(dim_value=seen)
