"""What is known of a value: its element type, its shape, and the values of a small tensor."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from typing import NamedTuple, TypeAlias

from onnx_messages.onnx import TensorProto

from .polynomials import LARGEST
from .sizes import Expr, Size, differ, shown, substitute, unknown

MOST_VALUES = 128
"""The values of a larger tensor are not followed."""
HIGHEST_RANK = 64
"""A higher rank is unknown."""

DataType: TypeAlias = TensorProto.DataType
Dims: TypeAlias = tuple[int | str | None, ...]
Contents: TypeAlias = tuple[int | float | str | None, ...]
Shape: TypeAlias = tuple[Size | None, ...]
Scalar: TypeAlias = Size | float | None
"""One value of a tensor. A bool is 0 or 1, and a float is finite. None if it is not known."""

_SIZED = {"FLOAT": "float32", "DOUBLE": "float64"}
NAMES: dict[int, str] = {
    each: _SIZED.get(each.name, each.name.lower()) for each in DataType if each
}
NUMBERS = {name: DataType(number) for number, name in NAMES.items()}


class Type(NamedTuple):
    element: str | None = None
    """As in the operator schemas, such as `float32` or `seq(int64)`. None if it is not known."""
    shape: Shape | None = None
    """None is an unknown rank. For a sequence or an optional, what its tensors have in common."""
    values: tuple[Scalar, ...] | None = None
    """The flat values of a small tensor, if they are followed."""
    items: tuple[Type, ...] | None = None
    """The tensors of a short sequence of known length."""


UNKNOWN = Type()


def wrapped(container: str, element: str | None) -> str | None:
    return element and f"{container}({element})"


def inner(element: str | None) -> str | None:
    """What a sequence or an optional holds, or a map's values. A tensor's type is its own."""
    if element is None or element[-1] != ")":
        return element
    container, _, held = element[:-1].partition("(")
    return held.partition(",")[2] if container == "map" else held


def is_container(type: Type) -> bool:
    return type.items is not None or (type.element is not None and type.element[-1] == ")")


def _is_size(size: Size | None) -> bool:
    return 0 <= size <= LARGEST if isinstance(size, int) else size is not None


def is_identified(type: Type) -> bool:
    """Whether `identified` has nothing to do."""
    if type.items is not None:
        return all(map(is_identified, type.items))
    if type.shape is None or is_container(type):
        return True
    return len(type.shape) <= HIGHEST_RANK and all(map(_is_size, type.shape))


def identified(type: Type, key: Hashable) -> Type:
    """The type with an unknown for each size that is missing, or that no tensor can have."""
    if is_identified(type):
        return type
    if type.items is not None:
        items = [identified(item, (key, "item", at)) for at, item in enumerate(type.items)]
        return type._replace(items=tuple(items))
    if type.shape is None or len(type.shape) > HIGHEST_RANK:
        return Type(type.element)
    sizes = [size if _is_size(size) else unknown((key, at)) for at, size in enumerate(type.shape)]
    return Type(type.element, tuple(sizes))


def dims_of(type: Type) -> Dims | None:
    return None if type.shape is None or is_container(type) else tuple(map(shown, type.shape))


def contents_of(type: Type) -> Contents | None:
    """A float that is zero is left unknown, as its sign is not followed."""
    if type.values is None or is_container(type):
        return None
    return tuple(
        [(each or None) if isinstance(each, float) else shown(each) for each in type.values]
    )


def size_text(size: Size | None) -> str:
    """A size for people to read. A name's control characters are escaped."""
    text = "?" if (seen := shown(size)) is None else str(seen)
    return text if text.isprintable() else repr(text)[1:-1]


def shape_text(shape: Shape | None) -> str:
    return "[...]" if shape is None else f"[{', '.join(map(size_text, shape))}]"


def type_text(type: Type) -> str:
    """Such as `float32[batch, 3, ?]` or `seq(int64[2])`. An unknown rank has no brackets."""
    element = type.element or "?"
    if type.shape is None:
        return element
    held = element.rstrip(")")
    return held + shape_text(type.shape) + element[len(held) :]


def join(left: Type, right: Type) -> Type:
    """What holds for a value that is either."""
    if left == right:
        return left
    element = left.element if left.element == right.element else None
    if element is None and (is_container(left) or is_container(right)):
        return UNKNOWN
    shape = values = items = None
    if left.items == () or right.items == ():
        # An empty sequence has no tensor to disagree.
        shape = right.shape if left.items == () else left.shape
    elif left.shape is not None and right.shape is not None and len(left.shape) == len(right.shape):
        shape = tuple([a if a == b else None for a, b in zip(left.shape, right.shape, strict=True)])
    if element and left.values and right.values and left.shape == right.shape:
        pairs = zip(left.values, right.values, strict=True)
        values = tuple([a if a == b else None for a, b in pairs])
    if left.items is not None and right.items is not None and len(left.items) == len(right.items):
        items = tuple(map(join, left.items, right.items))
    return Type(element, shape, values, items)


def with_hint(inferred: Type, hint: Type) -> Type:
    """`inferred`, with what it leaves unknown taken from a declaration that agrees with it."""
    if inferred.element and hint.element and inferred.element != hint.element:
        return inferred
    element, shape = inferred.element or hint.element, _hinted(inferred.shape, hint.shape)
    if element == inferred.element and shape == inferred.shape:
        return inferred
    return inferred._replace(element=element, shape=shape)


def _hinted(shape: Shape | None, hint: Shape | None) -> Shape | None:
    if shape is None or hint is None or len(shape) != len(hint):
        return hint if shape is None else shape
    sizes = list(shape)
    for axis, (size, declared) in enumerate(zip(shape, hint, strict=True)):
        if declared is None or size == declared:
            continue
        if size is not None and differ(size, declared):
            return shape
        if size is None or (isinstance(size, Expr) and not size.is_named):
            sizes[axis] = declared
        elif isinstance(declared, int):
            # It was written for one size of the symbols, so its other sizes may be too.
            return shape
    return tuple(sizes)


def implies(inferred: Type, declared: Type) -> bool:
    """Whether the declaration is certainly true."""
    if declared.element not in (None, inferred.element):
        return False
    if declared.shape is None or inferred.items == ():
        return True
    if inferred.shape is None or len(inferred.shape) != len(declared.shape):
        return False
    return all(b is None or a == b for a, b in zip(inferred.shape, declared.shape, strict=True))


def substituted(type: Type, sizes: Mapping[str, Size | None]) -> Type:
    """The type with other sizes for its symbols. One that comes out negative is not known."""
    shape = type.shape and tuple([_substituted_size(size, sizes) for size in type.shape])
    values = type.values and tuple(
        [substitute(each, sizes) if isinstance(each, Expr) else each for each in type.values]
    )
    items = type.items and tuple([substituted(item, sizes) for item in type.items])
    return Type(type.element, shape, values, items)


def _substituted_size(size: Size | None, sizes: Mapping[str, Size | None]) -> Size | None:
    size = None if size is None else substitute(size, sizes)
    return size if _is_size(size) else None
