"""The read-only properties of the operator classes."""

from __future__ import annotations

from typing import Generic, Self, TypeVar, cast, overload

from .operator import Op, attribute_of, input_at
from .value import Value

T = TypeVar("T")


class _Input(Generic[T]):
    __slots__ = ("_index",)

    def __init__(self, index: int | slice) -> None:
        self._index = index

    @overload
    def __get__(self, op: None, owner: type[Op]) -> Self: ...
    @overload
    def __get__(self, op: Op, owner: type[Op]) -> T: ...
    def __get__(self, op: Op | None, owner: type[Op]) -> Self | T:
        return self if op is None else input_at(op, self._index)  # type: ignore[return-value]


class Operand(_Input[Value]):
    """A required input."""

    __slots__ = ()


class OptionalOperand(_Input[Value | None]):
    """An input that is None if it is skipped."""

    __slots__ = ()


class Operands(_Input[tuple[Value, ...]]):
    """A variadic input."""

    __slots__ = ()

    def __init__(self, index: int) -> None:
        super().__init__(slice(index, None))


class Attribute(Generic[T]):
    """An attribute, which reads as its default if it is absent."""

    __slots__ = ("_name",)

    def __init__(self, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, op: None, owner: type[Op]) -> Self: ...
    @overload
    def __get__(self, op: Op, owner: type[Op]) -> T: ...
    def __get__(self, op: Op | None, owner: type[Op]) -> Self | T:
        return self if op is None else cast(T, attribute_of(op, self._name))
