"""`protoc-gen-typedpb`, the generator as a plugin for protoc and buf."""

from __future__ import annotations

import sys

from google.protobuf.compiler.plugin_pb2 import CodeGeneratorRequest, CodeGeneratorResponse
from google.protobuf.descriptor_pb2 import EDITION_2023, EDITION_PROTO2

from .errors import GenerateError, needs_codegen_extra


def main() -> None:
    request = CodeGeneratorRequest.FromString(sys.stdin.buffer.read())
    response = CodeGeneratorResponse(
        supported_features=CodeGeneratorResponse.FEATURE_PROTO3_OPTIONAL
        | CodeGeneratorResponse.FEATURE_SUPPORTS_EDITIONS,
        minimum_edition=EDITION_PROTO2,
        maximum_edition=EDITION_2023,
    )
    try:
        with needs_codegen_extra():
            from .render import render_package

        if request.parameter:
            raise GenerateError(f"protoc-gen-typedpb takes no options, not {request.parameter!r}")
        for name, content in render_package(request.proto_file).items():
            response.file.add(name=name, content=content)
    except GenerateError as error:
        response.error = str(error)
    sys.stdout.buffer.write(response.SerializeToString())
