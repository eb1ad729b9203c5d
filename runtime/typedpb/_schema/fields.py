"""The seven kinds of field, and oneofs.

| Kind     | In the schema              | Its getter gives | Its `check` gives    |
|----------|----------------------------|------------------|----------------------|
| Scalar   | a number, string or enum   | the value        | the value            |
| Scalars  | repeated ones, or bytes    | a tuple          | a tuple              |
| Blob     | bytes                      | bytes            | a Payload            |
| Floats   | packed floats or doubles   | a tuple          | a Payload            |
| Child    | a message                  | the message      | the message          |
| Children | repeated messages          | a tuple          | a tuple              |
| Map      | a map                      | a FrozenMap      | a FrozenMap          |

A check gives None for a value that amounts to unset, as zero does in proto3.
"""

from __future__ import annotations

import sys
from array import array
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias, cast

from google.protobuf.descriptor import Descriptor, FieldDescriptor

from ..errors import wrong_type
from ..maps import FrozenMap
from ..oneof import Case
from ..payload import Payload
from .values import BytesType, MessageType, RealType, ScalarType

Check: TypeAlias = Callable[[object], Any]


class _Field:
    check: Check
    default: object = ()
    fill: Callable[[object, object], None]
    """Sets the field's slot in a message."""

    def __init__(self, descriptor: FieldDescriptor, name: str, label: str) -> None:
        self.descriptor = descriptor
        self.owner = cast(Descriptor, descriptor.containing_type)
        """The message that it is a field of."""
        self.name = name
        self.label = label
        self.number: int = descriptor.number
        self.repeated: bool = descriptor.is_repeated
        self.is_group: bool = descriptor.type == FieldDescriptor.TYPE_GROUP
        self.oneof: Oneof | None = None

    def _unless_implicit(self, check: Check) -> Check:
        if self.descriptor.has_presence:
            return check
        return lambda value: held if (held := check(value)) or str(held) == "-0.0" else None


class Scalar(_Field):
    def __init__(self, descriptor: FieldDescriptor, name: str, item: ScalarType) -> None:
        super().__init__(descriptor, name, item.label)
        self.item = item
        self.check = self._unless_implicit(item.check)
        (self.default,) = item.read_all([descriptor.default_value])


class Scalars(_Field):
    def __init__(self, descriptor: FieldDescriptor, name: str, item: ScalarType) -> None:
        super().__init__(descriptor, name, item.label)
        self.item = item
        self.check = item.check_all


class Blob(_Field):
    width = 1

    def __init__(self, descriptor: FieldDescriptor, name: str, item: BytesType) -> None:
        super().__init__(descriptor, name, item.label)
        self.check = self._unless_implicit(item.check_payload)
        self.default = descriptor.default_value


class Floats(_Field):
    """Held as bytes, which keeps them small and keeps a signalling NaN as it is."""

    def __init__(self, descriptor: FieldDescriptor, name: str, item: RealType) -> None:
        super().__init__(descriptor, name, item.label)
        self.item = item
        self.width = array(item.code).itemsize
        self.check = self._pack

    def _pack(self, values: object) -> Payload | None:
        numbers = _swapped_if_big_endian(array(self.item.code, self.item.check_all(values)))
        return Payload.of(numbers.tobytes()) if numbers else None

    def unpack(self, data: bytes) -> tuple[float, ...]:
        return tuple(_swapped_if_big_endian(array(self.item.code, data)))


def _swapped_if_big_endian(numbers: array[float]) -> array[float]:
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers


class Child(_Field):
    def __init__(self, descriptor: FieldDescriptor, name: str, item: MessageType) -> None:
        super().__init__(descriptor, name, item.label)
        self.item = item
        self.check = item.check
        self.default = item.cls._default


class Children(_Field):
    def __init__(self, descriptor: FieldDescriptor, name: str, item: MessageType) -> None:
        super().__init__(descriptor, name, item.label)
        self.item = item
        self.check = item.check_all


class Map(_Field):
    default: object = FrozenMap({})

    def __init__(
        self, descriptor: FieldDescriptor, name: str, label: str, key: Scalar, value: Scalar | Child
    ) -> None:
        super().__init__(descriptor, name, label)
        self.key = key
        self.value = value
        self.item = value.item
        self.check = self._check

    def _check(self, entries: object) -> FrozenMap[object, object]:
        if not isinstance(entries, Mapping):
            raise wrong_type(self.label, "a mapping", entries)
        check_key, check_value = self.key.item.check, self.item.check
        return FrozenMap({check_key(key): check_value(value) for key, value in entries.items()})


Sequential: TypeAlias = Scalars | Floats | Children
Holder: TypeAlias = Child | Children | Map
Field: TypeAlias = Scalar | Scalars | Blob | Floats | Child | Children | Map


class Oneof:
    fill: Callable[[object, object], None]

    def __init__(self, name: str, label: str, cases: dict[Field, type[Case[object]]]) -> None:
        self.name = name
        self.label = label
        self.oneof = self
        self.cases = cases
        self.field_of = {case: field for field, case in cases.items()}

    def check(self, case: object) -> object:
        if type(case) not in self.field_of:
            raise wrong_type(self.label, " or ".join(c.__qualname__ for c in self.field_of), case)
        return case


Member: TypeAlias = Field | Oneof
