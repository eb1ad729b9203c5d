"""What templates are given. Names and annotations are final Python text; docs are plain text."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class EnumValue:
    name: str
    number: int
    doc: str


@dataclass(frozen=True)
class Enum:
    name: str
    doc: str
    values: tuple[EnumValue, ...]


@dataclass(frozen=True)
class Types:
    """The annotations for one kind of value."""

    read: str
    write: str
    lens: str


@dataclass(frozen=True)
class Field:
    name: str
    number: int
    constant: str
    doc: str
    mention: str
    """How an accessor's docstring refers to the field."""
    accessors: Mapping[str, str]
    """The accessors that the field has, by their spelling for a field `x`."""
    whole: Types
    item: Types
    """One element of a list, or one value of a map; otherwise the same as `whole`."""
    key: Types | None
    is_repeated: bool


@dataclass(frozen=True)
class Case:
    name: str
    enum_name: str
    number: int
    doc: str
    argument: str
    """The value's type, as it can be written before the module has finished loading."""


@dataclass(frozen=True)
class Oneof:
    name: str
    doc: str
    mention: str
    accessors: Mapping[str, str]
    whole: Types
    item: Types
    namespace: str
    case_enum: str
    case_enum_path: str
    not_set: str
    cases: tuple[Case, ...]


@dataclass(frozen=True)
class Message:
    name: str
    path: str
    """How to refer to the class from inside any other."""
    readers: str
    """The base class that it shares with its builder."""
    pb_path: str
    doc: str
    fields: tuple[Field, ...]
    oneofs: tuple[Oneof, ...]
    enums: tuple[Enum, ...]
    messages: tuple[Message, ...]

    @property
    def members(self) -> tuple[Field | Oneof, ...]:
        return (*self.fields, *self.oneofs)

    @property
    def family(self) -> tuple[Message, ...]:
        """This message, and those nested in it at any depth."""
        return (self, *(each for nested in self.messages for each in nested.family))

    @property
    def has_lists(self) -> bool:
        return any(field.is_repeated and not field.key for field in self.fields)


@dataclass(frozen=True)
class Module:
    source: str
    enums: tuple[Enum, ...]
    messages: tuple[Message, ...]
    classes: Mapping[str, str]
    """Every class, by its full name in the schema."""
    dependencies: tuple[str, ...]
    reexports: Mapping[str, str]
    descriptor: bytes
    descriptor_name: str
    uses_stubs: bool
    uses_private_names: bool
    """Whether it names a class that starts with an underscore."""
