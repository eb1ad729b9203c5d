"""Documentation from a schema: its comments, and each field's declaration."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from typing import Any

from google.protobuf.descriptor_pb2 import FieldDescriptorProto, FileDescriptorProto

from .descriptors import field_proto, is_map

_NAMED_CHILDREN = {"message_type", "nested_type", "enum_type", "field", "oneof_decl", "value"}


class Comments:
    def __init__(self, file: FileDescriptorProto) -> None:
        by_path = {
            tuple(location.path): text
            for location in file.source_code_info.location
            if (text := location.leading_comments or location.trailing_comments)
        }
        self._syntax = file.syntax or "proto2"
        self._by_name = {
            name: _tidy(by_path[path])
            for name, path in _walk(file, file.package, ())
            if path in by_path
        }

    def doc(self, full_name: str, *, deprecated: bool = False, footer: str = "") -> str:
        paragraphs = ("Deprecated." * deprecated, self._by_name.get(full_name, ""), footer)
        return "\n\n".join(filter(None, paragraphs))

    def field_doc(self, field: Any) -> str:
        declaration = f"`{self._label(field)}{_type_name(field)} {field.name} = {field.number}"
        if field.has_default_value:
            default = field_proto(field).default_value
            is_text = field.type in (field.TYPE_STRING, field.TYPE_BYTES)
            declaration += f" [default = {repr(field.default_value) if is_text else default}]"
        deprecated = field.GetOptions().deprecated
        return self.doc(field.full_name, deprecated=deprecated, footer=f"{declaration};`")

    def _label(self, field: Any) -> str:
        if field.is_repeated:
            return "" if is_map(field) else "repeated "
        if field.is_required:
            return "required "
        is_plain = self._syntax == "proto2" and not field.containing_oneof
        return "optional " if is_plain or field_proto(field).proto3_optional else ""


def _walk(proto: Any, name: str, path: tuple[int, ...]) -> Iterator[tuple[str, tuple[int, ...]]]:
    """The full name of each declaration, with the path by which comments refer to it."""
    for field, children in proto.ListFields():
        if field.name in _NAMED_CHILDREN:
            for index, child in enumerate(children):
                child_name = f"{name}.{child.name}" if name else child.name
                yield child_name, (*path, field.number, index)
                yield from _walk(child, child_name, (*path, field.number, index))


def _tidy(comment: str | bytes) -> str:
    # upb gives bytes for a comment that is not UTF-8.
    text = comment.decode(errors="replace") if isinstance(comment, bytes) else comment
    return textwrap.dedent("\n".join(line.rstrip() for line in text.split("\n"))).strip()


def _type_name(field: Any) -> str:
    if is_map(field):
        return f"map<{', '.join(map(_type_name, field.message_type.fields))}>"
    if named := field.message_type or field.enum_type:
        return str(named.full_name).removeprefix(f"{field.file.package}.")
    return FieldDescriptorProto.Type.Name(field.type).removeprefix("TYPE_").lower()
