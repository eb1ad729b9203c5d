"""Sequences and optionals."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from onnx_messages.onnx import TypeProto

from .call import Call, Rule, ShapeError
from .common import axis_in, require_size, shaped, with_size
from .partial import plus
from .pieces import concat_shape
from .protos import of_proto
from .sizes import Size, differ
from .types import MOST_VALUES, UNKNOWN, Shape, Type, inner, join, size_text, wrapped


def _sequence_of(element: str | None, items: Sequence[Type]) -> Type:
    """A sequence whose tensors are these. `element` is theirs."""
    shape = reduce(join, [shaped(each.shape) for each in items]).shape if items else None
    if len(items) > MOST_VALUES:
        return _sequence_like(element, shape)
    return Type(wrapped("seq", element), shape, None, tuple(items))


def _sequence_like(element: str | None, shape: Shape | None) -> Type:
    """A sequence of unknown length. With no element type, it would be taken for a tensor."""
    return Type(wrapped("seq", element), shape) if element else UNKNOWN


def _construct(call: Call) -> Type:
    items = [call.input(index) for index in range(len(call.inputs))]
    return _sequence_of(next((each.element for each in items if each.element), None), items)


def _position(call: Call, index: int, length: int, last: int) -> int | None:
    """A position from the front, of which `last` is the default and the greatest."""
    position = call.scalar(index) if call.has(index) else last
    if not isinstance(position, int):
        return None
    if not -length <= position <= last:
        raise ShapeError(f"position {position} is out of range for {length} tensors")
    return position + length if position < 0 else position


def _at(call: Call) -> Type:
    sequence = call.input(0)
    items = sequence.items
    if items is not None and (at := _position(call, 1, len(items), len(items) - 1)) is not None:
        return items[at]
    return shaped(sequence.shape)


def _insert(call: Call) -> Type:
    sequence, tensor = call.input(0), call.input(1)
    element, items = inner(sequence.element) or tensor.element, sequence.items
    if items is not None and (at := _position(call, 2, len(items), len(items))) is not None:
        return _sequence_of(element, [*items[:at], tensor, *items[at:]])
    if items == ():
        return _sequence_of(element, [tensor])
    return _sequence_like(element, join(shaped(sequence.shape), shaped(tensor.shape)).shape)


def _erase(call: Call) -> Type:
    sequence = call.input(0)
    element, items = inner(sequence.element), sequence.items
    if items and (at := _position(call, 1, len(items), len(items) - 1)) is not None:
        return _sequence_of(element, [*items[:at], *items[at + 1 :]])
    return _sequence_like(element, sequence.shape)


def _length(call: Call) -> Type:
    items = call.input(0).items
    return Type("int64", (), None if items is None else (len(items),))


def _split(call: Call) -> Type:
    element, data = call.input(0).element, call.shape(0)
    if data is None:
        return UNKNOWN
    axis = axis_in(call.get_int("axis"), len(data))
    is_kept = call.get_int("keepdims") or call.shape(1)
    if call.has(1) and not is_kept:
        # With one size for all parts, onnxruntime heeds keepdims, and the specification does not.
        return UNKNOWN

    def part(size: Size | None) -> Shape:
        return with_size(data, axis, size) if is_kept else data[:axis] + data[axis + 1 :]

    if call.has(1) and call.shape(1) != ():
        sizes = _listed_parts(call.sizes(1), data[axis])
        usual = None
    else:
        width = call.scalar(1) if call.has(1) else 1
        sizes = _equal_parts(width, data[axis])
        usual = width if isinstance(width, int) and data[axis] % width == 0 else None
    if sizes is None:
        return _sequence_like(element, part(usual))
    return _sequence_of(element, [Type(element, part(size)) for size in sizes])


def _listed_parts(sizes: Shape | None, whole: Size) -> Shape | None:
    if not sizes:
        return None
    total = reduce(plus, [require_size(size, "a part") for size in sizes])
    if total is not None and differ(total, whole):
        raise ShapeError(f"the parts add up to {size_text(total)}, not {size_text(whole)}")
    return sizes


def _equal_parts(width: Size | None, whole: Size) -> Shape | None:
    """The last takes what is left."""
    if isinstance(width, int) and width < 1:
        raise ShapeError(f"split must be positive, but is {width}")
    if not isinstance(width, int) or not isinstance(whole, int) or whole > MOST_VALUES * width:
        return None
    return tuple([min(width, whole - start) for start in range(0, whole, width)])


def _concat(call: Call) -> Type:
    sequence, is_stacked = call.input(0), call.get_int("new_axis")
    if (shape := sequence.shape) is None:
        return UNKNOWN
    axis = axis_in(call.get_int("axis"), len(shape) + bool(is_stacked))
    if is_stacked:
        return shaped((*shape[:axis], len(sequence.items or ()) or None, *shape[axis:]))
    if not sequence.items:
        return shaped(with_size(shape, axis, None))
    tensors = Call(sequence.items, {}, 1, call.version)
    return shaped(concat_shape(list(map(tensors.shape, range(len(sequence.items)))), axis))


def _optional(call: Call) -> Type:
    held, declared = call.input(0), call.attributes.get("type")
    if not call.has(0) and isinstance(declared, TypeProto):
        held = of_proto(declared, frozenset())
    element = wrapped("optional", held.element)
    return Type(element, held.shape, None, held.items) if element else UNKNOWN


def _get_element(call: Call) -> Type:
    given = call.input(0)
    is_optional = given.element is not None and given.element.startswith("optional(")
    return given._replace(element=inner(given.element)) if is_optional else given


RULES: dict[str, Rule] = {
    "ConcatFromSequence": _concat,
    "Optional": _optional,
    "OptionalGetElement": _get_element,
    "OptionalHasElement": lambda call: shaped(()),
    "SequenceAt": _at,
    "SequenceConstruct": _construct,
    "SequenceEmpty": lambda call: Type(items=()),
    "SequenceErase": _erase,
    "SequenceInsert": _insert,
    "SequenceLength": _length,
    "SplitToSequence": _split,
}
