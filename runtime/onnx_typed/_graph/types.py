"""Types as text, such as `float32` or `seq(int64)`, which is quick to compare and good to show."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import TypeAlias

from onnx_messages.onnx import TensorProto, TensorShapeProto, TypeProto, ValueInfoProto

DataType: TypeAlias = TensorProto.DataType
Type: TypeAlias = str | None
"""None if it is not known."""
Dims: TypeAlias = tuple[int | str | None, ...]

_SIZED = {"FLOAT": "float32", "DOUBLE": "float64"}
NAMES: dict[int, str] = {
    each: _SIZED.get(each.name, each.name.lower()) for each in DataType if each
}
NUMBERS = {name: DataType(number) for number, name in NAMES.items()}


@lru_cache(maxsize=1024)
def type_in(proto: TypeProto) -> Type:
    match proto.value:
        case TypeProto.Value.TensorType(tensor):
            return NAMES.get(tensor.elem_type)
        case TypeProto.Value.SequenceType(sequence):
            return wrapped("seq", type_in(sequence.elem_type))
        case TypeProto.Value.OptionalType(optional):
            return wrapped("optional", type_in(optional.elem_type))
        case TypeProto.Value.MapType(mapping):
            key, value = NAMES.get(mapping.key_type), type_in(mapping.value_type)
            return key and value and f"map({key},{value})"
    return None


def is_integer(type: str) -> bool:
    return type.startswith(("int", "uint"))


def is_float(type: str) -> bool:
    return type.startswith(("float", "bfloat"))


def wrapped(container: str, type: Type) -> Type:
    return type and f"{container}({type})"


def inner(type: Type) -> Type:
    """What a sequence or an optional holds, or a map's values. A tensor's type is its own."""
    if type is None or type[-1] != ")":
        return type
    container, _, held = type[:-1].partition("(")
    return held.partition(",")[2] if container == "map" else held


@cache
def proto_of(type: Type) -> TypeProto | None:
    if type is None:
        return None
    container, _, held = type[:-1].partition("(")
    if not held:
        return TypeProto(tensor_type=TypeProto.Tensor(elem_type=NUMBERS[type]))
    item = proto_of(inner(type))
    if container == "seq":
        return TypeProto(sequence_type=TypeProto.Sequence(elem_type=item))
    if container == "optional":
        return TypeProto(optional_type=TypeProto.Optional(elem_type=item))
    key = NUMBERS[held.partition(",")[0]]
    return TypeProto(map_type=TypeProto.Map(key_type=key, value_type=item))


def dims_in(info: ValueInfoProto | None) -> Dims | None:
    return None if info is None else _dims_in(info.type)


# A graph has few distinct types.
@lru_cache(maxsize=1024)
def _dims_in(type: TypeProto) -> Dims | None:
    if not type.tensor_type.has_shape():
        return None
    dims = type.tensor_type.shape.dim
    return tuple([d.dim_value if d.has_dim_value() else d.dim_param or None for d in dims])


def with_size(
    dimension: TensorShapeProto.Dimension, size: int | str | None
) -> TensorShapeProto.Dimension:
    if size is None:
        return dimension.clear_value()
    if isinstance(size, str):
        return dimension if dimension.dim_param == size else dimension.with_dim_param(size)
    return dimension.with_dim_value(size)
