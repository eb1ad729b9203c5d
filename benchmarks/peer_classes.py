"""ONNX classes for the peers that ship none, made from proto/onnx.proto.

proto-plus has no generator of its own and betterproto2's is for proto3, so theirs are declared
here as their documentation shows.
"""

import subprocess
from collections.abc import Iterator
from textwrap import indent
from typing import Any

from google.protobuf.descriptor_pb2 import FieldDescriptorProto as Field
from google.protobuf.descriptor_pb2 import FileDescriptorSet

from commands import PROTOC
from rows import BUILD, ROOT

FOLDER = BUILD / "peers"
_PYTHON_TYPES = {"STRING": "str", "BYTES": "bytes", "FLOAT": "float", "DOUBLE": "float"}


def generate(environment: dict[str, str]) -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    descriptors = FOLDER / "onnx.binpb"
    outputs = [f"--python_out={FOLDER}", f"--py_out={FOLDER}", f"-o{descriptors}"]
    subprocess.check_call([*PROTOC, f"-I{ROOT / 'proto'}", *outputs, "onnx.proto"], env=environment)
    [file] = FileDescriptorSet.FromString(descriptors.read_bytes()).file

    names = {each.name for each in [*file.enum_type, *file.message_type]}
    plus = [
        "import proto",
        f"__protobuf__ = proto.module(package='plus', manifest={sorted(names)})",
    ]
    plus += _proto_plus(file.enum_type, file.message_type)
    (FOLDER / "onnx_plus.py").write_text("\n".join(plus))

    better = ["from dataclasses import dataclass", "import betterproto2"]
    better += _betterproto(file.enum_type, file.message_type)
    (FOLDER / "onnx_better.py").write_text("\n".join(better))


def _enum(enum: Any, base: str, prefix: str = "") -> str:
    values = "".join(f"\n    {value.name} = {value.number}" for value in enum.value)
    return f"class {prefix}{enum.name}({base}):{values}"


def _describe(field: Field, message: Any) -> tuple[str, str, str | None]:
    """A field's type, the class that it refers to, and its oneof."""
    oneof = message.oneof_decl[field.oneof_index].name if field.HasField("oneof_index") else None
    kind = Field.Type.Name(field.type).removeprefix("TYPE_")
    return kind, field.type_name.removeprefix(".onnx."), oneof


def _proto_plus(enums: Any, messages: Any) -> Iterator[str]:
    yield from (_enum(enum, "proto.Enum") for enum in enums)
    for message in messages:
        yield f"class {message.name}(proto.Message):"
        for nested in _proto_plus(message.enum_type, message.nested_type):
            yield indent(nested, "    ")
        for field in message.field:
            kind, target, oneof = _describe(field, message)
            arguments = f"proto.{kind}, number={field.number}"
            if target:
                arguments += f", {kind.lower()}={target!r}"
            if field.label == Field.LABEL_REPEATED:
                yield f"    {field.name} = proto.RepeatedField({arguments})"
            else:
                presence = f"oneof={oneof!r}" if oneof else "optional=True"
                yield f"    {field.name} = proto.Field({arguments}, {presence})"


def _betterproto(enums: Any, messages: Any, prefix: str = "") -> Iterator[str]:
    yield from (_enum(enum, "betterproto2.Enum", prefix) for enum in enums)
    for message in messages:
        yield from _betterproto(message.enum_type, message.nested_type, prefix + message.name)
        yield "@dataclass(eq=False, repr=False)"
        yield f"class {prefix}{message.name}(betterproto2.Message):"
        for field in message.field:
            kind, target, oneof = _describe(field, message)
            hint = target.replace(".", "") or _PYTHON_TYPES.get(kind, "int")
            if field.label == Field.LABEL_REPEATED:
                hint, presence = f"list[{hint}]", "repeated=True"
            else:
                hint, presence = f"{hint} | None", f"optional=True, group={oneof!r}"
            arguments = f"{field.number}, betterproto2.TYPE_{kind}, {presence}"
            yield f"    {field.name}: {hint!r} = betterproto2.field({arguments})"
