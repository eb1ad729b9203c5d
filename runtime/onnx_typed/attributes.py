"""Python values to attributes and back."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Set
from functools import lru_cache
from typing import TYPE_CHECKING, Any, SupportsFloat, SupportsIndex, TypeAlias, cast

from onnx_messages.onnx import AttributeProto, GraphProto, SparseTensorProto, TensorProto, TypeProto
from typedpb import string_bytes
from typedpb.errors import wrong_type

from .elements import data_type_of
from .tensors import from_numpy

if TYPE_CHECKING:
    from numpy.typing import DTypeLike, NDArray

Kind: TypeAlias = AttributeProto.AttributeType

_Message: TypeAlias = TensorProto | SparseTensorProto | GraphProto | TypeProto
_One: TypeAlias = (
    "SupportsIndex | SupportsFloat | str | bytes | _Message | NDArray[Any] | DTypeLike"
)
AttributeLike: TypeAlias = "_One | Iterable[_One]"
"""What can be made into an attribute."""
AttributeValue: TypeAlias = (
    int
    | float
    | bytes
    | _Message
    | tuple[int, ...]
    | tuple[float, ...]
    | tuple[bytes, ...]
    | tuple[TensorProto, ...]
    | tuple[SparseTensorProto, ...]
    | tuple[GraphProto, ...]
    | tuple[TypeProto, ...]
)

_FIELDS = {
    Kind.FLOAT: "f",
    Kind.INT: "i",
    Kind.STRING: "s",
    Kind.TENSOR: "t",
    Kind.GRAPH: "g",
    Kind.SPARSE_TENSOR: "sparse_tensor",
    Kind.TYPE_PROTO: "tp",
    Kind.FLOATS: "floats",
    Kind.INTS: "ints",
    Kind.STRINGS: "strings",
    Kind.TENSORS: "tensors",
    Kind.GRAPHS: "graphs",
    Kind.SPARSE_TENSORS: "sparse_tensors",
    Kind.TYPE_PROTOS: "type_protos",
}
_PLURAL = {kind: Kind.from_name(f"{kind.name}S") for kind in _FIELDS if not kind.name.endswith("S")}
_LISTS = frozenset([list, tuple])
# Looking a value up on its enum takes as long as a call.
_FLOAT, _INT, _INTS, _STRING = Kind.FLOAT, Kind.INT, Kind.INTS, Kind.STRING
_SINGULAR = {plural: kind for kind, plural in _PLURAL.items()}
_KINDS_BY_CLASS: dict[object, Kind] = {
    int: Kind.INT,
    float: Kind.FLOAT,
    bytes: Kind.STRING,
    TensorProto: Kind.TENSOR,
    GraphProto: Kind.GRAPH,
    SparseTensorProto: Kind.SPARSE_TENSOR,
    TypeProto: Kind.TYPE_PROTO,
}


def make_attribute(
    name: str, value: AttributeLike, type: AttributeProto.AttributeType | None = None
) -> AttributeProto:
    """An attribute of the kind that `value` has, or of the kind `type`.

    An array is a tensor unless `type` asks for a list. An empty list needs `type`. A NumPy
    dtype is the number of that element type.
    """
    try:
        # Most attributes are of a few plain kinds, which need no conversion.
        if type is None and name.__class__ is str:
            if value.__class__ is int or (value.__class__ is str and len(value) < 64):
                return _shared(name, value)
            if value.__class__ is float:
                return AttributeProto(name=name, type=_FLOAT, f=value)
            if (value.__class__ is list or value.__class__ is tuple) and 0 < len(value) <= 8:
                for item in value:
                    if item.__class__ is not int:
                        break
                else:
                    return _shared(name, tuple(value))
        if not isinstance(name, str):
            raise wrong_type("its name", "a str", name)
        kind, stored = _convert(value, None if type is None else Kind(type))
        fields: dict[str, Any] = {_FIELDS[kind]: stored}  # Each field has its own type.
        return AttributeProto(name=name, type=kind, **fields)
    except (TypeError, ValueError, OverflowError) as error:
        failure = TypeError if isinstance(error, TypeError) else ValueError
        raise failure(f"attribute {name!r}: {error}") from None


@lru_cache(maxsize=256)
def _shared(name: str, value: int | str | tuple[int, ...]) -> AttributeProto:
    """A graph's small attributes are mostly the same few, such as axis=1 and strides=[1, 1]."""
    if isinstance(value, int):
        return AttributeProto(name=name, type=_INT, i=value)
    if isinstance(value, str):
        return AttributeProto(name=name, type=_STRING, s=string_bytes(value))
    return AttributeProto(name=name, type=_INTS, ints=value)


def _convert(value: object, wanted: Kind | None) -> tuple[Kind, object]:
    stored: object
    is_array = not isinstance(value, type) and getattr(value, "ndim", 0) > 0
    if value.__class__ in _LISTS or (wanted in _SINGULAR if is_array else _is_list(value)):
        kind, stored = _many(list(cast("Iterable[object]", value)), wanted)
    else:
        stored = _one(value, wanted)
        kind = _KINDS_BY_CLASS[stored.__class__]
    if wanted not in (None, kind):
        raise TypeError(f"the value is of type {kind.name}, not {wanted.name}")
    return kind, stored


def _is_list(value: object) -> bool:
    is_other = isinstance(value, str | bytes | bytearray | memoryview | Mapping | Set)
    return isinstance(value, Iterable) and not is_other and not hasattr(value, "ndim")


def _one(value: object, wanted: Kind | None) -> object:
    """The value as one of the classes that an attribute stores."""
    if isinstance(value, type) or hasattr(value, "isnative"):
        return int(data_type_of(cast("DTypeLike", value)))  # A scalar type, or a dtype.
    if hasattr(value, "__array__"):
        import numpy as np

        array = cast("NDArray[Any]", value)  # Or another library's array, which acts like one.
        is_scalar = isinstance(value, np.generic) or (wanted is not None and array.ndim == 0)
        if wanted is Kind.TENSOR or not is_scalar:
            return from_numpy(array)
        value = array.item()
    if isinstance(value, str):
        return string_bytes(value)
    if isinstance(value, bytes | bytearray | memoryview):
        return bytes(value)
    if isinstance(value, int | float):
        return float(value) if isinstance(value, float) or wanted is Kind.FLOAT else int(value)
    if value.__class__ in _KINDS_BY_CLASS:
        return value
    if isinstance(
        value,
        TensorProto.Builder | SparseTensorProto.Builder | GraphProto.Builder | TypeProto.Builder,
    ):
        return value.build()
    expected = "numbers, strings, arrays, tensors, graphs or types, alone or in a flat list"
    raise wrong_type("it", expected, value)


def _many(items: list[object], wanted: Kind | None) -> tuple[Kind, list[object]]:
    if not items:
        if wanted not in _SINGULAR:
            raise ValueError("an empty list could be of any type; give one, such as type=INTS")
        return wanted, items
    classes = set(map(type, items))
    if wanted or not classes <= _KINDS_BY_CLASS.keys():
        items = [_one(item, _SINGULAR.get(wanted) if wanted else None) for item in items]
        classes = set(map(type, items))
    if classes == {int, float}:
        return Kind.FLOATS, items
    if len(classes) > 1:
        raise TypeError(f"a list cannot mix {' and '.join(sorted(c.__name__ for c in classes))}")
    return _PLURAL[_KINDS_BY_CLASS[classes.pop()]], items


def attribute_value(attribute: AttributeProto) -> AttributeValue:
    """The value in the field that the attribute's type names, or else in the one that is set.

    Strings are `bytes`, as ONNX stores them, and lists are tuples.
    """
    if not isinstance(attribute, AttributeProto):
        raise wrong_type("attribute_value", "an AttributeProto", attribute)
    if attribute.ref_attr_name:
        raise ValueError(
            f"attribute {attribute.name!r} has no value: it refers to its function's attribute"
            f" {attribute.ref_attr_name!r}"
        )
    value: AttributeValue = getattr(attribute, _FIELDS.get(attribute.type) or _set_field(attribute))
    return value


def _set_field(attribute: AttributeProto) -> str:
    names = [
        name
        for kind, name in _FIELDS.items()
        if (getattr(attribute, name) if kind in _SINGULAR else getattr(attribute, f"has_{name}")())
    ]
    if len(names) != 1:
        found = f"values in {' and '.join(names)}" if names else "no value"
        raise ValueError(f"attribute {attribute.name!r} has no known type, and {found}")
    return names[0]
