"""The seven kinds of field, and oneofs."""

import sys
from array import array
from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeAlias, TypeVar, cast

from google.protobuf.descriptor import Descriptor, FieldDescriptor

from ..errors import wrong_type
from ..maps import FrozenMap
from ..oneof import Case
from ..payload import Payload
from .values import BytesType, MessageType, RealType, ScalarType, ValueType

Check: TypeAlias = Callable[[object], Any]
Entry: TypeAlias = dict[FieldDescriptor, ValueType]
V = TypeVar("V", bound=ValueType)


def _unset_if_zero(check: Check) -> Check:
    """In proto3, a field that is zero or empty is not set. Negative zero is a value."""

    def checked(value: object) -> object:
        held = check(value)
        return held if held or str(held) == "-0.0" else None

    return checked


class _Field(Generic[V]):
    fill: Callable[[object, object], None]  # Sets the field's slot in a message.

    def __init__(self, descriptor: FieldDescriptor, name: str, item: V) -> None:
        self.descriptor = descriptor
        self.name = name
        self.item = item
        self.label = item.label
        self.owner = cast(Descriptor, descriptor.containing_type)
        self.number: int = descriptor.number
        self.repeated: bool = descriptor.is_repeated
        self.is_group: bool = descriptor.type == FieldDescriptor.TYPE_GROUP
        self.oneof: Oneof | None = None
        self.default: object = () if self.repeated else item.default_of(descriptor)
        self.check = self._checker()
        """Checks a value, and gives what a message holds for it: None if it counts as unset."""
        if not self.repeated and not descriptor.has_presence:
            self.check = _unset_if_zero(self.check)

    def _checker(self) -> Check:
        return self.item.check_all if self.repeated else self.item.check


class Scalar(_Field[ScalarType]):
    """A number, a string or an enum."""


class Scalars(_Field[ScalarType]):
    """Repeated numbers, strings, enums or bytes, in a tuple."""


class Child(_Field[MessageType]):
    """A message."""


class Children(_Field[MessageType]):
    """Repeated messages, in a tuple."""


class Blob(_Field[BytesType]):
    """Bytes, held as a payload."""

    width = 1

    def _checker(self) -> Check:
        return self.item.check_payload


class Floats(_Field[RealType]):
    """Packed floats or doubles, held as a payload: that is small, and keeps a signalling NaN."""

    def _checker(self) -> Check:
        self.width = array(self.item.code).itemsize
        return self._pack

    def _pack(self, values: object) -> Payload | None:
        numbers = self._swapped_if_big_endian(self.item.check_all(values))
        return Payload.of(numbers.tobytes()) if numbers else None

    def unpack(self, data: bytes) -> tuple[float, ...]:
        return tuple(self._swapped_if_big_endian(data))

    def _swapped_if_big_endian(self, contents: bytes | tuple[float, ...]) -> "array[float]":
        numbers: array[float] = array(self.item.code, contents)
        if sys.byteorder == "big":
            numbers.byteswap()
        return numbers


def _entry_field(descriptor: FieldDescriptor, item: ValueType) -> Child | Scalar:
    if isinstance(item, MessageType):
        return Child(descriptor, descriptor.name, item)
    return Scalar(descriptor, descriptor.name, item)


class Map(_Field[ValueType]):
    """A map, held as a `FrozenMap`. Its entries have the fields `key` and `value`."""

    def __init__(self, descriptor: FieldDescriptor, name: str, label: str, entry: Entry) -> None:
        self.key, self.value = (_entry_field(field, item) for field, item in entry.items())
        super().__init__(descriptor, name, self.value.item)
        self.label = label
        self.default = FrozenMap({})
        self.check = self._check

    def _check(self, entries: object) -> FrozenMap[object, object]:
        if not isinstance(entries, Mapping):
            raise wrong_type(self.label, "a mapping", entries)
        check_key = self.key.item.check
        check_value = self.item.check
        return FrozenMap({check_key(key): check_value(value) for key, value in entries.items()})


Sequential: TypeAlias = Scalars | Floats | Children
Holder: TypeAlias = Child | Children | Map
Field: TypeAlias = Scalar | Scalars | Blob | Floats | Child | Children | Map


class Oneof:
    fill: Callable[[object, object], None]

    def __init__(self, name: str, label: str, cases: dict[Field, type[Case[object]]]) -> None:
        self.name = name
        self.label = label
        self.cases = cases
        self.oneof = self  # So that any member has one, as a field in it does.
        self.names = {case: field.name for field, case in cases.items()}
        self.unset = dict.fromkeys(self.names.values())
        """The edits that clear every case."""

    def check(self, case: object) -> object:
        if type(case) not in self.names:
            expected = " or ".join(cls.__qualname__ for cls in self.names)
            raise wrong_type(self.label, expected, case)
        return case


Member: TypeAlias = Field | Oneof
