"""Steps for rules that give what they can when a rank or a size is not known."""

from __future__ import annotations

from functools import reduce

from .call import Call, ShapeError
from .common import require_rank, same_size, shaped
from .sizes import Size, better, product
from .types import HIGHEST_RANK, Shape, Type


def shape_of_first(call: Call) -> Type:
    """The rule for a result with the shape of the first input, but maybe another element type."""
    return shaped(call.shape(0))


def of_rank(call: Call, index: int, name: str, rank: int) -> Shape:
    """The sizes of an input that must have this rank. All are None if it is skipped or unknown."""
    shape = call.shape(index)
    require_rank(shape, name, rank)
    return (None,) * rank if shape is None else shape


def unknown_sizes(rank: int | None) -> Shape | None:
    return None if rank is None or rank > HIGHEST_RANK else (None,) * rank


def positive(call: Call, name: str, default: int = 0) -> int:
    """An attribute that must be 1 or more."""
    if (number := call.get_int(name, default)) < 1:
        raise ShapeError(f"{name} must be positive, but is {number}")
    return number


def best(*sizes: Size | None) -> Size | None:
    """The best known of sizes that are equal whenever the model runs."""
    known = [size for size in sizes if size is not None]
    return reduce(better, known) if known else None


def matched(left: Size | None, right: Size | None, *shapes: Shape | None) -> Size | None:
    """As `best`, but refuses sizes that differ. The error names `shapes`."""
    if left is None or right is None:
        return best(left, right)
    return same_size(left, right, *shapes)


def agreed(by_spec: Size | None, by_runtime: Size | None) -> Size | None:
    """The size, unless ONNX's specification and onnxruntime can give different ones."""
    return by_spec if by_spec == by_runtime else None


def plus(left: Size | None, right: Size | None) -> Size | None:
    return None if left is None or right is None else left + right


def times(*sizes: Size | None) -> Size | None:
    known = [size for size in sizes if size is not None]
    return product(known) if len(known) == len(sizes) else None


def divided(size: Size | None, parts: int, name: str) -> Size | None:
    """One of some equal parts of a size, for a number of parts above 0."""
    if isinstance(size, int) and size % parts:
        raise ShapeError(f"{name}, {size}, is not a multiple of {parts}")
    return None if size is None else size // parts
