"""The descriptors and classes of one generated package."""

from __future__ import annotations

from collections.abc import Mapping
from types import ModuleType
from typing import Any

from google.protobuf import descriptor_pool, message_factory
from google.protobuf.descriptor import FileDescriptor
from google.protobuf.internal.enum_type_wrapper import EnumTypeWrapper


class Pool:
    """A private descriptor pool, so that the same schema can also be in protobuf's default one."""

    def __init__(self) -> None:
        self.descriptors: Any = descriptor_pool.DescriptorPool()
        self.types: dict[str, Any] = {}

    def add(
        self, *, descriptor: bytes, imports: list[ModuleType], types: Mapping[str, Any]
    ) -> FileDescriptor:
        """Register a schema file and its classes, by full name.

        Importing the modules in `imports` registered the files that this one needs.
        """
        file: FileDescriptor = self.descriptors.AddSerializedFile(descriptor)
        self.types.update(types)
        for full_name, cls in types.items():
            cls._bind(self, full_name)
        return file


def upb_names(file: FileDescriptor) -> dict[str, object]:
    """What protoc's own `_pb2` module for `file` would export."""
    names: dict[str, object] = {}
    for dependency in file.public_dependencies:
        names.update(upb_names(dependency))
    for name, message in file.message_types_by_name.items():
        names[name] = message_factory.GetMessageClass(message)
    for name, enum in file.enum_types_by_name.items():
        names[name] = EnumTypeWrapper(enum)
        names.update((value.name, value.number) for value in enum.values)
    for name, extension in file.extensions_by_name.items():
        names[name] = extension
        names[f"{name.upper()}_FIELD_NUMBER"] = extension.number
    return {**names, "DESCRIPTOR": file}
