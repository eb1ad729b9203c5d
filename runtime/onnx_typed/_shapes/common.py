"""The steps that many rules share."""

from __future__ import annotations

from collections.abc import Iterable

from .call import Call, ShapeError, Sizes
from .sizes import Size, better, bounds, broadcast, differ
from .types import Shape, Type, shape_text, size_text


def shaped(sizes: Iterable[Size | None] | None) -> Type:
    """A tensor whose element type the schema settles."""
    return Type(None, None if sizes is None else tuple(sizes))


def like_first(call: Call) -> Type:
    """The rule for a result with the type and shape of the first input, but other values."""
    first = call.input(0)
    return Type(first.element, first.shape)


def axis_in(axis: int, rank: int) -> int:
    """The axis, counted from the front."""
    if not -rank <= axis < rank:
        raise ShapeError(f"axis {axis} is out of range for rank {rank}")
    return axis % rank


def axes_in(axes: Iterable[int], rank: int) -> list[int]:
    """The axes, counted from the front. None may come twice."""
    given = list(axes)
    found = [axis_in(axis, rank) for axis in given]
    if len(set(found)) != len(found):
        raise ShapeError(f"the axes {given} name an axis twice")
    return found


def require_rank(shape: Shape | None, name: str, least: int, most: int | None = None) -> None:
    """Refuses a known rank that is not `least`, or not from `least` to `most`."""
    most = least if most is None else most
    if shape is not None and not least <= len(shape) <= most:
        wanted = least if least == most else f"{least} to {most}"
        raise ShapeError(f"{name} must have rank {wanted}, but is {shape_text(shape)}")


def require_least_rank(shape: Shape | None, name: str, least: int) -> None:
    if shape is not None and len(shape) < least:
        raise ShapeError(f"{name} must have rank {least} or more, but is {shape_text(shape)}")


def require_size(size: Size | None, name: str) -> Size | None:
    """The size, unless it is always negative."""
    if size is not None and bounds(size)[1] < 0:
        raise ShapeError(f"{name} cannot be negative, but is {size_text(size)}")
    return size


def misfit(shapes: Iterable[Shape | None], reason: str) -> ShapeError:
    return ShapeError(f"{' and '.join(map(shape_text, shapes))} do not fit: {reason}")


def same_size(left: Size, right: Size, *shapes: Shape | None) -> Size:
    """The better known of two sizes that must be equal. An error names `shapes`."""
    if differ(left, right):
        reason = f"{size_text(left)} is not {size_text(right)}"
        raise misfit(shapes, reason) if shapes else ShapeError(reason)
    return better(left, right)


def broadcast_shapes(*shapes: Sizes | None, named: Iterable[Shape | None] = ()) -> Sizes | None:
    """None if a rank is not known. An error names the shapes in `named`, or else two of these."""
    result: Sizes = ()
    for shape in shapes:
        if shape and shape != result:
            result = _broadcast_pair(result, shape, named) if result else shape
    return None if None in shapes else result


def _broadcast_pair(left: Sizes, right: Sizes, named: Iterable[Shape | None]) -> Sizes:
    extra = len(left) - len(right)
    sizes = []
    for a, b in zip((1,) * -extra + left, (1,) * extra + right, strict=True):
        if (size := broadcast(a, b)) is None:
            reason = f"{size_text(a)} is not {size_text(b)}, and neither is 1"
            raise misfit(list(named) or [left, right], reason)
        sizes.append(size)
    return tuple(sizes)


def with_size(shape: Shape, axis: int, size: Size | None) -> Shape:
    """The shape with another size at an axis that counts from the front."""
    return (*shape[:axis], size, *shape[axis + 1 :])
