"""Other schemas for a message's bytes, through which upb reads and writes one level at a time."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import count
from typing import Any, TypeAlias, cast

from google.protobuf import message as upb
from google.protobuf import message_factory
from google.protobuf.descriptor import Descriptor, FieldDescriptor
from google.protobuf.descriptor_pb2 import FieldDescriptorProto as Proto
from google.protobuf.descriptor_pb2 import FileDescriptorProto

from .fields import Field, Floats, Scalar, Scalars

Shape: TypeAlias = type[upb.Message]

# These take any upb message. Through the message itself, upb would first search its fields.
to_bytes: Callable[..., bytes] = FileDescriptorProto.SerializePartialToString
has_field: Callable[..., bool] = FileDescriptorProto.HasField
clear_field: Callable[..., None] = FileDescriptorProto.ClearField

# Threads may make the same shape at once, and a pool refuses a name twice.
_serial = count()


@cache
def full(descriptor: Descriptor) -> Shape:
    """The schema as it is written."""
    return message_factory.GetMessageClass(descriptor)


@cache
def row(descriptor: Descriptor, fields: tuple[Field, ...], raw_strings: bool = False) -> Shape:
    """The fields under their Python names, with sub-messages and packed floats left as bytes.

    upb will not set a string that is not UTF-8, so `raw_strings` makes those bytes too.
    """
    file = _file("proto2")
    file.message_type.add(name="Opaque")
    for field in fields:
        proto = _add_field(file, field, repeated=field.repeated and not isinstance(field, Floats))
        if isinstance(field, Scalars) and field.descriptor.is_packed:
            proto.options.packed = True
        enum = field.descriptor.enum_type
        if field.is_group:
            # A group has no length, so it cannot be bytes. All its fields are unknown instead.
            proto.type, proto.type_name = Proto.TYPE_GROUP, f".{file.package}.Opaque"
        elif enum and enum.is_closed:
            proto.type, proto.type_name = Proto.TYPE_ENUM, f".{enum.full_name}"
            if enum.file.name not in file.dependency:
                file.dependency.append(enum.file.name)
        elif raw_strings and proto.type == Proto.TYPE_STRING:
            proto.type = Proto.TYPE_BYTES
    return _compile(descriptor, file)


def columns(descriptor: Descriptor, fields: Iterable[Field]) -> Shape:
    """Every field repeated, so that many messages laid end to end parse as a list for each field.

    It is proto3 so that a string that is not UTF-8 fails the parse.
    """
    file = _file("proto3")
    for field in fields:
        _add_field(file, field, repeated=True)
    return _compile(descriptor, file)


@cache
def nest(descriptor: Descriptor) -> Shape:
    """A chain of any length that ends in the message, for upb to check it at a depth."""
    file = _file("proto2")
    file.dependency.append(descriptor.file.name)
    add, label = file.message_type[0].field.add, Proto.LABEL_OPTIONAL
    inner, message = f".{file.package}.Shape", f".{descriptor.full_name}"
    add(name="inner", number=1, label=label, type=Proto.TYPE_GROUP, type_name=inner)
    add(name="message", number=2, label=label, type=Proto.TYPE_MESSAGE, type_name=message)
    return _compile(descriptor, file)


@cache
def allows_any_bytes(field: FieldDescriptor) -> bool:
    """Whether a string field may hold what is not UTF-8. Only upb resolves that feature."""
    file, owner = _file("proto2"), cast(Descriptor, field.containing_type)
    add = file.message_type[0].field.add
    add(name="value", number=field.number, label=Proto.LABEL_OPTIONAL, type=Proto.TYPE_BYTES)
    try:
        full(owner).FromString(_compile(owner, file)(**{"value": b"\xff"}).SerializeToString())
    except upb.DecodeError:
        return False
    return True


def _file(syntax: str) -> FileDescriptorProto:
    package = f"_typedpb.shape{next(_serial)}"
    file = FileDescriptorProto(name=package, package=package, syntax=syntax)
    file.message_type.add(name="Shape")
    return file


def _add_field(file: FileDescriptorProto, field: Field, *, repeated: bool) -> Proto:
    kind: Any = field.descriptor.type if isinstance(field, Scalar | Scalars) else Proto.TYPE_BYTES
    return file.message_type[0].field.add(
        name=field.name,
        json_name=str(field.number),
        number=field.number,
        label=Proto.LABEL_REPEATED if repeated else Proto.LABEL_OPTIONAL,
        type=Proto.TYPE_INT32 if kind == Proto.TYPE_ENUM else kind,
    )


def _compile(neighbour: Descriptor, file: FileDescriptorProto) -> Shape:
    added = neighbour.file.pool.AddSerializedFile(file.SerializeToString())
    return message_factory.GetMessageClass(added.message_types_by_name["Shape"])
