"""Derived schemas for a message's bytes, through which upb reads and writes one level at a time.

A shape is the upb class of such a schema.
"""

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

_serial = count()  # Threads may make the same shape at once, and a pool refuses a name twice.

full: Callable[[Descriptor], Shape] = cache(message_factory.GetMessageClass)
"""protobuf's own class for the message."""


@cache
def row(descriptor: Descriptor, fields: tuple[Field, ...], raw_strings: bool = False) -> Shape:
    """The fields under their Python names, with sub-messages and packed floats left as bytes.

    upb will not set a string that is not UTF-8, so `raw_strings` makes those bytes too.
    """
    protos = []
    imports = set()
    for field in fields:
        proto = _proto(field, repeated=field.repeated and not isinstance(field, Floats))
        protos.append(proto)
        if isinstance(field, Scalars) and field.descriptor.is_packed:
            proto.options.packed = True
        if field.is_group:
            # A group has no length, so it cannot be bytes. All its fields are unknown instead.
            proto.type = Proto.TYPE_GROUP
            proto.type_name = "Opaque"
        elif (enum := field.descriptor.enum_type) and enum.is_closed:
            proto.type = Proto.TYPE_ENUM
            proto.type_name = f".{enum.full_name}"
            imports.add(enum.file.name)
        elif raw_strings and proto.type == Proto.TYPE_STRING:
            proto.type = Proto.TYPE_BYTES
    return _compile(descriptor, protos, imports)


def columns(descriptor: Descriptor, fields: Iterable[Field]) -> Shape:
    """Every field repeated, so that many messages laid end to end parse as a list for each field.

    It is proto3 so that a string that is not UTF-8 fails the parse.
    """
    protos = [_proto(field, repeated=True) for field in fields]
    return _compile(descriptor, protos, (), "proto3")


@cache
def nest(descriptor: Descriptor) -> Shape:
    """Groups nested to any depth around the message, so that upb can parse it at that depth."""
    inner = Proto(name="inner", number=1, type=Proto.TYPE_GROUP, type_name="Shape")
    last = Proto(name="last", number=2, type_name=f".{descriptor.full_name}")
    return _compile(descriptor, [inner, last], [descriptor.file.name])


@cache
def allows_any_bytes(field: FieldDescriptor) -> bool:
    """Whether a string field may hold what is not UTF-8. Only upb resolves that feature."""
    owner = cast(Descriptor, field.containing_type)
    raw = _compile(owner, [Proto(name="value", number=field.number, type=Proto.TYPE_BYTES)], ())
    try:
        full(owner).FromString(to_bytes(raw(**{"value": b"\xff"})))
    except upb.DecodeError:
        return False
    return True


def _proto(field: Field, *, repeated: bool) -> Proto:
    kind: Any = field.descriptor.type if isinstance(field, Scalar | Scalars) else Proto.TYPE_BYTES
    if kind == Proto.TYPE_ENUM:
        kind = Proto.TYPE_INT32
    label = Proto.LABEL_REPEATED if repeated else Proto.LABEL_OPTIONAL
    number = field.number
    return Proto(name=field.name, json_name=str(number), number=number, label=label, type=kind)


def _compile(
    neighbour: Descriptor, fields: list[Proto], imports: Iterable[str], syntax: str = "proto2"
) -> Shape:
    """A class with these fields, in the descriptor pool of `neighbour`."""
    package = f"_typedpb.shape{next(_serial)}"
    file = FileDescriptorProto(name=package, package=package, syntax=syntax, dependency=imports)
    file.message_type.add(name="Shape", field=fields)
    file.message_type.add(name="Opaque")
    added = neighbour.file.pool.AddSerializedFile(to_bytes(file))
    return message_factory.GetMessageClass(added.message_types_by_name["Shape"])
