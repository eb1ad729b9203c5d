"""mypy-protobuf's stubs for the upb classes that `to_pb()` returns."""

from __future__ import annotations

import keyword
import re
import subprocess
import sys
from collections.abc import Mapping, Sequence
from itertools import chain

import mypy_protobuf  # type: ignore[import-untyped]
from google.protobuf.compiler.plugin_pb2 import CodeGeneratorRequest, CodeGeneratorResponse
from google.protobuf.descriptor_pb2 import FileDescriptorProto

from .errors import GenerateError
from .imports import relative

# It only writes absolute imports, so it is told that the package is called this.
_ROOT = "_typedpb_root"

# It numbers its aliases from a count kept for the life of its process, so it gets a new one.
_COMMAND = [sys.executable, "-P", "-c", f"from {mypy_protobuf.__name__}.main import main; main()"]

# It writes names as the schema has them, even where they clash with its own, which users
# cannot mend.
_HEADER = """\
# mypy: ignore-errors
# pyright: basic, reportAssignmentType=false, reportAttributeAccessIssue=false
# pyright: reportGeneralTypeIssues=false, reportInvalidTypeForm=false, reportRedeclaration=false
"""

# It leaves out fields and enum values that are named like keywords, but for public imports.
_UNSPELLABLE = re.compile(rf"^from .* import (?:{'|'.join(keyword.kwlist)}) as .*\n", re.MULTILINE)

# Beside a field `self`, it calls the instance `self_`, which may be a field too.
_INSTANCE = re.compile(r"^( *)self_,", re.MULTILINE)


def render_stubs(
    files: Sequence[FileDescriptorProto], modules: Mapping[str, tuple[str, ...]]
) -> dict[str, str]:
    """The text of each file's stub, by the file's name."""
    renamed = {name: "/".join((_ROOT, *path)) + ".proto" for name, path in modules.items()}
    request = CodeGeneratorRequest(parameter="quiet", proto_file=files)
    # Custom options go, since its own (`casttype`) would name types that upb does not return.
    request.DiscardUnknownFields()
    for file in request.proto_file:
        file.name = renamed[file.name]
        file.dependency[:] = [renamed[name] for name in file.dependency]
        file.ClearField("source_code_info")
        file.ClearField("service")
        _avoid_keywords(file)
        request.file_to_generate.append(file.name)

    run = subprocess.run(
        _COMMAND, input=request.SerializeToString(), capture_output=True, check=False
    )
    if run.returncode:
        raise GenerateError(f"mypy-protobuf failed:\n{run.stderr.decode(errors='replace')}")
    stubs = CodeGeneratorResponse.FromString(run.stdout).file
    return {
        file.name: _mend(stub.content, modules[file.name])
        for file, stub in zip(files, stubs, strict=True)
    }


def _avoid_keywords(file: FileDescriptorProto) -> None:
    """Respell every dotted name alike, since mypy-protobuf does so only in some places."""
    file.package = _spelt(file.package)
    messages = list(file.message_type)
    enums, extensions = list(file.enum_type), list(file.extension)
    for message in messages:
        messages += message.nested_type
        enums += message.enum_type
        extensions += message.extension
    for named in messages, enums, extensions:
        for declared in named:
            declared.name = _spelt(declared.name)
    for field in chain(extensions, *(message.field for message in messages)):
        field.type_name, field.extendee = _spelt(field.type_name), _spelt(field.extendee)


def _spelt(dotted: str) -> str:
    return ".".join(f"_r_{name}" if keyword.iskeyword(name) else name for name in dotted.split("."))


def _mend(stub: str, module: tuple[str, ...]) -> str:
    stub = _INSTANCE.sub(r"\1_r_self,", _UNSPELLABLE.sub("", stub))
    return _HEADER + "".join(_localize(line, module) for line in stub.splitlines(True))


def _localize(line: str, module: tuple[str, ...]) -> str:
    if not line.startswith(f"from {_ROOT}"):
        return line
    _, package, rest = line.split(" ", 2)
    return f"from {relative(module, tuple(package.split('.')[1:]))} {rest}"
