"""The descriptors and classes of one generated package."""

from functools import update_wrapper
from types import FunctionType, ModuleType
from typing import Any

from google.protobuf import __version__ as protobuf_version
from google.protobuf import descriptor_pool, message_factory
from google.protobuf.descriptor import Descriptor, FileDescriptor
from google.protobuf.internal import api_implementation
from google.protobuf.internal.enum_type_wrapper import EnumTypeWrapper

from . import builder, enums
from ._schema.schema import Classes, Schema
from ._schema.values import Generated
from ._store.construction import initialize
from ._store.state import parsed
from .oneof import cases_in

if api_implementation.Type() != "upb":
    raise ImportError(
        f"typedpb needs protobuf's upb backend, not its {api_implementation.Type()} one. Unset"
        " PROTOCOL_BUFFERS_PYTHON_IMPLEMENTATION if it is set. Where protobuf has no binary wheel,"
        " build it with a C compiler: pip install --force-reinstall --no-binary protobuf protobuf"
    )


class Pool:
    """A private descriptor pool, so that the same schema can also be in protobuf's default one."""

    def __init__(self) -> None:
        self._descriptors: Any = descriptor_pool.DescriptorPool()
        self.types: dict[str, type] = {}

    def add(self, descriptor: bytes, imports: list[ModuleType], types: Classes) -> FileDescriptor:
        """Register a schema file and its classes.

        `imports` are the modules of the files that it needs, which importing them has registered.
        """
        try:
            file: FileDescriptor = self._descriptors.AddSerializedFile(descriptor)
        except TypeError as error:
            if "maximum edition" not in str(error):
                raise
            raise ImportError(
                f"protobuf {protobuf_version} is too old for this schema's edition (2024 needs"
                " 6.32): pip install --upgrade protobuf"
            ) from None
        self.types.update(types)
        for full_name, cls in types.items():
            if issubclass(cls, enums.Enum):
                enums.descriptors[cls] = self._descriptors.FindEnumTypeByName(full_name)
            else:
                _bind(cls, self._descriptors.FindMessageTypeByName(full_name), self.types)
        return file


def _bind(cls: Generated, descriptor: Descriptor, classes: Classes) -> None:
    cls._schema = _LazySchema(descriptor, classes)
    cls._default = parsed(cls, b"")
    # The generated constructor only declares its keywords, as binding so many at each call is slow.
    # Each class gets its own copy of `initialize`, which takes on that signature.
    own_copy = FunctionType(initialize.__code__, initialize.__globals__)
    cls.__init__ = update_wrapper(own_copy, cls.__init__)
    cls.OrBuilder = cls | cls.Builder
    cls.Builder._message = cls
    for name in cls.__slots__:
        setattr(cls.Builder, name, builder.getter(name))
    for case in cases_in(cls).values():
        case._owner = cls


class _LazySchema:
    """Stands for a class's `_schema` until it is first needed, which keeps imports quick."""

    def __init__(self, descriptor: Descriptor, classes: Classes) -> None:
        self._descriptor = descriptor
        self._classes = classes
        self._made: dict[type, Schema] = {}

    def __get__(self, instance: object, cls: Generated) -> Schema:
        # Threads that race must all get the same one, as fields are told apart by identity.
        cls._schema = self._made.setdefault(cls, Schema(cls, self._descriptor, self._classes))
        return self._made[cls]


def upb_names(file: FileDescriptor) -> dict[str, object]:
    """What protoc's own `_pb2` module for `file` would export."""
    names: dict[str, object] = {}
    for dependency in file.public_dependencies:
        names |= upb_names(dependency)
    for name, message in file.message_types_by_name.items():
        names[name] = message_factory.GetMessageClass(message)
    for name, enum in file.enum_types_by_name.items():
        names[name] = EnumTypeWrapper(enum)
        names |= {value.name: value.number for value in enum.values}
    for name, extension in file.extensions_by_name.items():
        names[name] = extension
        names[f"{name.upper()}_FIELD_NUMBER"] = extension.number
    names["DESCRIPTOR"] = file
    return names
