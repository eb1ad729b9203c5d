"""The base of generated enums."""

import enum
from operator import index
from typing import Self, SupportsIndex, cast

from google.protobuf.descriptor import EnumDescriptor

descriptors: dict[type, EnumDescriptor] = {}
"""Kept apart, since a class attribute of an enum would be one of its values."""


class Enum(enum.IntEnum):
    """An enum of a schema. Its values are also plain integers."""

    @classmethod
    def descriptor(cls) -> EnumDescriptor:
        """Protobuf's description of this enum."""
        return descriptors[cls]

    @classmethod
    def from_name(cls, name: str) -> Self:
        """The value that the schema calls `name`. ValueError if there is none."""
        value = cls.descriptor().values_by_name.get(name)
        if value is None:
            raise ValueError(f"{cls.__qualname__} has no value named {name!r}")
        return cls(value.number)

    @classmethod
    def from_value(cls, number: SupportsIndex) -> Self:
        """The value numbered `number`, or an unrecognized one that equals it."""
        number = index(number)
        member = cls._value2member_map_.get(number)
        if member is None:
            member = int.__new__(cls, number)
            member._name_ = "UNRECOGNIZED"
            member._value_ = number
        return cast(Self, member)

    @property
    def is_recognized(self) -> bool:
        """Whether the schema declares this number."""
        return self._value_ in type(self)._value2member_map_

    def __repr__(self) -> str:
        name = self._name_ if self.is_recognized else f"from_value({self._value_})"
        return f"{type(self).__qualname__}.{name}"

    def __reduce_ex__(self, protocol: object) -> tuple[object, ...]:
        return type(self).from_value, (self._value_,)
