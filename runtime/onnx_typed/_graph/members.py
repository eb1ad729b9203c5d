"""The read-only properties of the operator classes."""

from __future__ import annotations

from typing import Any, Generic, Self, TypeVar, overload

from .arguments import value_of
from .operator import Op
from .values import Value

T = TypeVar("T")


class _Input(Generic[T]):
    __slots__ = ("_index",)

    def __init__(self, index: int) -> None:
        self._index: Any = index

    @overload
    def __get__(self, op: None, owner: type[Op]) -> Self: ...
    @overload
    def __get__(self, op: Op, owner: type[Op]) -> T: ...
    def __get__(self, op: Op | None, owner: type[Op]) -> Any:
        return self if op is None else (op._inputs or op._loaded())[self._index]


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
        self._index = slice(index, None)


class Attribute(Generic[T]):
    """An attribute, which reads as its default if it is absent."""

    __slots__ = ("_name",)

    def __init__(self, name: str) -> None:
        self._name = name

    @overload
    def __get__(self, op: None, owner: type[Op]) -> Self: ...
    @overload
    def __get__(self, op: Op, owner: type[Op]) -> T: ...
    def __get__(self, op: Op | None, owner: type[Op]) -> Any:
        if op is None or op._schema is None:
            return self
        op._loaded()
        if self._name in op._bodies:
            return op._attribute(self._name)
        return value_of(op._schema, op._attributes, self._name)
