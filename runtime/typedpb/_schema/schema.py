"""What the runtime knows about a message class. It is read from the descriptor on first use."""

from collections.abc import Mapping
from functools import cached_property, partial
from typing import TypeAlias

from google.protobuf.descriptor import Descriptor, FieldDescriptor, OneofDescriptor

from ..oneof import cases_in
from . import shapes, values
from .fields import Blob, Child, Children, Field, Floats, Holder, Map, Oneof, Scalar, Scalars
from .values import BytesType, EnumType, Generated, MessageType, RealType, ValueType

Classes: TypeAlias = Mapping[str, Generated]
"""A package's message and enum classes, by their full names in the schema."""


class Schema:
    def __init__(self, cls: Generated, descriptor: Descriptor, classes: Classes) -> None:
        self.cls = cls
        self.descriptor = descriptor
        self.label = cls.__qualname__
        # A class's slots are its fields' Python names, in schema order, then its oneofs'.
        names = iter(cls.__slots__)
        self.fields = tuple(
            _field(field, name, f"{self.label}.{name}", classes)
            for field, name in zip(descriptor.fields, names, strict=False)
        )
        self.by_name = {field.name: field for field in self.fields}
        self.by_number = {field.number: field for field in self.fields}
        self.members: dict[str, Field | Oneof] = dict(self.by_name)
        # The oneofs that protoc invents for proto3's `optional` come last, and have no slot.
        for oneof, name in zip(descriptor.oneofs, names, strict=False):
            self.members[name] = self._oneof(oneof, name)
        for name, member in self.members.items():
            member.fill = vars(cls)[name].__set__

        self.has_oneofs = len(self.members) > len(self.fields)
        self.has_maps = Map in map(type, self.fields)
        self.holders: dict[Holder, Generated] = {
            field: field.item.cls
            for field in self.fields
            if isinstance(field, Holder) and isinstance(field.item, MessageType)
        }
        """The fields that hold messages, with the class of those."""
        self.bulky = {
            field.name: field for field in self.fields if not isinstance(field, Scalar | Scalars)
        }
        """The fields whose values may be held, and written, apart from the message's bytes."""
        scalars = [field for field in self.fields if field.name not in self.bulky]
        self.scalar_checks = {field.name: field.check for field in scalars}
        self.plain = {field.name for field in scalars if field.name == field.descriptor.name}
        """The scalar fields, where protobuf's own class knows them by the same name."""
        self.closed_enums = {field.name for field in scalars if _is_closed_enum(field)}

    def _oneof(self, descriptor: OneofDescriptor, name: str) -> Oneof:
        classes = cases_in(self.cls)
        cases = {self.by_number[each.number]: classes[each.number] for each in descriptor.fields}
        oneof = Oneof(name, f"{self.label}.{name}", cases)
        for field in cases:
            field.oneof = oneof
        return oneof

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
        fields = (field for cls in self.reachable for field in cls._schema.fields)
        return any(field.descriptor.is_required for field in fields)


def _is_closed_enum(field: Field) -> bool:
    return isinstance(field, Scalar) and isinstance(field.item, EnumType) and field.item.is_closed


def _field(field: FieldDescriptor, name: str, label: str, classes: Classes) -> Field:
    entry = field.message_type
    if entry and entry.GetOptions().map_entry:
        types = {each: _type(each, f"{label}.{each.name}", classes) for each in entry.fields}
        return Map(field, name, label, types)
    item = _type(field, label, classes)
    if isinstance(item, MessageType):
        return Children(field, name, item) if field.is_repeated else Child(field, name, item)
    if isinstance(item, BytesType) and not field.is_repeated:
        return Blob(field, name, item)
    if isinstance(item, RealType) and field.is_packed:
        return Floats(field, name, item)
    return Scalars(field, name, item) if field.is_repeated else Scalar(field, name, item)


def _type(field: FieldDescriptor, label: str, classes: Classes) -> ValueType:
    match field.cpp_type:
        case field.CPPTYPE_INT32 | field.CPPTYPE_UINT32:
            return values.IntegerType(label, 32, signed=field.cpp_type == field.CPPTYPE_INT32)
        case field.CPPTYPE_INT64 | field.CPPTYPE_UINT64:
            return values.IntegerType(label, 64, signed=field.cpp_type == field.CPPTYPE_INT64)
        case field.CPPTYPE_FLOAT | field.CPPTYPE_DOUBLE:
            return RealType(label, "f" if field.cpp_type == field.CPPTYPE_FLOAT else "d")
        case field.CPPTYPE_BOOL:
            return values.BoolType(label)
    if field.message_type:
        return MessageType(label, classes[field.message_type.full_name])
    if field.enum_type:
        return EnumType(label, classes[field.enum_type.full_name])
    if field.type == field.TYPE_BYTES:
        return BytesType(label)
    return values.StringType(label, partial(shapes.allows_any_bytes, field))
