"""What a shape rule is given, and what it gives."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias, cast

from .sizes import Size
from .types import MOST_VALUES, UNKNOWN, Type

Sizes: TypeAlias = tuple[Size, ...]
"""The shape of a tensor that a rule is given. Sizes that are not known are unknowns, not None."""


class ShapeError(ValueError):
    """A call that is wrong for every size of the symbols."""


class Call:
    """An operator's arguments, in the order and terms of its newest schema."""

    __slots__ = ("attributes", "count", "inputs", "version")

    def __init__(
        self,
        inputs: Sequence[Type | None],
        attributes: Mapping[str, object],
        count: int,
        version: int,
    ) -> None:
        self.inputs = inputs
        """None where one is skipped."""
        self.attributes = attributes
        """With their defaults. Each is of the right kind, but may have any value."""
        self.count = count
        """How many outputs there are."""
        self.version = version
        """The opset that introduced the node's form."""

    def has(self, index: int) -> bool:
        return index < len(self.inputs) and self.inputs[index] is not None

    def input(self, index: int) -> Type:
        """UNKNOWN if it is skipped."""
        return (self.inputs[index] if index < len(self.inputs) else None) or UNKNOWN

    def shape(self, index: int) -> Sizes | None:
        """None if the input is skipped, or its rank is not known."""
        shape = self.input(index).shape
        # Only a sequence, given where a tensor belongs, can have a None.
        return None if shape is None or None in shape else cast("Sizes", shape)

    def length(self, index: int) -> int | None:
        """How many values a short scalar or vector has."""
        shape = self.input(index).shape
        if shape is None or len(shape) > 1:
            return None
        length = shape[0] if shape else 1
        return length if isinstance(length, int) and length <= MOST_VALUES else None

    def sizes(self, index: int) -> tuple[Size | None, ...] | None:
        """An input's integer values, with None for each unknown one. None if their number is."""
        values = self.input(index).values
        if values is not None:
            return tuple([None if isinstance(each, float) else each for each in values])
        length = self.length(index)
        return None if length is None else (None,) * length

    def constants(self, index: int) -> tuple[int, ...] | None:
        """An input's integer values, if all are plain numbers."""
        values = self.sizes(index)
        is_known = values is not None and all(isinstance(each, int) for each in values)
        return cast("tuple[int, ...]", values) if is_known else None

    def scalar(self, index: int) -> Size | None:
        """The value of an input that holds one integer."""
        values = self.sizes(index)
        return values[0] if values and len(values) == 1 else None

    def get_int(self, name: str, default: int = 0) -> int:
        return cast("int", self.attributes.get(name, default))

    def get_float(self, name: str, default: float = 0.0) -> float:
        return cast("float", self.attributes.get(name, default))

    def get_str(self, name: str, default: str = "") -> str:
        return cast("str", self.attributes.get(name, default))

    def get_ints(self, name: str) -> tuple[int, ...] | None:
        return cast("tuple[int, ...] | None", self.attributes.get(name))

    def get_floats(self, name: str) -> tuple[float, ...] | None:
        return cast("tuple[float, ...] | None", self.attributes.get(name))

    def get_strs(self, name: str) -> tuple[str, ...] | None:
        return cast("tuple[str, ...] | None", self.attributes.get(name))


Rule: TypeAlias = Callable[[Call], Type | Sequence[Type]]
"""A pure function that raises nothing but ShapeError. Outputs that it leaves out are unknown."""
