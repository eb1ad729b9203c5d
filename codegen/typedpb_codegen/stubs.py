"""mypy-protobuf's stubs for the upb classes that `to_pb()` returns."""

from __future__ import annotations

import keyword
import re
import subprocess
import sys
from collections.abc import Mapping, Sequence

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

# An extension or a public import that is named like a keyword.
_KEYWORD = f"(?:{'|'.join(keyword.kwlist)})"
_UNSPELLABLE = re.compile(rf"^(?: *{_KEYWORD}: .*|from .* as {_KEYWORD})\n", re.MULTILINE)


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
        request.file_to_generate.append(file.name)

    run = subprocess.run(
        _COMMAND, input=request.SerializeToString(), capture_output=True, check=False
    )
    if run.returncode:
        raise GenerateError(f"mypy-protobuf failed:\n{run.stderr.decode(errors='replace')}")
    stubs = CodeGeneratorResponse.FromString(run.stdout).file
    return {
        file.name: _HEADER
        + "".join(
            _localize(line, modules[file.name])
            for line in _UNSPELLABLE.sub("", stub.content).splitlines(True)
        )
        for file, stub in zip(files, stubs, strict=True)
    }


def _localize(line: str, module: tuple[str, ...]) -> str:
    if not line.startswith(f"from {_ROOT}"):
        return line
    _, package, rest = line.split(" ", 2)
    return f"from {relative(module, tuple(package.split('.')[1:]))} {rest}"
