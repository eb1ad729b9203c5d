"""The bases of a oneof's generated classes."""

import struct
from typing import Any, ClassVar, Generic, TypeVar, cast

from ._bases import Subscriptable
from .payload import Payload

T_co = TypeVar("T_co", covariant=True)


class Case(Subscriptable, Generic[T_co]):
    """One member of a oneof, with its value."""

    __slots__ = ("_value",)
    __match_args__ = ("value",)

    _number: ClassVar[int]
    _owner: ClassVar[type[Any]]

    def __init_subclass__(cls, number: int) -> None:
        super().__init_subclass__()
        cls._number = number

    def __init__(self, value: T_co) -> None:
        field = self._owner._schema.by_number[self._number]
        self._value: T_co | Payload = field.check(value)

    @property
    def value(self) -> T_co:
        """The member's value."""
        return cast(T_co, bytes(self._value) if isinstance(self._value, Payload) else self._value)

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, type(self)) else NotImplemented

    def __hash__(self) -> int:
        return hash((self._number, self._key()))

    def __repr__(self) -> str:
        return f"{type(self).__qualname__}({self._value!r})"

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self._value,)

    def _key(self) -> object:
        """What is compared. For a float it is the bits, so that NaN equals itself."""
        value = self._value
        return struct.pack("d", value) if isinstance(value, float) else value


def cases_in(message: type) -> dict[int, type[Case[object]]]:
    """The case classes of all the oneofs of `message`, by field number."""
    return {
        case._number: case
        for namespace in vars(message).values()
        if isinstance(namespace, type) and issubclass(namespace, Oneof)
        for case in vars(namespace).values()
        if isinstance(case, type) and issubclass(case, Case)
    }


class Oneof:
    """The namespace that holds a oneof's cases."""
