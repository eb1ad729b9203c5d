"""The rule for Reshape, whose computed sizes may be 0 or -1 for some values of the symbols."""

from __future__ import annotations

from collections.abc import Sequence

from .call import Call, Rule, ShapeError, Sizes
from .common import require_rank
from .contents import holding
from .sizes import (
    Expr,
    Size,
    assuming,
    bounds,
    differ,
    exact_quotient,
    factors,
    minimum,
    product,
    ways_to_be_zero,
)
from .types import Shape, Type, shape_text, size_text


def _reshape(call: Call) -> Type:
    require_rank(call.shape(1), "the shape", 1)
    data, shape, target = call.input(0), call.shape(0), call.sizes(1)
    if target is None:
        return Type(data.element)
    if target.count(-1) > 1 or any(size is not None and bounds(size)[1] < -1 for size in target):
        raise ShapeError(f"{shape_text(target)} is no shape: one size may be -1, and none less")
    sizes = list(target) if call.get_int("allowzero") else _with_zeros_copied(shape, target)
    if -1 in target:
        axis = target.index(-1)
        sizes[axis] = _left_over(shape, sizes, axis)
    else:
        sizes = _unless_left_over(shape, target, sizes)
    known = [size for size in sizes if size is not None]
    if shape is not None and len(known) == len(sizes) and differ(product(shape), product(known)):
        raise ShapeError(
            f"{shape_text(shape)} has {size_text(product(shape))} elements,"
            f" which do not fit {shape_text(target)}"
        )
    return holding(data.element, tuple(sizes), data.values)


def _with_zeros_copied(shape: Sizes | None, target: Shape) -> list[Size | None]:
    """The target, with the input's size wherever it is 0."""
    if shape is None:
        return [size if size is not None and differ(size, 0) else None for size in target]
    if 0 in target[len(shape) :]:
        raise ShapeError(f"{shape_text(shape)} has no size for the last 0 of {shape_text(target)}")
    sizes = list(target)
    for axis, (own, size) in enumerate(zip(shape, target, strict=False)):
        if size == 0:
            sizes[axis] = own
        elif isinstance(size, Expr) and size != own and _may_copy(shape, target, axis, size):
            sizes[axis] = _or_else(size, own)
    return sizes


def _or_else(size: Expr, other: Size) -> Size:
    """`size`, or `other` where that is 0."""
    return size + other * (1 - minimum(size, 1))


def _may_copy(shape: Sizes, target: Shape, axis: int, size: Expr) -> bool:
    """Whether a computed size can be 0, and the call then run with another size in its place."""
    if differ(size, 0):
        return False
    for zeros in ways_to_be_zero(size):
        given, wanted = (
            [0 if each == size else each and assuming(each, zeros) for each in sizes]
            for sizes in (shape, target)
        )
        if given[axis] != 0 and _may_run(given, wanted, axis):
            return True
    return False


def _may_run(given: Sequence[Size | None], wanted: Sequence[Size | None], axis: int) -> bool:
    """Whether the call can run while the size that is copied at `axis` is not 0."""
    if 0 in wanted[len(given) :]:
        return False
    pairs = list(zip(given, wanted, strict=False))
    if -1 in wanted:
        return (0, 0) not in pairs
    if 0 not in given or any(size is None or bounds(size)[0] < 0 for size in wanted):
        return True
    # The input is empty, so the result needs a 0, which it can only get by copying one.
    copied = given[axis]
    nonzero = set() if copied is None else set(factors(copied))
    return any(_may_be_zero(own, nonzero) and _may_be_zero(size, nonzero) for own, size in pairs)


def _may_be_zero(size: Size | None, nonzero: set[Expr]) -> bool:
    if size is None:
        return True
    atoms = factors(size)
    return not differ(size, 0) and not (atoms and nonzero.issuperset(atoms))


def _left_over(shape: Sizes | None, sizes: Sequence[Size | None], axis: int) -> Size | None:
    """The size at `axis`, if the target has -1 there."""
    others = [size for at, size in enumerate(sizes) if at != axis and size is not None]
    if shape is None or len(others) < len(sizes) - 1 or 0 in others:
        return None
    return exact_quotient(shape, others)


def _unless_left_over(
    shape: Sizes | None, target: Shape, sizes: Sequence[Size | None]
) -> list[Size | None]:
    """A size that is not known, or may be -1, can only be what the others leave over."""
    unsure = [
        axis
        for axis, size in enumerate(target)
        if sizes[axis] is None
        or size is None
        or (bounds(size)[0] < 0 and size not in (shape or ()))
    ]
    found = [None if axis in unsure else size for axis, size in enumerate(sizes)]
    if len(unsure) == 1:
        [axis] = unsure
        rest = _left_over(shape, found, axis)
        if rest == target[axis]:
            return list(sizes)  # So it is not -1.
        # If the others can be empty, they leave any size over.
        if all(size is None or differ(size, 0) for size in found):
            found[axis] = rest
    return found


RULES: dict[str, Rule] = {"Reshape": _reshape}
