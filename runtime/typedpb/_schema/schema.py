"""What the runtime knows about a message class. It is read from the descriptor on first use."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property, partial
from typing import TypeAlias

from google.protobuf.descriptor import Descriptor, FieldDescriptor

from ..oneof import cases_in
from . import shapes, values
from .fields import (
    Blob,
    Child,
    Children,
    Field,
    Floats,
    Holder,
    Map,
    Member,
    Oneof,
    Scalar,
    Scalars,
)
from .values import BytesType, EnumType, Generated, MessageType, RealType, ScalarType

Classes: TypeAlias = Mapping[str, Generated]
"""A package's message and enum classes, by their full names in the schema."""


class Schema:
    def __init__(self, cls: Generated, descriptor: Descriptor, classes: Classes) -> None:
        self.cls = cls
        self.descriptor = descriptor
        self.label = label = cls.__qualname__
        # A class's slots are its fields' Python names, in schema order, then its oneofs'.
        names = iter(cls.__slots__)
        self.fields = tuple(
            _field(field, name, f"{label}.{name}", classes)
            for field, name in zip(descriptor.fields, names, strict=False)
        )
        self.by_name = {field.name: field for field in self.fields}
        self.by_number = {field.number: field for field in self.fields}

        self.members: dict[str, Member] = dict(self.by_name)
        # The oneofs that protoc invents for proto3's `optional` come last, and have no slot.
        for each, name in zip(descriptor.oneofs, names, strict=False):
            cases = {self.by_number[f.number]: cases_in(cls)[f.number] for f in each.fields}
            self.members[name] = oneof = Oneof(name, f"{label}.{name}", cases)
            for field in cases:
                field.oneof = oneof
        for name, member in self.members.items():
            member.fill = vars(cls)[name].__set__

        self.checks = {name: member.check for name, member in self.members.items()}
        self.has_oneofs = len(self.members) > len(self.fields)

        self.holders: dict[Holder, Generated] = {
            field: field.item.cls
            for field in self.fields
            if isinstance(field, Holder) and isinstance(field.item, MessageType)
        }
        """The fields that hold messages, with the class of those."""
        self.bulky = {f.name: f for f in self.fields if not isinstance(f, Scalar | Scalars)}
        """The fields whose values may be held, and written, apart from the message's bytes."""
        self.has_maps = Map in map(type, self.fields)
        self.closed_enums = {
            field.name
            for field in self.fields
            if isinstance(field, Scalar)
            and isinstance(field.item, EnumType)
            and field.item.is_closed
        }

    @cached_property
    def full(self) -> shapes.Shape:
        return shapes.full(self.descriptor)

    @cached_property
    def row(self) -> shapes.Shape:
        return shapes.row(self.descriptor, self.fields)

    @cached_property
    def reachable(self) -> set[Generated]:
        """This class, and those that can occur inside it."""
        found = [self.cls]
        for cls in found:
            found += set(cls._schema.holders.values()).difference(found)
        return set(found)

    @cached_property
    def can_be_incomplete(self) -> bool:
        """Whether there is a required field at any depth."""
        return any(f.descriptor.is_required for c in self.reachable for f in c._schema.fields)


def _field(descriptor: FieldDescriptor, name: str, label: str, classes: Classes) -> Field:
    inner = descriptor.message_type
    if inner and inner.GetOptions().map_entry:
        key, value = inner.fields
        return Map(
            descriptor,
            name,
            label,
            Scalar(key, "key", _scalar_type(key, f"{label}.key", classes)),
            Child(value, "value", MessageType(f"{label}.value", classes[held.full_name]))
            if (held := value.message_type)
            else Scalar(value, "value", _scalar_type(value, f"{label}.value", classes)),
        )
    if inner:
        kind = Children if descriptor.is_repeated else Child
        return kind(descriptor, name, MessageType(label, classes[inner.full_name]))
    item = _scalar_type(descriptor, label, classes)
    if not descriptor.is_repeated:
        if isinstance(item, BytesType):
            return Blob(descriptor, name, item)
        return Scalar(descriptor, name, item)
    if isinstance(item, RealType) and descriptor.is_packed:
        return Floats(descriptor, name, item)
    return Scalars(descriptor, name, item)


def _scalar_type(field: FieldDescriptor, label: str, classes: Classes) -> ScalarType:
    match field.cpp_type:
        case field.CPPTYPE_INT32 | field.CPPTYPE_UINT32:
            return values.IntegerType(label, 32, signed=field.cpp_type == field.CPPTYPE_INT32)
        case field.CPPTYPE_INT64 | field.CPPTYPE_UINT64:
            return values.IntegerType(label, 64, signed=field.cpp_type == field.CPPTYPE_INT64)
        case field.CPPTYPE_FLOAT | field.CPPTYPE_DOUBLE:
            return RealType(label, "f" if field.cpp_type == field.CPPTYPE_FLOAT else "d")
        case field.CPPTYPE_BOOL:
            return values.BoolType(label)
    if field.enum_type:
        return EnumType(label, classes[field.enum_type.full_name])
    if field.type == field.TYPE_BYTES:
        return BytesType(label)
    return values.StringType(label, partial(shapes.allows_any_bytes, field))
