"""The types of single values. Each checks what a caller passes, and converts what upb gives.

What a check returns is immutable, and reads the same after a trip through bytes.
"""

import enum
import reprlib
from array import array
from collections.abc import Callable, Iterable, Mapping
from operator import index
from typing import Any, Generic, TypeAlias, TypeVar

from google.protobuf.descriptor import FieldDescriptor

from ..enums import Enum
from ..errors import wrong_type
from ..payload import Payload

T = TypeVar("T")

Generated: TypeAlias = type[Any]
"""A generated class. Its base is in a layer above this one."""


def string_bytes(text: str) -> bytes:
    """The bytes that a string field holds on the wire."""
    return text.encode("utf-8", "surrogateescape")


def _native(value: Any) -> object:
    """A NumPy scalar as the Python value that it stands for, without importing NumPy."""
    is_scalar = getattr(value, "shape", None) == () and hasattr(value, "item")
    return value.item() if is_scalar else value


class _Type(Generic[T]):
    def __init__(self, label: str) -> None:
        """`label` is the message and the field, as errors name them."""
        self.label = label

    def check(self, value: object, /) -> T:
        raise NotImplementedError

    def check_all(self, values: object) -> tuple[T, ...]:
        """Check each value. Subclasses first try a quicker test, with no call for each."""
        return tuple(map(self.check, self._listed(values)))

    def _listed(self, values: Any) -> tuple[Any, ...]:
        if type(values) is tuple:
            return values
        if hasattr(values, "tolist") and not isinstance(values, memoryview):
            values = values.tolist()
        is_one_value = isinstance(values, str | bytes | bytearray | memoryview | Mapping)
        is_iterable = isinstance(values, Iterable) or hasattr(values, "__getitem__")
        if is_one_value or not is_iterable:
            raise wrong_type(self.label, "a list or other iterable of values", values)
        return tuple(values)

    def read_all(self, values: list[Any]) -> Iterable[T]:
        """Convert the values that upb gives to those that a getter does."""
        return values

    def default_of(self, field: FieldDescriptor) -> T:
        return next(iter(self.read_all([field.default_value])))


class IntegerType(_Type[int]):
    def __init__(self, label: str, bits: int, *, signed: bool) -> None:
        self.label = label
        self._low = -(2 ** (bits - 1)) if signed else 0
        self._high = self._low + 2**bits - 1

    def check(self, value: object) -> int:
        if type(value) is not int:
            native = _native(value)
            if type(native) is bool or not hasattr(native, "__index__") or hasattr(native, "shape"):
                raise wrong_type(self.label, "an int", value)
            value = index(native)
        if self._low <= value <= self._high:
            return value
        shown = value if value.bit_length() < 256 else "the value"
        raise ValueError(f"{self.label}: {shown} is outside the range {self._low} to {self._high}")

    def check_all(self, values: object) -> tuple[int, ...]:
        items = tuple(values) if type(values) is list else self._listed(values)
        low = self._low
        high = self._high
        for item in items:
            if type(item) is not int or not low <= item <= high:
                return super().check_all(items)
        return items


class RealType(_Type[float]):
    def __init__(self, label: str, code: str) -> None:
        """`code` is the type as `array` spells it."""
        self.label = label
        self.code = code

    def check(self, number: Any) -> float:
        if type(number) is not float:
            number = _native(number)
            is_number = hasattr(number, "__float__") or hasattr(number, "__index__")
            if not is_number or isinstance(number, bool | complex) or hasattr(number, "__len__"):
                raise wrong_type(self.label, "a float", number)
        try:
            rounded: float = array(self.code, (number,))[0]
        except OverflowError:
            raise ValueError(f"{self.label}: the number is too large for a float") from None
        return rounded

    def check_all(self, values: object) -> tuple[float, ...]:
        items = tuple(values) if type(values) is list else self._listed(values)
        are_floats = set(map(type, items)) == {float}
        return tuple(array(self.code, items)) if are_floats else super().check_all(items)


class BoolType(_Type[bool]):
    def check(self, value: object) -> bool:
        native = _native(value)
        if type(native) is not bool:
            raise wrong_type(self.label, "a bool", value)
        return native


class StringType(_Type[str]):
    def __init__(self, label: str, allows_any_bytes: Callable[[], bool]) -> None:
        self.label = label
        self._allows_any_bytes = allows_any_bytes

    def check(self, value: object) -> str:
        if type(value) is str and value.isascii():
            return value
        if not isinstance(value, str):
            raise wrong_type(self.label, "a str", value)
        # Surrogate escapes stand for bytes that are not UTF-8.
        errors = "surrogateescape" if self._allows_any_bytes() else "strict"
        try:
            return str.encode(value, "utf-8", "surrogateescape").decode("utf-8", errors)
        except UnicodeError:
            raise ValueError(f"{self.label}: {reprlib.repr(value)} is not valid Unicode") from None

    def check_all(self, values: object) -> tuple[str, ...]:
        items = tuple(values) if type(values) is list else self._listed(values)
        for item in items:
            if type(item) is not str or not item.isascii():
                return super().check_all(items)
        return items

    def read_all(self, values: list[str | bytes]) -> Iterable[str]:
        return [
            value if isinstance(value, str) else value.decode("utf-8", "surrogateescape")
            for value in values
        ]


class BytesType(_Type[bytes]):
    def check(self, value: object) -> bytes:
        return value if type(value) is bytes else bytes(self.check_payload(value))

    def check_payload(self, value: object) -> Payload:
        if isinstance(value, (bytes, bytearray, memoryview)):
            return Payload.of(value)
        if not isinstance(value, Payload):
            raise wrong_type(self.label, "bytes", value)
        return value


class EnumType(_Type[Enum]):
    def __init__(self, label: str, cls: type[Enum]) -> None:
        self.label = label
        self.cls = cls
        self.is_closed: bool = cls.descriptor().is_closed
        self._numbers = IntegerType(label, 32, signed=True)
        self._declared = frozenset(cls)

    def check(self, value: object) -> Enum:
        if type(value) is self.cls and value in self._declared:
            return value
        if type(value) is not self.cls and isinstance(value, enum.Enum | str):
            raise wrong_type(self.label, f"a {self.cls.__qualname__}", value)
        member = self.cls.from_value(self._numbers.check(value))
        if self.is_closed and not member.is_recognized:
            raise ValueError(f"{self.label}: the enum {self.cls.__qualname__} has no {member:d}")
        return member

    def read_all(self, values: list[int]) -> Iterable[Enum]:
        return map(self.cls.from_value, values)


class MessageType(_Type[object]):
    def __init__(self, label: str, cls: Generated) -> None:
        self.label = label
        self.cls = cls

    def check(self, value: Any) -> object:
        if type(value) is self.cls:
            return value
        if type(value) is self.cls.Builder:
            return value.build()
        raise wrong_type(self.label, f"a {self.cls.__qualname__}", value)

    def check_all(self, values: object) -> tuple[object, ...]:
        items = tuple(values) if type(values) is list else self._listed(values)
        for item in items:
            if type(item) is not self.cls:
                return super().check_all(items)
        return items

    def default_of(self, field: FieldDescriptor) -> object:
        return self.cls._default


ScalarType: TypeAlias = IntegerType | RealType | BoolType | StringType | BytesType | EnumType
ValueType: TypeAlias = ScalarType | MessageType
