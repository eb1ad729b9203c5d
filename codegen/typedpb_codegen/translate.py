"""From one file's descriptors to its model."""

from __future__ import annotations

import keyword
from collections.abc import Mapping
from typing import Any

from google.protobuf.descriptor import FieldDescriptor
from google.protobuf.descriptor_pb2 import FileDescriptorProto

from . import descriptors, model, naming
from .comments import Comments
from .imports import Imports

_PARAMETERS = {"cls", "entries", "index", "key", "mutations", "prototype", "value", "values"}
_TAKEN_IN_STUBS = {*keyword.kwlist, "sys", "DESCRIPTOR", "ClearField", "HasField", "WhichOneof"}
_SCALARS = {
    FieldDescriptor.CPPTYPE_BOOL: ("bool", "bool"),
    FieldDescriptor.CPPTYPE_DOUBLE: ("float", "SupportsFloat"),
    FieldDescriptor.CPPTYPE_FLOAT: ("float", "SupportsFloat"),
    FieldDescriptor.CPPTYPE_STRING: ("str", "str"),
}


def _stub_path(message: Any) -> str | None:
    """The message's name in mypy-protobuf's stubs, if they have a public one for it."""
    path: str = message.full_name.removeprefix(f"{message.file.package}.")
    is_hidden = any(name in _TAKEN_IN_STUBS or name[0] == "_" for name in path.split("."))
    return None if is_hidden else path


class Translator:
    def __init__(
        self, file: Any, proto: FileDescriptorProto, modules: Mapping[str, tuple[str, ...]]
    ) -> None:
        self._file = file
        self._proto = proto
        self._modules = modules
        self._comments = Comments(proto)
        self._classes: dict[str, str] = {}
        self._referenced: set[str] = set()

        self._inner_names = {*naming.MESSAGE_MEMBERS, *_PARAMETERS}
        for message in descriptors.all_messages(file):
            self._inner_names |= naming.message_names(message).declared()
        self._reexports = {
            name: dependency
            for dependency in descriptors.public_imports(file)
            for name in naming.top_level_names(dependency).values()
            if name not in naming.top_level_names(file).values()
        }
        self._top_names = {*naming.top_level_names(file).values(), *self._reexports}
        self.imports = Imports(modules[file.name], self._inner_names | self._top_names)

    def module(self) -> model.Module:
        file = self._file
        return model.Module(
            source=file.name,
            enums=tuple(map(self._enum, file.enum_types_by_name.values())),
            messages=tuple(map(self._message, file.message_types_by_name.values())),
            classes=dict(sorted(self._classes.items())),
            dependencies=tuple(map(self._module_name, file.dependencies)),
            reexports={n: f"{self._module_name(home)}.{n}" for n, home in self._reexports.items()},
            descriptor=descriptors.portable_bytes(self._proto, file.pool),
            descriptor_name=naming.Scope(self._top_names).claim("DESCRIPTOR"),
            uses_stubs=any(map(_stub_path, descriptors.all_messages(file))),
            uses_private_names=any(n[0] == "_" for n in (*self._referenced, *self._reexports)),
        )

    def _module_name(self, file: Any) -> str:
        return self.imports.module(self._modules[file.name])

    def _register(self, descriptor: Any) -> str:
        path = naming.type_path(descriptor)
        self._referenced.update(path)
        self._classes[descriptor.full_name] = ".".join(path)
        return path[-1]

    def _reference(self, descriptor: Any) -> str:
        """A module imports itself to reach a class whose name a member hides."""
        path = naming.type_path(descriptor)
        self._referenced.update(path)
        if descriptor.file is not self._file or path[0] in self._inner_names:
            path = (self._module_name(descriptor.file), *path)
        return ".".join(path)

    def _type_doc(self, descriptor: Any, kind: str) -> str:
        return self._comments.doc(
            descriptor.full_name,
            deprecated=descriptor.GetOptions().deprecated,
            footer=f"`{kind} {descriptor.full_name}`",
        )

    def _enum(self, enum: Any) -> model.Enum:
        names = naming.enum_value_names(enum)
        values = tuple(
            model.EnumValue(
                names[value.name],
                value.number,
                self._comments.doc(
                    f"{enum.full_name}.{value.name}", deprecated=value.GetOptions().deprecated
                ),
            )
            for value in enum.values
        )
        return model.Enum(self._register(enum), self._type_doc(enum, "enum"), values)

    def _message(self, message: Any) -> model.Message:
        return model.Message(
            name=self._register(message),
            path=self._reference(message),
            readers=self.imports.private_name("".join(naming.type_path(message)) + "Readers"),
            pb_path=self._pb_path(message),
            doc=self._type_doc(message, "message"),
            fields=tuple(map(self._field, message.fields)),
            oneofs=tuple(map(self._oneof, descriptors.real_oneofs(message))),
            enums=tuple(map(self._enum, message.enum_types)),
            messages=tuple(map(self._message, descriptors.nested_messages(message))),
        )

    def _pb_path(self, message: Any) -> str:
        if path := _stub_path(message):
            return f"{self.imports.upb_module()}.{path}"
        return f"{self.imports('typedpb')}.PbMessage"

    def _field(self, field: Any) -> model.Field:
        py, runtime = self.imports, self.imports("typedpb")
        names = naming.message_names(field.containing_type)
        key = None
        if descriptors.is_map(field):
            key, item = map(self._types, field.message_type.fields)
            whole = model.Types(
                f"{py('Mapping')}[{key.read}, {item.read}]",
                f"{py('Mapping')}[{key.read}, {item.write}]",
                f"{runtime}.MapLens[{key.read}, {item.read}, {item.write}, {item.lens}]",
            )
        elif field.is_repeated:
            item = self._types(field)
            whole = model.Types(
                f"{py('tuple')}[{item.read}, ...]",
                f"{py('Iterable')}[{item.write}]",
                f"{runtime}.RepeatedLens[{item.read}, {item.write}, {item.lens}]",
            )
        else:
            whole = item = self._types(field)
        name = names.own[field.name]
        return model.Field(
            name=name,
            number=field.number,
            constant=names.constants[field.name],
            doc=self._comments.field_doc(field),
            mention=f"`{name}`" + " (deprecated)" * field.GetOptions().deprecated,
            accessors=names.accessors[field.name],
            whole=whole,
            item=item,
            key=key,
            is_repeated=field.is_repeated,
        )

    def _types(self, field: Any) -> model.Types:
        """For a single value of the field's type."""
        py, runtime = self.imports, self.imports("typedpb")
        if field.message_type:
            cls = self._reference(field.message_type)
            return model.Types(cls, f"{cls}.OrBuilder", f"{cls}.Lens")
        if field.enum_type:
            read = write = self._reference(field.enum_type)
        elif field.type == field.TYPE_BYTES:
            read, write = py("bytes"), f"{runtime}.Bytes"
        else:
            read, write = map(py, _SCALARS.get(field.cpp_type, ("int", "SupportsIndex")))
        return model.Types(read, write, f"{runtime}.Lens[{read}, {write}]")

    def _oneof(self, oneof: Any) -> model.Oneof:
        message = naming.message_names(oneof.containing_type)
        names, name = message.oneofs[oneof.name], message.own[oneof.name]
        owner = self._reference(oneof.containing_type)
        self._referenced.update((names.namespace, names.case_enum))
        union = f"{owner}.{names.namespace}.Case"
        lens = f"{self.imports('typedpb')}.OneofLens[{union}]"
        types = model.Types(f"{union} | None", union, lens)
        return model.Oneof(
            name=name,
            doc=self._comments.doc(oneof.full_name, footer=f"`oneof {oneof.name}`"),
            mention=f"`{name}`",
            accessors=message.accessors[oneof.name],
            whole=types,
            item=types,
            namespace=names.namespace,
            case_enum=names.case_enum,
            case_enum_path=f"{owner}.{names.case_enum}",
            not_set=names.not_set,
            cases=tuple(self._case(field, names) for field in oneof.fields),
        )

    def _case(self, field: Any, names: naming.OneofNames) -> model.Case:
        read = self._types(field).read
        return model.Case(
            name=names.cases[field.name],
            enum_name=names.case_values[field.name],
            number=field.number,
            doc=self._comments.field_doc(field),
            argument=f'"{read}"' if field.message_type or field.enum_type else read,
        )
