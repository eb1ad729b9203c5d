"""`protoc-gen-typedpb`, the generator as a plugin for protoc and buf."""

from __future__ import annotations

import sys

from google.protobuf.compiler.plugin_pb2 import CodeGeneratorRequest, CodeGeneratorResponse
from google.protobuf.descriptor_pb2 import EDITION_2024, EDITION_PROTO2, FieldOptions
from google.protobuf.message import Message

from .errors import GenerateError, importing_the_generator


def main() -> None:
    request = CodeGeneratorRequest.FromString(sys.stdin.buffer.read())
    response = CodeGeneratorResponse(
        supported_features=CodeGeneratorResponse.FEATURE_PROTO3_OPTIONAL
        | CodeGeneratorResponse.FEATURE_SUPPORTS_EDITIONS,
        minimum_edition=EDITION_PROTO2,
        maximum_edition=EDITION_2024,
    )
    try:
        with importing_the_generator():
            from .render import render_package

        if request.parameter:
            raise GenerateError(f"protoc-gen-typedpb takes no options, not {request.parameter!r}")
        for file in request.proto_file:
            _drop_source_options(file)
        for name, content in render_package(request.proto_file).items():
            response.file.add(name=name, content=content)
    except GenerateError as error:
        response.error = str(error)
    sys.stdout.buffer.write(response.SerializeToString())


def _drop_source_options(message: Message) -> None:
    """Some options, such as edition 2024's features, are only for protoc.

    It removes them from all that the command gets, but not from the imports that a plugin gets.
    """
    for field, value in message.ListFields():
        if field.GetOptions().retention == FieldOptions.RETENTION_SOURCE:
            message.ClearField(field.name)
        elif field.message_type and field.name != "source_code_info":
            for child in value if field.is_repeated else [value]:
                _drop_source_options(child)
            if field.name == "options" and not value.ByteSize():
                message.ClearField(field.name)
