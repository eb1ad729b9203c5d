"""Other schemas for a message's bytes, through which upb reads and writes one level at a time."""

from __future__ import annotations

from itertools import count
from typing import TYPE_CHECKING, Any

from google.protobuf import message_factory
from google.protobuf.descriptor_pb2 import FieldDescriptorProto as Proto
from google.protobuf.descriptor_pb2 import FileDescriptorProto

if TYPE_CHECKING:
    from .schema import Field, Schema

# Threads may make the same shape at once, and a pool refuses a name twice.
_serial = count()


def row(schema: Schema, *, raw_strings: bool) -> Any:
    """The same fields under their Python names, with sub-messages left as bytes.

    upb will not set a string that is not UTF-8, so `raw_strings` makes those bytes too.
    """
    file = _file(schema, "raw_row" if raw_strings else "row", "proto2")
    file.message_type.add(name="Opaque")
    for field in schema.fields:
        proto = _add_field(file, field, repeated=field.repeated)
        if field.descriptor.is_packed:
            proto.options.packed = True
        if field.is_group:
            # A group has no length, so it cannot be bytes. All its fields are unknown instead.
            proto.type, proto.type_name = Proto.TYPE_GROUP, f".{file.package}.Opaque"
        elif field.is_closed_enum:
            enum = field.descriptor.enum_type
            proto.type, proto.type_name = Proto.TYPE_ENUM, f".{enum.full_name}"
            if enum.file.name not in file.dependency:
                file.dependency.append(enum.file.name)
        elif raw_strings and field.kind == "string":
            proto.type = Proto.TYPE_BYTES
    return _compile(schema, file)


def columns(schema: Schema) -> Any:
    """Every field repeated, so that many messages laid end to end parse as a list a field.

    It is proto3 so that a string that is not UTF-8 fails the parse.
    """
    file = _file(schema, "columns", "proto3")
    for field in schema.fields:
        if not field.is_group:
            _add_field(file, field, repeated=True)
    return _compile(schema, file)


def nest(schema: Schema) -> Any:
    """A chain of any length that ends in the message, for upb to check it at a depth."""
    file = _file(schema, "nest", "proto2")
    file.dependency.append(schema.descriptor.file.name)
    targets = {"inner": f"{file.package}.Shape", "message": schema.descriptor.full_name}
    for number, (name, target) in enumerate(targets.items(), 1):
        file.message_type[0].field.add(
            name=name,
            number=number,
            label=Proto.LABEL_OPTIONAL,
            type=Proto.TYPE_GROUP if name == "inner" else Proto.TYPE_MESSAGE,
            type_name=f".{target}",
        )
    return _compile(schema, file)


def _file(schema: Schema, shape: str, syntax: str) -> FileDescriptorProto:
    package = f"_typedpb.{schema.descriptor.full_name}._{shape}{next(_serial)}"
    file = FileDescriptorProto(name=package, package=package, syntax=syntax)
    file.message_type.add(name="Shape")
    return file


def _add_field(file: FileDescriptorProto, field: Field, *, repeated: bool) -> Proto:
    flattened = {"message": Proto.TYPE_BYTES, "map": Proto.TYPE_BYTES, "enum": Proto.TYPE_INT32}
    return file.message_type[0].field.add(
        name=field.name,
        json_name=str(field.number),
        number=field.number,
        label=Proto.LABEL_REPEATED if repeated else Proto.LABEL_OPTIONAL,
        type=flattened.get(field.kind, field.descriptor.type),
    )


def _compile(schema: Schema, file: FileDescriptorProto) -> Any:
    added = schema.pool.descriptors.AddSerializedFile(file.SerializeToString())
    return message_factory.GetMessageClass(added.message_types_by_name["Shape"])
