"""Questions about descriptors that protobuf has no single call for."""

from __future__ import annotations

from array import array
from collections.abc import Iterator
from functools import cache
from typing import Any

from google.protobuf.descriptor_pb2 import (
    DescriptorProto,
    FieldDescriptorProto,
    FileDescriptorProto,
)


def is_map(field: Any) -> bool:
    return bool(field.message_type and field.message_type.GetOptions().map_entry)


def is_message(field: Any) -> bool:
    """Whether the field holds messages, other than in a map."""
    return field.message_type is not None and not is_map(field)


@cache
def proto_of(message: Any) -> DescriptorProto:
    proto = DescriptorProto()
    message.CopyToProto(proto)
    return proto


def field_proto(field: Any) -> FieldDescriptorProto:
    return next(f for f in proto_of(field.containing_type).field if f.number == field.number)


def real_oneofs(message: Any) -> list[Any]:
    """Without those that protoc invents for proto3's `optional`."""
    return [oneof for oneof in message.oneofs if not field_proto(oneof.fields[0]).proto3_optional]


def nested_messages(message: Any) -> list[Any]:
    """Without those that protoc invents for maps."""
    return [nested for nested in message.nested_types if not nested.GetOptions().map_entry]


def nested_types(message: Any) -> list[Any]:
    return [*message.enum_types, *nested_messages(message)]


def all_messages(file: Any) -> Iterator[Any]:
    pending = list(file.message_types_by_name.values())
    for message in pending:
        yield message
        pending += nested_messages(message)


def public_imports(file: Any) -> Iterator[Any]:
    for dependency in file.public_dependencies:
        yield dependency
        yield from public_imports(dependency)


def portable_bytes(proto: FileDescriptorProto, pool: Any) -> bytes:
    """Without comments, and with one spelling of the defaults that protoc and buf spell apart."""
    file = FileDescriptorProto()
    file.CopyFrom(proto)
    file.ClearField("source_code_info")
    fields, messages = list(file.extension), list(file.message_type)
    for message in messages:
        messages += message.nested_type
        fields += [*message.field, *message.extension]
    for field in fields:
        if field.default_value and field.type in (field.TYPE_FLOAT, field.TYPE_DOUBLE):
            number = float(field.default_value)
            is_narrow = field.type == field.TYPE_FLOAT
            field.default_value = repr(array("f", [number])[0] if is_narrow else number)
        elif field.default_value and field.type == field.TYPE_ENUM:
            enum = pool.FindEnumTypeByName(field.type_name.removeprefix("."))
            number = enum.values_by_name[field.default_value].number
            field.default_value = next(v.name for v in enum.values if v.number == number)
    return file.SerializeToString()
